// The weather round the listener. It follows from rates and never from single drops, whatever the drop budget.
import { rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { clamp, length2, mix as blend, smoothstep } from '../math/scalar'
import { windShareAt } from '../physics/air'
import { Wetness } from '../physics/balance'
import { snowCover } from '../physics/snow'
import { isIndoors, openRainAt } from '../queries/cover'
import { openWetnessAt, rainedOnSubstance } from '../queries/ground'
import type { StageBarrier } from '../state/parts'
import type { State } from '../state/state'
import { OPEN_HZ, dulled, levelOf } from './acoustics'
import type { Spot } from './ear'
import { hearRoofs } from './roofs'
import type { Mix } from './types'

/** What is left of the sound outside. */
const UNDER_ROOF = { gain: 0.63, cutoffHz: 2200 }
const INDOORS = { gain: 0.22, cutoffHz: 600, roofCutoffHz: 2000 }
const OVER_SNOW = { gain: 0.7, cutoffHz: 4000 }

const HALF_POWER = { rainMmPerHour: 30, snowMmPerHour: 3, dripLitersPerHour: 4, windSpeed: 14 }

/** Single drops are heard below the first, and only their roar above the second. */
const PATTER_MM_PER_HOUR = 1
const ROAR_MM_PER_HOUR = 25

const DRIP_EARSHOT = 15

const shelters = new List<StageBarrier>()
const wet = new Wetness()

function hearFall(state: State, { listener, layers }: Mix, gain: number): void {
  const fall = openRainAt(state, listener.x)
  const rain = fall * (1 - state.air.snowShare)
  const hardness = blend(0.7, 1, Math.min(1, rainedOnSubstance(state, listener.x, listener.z).loudness))
  const level = gain * hardness * levelOf(rain, HALF_POWER.rainMmPerHour)
  const heaviness = smoothstep(Math.sqrt(PATTER_MM_PER_HOUR), Math.sqrt(ROAR_MM_PER_HOUR), Math.sqrt(rain))
  // The two are unrelated noises, so it is their powers that must add up to the whole.
  layers.lightRain = level * Math.sqrt(1 - heaviness)
  layers.heavyRain = level * Math.sqrt(heaviness)
  layers.snow = gain * levelOf(fall * state.air.snowShare, HALF_POWER.snowMmPerHour)
}

function hearWind({ air, stage }: State, mix: Mix, gain: number): void {
  const { x, y } = mix.listener
  const speed = length2(air.windX, air.windZ) * windShareAt(stage.heightOf(x, y))
  mix.layers.wind = gain * levelOf(speed ** 3, HALF_POWER.windSpeed ** 3)
  // Eddies are shed faster in a faster wind.
  mix.windRate = Math.min(2, 0.7 + speed / 25)
}

/** The water that leaves roofs nearby, in litres an hour, each weighed by its distance. */
function dripsNear({ stage, tables: { shelter } }: State, ear: Spot): number {
  let liters = 0
  stage.shelters.find(ear.x - DRIP_EARSHOT, ear.x + DRIP_EARSHOT, shelters)
  for (let i = 0; i < shelters.count; i++) {
    const { colliders, handle } = shelters.items[i]
    const shed = shelter.shedMmPerHour[rowOf(shelter, handle)]
    for (const { minX, maxX, z, halfLength } of colliders) {
      const meters = length2(ear.x - clamp(ear.x, minX, maxX), Math.max(0, Math.abs(ear.z - z) - halfLength))
      const nearness = (1 - smoothstep(0, DRIP_EARSHOT, meters)) / (1 + meters * meters)
      liters += shed * (maxX - minX) * 2 * halfLength * nearness
    }
  }
  return liters
}

/** Fills in the layers and their filters. Returns the gain that is left to any sound from far outside. */
export function hearAmbience(state: State, mix: Mix): number {
  const { x, y, z } = mix.listener
  hearRoofs(state, mix)
  const isInside = isIndoors(state, x, y, z)
  const underRock = 1 - (state.stage.level?.openness(x, y) ?? 1)
  mix.cover = Math.max(mix.cover, underRock)
  // A ledge is a roof, and a cave is a room.
  const shield = isInside || underRock === 1 ? INDOORS : UNDER_ROOF
  const snow = snowCover(openWetnessAt(state, x, wet).snowMm)
  const gain = blend(1, shield.gain, mix.cover) * blend(1, OVER_SNOW.gain, snow)
  mix.cutoffHz = dulled(dulled(OPEN_HZ, OVER_SNOW.cutoffHz, snow), shield.cutoffHz, mix.cover)
  mix.roofCutoffHz = isInside ? INDOORS.roofCutoffHz : OPEN_HZ
  hearFall(state, mix, gain)
  hearWind(state, mix, gain)
  mix.layers.drips = gain * levelOf(dripsNear(state, mix.listener), HALF_POWER.dripLitersPerHour)
  return gain
}
