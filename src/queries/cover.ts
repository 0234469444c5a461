// Where rain falls, and the places that shelters keep it from.
import { List } from '../ecs/list'
import { length2, smoothstep } from '../math/scalar'
import { Way } from '../physics/shadow'
import { MISS, SOLID_KINDS, sweep } from '../physics/sweep'
import type { StageBarrier, StageCloud } from '../state/parts'
import type { State } from '../state/state'

/** Of the drops that carry most of the rain, in m/s. */
export const TYPICAL_FALL_SPEED = 5.2

/** Rain leans by the wind 10 m up times this: the share of it that a drop carries near the roofs, over its fall speed. */
export const LEAN_PER_WIND = 0.9 / TYPICAL_FALL_SPEED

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

/** Whether a shelter lies on the way that rain would come to a point. That way leans with the wind. */
export function isCovered({ stage, air }: State, x: number, y: number, z: number): boolean {
  if (y > stage.highestShelter) return false
  const leanX = -air.windX * LEAN_PER_WIND
  const leanZ = -air.windZ * LEAN_PER_WIND
  const upwindX = x + leanX * (stage.highestShelter + 1 - y)
  stage.shelters.find(Math.min(x, upwindX), Math.max(x, upwindX), shelters)
  for (let i = 0; i < shelters.count; i++) {
    const { colliders, top } = shelters.items[i]
    if (top < y) continue
    setWay(x, y, z, top + 0.01 - y)
    way.alongX = leanX * way.alongY
    way.alongZ = leanZ * way.alongY
    for (let n = 0; n < colliders.length; n++) if (sweep(colliders[n], way) !== MISS) return true
  }
  return false
}

export function isIndoors({ stage }: State, x: number, y: number, z: number): boolean {
  if (!stage.hasRooms) return false
  stage.shelters.find(x, x, shelters)
  setWay(x, y + 1e-6, z, 0)
  for (let i = 0; i < shelters.count; i++) {
    const { isIndoor, colliders } = shelters.items[i]
    if (isIndoor && sweep(colliders[0], way) !== MISS) return true
  }
  return false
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

const LANDING_ROUNDS = 16

/** How far below x, y the rain that passes there meets uneven ground. It drifts by `lean` for each metre down from `top`. */
function fallToGround({ stage }: State, x: number, y: number, lean: number, top: number): number {
  let least = y - top
  let most = y - stage.lowestGround
  for (let round = 0; round < LANDING_ROUNDS; round++) {
    const fall = (least + most) / 2
    if (y - fall > stage.terrain.heightAt(x + lean * fall)) least = fall
    else most = fall
  }
  return (least + most) / 2
}

/** The ground that a shelter keeps dry in the mean wind. Gusts and splashes blur its edge over `softness`. */
export class Footprint {
  x = 0
  z = 0
  halfWidth = 0
  halfLength = 0
  softness = 0
  isRound = false

  of(state: State, { colliders, place, isIndoor, top, bottom }: StageBarrier): this {
    const { weather, stage } = state
    const groundY = stage.terrain.heightAt(place.x)
    const lean = isIndoor ? 0 : LEAN_PER_WIND
    let minX = Infinity
    let maxX = -Infinity
    for (let i = 0; i < colliders.length; i++) {
      const { x, y, axisX, axisY } = colliders[i]
      const middle = x + weather.windX * lean * (y - groundY)
      const half = Math.abs(axisX + weather.windX * lean * axisY)
      minX = Math.min(minX, middle - half)
      maxX = Math.max(maxX, middle + half)
    }
    const leanX = weather.windX * lean
    if (leanX !== 0 && !stage.terrain.isLevel) {
      minX += leanX * fallToGround(state, minX, groundY, leanX, top)
      maxX += leanX * fallToGround(state, maxX, groundY, leanX, top)
    }
    const height = Math.max(0, (top + bottom) / 2 - groundY)
    this.x = (minX + maxX) / 2
    this.z = place.z + weather.windZ * lean * height
    this.halfWidth = top > groundY ? Math.max((maxX - minX) / 2, 1e-6) : 1e-6
    this.halfLength = colliders[0].halfLength
    this.softness = isIndoor ? 0.02 : Math.min(0.08 + 0.06 * height, this.halfWidth, this.halfLength)
    this.isRound = colliders[0].kind === SOLID_KINDS.dome
    return this
  }

  /** From 0 outside to 1 inside. Has a twin in shaders/wet-map.glsl. */
  shareAt(x: number, z: number): number {
    const { halfWidth, halfLength, softness } = this
    const offX = Math.abs(x - this.x)
    const offZ = Math.abs(z - this.z)
    const inset = this.isRound
      ? (1 - length2(offX / halfWidth, offZ / halfLength)) * Math.min(halfWidth, halfLength)
      : Math.min(halfWidth - offX, halfLength - offZ)
    return smoothstep(-softness, softness, inset)
  }
}

/** Refills `out` with the shelters whose footprints may reach between two places. */
export function findSheltersOver(state: State, minX: number, maxX: number, out: List<StageBarrier>): void {
  const { stage, weather, air } = state
  const height = Math.max(0, stage.highestShelter - stage.lowestGround)
  const reach = (Math.max(Math.abs(weather.windX), Math.abs(air.windX)) * LEAN_PER_WIND + 0.06) * height + 0.1
  stage.shelters.find(minX - reach, maxX + reach, out)
}
