// What a drop does when it meets a shelter, the ground or water.
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { cos, sin } from '../../../math/portable'
import { roundAtRandom } from '../../../math/random'
import { TAU, length3 } from '../../../math/scalar'
import { GRAVITY, splashNumber } from '../../../physics/rain'
import { OPEN_WATER, SUBSTANCE_LIST, type Substance } from '../../../physics/substances'
import { puddleSpread } from '../../../physics/water'
import { TYPICAL_FALL_SPEED, isCovered, rimHeight, roofHeight } from '../../../queries/cover'
import type { StageShelter, StageWater } from '../../../state/stage'
import { GROUND, type State } from '../../../state/state'
import { budgetShare, dropDensity } from './box'
import { Particle, addParticle, readParticle, writeParticle } from './particles'

/** Splash numbers above the threshold that each further droplet takes. */
const K_PER_DROPLET = 50
const MOST_DROPLETS = 8

/** Droplets leave at these shares of the speed of impact: outward, and up from the surface. */
const CROWN_SPREAD = 0.09
const CROWN_LIFT = 0.21

/** A drop that meets a roof more gently than this stays on it. */
const STICKING_SPEED = 0.9

/** Dents in a square metre each second in a downpour. The other impacts show as roughness. */
const DENTS_PER_AREA = 20

/** Drips and the largest drops always leave a ring. */
const ALWAYS_DENTS_MM = 3

const hit = new Particle()
const spray = new Particle()
const normal = { x: 0, y: 1, z: 0 }
const waters = new List<StageWater>()

/** Throws a crown of droplets, and leaves `hit` with the speed that it keeps along the surface. */
function splash(state: State, substance: Substance, speedIn: number): void {
  hit.velocityX = (hit.velocityX + normal.x * speedIn) * substance.slip
  hit.velocityY = (hit.velocityY + normal.y * speedIn) * substance.slip
  hit.velocityZ = (hit.velocityZ + normal.z * speedIn) * substance.slip
  const excess = splashNumber(hit.diameterMm, speedIn) - substance.splashK
  if (!(excess > 0)) return

  const { droplet } = state.pools
  const random = state.random.rainSim
  const droplets = Math.min(MOST_DROPLETS, Math.ceil(excess / K_PER_DROPLET))
  const firstAngle = TAU * random()
  spray.x = hit.x
  spray.y = hit.y
  spray.z = hit.z
  for (let i = 0; i < droplets; i++) {
    const angle = firstAngle + (TAU * i) / droplets
    const vigor = speedIn * (0.6 + 0.7 * random())
    const lift = vigor * CROWN_LIFT
    spray.velocityX = hit.velocityX + normal.x * lift + vigor * CROWN_SPREAD * cos(angle)
    spray.velocityY = hit.velocityY * 0.5 + normal.y * lift
    spray.velocityZ = hit.velocityZ + normal.z * lift + vigor * CROWN_SPREAD * sin(angle)
    spray.diameterMm = hit.diameterMm * 0.35
    const row = addParticle(state, droplet, spray)
    if (row >= 0) droplet.secondsLeft[row] = (2 * lift) / GRAVITY
  }
}

function faceRoof(shelter: StageShelter): void {
  const { place, halfWidth, halfLength, domeHeight } = shelter
  const x = (2 * domeHeight * (hit.x - place.x)) / (halfWidth * halfWidth) - shelter.slope
  const z = (2 * domeHeight * (hit.z - place.z)) / (halfLength * halfLength)
  const length = length3(x, 1, z)
  normal.x = x / length
  normal.y = 1 / length
  normal.z = z / length
}

/**
 * Whether a drop met a shelter in this tick. The whole step is tested, so no speed tunnels; and a dome is solid,
 * so one that walks into a drop meets it too.
 */
export function meetsShelter(state: State, row: number, shelter: StageShelter): boolean {
  const { drop } = state.pools
  const y = drop.y[row]
  const seconds = 1 / state.clock.tickRate
  const yBefore = y - drop.velocityY[row] * seconds
  if (y > shelter.top || yBefore < shelter.bottom - 0.03) return false
  const xBefore = drop.x[row] - drop.velocityX[row] * seconds
  return y < roofHeight(shelter, drop.x[row], drop.z[row]) && yBefore >= rimHeight(shelter, xBefore) - 0.03
}

