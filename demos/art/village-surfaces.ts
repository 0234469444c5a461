// What each pixel of the ground is. Cells blend into their neighbours, which gives every edge and corner its shape.
import { TILE } from './platformer-cells'
import { hash } from './platformer-noise'
import { blend, patches } from './village-noise'

export type Surface = 'grass' | 'dirt' | 'cobble' | 'wood' | 'water' | 'field'

export const GROUND_LEGEND: Record<string, Surface> = {
  '.': 'grass',
  ':': 'dirt',
  o: 'cobble',
  /** A deck over water. */
  '=': 'wood',
  /** Floor boards. */
  _: 'wood',
  '~': 'water',
  '"': 'field',
}

export class Surfaces {
  readonly width: number
  readonly height: number
  private readonly pixels: Surface[] = []

  constructor(readonly rows: readonly string[]) {
    this.width = rows[0].length * TILE
    this.height = rows.length * TILE
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.pixels.push(this.decide(x, y))
    }
  }

  /** Of a pixel. Beyond the map its edge goes on. */
  at(x: number, y: number): Surface {
    return this.pixels[within(x, this.width) + within(y, this.height) * this.width]
  }

  /** The character of the cell that a pixel is in. */
  cellAt(x: number, y: number): string {
    return this.cell(Math.floor(x / TILE), Math.floor(y / TILE))
  }

  /** How much of the ground round a pixel has one of these characters: a half on the edge of their cells. */
  share(x: number, y: number, characters: string): number {
    const isOne = (column: number, row: number): number => Number(characters.includes(this.cell(column, row)))
    return blend((x + 0.5) / TILE - 0.5, (y + 0.5) / TILE - 0.5, isOne)
  }

  private cell(column: number, row: number): string {
    return this.rows[within(row, this.rows.length)][within(column, this.rows[0].length)]
  }

  private decide(x: number, y: number): Surface {
    if (GROUND_LEGEND[this.cellAt(x, y)] === 'wood') return 'wood'
    const wander = patches(x, y, 9, 1) - 0.5
    if (this.share(x, y, '~=') > 0.5 + 0.3 * wander) return 'water'
    if (this.share(x, y, 'o_') > 0.5) return 'cobble'
    // Each column is moved by its own amount, so that turf ends in blades.
    const bladeY = y + Math.floor(3 * hash(x, y >> 3, 2)) - 1
    if (this.share(x, bladeY, '"') > 0.5 + 0.3 * wander) return 'field'
    return this.share(x, bladeY, ':o_') > 0.45 + 0.7 * wander ? 'dirt' : 'grass'
  }
}

function within(place: number, size: number): number {
  return Math.max(0, Math.min(size - 1, Math.floor(place)))
}
