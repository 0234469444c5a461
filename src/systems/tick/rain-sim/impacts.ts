// What a drop does when it meets a collider, the ground or water.
import type { List } from '../../../ecs/list'
import { addBareRow } from '../../../ecs/table'
import { cos, sin } from '../../../math/portable'
import { roundAtRandom } from '../../../math/random'
import { TAU, length2 } from '../../../math/scalar'
import { GRAVITY, splashNumber } from '../../../physics/rain'
import { Way } from '../../../physics/shadow'
import { OPEN_WATER, type Substance } from '../../../physics/substances'
import { MISS, SOLID_KINDS, contact, sweep } from '../../../physics/sweep'
import { TYPICAL_FALL_SPEED, isCovered, rainAt } from '../../../queries/cover'
import { groundSubstance } from '../../../queries/ground'
import { standingWaterAt } from '../../../queries/water'
import { Dent } from '../../../state/dents'
import { type Level, MEETS, type Plan } from '../../../state/level'
import type { Collider, StageBarrier, StageWater } from '../../../state/parts'
import type { State } from '../../../state/state'
import { rain } from './births'
import { budgetShare, volumeOf } from './box'
import { DRIP_MM } from './drips'
import { TICKS_TESTED } from './lanes'
import { Particle, addParticle, readParticle, writeParticle } from './particles'

/** Splash numbers above the threshold that each further droplet takes. */
const K_PER_DROPLET = 60
const MOST_DROPLETS = 6

/** With more drops in the air than this, only a share of them splash, and their droplets stand for the rest. */
const SPLASHING_DROPS = 20_000

/** Droplets leave at these shares of the speed of impact: outward, and up from the surface. */
const CROWN_SPREAD = 0.11
const CROWN_LIFT = 0.2

/** A drop that would rebound more slowly than this stays where it hit. */
const LEAST_REBOUND = 0.3

/** Dents in a square metre each second in a downpour. The other impacts show as roughness. */
const DENTS_PER_AREA = 20

/** Drips and the largest drops always leave a ring. */
const ALWAYS_DENTS_MM = 3

/** A dent's depth for each mm of the drop's diameter, and the deepest. */
const DENT_DEPTH = 3.4
const DEEPEST_DENT_MM = 12

/** A drop that has bounced is traced from this much higher, in case the roof has risen past it. */
const OVERTAKING = 0.2

/** A flake among tiles looks for cover in one tick of so many. */
const FLAKE_TURNS = 8

const hit = new Particle()
const spray = new Particle()
const normal = { x: 0, y: 1, z: 0 }
const way = new Way()
const dent = new Dent()

function speedIntoSurface(): number {
  return -(hit.velocityX * normal.x + hit.velocityY * normal.y + hit.velocityZ * normal.z)
}

/** Throws a crown of droplets, and leaves `hit` with the speed that it keeps along the surface. */
function splash(state: State, substance: Substance): void {
  const speedIn = speedIntoSurface()
  hit.velocityX = (hit.velocityX + normal.x * speedIn) * substance.slip
  hit.velocityY = (hit.velocityY + normal.y * speedIn) * substance.slip
  hit.velocityZ = (hit.velocityZ + normal.z * speedIn) * substance.slip
  const random = state.random.rainSim
  const standsFor = Math.max(1, (rain.density * volumeOf(state.rainBox)) / SPLASHING_DROPS)
  if (standsFor > 1 && random() * standsFor >= 1) return
  const excess = splashNumber(hit.diameterMm, speedIn) - substance.splashK
  if (!(excess > 0)) return

  const { droplet } = state.pools
  const droplets = Math.min(MOST_DROPLETS, Math.ceil(excess / K_PER_DROPLET))
  const firstAngle = TAU * random()
  spray.x = hit.x
  spray.y = hit.y
  spray.z = hit.z
  spray.diameterMm = hit.diameterMm * 0.35
  spray.crowd = hit.crowd * standsFor
  for (let i = 0; i < droplets; i++) {
    const angle = firstAngle + (TAU * i) / droplets
    const vigor = speedIn * (0.6 + 0.7 * random())
    const lift = vigor * CROWN_LIFT
    spray.velocityX = hit.velocityX + normal.x * lift + vigor * CROWN_SPREAD * cos(angle)
    spray.velocityY = hit.velocityY + normal.y * lift
    spray.velocityZ = hit.velocityZ + normal.z * lift + vigor * CROWN_SPREAD * sin(angle)
    const row = addParticle(state, droplet, spray)
    if (row >= 0) droplet.secondsLeft[row] = (2 * lift) / GRAVITY
  }
}

