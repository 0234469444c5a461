// Water that leaves edges drop by drop.
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { cos, sin } from '../../../math/portable'
import { roundAtRandom } from '../../../math/random'
import { TAU } from '../../../math/scalar'
import { fallSpeed } from '../../../physics/rain'
import { Way } from '../../../physics/shadow'
import { filmShare } from '../../../physics/substances'
import { MISS, SOLID_KINDS, sweep } from '../../../physics/sweep'
import { substanceOr } from '../../../queries/ground'
import type { Collider, Part, StageBarrier } from '../../../state/parts'
import type { State } from '../../../state/state'
import { contains } from './box'
import { Particle, addDrop } from './particles'

export const DRIP_MM = 4
const DRIP_SPEED = fallSpeed(DRIP_MM)

/** One simulated drip stands for this many for each metre of the frame's height, so that it shows at any zoom. */
const CROWD_PER_METER = 2.8

/** Drips a second from each metre of edge, by the root of what comes to it, in litres an hour. */
const DRIPS_PER_METER = 3.4
const MOST_DRIPS_PER_METER = 14

/** An edge drips if it has this much air under it. */
const LEAST_FALL = 1

const DOME_RIBS = 8
const DRIP_SPACING = 0.3
const CLEARANCE = 0.015

/** Each thing is asked in one tick of so many. */
const TURNS = 4

const born = Object.assign(new Particle(), { diameterMm: DRIP_MM })
const fall = Object.assign(new Way(), { alongY: -LEAST_FALL })
const sprites = new List<Part>()

/** From -1 to 1. Water leaves an edge at steady spots. */
function spotOn(halfLength: number, chance: number): number {
  const spots = Math.ceil((2 * halfLength) / DRIP_SPACING)
  const spot = Math.floor(chance * spots)
  return (2 * (spot + 0.5 + 0.4 * sin(spot * spot))) / spots - 1
}

/** Water runs to a plank's lowest edge. From a level one it is drawn leaving by the front. */
function runsAlongX({ axisX, axisY, slopeZ }: Collider): boolean {
  return Math.abs(axisY) > Math.abs(axisX) * Math.max(0.02, Math.abs(slopeZ))
}

function pickDripPoint(roof: Collider, chance: number): void {
  const { axisX, axisY, halfLength } = roof
  let u = spotOn(Math.abs(axisX), chance)
  let v = (roof.slopeZ > 0 ? -1 : 1) * (1 + CLEARANCE / halfLength)
  if (roof.kind === SOLID_KINDS.dome) {
    const angle = (TAU * Math.floor(chance * DOME_RIBS)) / DOME_RIBS
    u = 1.03 * cos(angle)
    v = 1.03 * sin(angle)
  } else if (runsAlongX(roof)) {
    u = -Math.sign(axisY) * (1 + CLEARANCE / Math.max(Math.abs(axisX), CLEARANCE))
    v = spotOn(halfLength, chance)
  }
  born.x = roof.x + u * axisX
  born.y = roof.y + u * axisY + v * halfLength * roof.slopeZ + roof.radius - 0.04
  born.z = roof.z + v * halfLength
}

/** The plank of its roof that the water at a plank's lower end runs onto. */
function plankBelow({ colliders }: StageBarrier, index: number): Collider | undefined {
  const plank = colliders[index]
  return runsAlongX(plank) ? colliders[plank.axisY > 0 ? index - 1 : index + 1] : undefined
}

function hasRoomToFall(state: State, shelters: List<StageBarrier>): boolean {
  if (born.y - state.stage.groundUnder(born.x, born.y) <= LEAST_FALL) return false
  fall.x = born.x
  fall.y = born.y
  fall.z = born.z
  for (let i = 0; i < shelters.count; i++) {
    const { minX, maxX, colliders } = shelters.items[i]
    if (born.x < minX || born.x > maxX) continue
    for (let n = 0; n < colliders.length; n++) if (sweep(colliders[n], fall) !== MISS) return false
  }
  return true
}

