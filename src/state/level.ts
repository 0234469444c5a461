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

/** The floors, walls and roofs that a feature stands on the street's ground. Each is level on top, with upright sides. */
export interface Plan {
  /** Nothing of it is higher. */
  readonly highest: number
  /** The share of daylight that passes it, whatever is in the way. */
  readonly skyLight: number
  /** Of what `floorY` or `coverY` last met. `pondDepth` is in metres, and 0 on ice. */
  readonly met: { readonly substance: Substance; readonly pondDepth: number }
  isSolid(x: number, y: number, z: number): boolean
  /** Under a roof, and not just under what is overhead. */
  isIndoors(x: number, y: number, z: number): boolean
  /** Of the highest floor or roof at or below a point; -Infinity if there is none. */
  floorY(x: number, y: number, z: number): number
  /** Of the highest thing that stops the rain over a place; -Infinity if there is none. */
  coverY(x: number, z: number): number
  /** These three are as in a `Level`. */
  readFloor(out: Wetness): Wetness
  lightPassed(way: Way, isEndless: boolean): number
  skyShare(x: number, y: number, z: number): number
}

/** A rectangle of a map's cells. */
export interface CellArea {
  column: number
  row: number
  columns: number
  rows: number
}

export interface Fall {
  x: number
  y: number
  /** Its flow times its drop, in m³/s for each metre of thickness. 0 if there is none. */
  power: number
}

/** The water that a feature keeps in a level. */
export interface Liquid {
  /** Whether water lies on the floor below a point, or round the point. Sets the next four. */
  find(x: number, y: number): boolean
  /** In a flooded passage, how high its pressure would lift it. */
  readonly surfaceY: number
  /** The same, but no higher than the ceiling. */
  readonly topY: number
  readonly flowX: number
  readonly isFrozen: boolean
  /** Likewise, and the point is under its surface. */
  isUnder(x: number, y: number): boolean
  /** No water under the open sky between two places is higher. */
  highestBetween(minX: number, maxX: number): number
  /** As heard at a point. */
  loudestFall(x: number, y: number, out: Fall): Fall
}