/** Puts `hit` just off the surface that `sweep` met, a share of the way along. */
function touch(at: number): void {
  normal.x = contact.x
  normal.y = contact.y
  normal.z = contact.z
  hit.x = way.x + way.alongX * at + 0.002 * normal.x
  hit.y = way.y + way.alongY * at + 0.002 * normal.y
  hit.z = way.z + way.alongZ * at + 0.002 * normal.z
}

/** Sets `way` to where a drop has been in so many seconds. */
function trace({ pools: { drop } }: State, row: number, seconds: number): void {
  way.x = drop.x[row] - (way.alongX = drop.velocityX[row] * seconds)
  way.y = drop.y[row] - (way.alongY = drop.velocityY[row] * seconds)
  way.z = drop.z[row] - (way.alongZ = drop.velocityZ[row] * seconds)
}

/** The first that the drop met. Only one at full speed is traced back past this tick: a slower one may have bounced. */
function firstMet(state: State, row: number, colliders: List<Collider>): Collider | undefined {
  const { drop } = state.pools
  const isFalling = drop.velocityY[row] < -0.95 * drop.fallSpeed[row]
  trace(state, row, (isFalling ? TICKS_TESTED : 1) / state.clock.tickRate)
  // A drip leaves from under an edge, and must not be put back on top of it.
  const lift = isFalling || drop.diameterMm[row] === DRIP_MM ? 0 : OVERTAKING
  way.y += lift
  way.alongY -= lift
  const low = Math.min(way.y, drop.y[row])
  const high = Math.max(way.y, drop.y[row])
  let first: Collider | undefined
  let firstAt = Infinity
  for (let i = 0; i < colliders.count; i++) {
    const collider = colliders.items[i]
    if (collider.top < low || collider.bottom > high) continue
    if (Math.abs(way.z - collider.z) > collider.halfLength + Math.abs(way.alongZ)) continue
    const at = sweep(collider, way)
    if (at === MISS || at >= firstAt) continue
    first = collider
    firstAt = at
    readParticle(drop, row, hit)
    touch(at)
    if (at === 0) hit.velocityX = hit.velocityY = hit.velocityZ = 0 // it was swallowed, and never hit
  }
  return first
}

/** Returns whether any of the drop is left in the air. */
export function passColliders(state: State, row: number, colliders: List<Collider>): boolean {
  const collider = firstMet(state, row, colliders)
  if (!collider) return true
  const speedIn = speedIntoSurface()
  if (speedIn <= 0) return false
  const { impact, drop } = state.pools
  const impactRow = addBareRow(impact)
  writeParticle(impact, impactRow, hit)
  impact.target[impactRow] = collider.handle
  if (drop.meltsBelow[row] > 0) return false
  const speedOut = speedIn * collider.substance.restitution
  splash(state, collider.substance)
  if (speedOut < LEAST_REBOUND) return false
  hit.velocityX += normal.x * speedOut
  hit.velocityY += normal.y * speedOut
  hit.velocityZ += normal.z * speedOut
  hit.diameterMm *= 0.7 // the rest went into the splash and the film
  writeParticle(drop, row, hit)
  return true
}

/** So few simulated drops meet an umbrella that it would look dry. Domes get this many more splashes a second. */
const PATTER_PER_AREA = 60
const MOST_PATTER = 120
const PATTER_MM = 1.9

/** Each stands for this many, for each metre of the frame's height, so that it shows at any zoom. */
const PATTER_CROWD_PER_METER = 16

