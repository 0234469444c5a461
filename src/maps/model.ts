// A map as both editors' readers give it. Lengths are in its pixels, and y runs down.
import type { Data } from '../ecs/check'
import type { Point } from '../math/polygon'

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export interface ImageFile {
  /** From the map's folder. */
  path: string
  /** The file that names it. */
  namedBy: string
  colorKey?: string
}

export interface Frame extends Rect {
  image: ImageFile
  seconds: number
}

/** What a designer can give a class and properties. */
export interface Authored {
  /** Names it in messages, such as `layer "ground"`. */
  label: string
  className: string
  properties: Data
}

export interface Tile extends Authored {
  /** More than one make an animation. With none, it is a box of its `color`. */
  frames: Frame[]
  color?: string
  /** Its collision shapes, in shares of its width and height. */
  shapes: Point[][]
  /** Of an IntGrid value, which may have none: then it is ''. */
  valueName?: string
}

/** It is turned clockwise about its middle. */
export interface Box extends Rect {
  rotationDeg: number
}

/** A tile as it lies. The flips come before the turn. */
export interface Stamp extends Box {
  tile: Tile
  flipX: boolean
  flipY: boolean
  opacity: number
}

export interface MapObject extends Authored {
  name: string
  box: Box
  /** What it covers, as polygons. A point, a text and a tile have none. */
  shapes: Point[][]
  stamp?: Stamp
}

/** A stamp counts from the place that comes with it, and that from the layer's own. One stamp may come many times. */
export type VisitStamp = (stamp: Stamp, x: number, y: number) => void

export interface Layer extends Authored {
  /** Its own name, then those of the groups round it. */
  names: string[]
  /** `values` is an IntGrid, and nothing in `decor` is solid. */
  role: 'tiles' | 'objects' | 'values' | 'decor'
  x: number
  y: number
  /** The side of the square cells that suit it. */
  cellSize: number
  isShown: boolean
  opacity: number
  /** Red, green and blue, from 0 to 1. */
  tint: number[]
  /** It lies at its place while the middle of the view is on `origin`. */
  parallax: { x: number; y: number; origin: Point; scale: number }
  /** Nothing outside this is drawn. */
  clip?: Rect
  /** In the order in which they are drawn. */
  eachStamp(visit: VisitStamp): void
  objects: MapObject[]
}

export interface Level extends Authored {
  bounds: Rect
  /** From the back to the front. */
  layers: Layer[]
}

export interface EditorMap {
  tileSize: number
  /** The side of the cells that solid objects are fitted to. */
  cellSize: number
  /** A later one hides what it overlaps. */
  levels: Level[]
  /** The level that gives the weather, and that the camera starts in. */
  first: Level
  /** What the editor's own picture of it covers. */
  bounds: Rect
  background?: string
}

/** Art that keeps to no grid is cut into cells of this side. */
export const LOOSE_CELL = 128

export function newLayer(given: Partial<Layer> & Pick<Layer, 'label' | 'role'>): Layer {
  return {
    ...{ names: [], className: '', properties: {}, x: 0, y: 0, cellSize: LOOSE_CELL, isShown: true, opacity: 1 },
    ...{ tint: [1, 1, 1], parallax: { x: 1, y: 1, origin: [0, 0], scale: 1 }, eachStamp() {}, objects: [] },
    ...given,
  }
}

export function newTile(given: Partial<Tile>): Tile {
  return { label: '', className: '', properties: {}, frames: [], shapes: [], ...given }
}

export function newStamp(tile: Tile, given: Partial<Stamp> & Pick<Rect, 'width' | 'height'>): Stamp {
  return { tile, x: 0, y: 0, rotationDeg: 0, flipX: false, flipY: false, opacity: 1, ...given }
}

export function hasParallax({ parallax }: Layer): boolean {
  return parallax.x !== 1 || parallax.y !== 1
}
