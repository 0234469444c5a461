import type { Handle } from '../ecs/entities'
import type { Wetness } from '../physics/balance'
import type { Way } from '../physics/shadow'
import type { Substance } from '../physics/substances'

/** The solid world that a feature puts in the place of the street's ground. It has no end along z. */
export interface Level {
  /** What `sweep` or `floorY` last met. */
  readonly met: { readonly handle: Handle; readonly substance: Substance }
  /** Whether any of it has moved in this tick. Known from the water balance on. */
  readonly hasMoved: boolean
  /** Takes a point along, if it lay on a floor that has moved in this tick. */
  carry(point: { x: number; y: number }): void
  isSolid(x: number, y: number): boolean
  /** As `sweep` in physics/sweep.ts. With `isAir`, it passes what rain and wind pass. */
  sweep(way: Way, isAir: boolean): number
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
