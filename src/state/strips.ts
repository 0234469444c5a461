import type { Handle } from '../ecs/entities'
import type { List } from '../ecs/list'

const STRIP_WIDTH = 8

/** A thing that spans more strips than this is kept on one list that every search reads. */
const MOST_STRIPS = 32

const NOTHING: readonly never[] = []

/** Something with an extent along x. Only `Strips` writes these fields. */
export class Filed {
  minX = 0
  maxX = 0
  firstStrip = 0
  lastStrip = -1

  constructor(readonly handle: Handle) {}
}

/** Where a handle is, or would go, in a list that is in order of handle. */
function placeOf(list: { handle: Handle }[], handle: Handle): number {
  let low = 0
  let high = list.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (list[middle].handle < handle) low = middle + 1
    else high = middle
  }
  return low
}

export function insertByHandle<Item extends { handle: Handle }>(list: Item[], item: Item): void {
  const place = placeOf(list, item.handle)
  for (let i = list.length; i > place; i--) list[i] = list[i - 1]
  list[place] = item
}

export function removeByHandle(list: { handle: Handle }[], handle: Handle): void {
  for (let i = placeOf(list, handle) + 1; i < list.length; i++) list[i - 1] = list[i]
  list.pop()
}

/**
 * Files things by the strips of the level that they touch, so that a search costs what is near, not what exists.
 * Each strip is in order of handle: the order of results, and so of sums over them, never depends on history.
 */
export class Strips<Item extends Filed> {
  private readonly strips = new Map<number, Item[]>()
  readonly wide: Item[] = []

  /** With `wide`, all that can overlap a place, and a few that only come near. */
  stripAt(x: number): readonly Item[] {
    return this.strips.get(Math.floor(x / STRIP_WIDTH)) ?? NOTHING
  }

  file(item: Item, minX: number, maxX: number): void {
    item.minX = minX
    item.maxX = maxX
    const first = Math.floor(minX / STRIP_WIDTH)
    const last = Math.floor(maxX / STRIP_WIDTH)
    if (first === item.firstStrip && last === item.lastStrip) return
    this.remove(item)
    item.firstStrip = first
    item.lastStrip = last
    if (isWide(item)) return insertByHandle(this.wide, item)
    for (let at = first; at <= last; at++) {
      const strip = this.strips.get(at)
      if (strip) insertByHandle(strip, item)
      else this.strips.set(at, [item])
    }
  }

  remove(item: Item): void {
    if (isWide(item)) return removeByHandle(this.wide, item.handle)
    for (let at = item.firstStrip; at <= item.lastStrip; at++) {
      const strip = this.strips.get(at) as Item[]
      removeByHandle(strip, item.handle)
      if (strip.length === 0) this.strips.delete(at)
    }
  }

  /** Refills `out` with everything that overlaps a range of x. */
  find(minX: number, maxX: number, out: List<Item>): void {
    out.clear()
    for (let i = 0; i < this.wide.length; i++) {
      const item = this.wide[i]
      if (item.maxX >= minX && item.minX <= maxX) out.push(item)
    }
    if (this.strips.size === 0) return
    const first = Math.floor(minX / STRIP_WIDTH)
    const last = Math.floor(maxX / STRIP_WIDTH)
    // A vast range is quicker to search by the strips that exist.
    const existing = last - first > this.strips.size + 64 ? this.stripsBetween(first, last) : undefined
    const count = existing ? existing.length : last - first + 1
    for (let n = 0; n < count; n++) {
      const at = existing ? existing[n] : first + n
      const strip = this.strips.get(at)
      if (!strip) continue
      for (let i = 0; i < strip.length; i++) {
        const item = strip[i]
        const isFirstSight = at === first || at === item.firstStrip
        if (isFirstSight && item.maxX >= minX && item.minX <= maxX) out.push(item)
      }
    }
  }

  private stripsBetween(first: number, last: number): number[] {
    return [...this.strips.keys()].filter((at) => at >= first && at <= last).sort((a, b) => a - b)
  }
}

function isWide(item: Filed): boolean {
  return item.lastStrip - item.firstStrip >= MOST_STRIPS
}
