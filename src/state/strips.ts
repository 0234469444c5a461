import type { Handle } from '../ecs/entities'
import type { List } from '../ecs/list'
import { clamp } from '../math/scalar'

export const STRIP_WIDTH = 8

/** A thing that spans more strips than this is kept on one list that every search reads. */
export const MOST_STRIPS = 32

const STEPS_PER_METER = 256

/** Heights are held to this, so that each is a small integer to V8. */
const HIGHEST = 1e9

const NOTHING: readonly never[] = []

/** Something with an extent along x and y. Only `Strips` writes these fields. */
export class Filed {
  minX = 0
  maxX = 0
  /** The same in whole steps. A search sees items of many classes, and V8 would box each fraction that it read. */
  minStep = 0
  maxStep = 0
  /** Its ends along y, in whole metres. */
  lowest = 0
  highest = 0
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

export function oldestFirst(a: { handle: Handle }, b: { handle: Handle }): number {
  return a.handle - b.handle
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
  /** The strips that exist, kept until one comes or goes. */
  private inOrder: number[] | undefined = undefined

  /** With `wide`, all that can overlap a place, and a few that only come near. */
  stripAt(x: number): readonly Item[] {
    return this.strips.get(Math.floor(x / STRIP_WIDTH)) ?? NOTHING
  }

  file(item: Item, minX: number, maxX: number, minY: number, maxY: number): void {
    item.lowest = meterAt(minY)
    item.highest = meterAt(maxY)
    item.minX = minX
    item.maxX = maxX
    item.minStep = stepAt(minX)
    item.maxStep = stepAt(maxX)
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
      else {
        this.strips.set(at, [item])
        this.inOrder = undefined
      }
    }
  }

  /** Takes it out, so that it may be filed again. */
  withdraw(item: Item): void {
    this.remove(item)
    item.firstStrip = 0
    item.lastStrip = -1
  }

  remove(item: Item): void {
    if (isWide(item)) return removeByHandle(this.wide, item.handle)
    for (let at = item.firstStrip; at <= item.lastStrip; at++) {
      const strip = this.strips.get(at) as Item[]
      removeByHandle(strip, item.handle)
      if (strip.length > 0) continue
      this.strips.delete(at)
      this.inOrder = undefined
    }
  }

  /** Refills `out` with everything that overlaps a range of x, less what is a metre or more outside a range of y. */
  find(minX: number, maxX: number, out: List<Item>, minY = -HIGHEST, maxY = HIGHEST): void {
    const lowest = meterAt(minY)
    const highest = meterAt(maxY)
    const minStep = stepAt(minX)
    const maxStep = stepAt(maxX)
    out.clear()
    for (let i = 0; i < this.wide.length; i++) {
      const item = this.wide[i]
      if (item.maxStep < minStep || item.minStep > maxStep || item.highest < lowest || item.lowest > highest) continue
      if ((item.maxStep > minStep || item.maxX >= minX) && (item.minStep < maxStep || item.minX <= maxX)) out.push(item)
    }
    if (this.strips.size === 0) return
    const first = Math.floor(minX / STRIP_WIDTH)
    const last = Math.floor(maxX / STRIP_WIDTH)
    // A vast range is quicker to search by the strips that exist.
    const isVast = last - first > this.strips.size + 64
    const existing = isVast ? (this.inOrder ??= [...this.strips.keys()].sort(ascending)) : undefined
    const count = existing ? existing.length : last - first + 1
    for (let n = 0; n < count; n++) {
      const at = existing ? existing[n] : first + n
      const strip = at >= first && at <= last && this.strips.get(at)
      if (!strip) continue
      for (let i = 0; i < strip.length; i++) {
        const item = strip[i]
        if (item.highest < lowest || item.lowest > highest) continue
        const isFirstSight = at === first || at === item.firstStrip
        if (!isFirstSight || item.maxStep < minStep || item.minStep > maxStep) continue
        if ((item.maxStep > minStep || item.maxX >= minX) && (item.minStep < maxStep || item.minX <= maxX))
          out.push(item)
      }
    }
  }
}

function ascending(a: number, b: number): number {
  return a - b
}

/** Adding 0 turns -0, which is no small integer to V8, into 0. */
function stepAt(x: number): number {
  return Math.floor(x * STEPS_PER_METER) + 0
}

function meterAt(y: number): number {
  return Math.floor(clamp(y, -HIGHEST, HIGHEST)) | 0
}

function isWide(item: Filed): boolean {
  return item.lastStrip - item.firstStrip >= MOST_STRIPS
}
