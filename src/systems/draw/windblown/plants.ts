// How a plant stands at the moment of a draw. It is a function of the wind, the place and the time, and keeps nothing.
import { FOLIAGE_PARTS } from '../../../components/foliage'
import { rowOf } from '../../../ecs/entities'
import { chanceOf, lineNoise, valueNoise } from '../../../math/noise'
import { RADIANS_PER_DEGREE, TAU, clamp } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import type { Rgb } from '../../../physics/color'
import { snowCover } from '../../../physics/snow'
import { isIndoors } from '../../../queries/cover'
import { openWetnessAt } from '../../../queries/ground'
import { gustAt } from '../../../queries/wind'
import type { WindblownState } from '../../../state/features'
import type { Place } from '../../../state/stage'
import type { State } from '../../../state/state'
import { SWAY_LAG_SECONDS } from '../../tick/air-bodies'
import type { Scene } from '../scene'

/**
 * `most` is the farthest that a part gives: its tip's way over its height if it bends, else radians. It gives half
 * that in `halfWind` m/s, and swings about there by the share `swing`.
 */
const PARTS = {
  grass: { bends: true, most: 0.8, halfWind: 9, swing: 0.35 },
  trunk: { bends: true, most: 0.2, halfWind: 18, swing: 0.35 },
  branch: { bends: false, most: 0.3, halfWind: 13, swing: 0.7 },
  leaf: { bends: false, most: 0.25, halfWind: 7, swing: 0.9 },
}

/** A part a metre long swings this often. Longer ones are slower by the root, like a pendulum. */
const METER_HZ = 1.1
const LEAF_HZ = 2.8

/** Neighbouring grass swings nearly together, so waves of this length run through it. */
const GRASS_WAVE_METERS = 5
const STAND_METERS = 9

const wet = new Wetness()

/** One part of a plant, as the wind has it. */
export class Swayed {
  /** How far its foot is from where it would be, and how far it has turned about that, in radians. */
  x = 0
  y = 0
  turn = 0
  /** Its tip's way along its own x, over its height. The way grows with the square of the height. */
  bend = 0
  height = 1
  /** What its whole plant shares: the wind in m/s, the share of the sway that snow leaves, and a colour. */
  wind = 0
  windZ = 0
  freedom = 1
  readonly tint: Rgb = [1, 1, 1]

  /** A bent part is lower, since it keeps its length. */
  get upright(): number {
    return 1 / Math.sqrt(1 + 1.2 * this.bend * this.bend)
  }
}

function snowOn(state: State, { handle, x }: Place): number {
  const { wettable } = state.tables
  const row = rowOf(wettable, handle)
  return row >= 0 ? wettable.snowMm[row] : openWetnessAt(state, x, wet).snowMm
}

/** From -1 to 1: half the plant's own, and half its stand's. */
function differenceOf({ handle, x, z }: Place, channel: number): number {
  return chanceOf(handle, channel) + valueNoise(x / STAND_METERS, z / STAND_METERS, channel) - 1
}

function beginPlant({ state, sight }: Scene<WindblownState>, root: Place, row: number, out: Swayed): void {
  const { weather, air, sway, tables } = state
  const gustRate = (air.windX - weather.windX - sway.gustX) / SWAY_LAG_SECONDS
  const windX = weather.windX + sway.gustX - gustRate * sight.rewindSeconds
  const gust = isIndoors(state, root.x, root.y, root.z) ? 0 : gustAt(state, root.x + air.windX * sight.rewindSeconds)
  out.x = out.y = out.turn = 0
  out.wind = windX * gust
  out.windZ = weather.windZ * gust
  out.freedom = 1 - snowCover(snowOn(state, root)) / 2
  const variety = tables.foliage.variety[row]
  const lightness = 1 + variety * differenceOf(root, 1)
  const warmth = variety * differenceOf(root, 2)
  out.tint[0] = lightness * (1 + warmth)
  out.tint[1] = lightness
  out.tint[2] = lightness * (1 - warmth)
}

/** Turns a parent's sway into that of the point on it where a child grows. */
function carry(parent: Place, child: Place, out: Swayed): void {
  const awayX = child.x - parent.x
  const awayY = child.y - parent.y
  const along = awayY * parent.cos - awayX * parent.sin
  const share = clamp(along / out.height, 0, 1)
  const bentX = awayX * parent.cos + awayY * parent.sin + out.bend * out.height * share * share
  const bentY = along * out.upright
  const angle = parent.rotationDeg * RADIANS_PER_DEGREE + out.turn
  out.x += bentX * Math.cos(angle) - bentY * Math.sin(angle) - awayX
  out.y += bentX * Math.sin(angle) + bentY * Math.cos(angle) - awayY
  out.turn -= Math.atan(2 * out.bend * share)
}

/** From -1 to 1. Its strength comes and goes, or it would look like clockwork. */
function swingOf(
  { state, sight }: Scene<WindblownState>,
  place: Place,
  part: keyof typeof PARTS,
  height: number,
): number {
  const key = part === 'leaf' && place.parent ? place.parent.handle : place.handle
  const hz = part === 'leaf' ? LEAF_HZ * (0.8 + 0.4 * chanceOf(key, 4)) : METER_HZ / Math.sqrt(Math.max(height, 0.1))
  if (part !== 'grass') {
    const turns = hz * sight.seconds + chanceOf(key, part === 'leaf' ? 5 : 3)
    return Math.sin(TAU * turns) * (0.4 + 0.6 * lineNoise(turns / 3, key))
  }
  const driftX = state.weather.driftX - state.air.windX * sight.rewindSeconds
  const wave = Math.sin((TAU * (place.x - driftX / 2 + 0.4 * place.z)) / GRASS_WAVE_METERS)
  return 0.6 * wave + 0.4 * Math.sin(TAU * (hz * sight.seconds + chanceOf(key, 3)))
}

/** Works out a part by way of those that carry it. Returns false for what is no part of a plant. */
export function swayOf(scene: Scene<WindblownState>, place: Place, out: Swayed): boolean {
  const { foliage, sprite } = scene.state.tables
  const row = rowOf(foliage, place.handle)
  if (row < 0) return false
  if (place.parent && swayOf(scene, place.parent, out)) carry(place.parent, place, out)
  else beginPlant(scene, place, row, out)

  const part = FOLIAGE_PARTS[foliage.part[row]]
  const { bends, most, halfWind, swing } = PARTS[part]
  const spriteRow = rowOf(sprite, place.handle)
  out.height = place.scale * (spriteRow < 0 ? 1 : sprite.height[spriteRow])
  // Drag goes with the square of the wind, until the part has lain back out of it. Wind along z only shakes it.
  const squared = out.wind * out.wind + out.windZ * out.windZ
  const give = (most * out.freedom * squared) / (squared + halfWind * halfWind * foliage.stiffness[row])
  const lean = squared > 0 ? (place.cos * out.wind) / Math.sqrt(squared) : 0
  const amount = give * (lean + swing * swingOf(scene, place, part, out.height))
  out.bend = bends ? amount : 0
  if (!bends) out.turn -= amount
  return true
}
