// A host's tile layer as a map that follows its edits, its place and its scale.

import { checkKeys, checked, isData } from '../../ecs/check'
import { fail, quote, requireFunction } from '../../errors'
import type { Core } from '../core'
import type { HostGrid } from '../host'
import type { Thing, TileKindOptions, TileLayerOptions } from '../types'
import { type Follower, isDestroyed, usualMap } from './follower'

/** A tile's own fields can be changed unseen. So in each frame the cells in view are looked at, and so many of the rest. */
const CELLS_PER_FRAME = 2048
/** Round the view, in cells. */
const MARGIN = 8

const SIDE_KEYS = ['name', 'kindOf', 'skyLight', 'lightDepth', 'bounce', 'medium', 'tint', 'cloudiness', 'runoff']
const TOP_KEYS = ['name', 'kindOf', 'skyLight', 'wallHeight', 'overhead']

type Kind = TileKindOptions | undefined | null

/** A tile that does not collide becomes solid only by being given a shape. */
function fromSide(usual: Kind, own: Kind): Kind {
  const isSolid = !!(usual ?? own?.shape) && own?.shape !== 'empty'
  return isSolid || own?.water ? { ...(isSolid ? usual : { shape: 'empty' }), ...own } : undefined
}

export class TileLayer<Followed> implements Follower {
  readonly thing: Thing<object>
  private readonly kindOf: TileLayerOptions<unknown>['kindOf']
  private readonly isOverhead: boolean
  private readonly stamps: Int32Array
  private readonly cells: Uint16Array
  /** By the JSON of each. */
  private readonly numbers = new Map<string, number>()
  /** Without `kindOf`, tiles of one stamp are of one kind. */
  private readonly byStamp = new Map<number, number>()
  private readonly corner = { x: 0, y: 0 }
  private readonly unwatch: () => void
  /** A game often sets a tile's collision just after it has placed it. */
  private readonly placed: [column: number, row: number][] = []
  private size: number
  private next = 0

  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly layer: Followed,
    private readonly grid: HostGrid,
    options: TileLayerOptions<unknown>,
  ) {
    const { name, kindOf, ...light } = checked((faults) =>
      checkKeys(options, core.space.isTop ? TOP_KEYS : SIDE_KEYS, 'tiles', faults),
    ) as typeof options
    const { columns, rows } = grid
    if (kindOf !== undefined) requireFunction(kindOf, 'tiles.kindOf')
    this.kindOf = kindOf
    this.isOverhead = !!light.overhead
    if (core.space.isTop) light.wallHeight ??= 0
    this.stamps = new Int32Array(columns * rows)
    this.cells = new Uint16Array(columns * rows)
    for (let at = 0; at < this.cells.length; at++) this.read(at % columns, Math.floor(at / columns))
    this.size = grid.size
    const tiles = { ...usualMap(core.space), ...light, size: grid.size, kinds: this.kinds, columns, cells: this.cells }
    this.thing = core.addThing('spawn', { name, follow: layer, tiles }, true)
    this.unwatch = grid.watch((...area) => this.takeEdit(...area))
  }

  update(): void {
    const { core, grid, corner } = this
    const { view, scroll } = core
    if (isDestroyed(core, this.layer) || !core.world.has(this.thing.entity)) return this.remove()
    if (grid.size !== this.size && grid.size > 0) this.thing.set({ tiles: { size: (this.size = grid.size) } })
    core.host.locate(this.layer, corner)
    const [left, top] = [(view.x - scroll.x - corner.x) / this.size, (view.y - scroll.y - corner.y) / this.size]
    const [columns, rows] = [view.width, view.height].map((side) => side / this.size + 2 * MARGIN + 1)
    this.followArea(Math.floor(left) - MARGIN, Math.floor(top) - MARGIN, columns, rows)
    for (const [column, row] of this.placed.splice(0)) this.followArea(column, row, 1, 1)
  }

  finishFrame(): void {
    const { grid, cells } = this
    for (let left = Math.min(CELLS_PER_FRAME, cells.length); left > 0; left--) {
      this.follow(this.next % grid.columns, Math.floor(this.next / grid.columns))
      this.next = (this.next + 1) % cells.length
    }
  }

  remove(): void {
    this.core.level?.followers.delete(this)
    this.unwatch()
    this.thing.remove()
  }

  private get kinds(): Record<string, TileKindOptions> {
    return Object.fromEntries([...this.numbers].map(([text, number]) => [number, JSON.parse(text)]))
  }

  private takeEdit(column: number, row: number, columns: number, rows: number): void {
    if (!this.core.world.has(this.thing.entity)) return
    this.followArea(column, row, columns, rows)
    if (columns * rows === 1) this.placed.push([column, row])
  }

  private followArea(left: number, top: number, columns: number, rows: number): void {
    const endColumn = Math.min(this.grid.columns, left + columns)
    const endRow = Math.min(this.grid.rows, top + rows)
    for (let row = Math.max(top, 0); row < endRow; row++)
      for (let column = Math.max(left, 0); column < endColumn; column++) this.follow(column, row)
  }

  private follow(column: number, row: number): void {
    const known = this.numbers.size
    if (!this.read(column, row)) return
    const { world } = this.core
    if (this.numbers.size > known) this.addKind()
    world.setTiles(this.thing.entity, {
      column,
      row,
      columns: 1,
      cells: [this.cells[row * this.grid.columns + column]],
    })
  }

  /** One that is refused is forgotten, so that it does not spoil those to come. */
  private addKind(): void {
    try {
      this.core.world.set(this.thing.entity, { tiles: { kinds: this.kinds } })
    } catch (error) {
      this.numbers.delete([...this.numbers.keys()].at(-1) as string)
      this.byStamp.clear()
      throw error
    }
  }

  /** Returns whether the cell is of another kind than it was. */
  private read(column: number, row: number): boolean {
    const at = row * this.grid.columns + column
    const stamp = this.grid.stampAt(column, row)
    if (stamp === this.stamps[at]) return false
    const before = this.cells[at]
    const number = stamp === 0 ? 0 : (this.byStamp.get(stamp) ?? this.numberOf(column, row))
    if (!this.kindOf) this.byStamp.set(stamp, number)
    this.stamps[at] = stamp
    return (this.cells[at] = number) !== before
  }

  private numberOf(column: number, row: number): number {
    const { grid, numbers } = this
    const [usual, own] = [grid.kindAt(column, row), this.kindOf?.(grid.tileAt(column, row))]
    if (own && !isData(own))
      fail('bad-value', 'tiles.kindOf', `it gave ${quote(own)}. Give a kind, such as { substance: 'grass' }.`)
    const kind = this.core.space.isTop
      ? this.fromAbove(usual, grid.substanceAt(column, row), own)
      : fromSide(usual, own)
    if (!kind) return 0
    const text = JSON.stringify(kind)
    return numbers.get(text) ?? (numbers.set(text, numbers.size + 1).get(text) as number)
  }

  /** A tile that does not collide is a floor. One that does is a wall, unless it is water. */
  private fromAbove(usual: Kind, substance: TileKindOptions['substance'], own: Kind): Kind {
    const isWater = (own?.substance ?? substance) === 'water' || !!own?.water
    const stands = this.isOverhead || (!!usual && !isWater)
    return { substance, ...(!stands && { height: 0 }), ...own }
  }
}
