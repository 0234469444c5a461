import type { SnowState } from '../../../state/features'
import { hasFeature } from '../../../state/state'
import type { Scene } from '../scene'

/** Of the table, which repeats over the level. Both are powers of two. */
const COLUMNS = 512
const ROWS = 64
const ROW_METERS = 1

/** Where the snow in sight has been trodden, for quick looks. */
export class Footprints {
  private readonly table = new Uint8Array(COLUMNS * ROWS)
  private spacing = 1

  constructor(private readonly scene: Scene) {}

  update(spacing: number): void {
    const { state, sight } = this.scene
    this.spacing = spacing
    this.table.fill(0)
    if (!hasFeature<SnowState>(state, 'snow')) return
    const { x, y, count } = state.pools.print
    const reach = Math.min(sight.halfWidth + 1, (COLUMNS * spacing) / 2)
    for (let row = 0; row < count; row++)
      if (Math.abs(x[row] - sight.x) < reach) this.table[this.placeOf(x[row], y[row])] = 1
  }

  has(x: number, y: number): boolean {
    return this.table[this.placeOf(x, y)] === 1
  }

  /** A floor's height is mostly a whole number, so the rows are cut a little off those. */
  private placeOf(x: number, y: number): number {
    return (Math.round(x / this.spacing) & (COLUMNS - 1)) + COLUMNS * (Math.floor(y / ROW_METERS + 0.37) & (ROWS - 1))
  }
}
