import type { Rows } from '../ecs/table'

/** Which emitters stand still and run on as they are. A tick only adds to their sums. */
export class SteadyEmitters {
  /** For each steady row, the game second from which its keys differ in their sums alone. */
  since = new Float64Array(0)
  private owners = new Uint32Array(0)
  /** A restore replaces the list of columns. */
  private columns: unknown = undefined

  /** For each row of the table, its owner if it is steady. So a row that has moved counts as changed. */
  of({ columns, capacity }: Rows): Uint32Array {
    if (this.columns !== columns || this.owners.length < capacity) this.owners = new Uint32Array(capacity)
    if (this.since.length < capacity) this.since = new Float64Array(capacity)
    this.columns = columns
    return this.owners
  }
}
