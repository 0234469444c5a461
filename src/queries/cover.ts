// The shapes of shelters, and the places that they keep dry.
import { List } from '../ecs/list'
import type { StageShelter } from '../state/stage'
import type { State } from '../state/state'

/** Of the drops that carry most of the rain, in m/s. */
export const TYPICAL_FALL_SPEED = 5.2

/** Rain leans by the wind 10 m up times this: the share of it that a drop carries near the roofs, over its fall speed. */
export const LEAN_PER_WIND = 0.9 / TYPICAL_FALL_SPEED

const found = new List<StageShelter>()

export function rimHeight(shelter: StageShelter, x: number): number {
  return shelter.place.y + shelter.slope * (x - shelter.place.x)
}

/** The height of a shelter's top over a point, or -Infinity beside it. */
export function roofHeight(shelter: StageShelter, x: number, z: number): number {
  const u = (x - shelter.place.x) / shelter.halfWidth
  const v = (z - shelter.place.z) / shelter.halfLength
  const inside = shelter.isDome ? 1 - u * u - v * v : 1 - Math.max(Math.abs(u), Math.abs(v))
  return inside < 0 ? -Infinity : rimHeight(shelter, x) + shelter.domeHeight * inside
}

/** Whether a shelter lies on the way that rain would come to a point. That way leans with the wind. */
export function isCovered({ stage, air }: State, x: number, y: number, z: number): boolean {
  if (y > stage.highestShelter) return false
  const leanX = -air.windX * LEAN_PER_WIND
  const leanZ = -air.windZ * LEAN_PER_WIND
  const upwindX = x + leanX * (stage.highestShelter - y)
  stage.shelters.find(Math.min(x, upwindX), Math.max(x, upwindX), found)
  for (let i = 0; i < found.count; i++) {
    const shelter = found.items[i]
    // Up to where the way crosses the rim's plane; from above that plane, only the inside of a dome is dry.
    const rise = Math.max(0, (rimHeight(shelter, x) - y) / (1 - shelter.slope * leanX))
    if (roofHeight(shelter, x + leanX * rise, z + leanZ * rise) > y) return true
  }
  return false
}
