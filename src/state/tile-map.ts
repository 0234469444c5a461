// A map's cells in the form that queries walk. It is a cache of the map's row and its chunks.

import { EMPTY, eachPackedRun, isEmptyName, packRun } from '../components/tile-cells'
import { TILE_SHAPES, TileKind, type TileKinds, TilePicture } from '../components/tiles'
import type { Patch, Singleton } from '../ecs/fields'
import { filledIn } from '../ecs/values'
import { type Rgb, linearFromPacked } from '../physics/color'
import { SUBSTANCE_LIST, type Substance } from '../physics/substances'
import { MEETS } from './level'
import { Part } from './parts'
import { Filed } from './strips'
import { type TopKind, topKindOf } from './top-kind'

/** Cells in a chunk, counted row by row. */
export const CHUNK_CELLS = 1024
/** So many columns, as a power of two, share an entry in `blockTops`, and in `rangeTops`. */
export const BLOCK_BITS = 3
export const RANGE_BITS = 6
/** As a share of the cell. */
const PLATFORM_THICKNESS = 3 / 16
/** It bounces 30 % of the light, as most rock does. */
const GREY_ROCK = 0x959595
const USUAL_HEIGHT = Number(TileKind.fields.height.default)

/** A `tilePicture` with its defaults. It has at least one step, and a `colorKey` below 0 is none. */
export type CellPicture = Singleton<typeof TilePicture> & { steps: { frame: string; seconds: number }[] }

function cellPictureOf(given: Patch<typeof TilePicture>): CellPicture {
  const values = filledIn(TilePicture, given)
  const steps = given.animation?.length ? given.animation : [{ frame: values.frame }]
  if (!given.colorKey) values.colorKey = -1
  return { ...values, steps: steps.map(({ frame = '', seconds = 0.1 }) => ({ frame, seconds })) }
}

/** What is solid of a cell lies between `bottom` and the line from `left` to `right`, all as shares of its height. */
export class Kind {
  readonly isSolid: boolean
  readonly bottom: number
  readonly left: number
  readonly right: number
  readonly stopsRain: boolean
  readonly stopsLight: boolean
  readonly stopsWater: boolean
  readonly water: number
  /** Its bits of `MEETS`. */
  readonly meets: number
  /** Linear. */
  readonly lightColor: Rgb
  readonly emissiveNits: number
  readonly substanceIndex: number
  readonly substance: Substance
  readonly pictures: CellPicture[]
  /** Only in a top map, where it is never `isSolid`. */
  readonly fromAbove: TopKind | undefined

  constructor(
    readonly name: string,
    given: TileKinds[string],
    isTop = false,
  ) {
    const values = filledIn(TileKind, given)
    const shape = isTop ? 'empty' : TILE_SHAPES[values.shape]
    this.fromAbove = isTop ? topKindOf(given) : undefined
    const top = shape === 'empty' ? 0 : 1
    this.left = shape === 'slope' ? values.left : top
    this.right = shape === 'slope' ? values.right : top
    this.bottom = shape === 'platform' ? 1 - PLATFORM_THICKNESS : 0
    this.isSolid = this.left + this.right > 0
    this.stopsRain = this.isSolid && values.stopsRain === 1
    this.stopsLight = this.isSolid && values.stopsLight === 1
    this.stopsWater = this.isSolid && values.stopsWater === 1
    this.water = isTop ? 0 : values.water
    const unnamed = given.color === undefined && this.stopsLight ? GREY_ROCK : values.color
    const lightColor = given.lightColor === undefined ? unnamed : values.lightColor
    this.lightColor = linearFromPacked(lightColor, [0, 0, 0])
    this.emissiveNits = values.emissiveNits
    const light = this.stopsLight ? MEETS.STOPS_LIGHT : lightColor === 0xffffff ? 0 : MEETS.TINTS
    this.meets = this.isSolid ? MEETS.SOLID | (this.stopsRain ? MEETS.STOPS_RAIN : 0) | light : 0
    this.substance = SUBSTANCE_LIST[(this.substanceIndex = values.substance)]
    const { frame = '', color, pictures = frame || color ? [{ frame, color: color ?? '#ffffff' }] : [] } = given
    this.pictures = pictures.map(cellPictureOf)
  }

  heightAt(along: number): number {
    return this.left + (this.right - this.left) * along
  }
}