function release(state: State): void {
  born.crowd = CROWD_PER_METER * state.camera.height
  if (contains(state.rainBox, born.x, born.y, born.z)) addDrop(state, born, DRIP_SPEED)
}

export function dripAt(state: State, x: number, y: number, z: number): void {
  born.x = x
  born.y = y
  born.z = z
  release(state)
}

/** A crowd of roofs shares these drips a second, and the rest of the budget stays the rain's. */
const MOST_ROOF_DRIPS = 900

export function dripOffShelters(state: State, shelters: List<StageBarrier>): void {
  const { shelter } = state.tables
  const { tick, tickRate } = state.clock
  const random = state.random.rainSim
  for (let i = 0; i < shelters.count; i++) {
    const barrier = shelters.items[i]
    const shed = (barrier.handle + tick) % TURNS === 0 ? shelter.shedMmPerHour[rowOf(shelter, barrier.handle)] : 0
    for (let n = 0; shed > 0 && n < barrier.colliders.length; n++) {
      const roof = barrier.colliders[n]
      const below = plankBelow(barrier, n)
      if (below && below.axisY * roof.axisY >= 0) continue // it runs on
      const isRim = roof.kind === SOLID_KINDS.dome
      const edge = isRim ? 4 * roof.axisX : 2 * (runsAlongX(roof) ? roof.halfLength : Math.abs(roof.axisX))
      const liters = (shed * 4 * Math.abs(roof.axisX) * roof.halfLength) / (edge + 1e-9)
      const perSecond = edge * Math.min(DRIPS_PER_METER * Math.sqrt(liters), MOST_DRIPS_PER_METER)
      const expected = (Math.min(perSecond, MOST_ROOF_DRIPS / shelters.count) * TURNS) / tickRate
      for (let left = roundAtRandom(expected, random); left > 0; left--) {
        pickDripPoint(roof, random())
        if (below) born.z = roof.z + roof.halfLength + CLEARANCE // a valley leads it to the front
        if (hasRoomToFall(state, shelters)) release(state)
      }
    }
  }
}

const SPRITE_DRIPS_PER_METER = 3
const WIDEST_DRIPPING = 20

/** A wet sprite drips from its lower edge if that is high up. One that is made to dry fast drips from its hem. */
export function dripOffSprites(state: State): void {
  const { rainBox: box, clock, stage } = state
  const { wettable, sprite } = state.tables
  const random = state.random.rainSim
  if (clock.tick % TURNS !== 0) return
  stage.sprites.find(box.x - box.halfWidth, box.x + box.halfWidth, sprites)
  for (let i = 0; i < sprites.count; i++) {
    const { place, handle, minX, maxX } = sprites.items[i]
    const row = rowOf(wettable, handle)
    if (row < 0 || maxX - minX > WIDEST_DRIPPING) continue
    const isQuick = wettable.dryRate[row] > 1
    if (!isQuick && place.y - stage.groundUnder(place.x, place.y) <= LEAST_FALL) continue
    const substance = substanceOr(state, handle, wettable.substance[row])
    const sodden = isQuick ? wettable.soakedMm[row] / substance.holdsMm : 0
    const wetness = 2 * sodden * sodden + filmShare(substance, wettable.waterMm[row])
    const expected = ((maxX - minX) * SPRITE_DRIPS_PER_METER * wetness * TURNS) / clock.tickRate
    for (let left = wetness > 0 ? roundAtRandom(expected, random) : 0; left > 0; left--) {
      const height = place.scale * sprite.height[rowOf(sprite, handle)]
      born.x = place.x + (maxX - minX) * (isQuick ? 0.2 : 0.5) * spotOn(maxX - minX, random())
      born.y = place.y + (isQuick ? 0.35 * height : -0.02)
      born.z = place.z + CLEARANCE + (wettable.stopsRain[row] * place.scale * wettable.thickness[row]) / 2
      if (born.y > stage.groundUnder(born.x, born.y)) release(state)
    }
  }
}