export function patterOnDomes(state: State, shelters: List<StageBarrier>): void {
  const random = state.random.rainSim
  for (let i = 0; i < shelters.count; i++) {
    const dome = shelters.items[i].colliders[0]
    if (dome.kind !== SOLID_KINDS.dome || dome.top < state.rainBox.bottom) continue
    const perSecond = Math.min(MOST_PATTER, 4 * dome.axisX * dome.halfLength * PATTER_PER_AREA, 1200 / shelters.count)
    for (let left = roundAtRandom(perSecond / state.clock.tickRate, random); left > 0; left--) {
      way.x = dome.x + dome.axisX * (2 * random() - 1)
      way.y = dome.top + 0.01
      way.z = dome.z + dome.halfLength * (2 * random() - 1)
      way.alongX = way.alongZ = 0
      way.alongY = dome.bottom - way.y
      if (random() >= budgetShare(rainAt(state, way.x, way.y, way.z) * (1 - state.air.snowShare))) continue
      const at = sweep(dome, way)
      if (at === MISS) continue
      touch(at)
      // Square on, so that the spray stands up off the dome instead of running down it.
      hit.velocityX = -normal.x * TYPICAL_FALL_SPEED
      hit.velocityY = -normal.y * TYPICAL_FALL_SPEED
      hit.velocityZ = -normal.z * TYPICAL_FALL_SPEED
      hit.diameterMm = PATTER_MM
      hit.crowd = PATTER_CROWD_PER_METER * state.camera.height
      splash(state, dome.substance)
    }
  }
}

function dentWater(state: State, { handle }: StageWater): void {
  const wanted = DENTS_PER_AREA * budgetShare(rain.mmPerHour)
  if (hit.diameterMm < ALWAYS_DENTS_MM && state.random.rainSim() * rain.density * TYPICAL_FALL_SPEED > wanted) return
  dent.water = handle
  dent.x = hit.x
  dent.z = hit.z
  dent.depthMm = Math.min(DENT_DEPTH * hit.diameterMm, DEEPEST_DENT_MM)
  state.dents.add(state.clock.tick + 1, dent)
}

/** Returns whether the drop has met no tile and no water. One that a moving map has swallowed is gone without a splash. */
function passLevel(state: State, level: Level, row: number): boolean {
  const { drop } = state.pools
  trace(state, row, 1 / state.clock.tickRate)
  const at = level.sweep(way, MEETS.STOPS_RAIN)
  // Flakes drift far more than the rain does, and would blow deep into caves.
  if (drop.meltsBelow[row] > 0)
    return at === MISS && ((row + state.clock.tick) % FLAKE_TURNS > 0 || !isCovered(state, hit.x, hit.y, hit.z))
  if (at === MISS) return !state.stage.liquid?.isUnder(hit.x, hit.y)
  touch(at)
  if (at > 0 && !state.stage.liquid?.isUnder(hit.x, hit.y + 0.01)) splash(state, level.met.substance)
  return false
}

/** Returns whether the drop has met no roof, wall or floor. One that came in from the side is gone without a splash. */
function passPlan(state: State, plan: Plan, row: number): boolean {
  const coverY = plan.coverY(hit.x, hit.z)
  if (hit.y > coverY) return true
  if (state.pools.drop.meltsBelow[row] > 0 || hit.y - hit.velocityY / state.clock.tickRate < coverY) return false
  hit.y = coverY
  normal.x = normal.z = 0
  normal.y = 1
  splash(state, plan.met.substance)
  return false
}

/** Returns whether the drop is still above the ground and any water. */
export function passFloor(state: State, row: number): boolean {
  const { terrain, level, plan } = state.stage
  readParticle(state.pools.drop, row, hit)
  if (level && !passLevel(state, level, row)) return false
  if (plan && !passPlan(state, plan, row)) return false
  const groundY = level ? -Infinity : terrain.heightAt(hit.x)
  const fallen = -hit.velocityY / state.clock.tickRate
  const water = standingWaterAt(state, hit.x, Math.max(hit.y, groundY), hit.z, fallen)
  const floorY = water ? water.level : groundY
  if (hit.y > floorY) return true
  if (state.pools.drop.meltsBelow[row] > 0) return false
  const slope = water ? 0 : terrain.slopeAt(hit.x)
  hit.y = floorY
  normal.y = 1 / length2(1, slope)
  normal.x = -slope * normal.y
  normal.z = 0
  if (water) dentWater(state, water)
  splash(state, water ? OPEN_WATER : groundSubstance(state))
  return false
}
