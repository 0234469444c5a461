// A tile's picture follows from the cells round it and from its variant. Cells that agree in both share a tile.
import { type Cell, type Grid, TILE, floorDepth, solid } from './platformer-cells'
import { PERIOD } from './platformer-noise'

/** A tile looks this many cells each way. */
export const REACH = 2
const SIDE = 2 * REACH + 1
const MARGIN = REACH * TILE
const SPAN = SIDE * TILE
const VARIANTS = PERIOD / TILE
const BURIED = new Float32Array(SPAN * SPAN).fill(SPAN)
const WALL = solid('stone')

export type Plane = 'ground' | 'wall'

/** The cells round one tile. Places are in pixels from that tile's top left. */
export class Patch {
  readonly name: string
  /** Where the tile lies in the textures. */
  readonly left: number
  readonly top: number
  private readonly cells: (Cell | undefined)[]
  private depths?: Float32Array

  constructor(
    grid: Grid,
    readonly plane: Plane,
    column: number,
    row: number,
  ) {
    this.cells = Array.from({ length: SIDE * SIDE }, (_, i) => {
      const place = [column + (i % SIDE) - REACH, row + Math.floor(i / SIDE) - REACH] as const
      return plane === 'ground' ? grid.at(...place) : grid.hasWall(...place) ? WALL : undefined
    })
    this.left = (column % VARIANTS) * TILE
    this.top = (row % VARIANTS) * TILE
    const around = this.cells.map((cell) => (cell ? `${cell.substance}${cell.left}${cell.right}` : ''))
    this.name = [plane, this.left, this.top, ...around].join()
  }

  cellAt(x: number, y: number): Cell | undefined {
    return this.cells[Math.floor((x + MARGIN) / TILE) + Math.floor((y + MARGIN) / TILE) * SIDE]
  }

  /** The cell whose body covers a pixel. Platforms have none. */
  bodyAt(x: number, y: number): Cell | undefined {
    const cell = this.cellAt(x, y)
    if (cell?.shape !== 'slope') return cell?.shape === 'solid' ? cell : undefined
    return (y & (TILE - 1)) + 0.5 >= floorDepth(cell, (x & (TILE - 1)) + 0.5) ? cell : undefined
  }

  /** How many pixels of body lie beyond this one in a direction, up to a tile's worth. */
  run(x: number, y: number, alongX: number, alongY: number): number {
    let count = 0
    while (count < TILE && this.bodyAt(x + alongX * (count + 1), y + alongY * (count + 1))) count++
    return count
  }

  /** The distance to the nearest air. */
  depth(x: number, y: number): number {
    return (this.depths ??= this.measure())[x + MARGIN + (y + MARGIN) * SPAN]
  }

  private measure(): Float32Array {
    if (this.cells.every((cell) => cell?.shape === 'solid')) return BURIED
    const depths = BURIED.slice()
    for (let y = 0; y < SPAN; y++) {
      for (let x = 0; x < SPAN; x++) if (!this.bodyAt(x - MARGIN, y - MARGIN)) depths[x + y * SPAN] = 0
    }
    return sweep(sweep(depths).reverse()).reverse()
  }
}

/** One pass of a chamfer distance, from the top left. */
function sweep(depths: Float32Array): Float32Array {
  for (let y = 1; y < SPAN; y++) {
    for (let i = y * SPAN + 1; i < (y + 1) * SPAN - 1; i++) {
      const straight = Math.min(depths[i - 1], depths[i - SPAN]) + 1
      depths[i] = Math.min(depths[i], straight, Math.min(depths[i - SPAN - 1], depths[i - SPAN + 1]) + 1.4)
    }
  }
  return depths
}

/** Numbers the different tiles of a level from 1, as they are met. */
export class TileSet {
  readonly patches: Patch[] = []
  private readonly numbers = new Map<string, number>()

  constructor(private readonly grid: Grid) {}

  /** 0 where there is nothing to draw, as for a wall behind solid ground. */
  numberAt(plane: Plane, column: number, row: number): number {
    const cell = this.grid.at(column, row)
    const shows = plane === 'ground' ? cell : cell?.shape !== 'solid' && this.grid.hasWall(column, row)
    if (!shows) return 0
    const patch = new Patch(this.grid, plane, column, row)
    const number = this.numbers.get(patch.name) ?? this.patches.push(patch)
    this.numbers.set(patch.name, number)
    return number
  }
}
