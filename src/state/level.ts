import type { Handle } from '../ecs/entities'
import type { Wetness } from '../physics/balance'
import type { Way } from '../physics/shadow'
import type { Substance } from '../physics/substances'

/** What a sweep meets, a bit each. `TINTS` is for what lets light through, and colours it. */
export const MEETS = { SOLID: 1, STOPS_RAIN: 2, STOPS_LIGHT: 4, TINTS: 8 }

/** The solid world that a feature puts in the place of the street's ground. It has no end along z. */
export interface Level {
  /** What `sweep` or `floorY` last met. */
  readonly met: { readonly handle: Handle; readonly substance: Substance }
  /** Whether any of it has moved in this tick. Known from the water balance on. */
  readonly hasMoved: boolean
  /** Takes a point along, if it lay on a floor that has moved in this tick. */
  carry(point: { x: number; y: number }): void
  isSolid(x: number, y: number): boolean
  /** As `sweep` in physics/sweep.ts. It passes whatever has no bit of `meets`. */
  sweep(way: Way, meets: number): number
  /** The share of daylight that passes it, whatever is in the way. */
  readonly skyLight: number
  /** Its widest part, unless nothing of it is solid. */
  readonly widest: object | undefined
  /** The most that any of it glows. */
  readonly emissiveNits: number
  /** The share of a light's luminance that gets along a way. One that `isEndless` goes on until it is above the level. */
  lightPassed(way: Way, isEndless: boolean): number
  /** What a level surface gets of the sky, as a share of what it would in the open. */
  skyShare(x: number, y: number): number
  /** Whether rain that goes `lean` along x for each metre down is stopped before a point. */
  isCovered(x: number, y: number, lean: number): boolean
  /** Nothing solid between two places is higher. */
  highestBetween(minX: number, maxX: number): number
  /** Of the highest floor at or below a point; -Infinity if there is none. */
  floorY(x: number, y: number): number
  /** Of the floor that `floorY` last found. `pooledMm` is the depth of the puddle at that very place. */
  readFloor(out: Wetness): Wetness
  /** The share of the wind that walls and roofs leave a point. */
  windOpenness(x: number, y: number): number
  /** The share of the sky that is open over a point. */
  openness(x: number, y: number): number
}
