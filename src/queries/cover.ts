// Where rain falls, and the places that shelters keep it from.
import { List } from '../ecs/list'
import { smoothstep } from '../math/scalar'
import { Way } from '../physics/shadow'
import { MISS, SOLID_KINDS, sweep } from '../physics/sweep'
import type { StageBarrier, StageCloud } from '../state/parts'
import type { State } from '../state/state'

/** Of the drops that carry most of the rain, in m/s. */
export const TYPICAL_FALL_SPEED = 5.2

/** The share of the wind 10 m up that a drop carries near the roofs, and anywhere in a tile map. */
export const CARRIED_SHARE = 0.9
/** Rain leans by that wind times this. */
export const LEAN_PER_WIND = CARRIED_SHARE / TYPICAL_FALL_SPEED

const shelters = new List<StageBarrier>()
const clouds = new List<StageCloud>()
const way = new Way()

function setWay(x: number, y: number, z: number, rise: number): void {
  way.x = x
  way.y = y
  way.z = z
  way.alongX = way.alongZ = 0
  way.alongY = rise
}

/** Whether a shelter or a tile lies on the way that rain would come to a point. That way leans with the wind. */
export function isCovered(state: State, x: number, y: number, z: number): boolean {
  const leanX = state.air.windX * LEAN_PER_WIND
  if (state.stage.level?.isCovered(x, y, leanX) || state.stage.liquid?.isUnder(x, y)) return true
  if (isUnderPlan(state, x, y, z)) return true
  return isUnderShelter(state, x, y, z, leanX, state.air.windZ * LEAN_PER_WIND, true)
}

/** From above, what is dry does not lean with the wind, since a room would then be rained on through its door. */
export function isUnderPlan({ stage: { plan } }: State, x: number, y: number, z: number): boolean {
  return !!plan && y < plan.highest && plan.coverY(x, z) > y + 1e-6
}

/** For rain that goes so far along x and z for each metre down. */
export function isUnderShelter(
  { stage }: State,
  x: number,
  y: number,
  z: number,
  leanX: number,
  leanZ: number,
  withDomes: boolean,
): boolean {
  if (y > stage.highestShelter || stage.shelters.isEmpty) return false
  const upwindX = x - leanX * (stage.highestShelter + 1 - y)
  stage.shelters.find(Math.min(x, upwindX), Math.max(x, upwindX), shelters)
  for (let i = 0; i < shelters.count; i++) {
    const { colliders, top } = shelters.items[i]
    if (top < y || (!withDomes && colliders[0].kind === SOLID_KINDS.dome)) continue
    setWay(x, y, z, top + 0.01 - y)
    way.alongX = -leanX * way.alongY
    way.alongZ = -leanZ * way.alongY
    for (let n = 0; n < colliders.length; n++) if (sweep(colliders[n], way) !== MISS) return true
  }
  return false
}

/** Of the darkest room that a point is in, or else Infinity. */
function skyLightOfRooms({ stage }: State, x: number, y: number, z: number): number {
  let least = Infinity
  if (!stage.hasRooms) return least
  stage.shelters.find(x, x, shelters)
  setWay(x, y + 1e-6, z, 0)
  for (let i = 0; i < shelters.count; i++) {
    const { isIndoor, colliders, skyLight } = shelters.items[i]
    if (isIndoor && sweep(colliders[0], way) !== MISS) least = Math.min(least, skyLight)
  }
  return least
}

export function isIndoors(state: State, x: number, y: number, z: number): boolean {
  return skyLightOfRooms(state, x, y, z) <= 1 || !!state.stage.plan?.isIndoors(x, y, z)
}

/** The share of daylight that rooms leave a point. */
export function skyLightAt(state: State, x: number, y: number, z: number): number {
  return Math.min(1, skyLightOfRooms(state, x, y, z))
}

/** The rain that lands on open ground at x, in mm/h: the weather's, and that of any clouds over it. */
export function openRainAt({ weather, stage }: State, x: number): number {
  let rain = weather.rainMmPerHour
  if (stage.clouds.isEmpty) return rain
  stage.clouds.find(x, x, clouds)
  for (let i = 0; i < clouds.count; i++) {
    const { place, halfWidth, halfEdge, rainMmPerHour } = clouds.items[i]
    rain += rainMmPerHour * smoothstep(-halfEdge, halfEdge, halfWidth - Math.abs(x - place.x))
  }
  return rain
}

/** A cloud that rains this hard takes half of the sun's beam. */
const HALF_SHADE_MM_PER_HOUR = 4

/** How far clouds of limited extent cover the sky over a place, from 0 to 1. */
export function overcastAt(state: State, x: number): number {
  const rain = openRainAt(state, x) - state.weather.rainMmPerHour
  return rain / (rain + HALF_SHADE_MM_PER_HOUR)
}

/** No less than the heaviest rain that lands between two places. */
export function heaviestRain({ weather, stage }: State, minX: number, maxX: number): number {
  let rain = weather.rainMmPerHour
  stage.clouds.find(minX, maxX, clouds)
  for (let i = 0; i < clouds.count; i++) rain += clouds.items[i].rainMmPerHour
  return rain
}

/** The same at a point in the air, whatever is over it. A cloud's rain leans with the mean wind. */
export function rainThrough(state: State, x: number, y: number): number {
  const { stage, weather } = state
  if (stage.clouds.isEmpty) return weather.rainMmPerHour
  return openRainAt(state, x + weather.windX * LEAN_PER_WIND * (y - stage.terrain.heightAt(x)))
}

export function rainAt(state: State, x: number, y: number, z: number): number {
  const rain = rainThrough(state, x, y)
  return rain === 0 || isCovered(state, x, y, z) ? 0 : rain
}
