// The cells of one `tiles` component, as things are laid into them one over another. Like cells share a kind.
import { packRun } from '../../components/tile-cells'
import { MOST_KINDS } from '../../components/tiles'
import { fail } from '../../errors'
import { boundsOfBox, cellsUnder, intersectionOf, moved } from '../geometry'
import type { CellBudget } from '../limits'
import type { Layer, Rect, Stamp } from '../model'

/** Kinds that were only steps on the way to others count too, so there is room for more than a map may have. */
const MOST_STEPS = 4 * MOST_KINDS
/** Packing a row at a time keeps the list of runs short. */
const RUNS_AT_ONCE = 4096

/** What a stamp brings to each cell that it touches. It is given the stamp with its place counted from that cell. */
export type Cut<Part> = (stamp: Stamp) => Part | undefined

/** Things that are alike as JSON get one number, from 1 up. */
class Numbered<Item> {
  readonly items: (Item | undefined)[] = [undefined]
  private readonly numbers = new Map<string, number>()

  numberOf(item: Item): number {
    const key = JSON.stringify(item)
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1)
    return this.numbers.get(key) as number
  }
}

export class Grid<Part, Kind> {
  private readonly cells: Uint32Array
  private readonly parts = new Numbered<Part>()
  private readonly kinds = new Numbered<Kind>()
  /** For each part, the kind that it makes of each kind under it. */
  private readonly results: { alone: number; over: Map<number, number> }[] = []

  /** `window` is in cells of `size` pixels. */
  constructor(
    readonly window: Rect,
    readonly size: number,
    private readonly combine: (under: Kind | undefined, part: Part) => Kind,
    private readonly budget: CellBudget,
    private readonly label: string,
  ) {
    budget.claim(window.width, window.height, label)
    this.cells = new Uint32Array(window.width * window.height)
  }

  numberOf(part: Part): number {
    const number = this.parts.numberOf(part)
    if (number > MOST_STEPS) this.refuse()
    this.results[number] ??= { alone: 0, over: new Map() }
    return number
  }

  /** Lays a part, by its number, over what a cell has. */
  put(column: number, row: number, part: number): void {
    const { x, y, width, height } = this.window
    if (column < x || column >= x + width || row < y || row >= y + height) return
    const at = (row - y) * width + column - x
    const under = this.cells[at]
    const result = this.results[part]
    if (under === 0) this.cells[at] = result.alone ||= this.kindOf(0, part)
    else
      this.cells[at] = result.over.get(under) ?? (result.over.set(under, this.kindOf(under, part)).get(under) as number)
  }

  clear(area: Rect): void {
    const { window } = this
    const { x, y, width, height } = intersectionOf(area, window) ?? { ...area, height: 0 }
    for (let row = y - window.y; row < y - window.y + height; row++)
      this.cells.fill(0, row * window.width + x - window.x, row * window.width + x - window.x + width)
  }

  /** Lays all the stamps of a layer, whose own place is at these pixels. A stamp is cut once for each way that it lies in a cell. */
  lay(layer: Layer, offsetX: number, offsetY: number, cut: Cut<Part>): void {
    const { size } = this
    const aligned = new Map<Stamp, number[]>()
    const shifted = new Map<number, typeof aligned>()
    layer.eachStamp((stamp, stampX, stampY) => {
      const column = Math.floor((stampX + offsetX) / size)
      const row = Math.floor((stampY + offsetY) / size)
      const x = stampX + offsetX - column * size
      const y = stampY + offsetY - row * size
      const known = x === 0 && y === 0 ? aligned : (shifted.get(y * size + x) ?? new Map<Stamp, number[]>())
      let pieces = known.get(stamp)
      if (!pieces) {
        known.set(stamp, (pieces = this.piecesOf({ ...stamp, ...moved(stamp, x, y) }, cut)))
        shifted.set(y * size + x, known)
      }
      if (pieces.length > 3) this.budget.spend(pieces.length / 3 - 1, this.label)
      for (let i = 0; i < pieces.length; i += 3) this.put(column + pieces[i], row + pieces[i + 1], pieces[i + 2])
    })
  }

  /** Kinds are numbered in the order in which they first come. One that `finish` makes nothing of is empty. */
  pack<Given>(finish: (kind: Kind) => Given | undefined): {
    kinds: Record<string, Given>
    columns: number
    cells: string
  } {
    const { cells } = this
    const given = new Numbered<Given>()
    const names: string[] = new Array(this.kinds.items.length).fill('')
    const nameOf = (code: number): string => {
      const kind = code > 0 ? finish(this.kinds.items[code] as Kind) : undefined
      return (names[code] = String(kind ? given.numberOf(kind) : 0))
    }
    const lines: string[] = []
    let runs: string[] = []
    for (let at = 0, end = 1; at < cells.length; at = end++) {
      while (end < cells.length && cells[end] === cells[at]) end++
      runs.push(packRun(names[cells[at]] || nameOf(cells[at]), end - at))
      if (runs.length < RUNS_AT_ONCE && end < cells.length) continue
      lines.push(runs.join(' '))
      runs = []
    }
    if (given.items.length - 1 > MOST_KINDS) this.refuse()
    const kinds = Object.fromEntries([...given.items.entries()].slice(1)) as Record<string, Given>
    return { kinds, columns: this.window.width, cells: lines.join(' ') }
  }

  /** For each: its column and row from the stamp's own cell, and its part's number. */
  private piecesOf(stamp: Stamp, cut: Cut<Part>): number[] {
    const { x, y, width, height } = cellsUnder(boundsOfBox(stamp), this.size)
    const pieces: number[] = []
    if (width * height > MOST_STEPS) this.refuse()
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const part = cut({ ...stamp, ...moved(stamp, -column * this.size, -row * this.size) })
        if (part) pieces.push(column, row, this.numberOf(part))
      }
    }
    return pieces
  }

  private kindOf(under: number, part: number): number {
    const number = this.kinds.numberOf(this.combine(this.kinds.items[under], this.parts.items[part] as Part))
    return number > MOST_STEPS ? this.refuse() : number
  }

  private refuse(): never {
    fail('too-large', this.label, `it has over ${MOST_KINDS} cells that all differ. Spread it over several layers.`)
  }
}