const NOTHING = new Kind(EMPTY, { shape: 'empty' })

/** Apart from `reshape`, which a moving map calls in every tick, and which would allocate for this closure each time. */
function kindsFrom(text: string, isTop: boolean): Kind[] {
  const given = Object.entries(JSON.parse(text) as TileKinds)
  return [NOTHING, ...given.map(([name, kind]) => new Kind(name, kind, isTop))]
}

/** The cells of a row lie `stride` apart. */
function fillRow(cells: Uint16Array, first: number, stride: number, count: number, code: number): void {
  for (let at = first, end = first + count * stride; at < end; at += stride) cells[at] = code
}

function countAlike(cells: Uint16Array, first: number, stride: number, most: number): number {
  const code = cells[first]
  let count = 1
  for (let at = first + stride; count < most && cells[at] === code; at += stride) count++
  return count
}

/** A top map as it is filed: by x, and by z in the place of y. */
export class TopFile extends Filed {
  constructor(readonly map: TileMap) {
    super(map.handle)
  }
}

export class TileMap extends Part {
  readonly topFile = new TopFile(this)
  /** Its top left corner, and a cell's side, in metres. */
  x = 0
  y = 0
  z = 0
  size = 1
  isTop = false
  /** Of a top map, as its fields have them. The first is in metres, scaled like its entity. */
  wallHeight = -1
  isOverhead = false
  /** How far it has moved in this tick, if it is on the level's list of those that have. */
  movedX = 0
  movedY = 0
  /** The share of the camera's place that is added to its own when it is drawn. */
  followX = 0
  followY = 0
  columns = 0
  rows = 0
  /** Places in `kinds`, column by column, since most walks go up or down. */
  cells = new Uint16Array(0)
  kinds: Kind[] = [NOTHING]
  /** The first solid row of each column, or `rows`; then the least of those in each block of columns, each range, and all. */
  tops = new Uint32Array(0)
  blockTops = new Uint32Array(0)
  rangeTops = new Uint32Array(0)
  top = 0
  /** The row at which half of the columns that hold anything solid have begun. */
  medianTop = 0
  /** Goes up whenever a cell or a kind has changed. */
  revision = 0
  /** The images that its kinds have as their first picture, as their second, and so on. Its own is ''. */
  images: string[][] = []
  firstFrame = ''
  /** Whether any of its kinds is laid with water. */
  hasWater = false
  /** Whether any of them is more than a picture, in a top map. */
  hasTopKinds = false
  /** The bits of `MEETS` of all its kinds, and the most that one of them glows. */
  meets = 0
  emissiveNits = 0
  /** The texts that the cells were made from. */
  readonly chunks: string[] = []
  /** Commands keep the cells in step with the chunks, so only new kinds or a restore make this false. */
  isLoaded = false
  private kindsText = ''
  private codes = new Map<string, number>()

  /** Outside the map it is empty. */
  kindAt(column: number, row: number): Kind {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows
    return isInside ? this.kinds[this.cells[column * this.rows + row]] : NOTHING
  }

  /** Of a top map's kind: how high it stands above the map. */
  heightOf({ height }: TopKind): number {
    return this.isOverhead ? 0 : this.orUsual(height)
  }

  /** The same of the cover over it, or 0. */
  roofOf({ height, roof }: TopKind): number {
    return this.isOverhead && roof === 0 ? this.orUsual(height || -1) : roof * this.place.scale
  }

  /** Whether anything stands up from it, or hangs over it. */
  get hasHeights(): boolean {
    for (let code = 1; code < this.kinds.length; code++) {
      const kind = this.kinds[code].fromAbove
      if (kind && this.heightOf(kind) + this.roofOf(kind) > 0) return true
    }
    return false
  }

  isShaped(columns: number, rows: number, kindsText: string): boolean {
    return columns === this.columns && rows === this.rows && kindsText === this.kindsText
  }

