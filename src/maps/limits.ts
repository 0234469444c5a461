// What one map may cost. Each claim is counted before anything of its size is made.
import { MOST_CELLS } from '../components/tile-cells'
import { fail } from '../errors'

export const MOST_FILE_BYTES = 128 * 1024 * 1024
const MOST_CELLS_IN_ALL = 4 * MOST_CELLS

/** Counts the cells of all the layers together. */
export class CellBudget {
  private spent = 0

  claim(columns: number, rows: number, label: string): void {
    if (!(columns * rows <= MOST_CELLS))
      fail('too-large', label, `it spans ${columns} x ${rows} cells, and ${MOST_CELLS} is the most. Split the map.`)
    this.spend(columns * rows, label)
  }

  spend(cells: number, label: string): void {
    if ((this.spent += cells) > MOST_CELLS_IN_ALL)
      fail(
        'too-large',
        label,
        `with it the layers cover over ${MOST_CELLS_IN_ALL} cells, which is the most. Split the map.`,
      )
  }
}