/** Returns whether any of the drop is left in the air. */
export function bounceOffShelter(state: State, row: number, shelter: StageShelter): boolean {
  const { drop } = state.pools
  readParticle(drop, row, hit)
  hit.y = roofHeight(shelter, hit.x, hit.z) + 0.001
  faceRoof(shelter)
  const speedIn = -(hit.velocityX * normal.x + hit.velocityY * normal.y + hit.velocityZ * normal.z)
  if (speedIn < STICKING_SPEED) return false
  splash(state, shelter.substance, speedIn)
  const speedOut = speedIn * shelter.substance.restitution
  hit.velocityX += normal.x * speedOut
  hit.velocityY += normal.y * speedOut
  hit.velocityZ += normal.z * speedOut
  hit.diameterMm *= 0.7 // the rest went into the splash and the film
  writeParticle(drop, row, hit)
  return true
}

/** So few simulated drops meet an umbrella that it would look dry. Domes get this many more splashes a second. */
const PATTER_PER_AREA = 36
const MOST_PATTER = 90
const PATTER_MM = 1.6

export function patterOnDomes(state: State): void {
  const { shelters } = state.view
  const random = state.random.rainSim
  for (let i = 0; i < shelters.count; i++) {
    const shelter = shelters.items[i]
    const { place, halfWidth, halfLength } = shelter
    if (!shelter.isDome) continue
    const perSecond = Math.min(MOST_PATTER, 4 * halfWidth * halfLength * PATTER_PER_AREA)
    const expected = (perSecond * budgetShare(state.weather.rainMmPerHour)) / state.clock.tickRate
    for (let left = roundAtRandom(expected, random); left > 0; left--) {
      hit.x = place.x + halfWidth * (2 * random() - 1)
      hit.z = place.z + halfLength * (2 * random() - 1)
      hit.y = roofHeight(shelter, hit.x, hit.z) + 0.001
      if (hit.y < state.rainBox.bottom || isCovered(state, hit.x, hit.y, hit.z)) continue
      faceRoof(shelter)
      // Square on, so that the spray stands up off the dome instead of running down it.
      hit.velocityX = -normal.x * TYPICAL_FALL_SPEED
      hit.velocityY = -normal.y * TYPICAL_FALL_SPEED
      hit.velocityZ = -normal.z * TYPICAL_FALL_SPEED
      hit.diameterMm = PATTER_MM
      splash(state, shelter.substance, TYPICAL_FALL_SPEED)
    }
  }
}

function waterUnderHit(state: State): StageWater | undefined {
  const { water } = state.tables
  state.stage.waters.find(hit.x, hit.x, waters)
  for (let i = 0; i < waters.count; i++) {
    const { place, halfWidth, halfLength, handle } = waters.items[i]
    const u = (hit.x - place.x) / halfWidth
    const v = (hit.z - place.z) / halfLength
    if (u * u + v * v >= 1) continue
    const row = rowOf(water, handle)
    const spread = puddleSpread(water.waterMm[row], water.capacityMm[row])
    if (u * u + v * v < spread * spread) return waters.items[i]
  }
  return undefined
}

function dent(state: State, { place, handle }: StageWater): void {
  const landing = dropDensity(state, state.rainBox) * TYPICAL_FALL_SPEED
  const wanted = DENTS_PER_AREA * budgetShare(state.weather.rainMmPerHour)
  if (hit.diameterMm < ALWAYS_DENTS_MM && state.random.rainSim() * landing > wanted) return
  state.dents.add(state.clock.tick + 1, handle, hit.x - place.x, hit.z - place.z, hit.diameterMm)
}

export function land(state: State, row: number): void {
  readParticle(state.pools.drop, row, hit)
  hit.y = 0
  normal.x = normal.z = 0
  normal.y = 1
  const water = waterUnderHit(state)
  if (water) dent(state, water)
  const { wettable } = state.tables
  splash(state, water ? OPEN_WATER : SUBSTANCE_LIST[wettable.substance[rowOf(wettable, GROUND)]], -hit.velocityY)
}