  /** Empties it, unless it has this size and these kinds already. */
  reshape(columns: number, rows: number, kindsText: string, isTop: boolean): void {
    if (this.isShaped(columns, rows, kindsText) && isTop === this.isTop) return
    this.isTop = isTop
    this.kinds = kindsFrom(kindsText, isTop)
    this.codes = new Map(this.kinds.map(({ name }, code) => [name, code]))
    this.listImages()
    this.hasWater = this.kinds.some(({ water }) => water > 0)
    this.hasTopKinds = this.kinds.some(({ fromAbove }) => fromAbove)
    this.meets = this.kinds.reduce((bits, { meets }) => bits | meets, 0)
    this.emissiveNits = this.kinds.reduce((most, { emissiveNits }) => Math.max(most, emissiveNits), 0)
    this.kindsText = kindsText
    this.columns = columns
    this.rows = rows
    this.cells = new Uint16Array(columns * rows)
    this.tops = new Uint32Array(columns).fill(rows)
    this.blockTops = new Uint32Array((columns >> BLOCK_BITS) + 1)
    this.rangeTops = new Uint32Array((columns >> RANGE_BITS) + 1)
    this.chunks.length = 0
    this.isLoaded = false
    this.revision++
    this.sumUpTops()
  }

  /** Sets a run of cells, counted row by row. Call `measure` afterwards. */
  fill(name: string, at: number, count: number): void {
    const { cells, columns, rows } = this
    const code = isEmptyName(name) ? 0 : (this.codes.get(name) as number)
    for (const end = at + count; at < end;) {
      const column = at % columns
      const span = Math.min(end - at, columns - column)
      fillRow(cells, column * rows + (at - column) / columns, rows, span, code)
      at += span
    }
  }

  /** Returns whether the chunk differed from the one that it had. */
  unpack(chunk: number, text: string): boolean {
    if (this.chunks[chunk] === text) return false
    this.chunks[chunk] = text
    eachPackedRun(text, (name, at, count) => this.fill(name, chunk * CHUNK_CELLS + at, count))
    return true
  }

  pack(chunk: number): string {
    const { cells, columns, rows, kinds } = this
    const end = Math.min(cells.length, (chunk + 1) * CHUNK_CELLS)
    const runs: string[] = []
    let code = -1
    let count = 0
    for (let at = chunk * CHUNK_CELLS; at < end;) {
      const column = at % columns
      const first = column * rows + (at - column) / columns
      if (cells[first] !== code) {
        if (count > 0) runs.push(packRun(kinds[code].name, count))
        code = cells[first]
        count = 0
      }
      const alike = countAlike(cells, first, rows, Math.min(end - at, columns - column))
      count += alike
      at += alike
    }
    runs.push(packRun(kinds[code].name, count))
    return (this.chunks[chunk] = runs.join(' '))
  }

  /** Finds the skyline again, after cells in these columns have changed. */
  measure(firstColumn: number, lastColumn: number): void {
    const { cells, kinds, rows, tops } = this
    let hasChanged = false
    for (let column = firstColumn; column <= lastColumn && !this.isTop; column++) {
      let row = 0
      while (row < rows && !kinds[cells[column * rows + row]].isSolid) row++
      hasChanged ||= tops[column] !== row
      tops[column] = row
    }
    if (hasChanged) this.sumUpTops()
    this.revision++
  }

  private orUsual(height: number): number {
    if (height < 0 && this.wallHeight > 0) return this.wallHeight
    return (height < 0 ? USUAL_HEIGHT : height) * this.place.scale
  }

  private listImages(): void {
    const images: Set<string>[] = []
    this.firstFrame = ''
    for (const { pictures } of this.kinds) {
      pictures.forEach(({ image, steps }, depth) => {
        ;(images[depth] ??= new Set()).add(image)
        if (!image) this.firstFrame ||= steps[0].frame
      })
    }
    this.images = images.map((names) => [...names])
  }

  private sumUpTops(): void {
    const { rows, tops, blockTops, rangeTops } = this
    this.top = rows
    blockTops.fill(rows)
    rangeTops.fill(rows)
    const counts = new Uint32Array(rows + 1)
    for (let column = 0; column < tops.length; column++) {
      const top = tops[column]
      if (top < blockTops[column >> BLOCK_BITS]) blockTops[column >> BLOCK_BITS] = top
      if (top < rangeTops[column >> RANGE_BITS]) rangeTops[column >> RANGE_BITS] = top
      if (top < this.top) this.top = top
      counts[top]++
    }
    let row = this.top
    for (let left = (tops.length - counts[rows]) / 2; row < rows && left > counts[row]; row++) left -= counts[row]
    this.medianTop = row
  }
}
