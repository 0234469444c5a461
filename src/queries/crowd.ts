// A finer index of one strip's capsules, which finds those in a box 32 at a time.
import { clamp } from '../math/scalar'
import type { StageCapsule } from '../state/parts'
import { STRIP_WIDTH } from '../state/strips'

/** It has so many columns, and as many rows. */
const CELLS = 64

/** Where each table's entry starts, for the box that was last aimed at. */
const entries = new Int32Array(4)

function cellAt(share: number): number {
  return clamp(share * CELLS, 0, CELLS - 1) | 0
}

export class Crowd {
  /** That of the stage's capsules when it was filled. */
  revision = -1
  /**
   * Four tables: the capsules that begin by each column, that end from it on, and the same for rows. An entry is a bit for
   * each capsule, in `words` words. Ends count from the far side, so in every table an entry holds the one before it.
   */
  private bits = new Int32Array()
  private words = 0
  private bottom = 0
  private top = 0

  constructor(private readonly strip: number) {}

  fill(capsules: readonly StageCapsule[]): void {
    const words = (this.words = Math.ceil(capsules.length / 32))
    const size = CELLS * words
    if (this.bits.length < 4 * size) this.bits = new Int32Array(4 * size)
    const bits = this.bits.fill(0)
    this.bottom = Infinity
    this.top = -Infinity
    for (let i = 0; i < capsules.length; i++) {
      this.bottom = Math.min(this.bottom, capsules[i].y)
      this.top = Math.max(this.top, capsules[i].y + 2)
    }
    for (let i = 0; i < capsules.length; i++) {
      const { minX, maxX, footY, axisY, radius } = capsules[i]
      // With its ends swapped, a box picks the first entry of each table that must hold it.
      this.aim(maxX, minX, footY + Math.abs(axisY) + 2 * radius, footY)
      for (let table = 0; table < 4; table++) bits[entries[table] + (i >> 5)] |= 1 << i
    }
    for (let end = size; end <= 4 * size; end += size)
      for (let at = end - size + words; at < end; at++) bits[at] |= bits[at - words]
  }

  /** Chooses the box that `touching` is about. */
  aim(minX: number, maxX: number, minY: number, maxY: number): void {
    const { words, strip, bottom, top } = this
    entries[0] = words * cellAt(maxX / STRIP_WIDTH - strip)
    entries[1] = words * (2 * CELLS - 1 - cellAt(minX / STRIP_WIDTH - strip))
    entries[2] = words * (2 * CELLS + cellAt((maxY - bottom) / (top - bottom)))
    entries[3] = words * (4 * CELLS - 1 - cellAt((minY - bottom) / (top - bottom)))
  }

  /** A bit for each of the 32 capsules in a word that touches the box, or comes near it. */
  touching(word: number): number {
    const { bits } = this
    return bits[entries[0] + word] & bits[entries[1] + word] & bits[entries[2] + word] & bits[entries[3] + word]
  }
}
