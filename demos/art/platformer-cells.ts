// What a level is made of. This draws nothing, so a scenario can use it in Node.

/** Pixels to a tile, and so to a metre. */
export const TILE = 16

export type Material = 'grass' | 'soil' | 'stone' | 'sand' | 'ice' | 'wood'

export interface Cell {
  substance: Material
  shape: 'solid' | 'platform' | 'slope'
  /** The floor's height at each edge, as a share of the cell. */
  left: number
  right: number
}

const SOLIDS: Record<string, Material> = { '#': 'soil', S: 'stone', s: 'sand', I: 'ice' }
const SLOPES: Record<string, [left: number, right: number]> = {
  '/': [0, 1],
  '`': [1, 0],
  a: [0, 0.5],
  b: [0.5, 1],
  c: [1, 0.5],
  d: [0.5, 0],
}

export function solid(substance: Material): Cell {
  return { substance, shape: 'solid', left: 1, right: 1 }
}

/** How far below a cell's top its floor is, at `x` pixels from its left. */
export function floorDepth({ left, right }: Cell, x: number): number {
  return TILE * (1 - left) - (right - left) * x
}

/**
 * Reads rows of characters: the keys of `SOLIDS` and `SLOPES`, `=` for a platform, `:` for cave, `-` for a platform in a
 * cave and `.` for open air. A slope is made of what lies under it, and soil in the open grows grass.
 */
export class Grid {
  readonly columns: number
  readonly rows: number
  private readonly cells: (Cell | undefined)[][]
  private readonly walls: boolean[][]

  constructor(private readonly plan: readonly string[]) {
    this.columns = plan[0].length
    this.rows = plan.length
    this.cells = plan.map((text, row) => Array.from(text, (_, column) => this.readCell(column, row)))
    this.walls = plan.map((text, row) => Array.from(text, (_, column) => this.readWall(column, row)))
  }

  /** Beyond its edges, a level goes on as it ends. */
  at(column: number, row: number): Cell | undefined {
    return this.clamped(this.cells, column, row)
  }

  hasWall(column: number, row: number): boolean {
    return this.clamped(this.walls, column, row)
  }

  set(column: number, row: number, cell: Cell | undefined): void {
    this.cells[row][column] = cell
  }

  /** Calls back for each cell, row by row. */
  map<Result>(visit: (column: number, row: number) => Result): Result[] {
    return Array.from({ length: this.columns * this.rows }, (_, i) =>
      visit(i % this.columns, Math.floor(i / this.columns)),
    )
  }

  private clamped<Item>(table: readonly ArrayLike<Item>[], column: number, row: number): Item {
    return table[Math.max(0, Math.min(this.rows - 1, row))][Math.max(0, Math.min(this.columns - 1, column))]
  }

  private readCell(column: number, row: number): Cell | undefined {
    const [above, sign, below] = [-1, 0, 1].map((down) => this.clamped(this.plan, column, row + down))
    const grown = (substance: Material): Material =>
      substance === 'soil' && '.='.includes(above) ? 'grass' : substance
    if ('=-'.includes(sign)) return { ...solid('wood'), shape: 'platform' }
    if (sign in SOLIDS) return solid(grown(SOLIDS[sign]))
    if (!(sign in SLOPES)) return undefined
    const [left, right] = SLOPES[sign]
    return { substance: grown(SOLIDS[below]), shape: 'slope', left, right }
  }

  private readWall(column: number, row: number): boolean {
    const [above, sign] = [-1, 0].map((down) => this.clamped(this.plan, column, row + down))
    return ':-'.includes(sign) || sign in SOLIDS || (sign in SLOPES && ':-'.includes(above))
  }
}
