import { ARRAYS, BYTES, type ColumnHeader, type NumberArray, bytesOf } from './format'

/** Enough for the shared state of most levels. */
const USUAL_BYTES = 1 << 16

function viewsOf(bytes: number): Record<string, NumberArray> {
  const buffer = new ArrayBuffer(bytes)
  return Object.fromEntries(Object.entries(ARRAYS).map(([type, Kind]) => [type, new Kind(buffer)]))
}

/** A snapshot's columns, end to end. Most hold one value, and an array for each would cost more than all the rest. */
export class Body {
  private length = 0
  private views = viewsOf(USUAL_BYTES)

  /** Memory that a large snapshot took is not kept. */
  clear(): void {
    if (this.views.u8.length === USUAL_BYTES) this.views.u8.fill(0, 0, this.length)
    else this.views = viewsOf(USUAL_BYTES)
    this.length = 0
  }

  /** Takes as many values as the header says. */
  add(header: ColumnHeader, values: ArrayLike<number>): void {
    const { 1: type, 2: count } = header
    const at = this.length / BYTES[type]
    const { u8 } = this.views
    if ((this.length += bytesOf(header)) > u8.length) (this.views = viewsOf(2 * this.length)).u8.set(u8)
    const view = this.views[type]
    if (count === 1) view[at] = values[0]
    else view.set(values.length > count ? (values as NumberArray).subarray(0, count) : values, at)
  }

  get bytes(): NumberArray {
    return this.views.u8.subarray(0, this.length)
  }
}
