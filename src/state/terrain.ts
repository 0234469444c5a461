import type { Points } from '../math/polygon'
import { clamp, smoothstep } from '../math/scalar'

/** Water runs off ground steeper than this. */
const STEEPEST_POOLING = 0.05

/** A place is a hollow or a crown by how it lies between the ground this far to either side. */
const HOLLOW_REACH = 2

/** The ground's height along x: straight between its points, and level past the ends. */
export class Terrain {
  points: Points = []
  /** The height of level ground. In a tile map, where there is none, wind, fog and the picture count from this. */
  base = 0
  /** What `heightsBetween` last found. */
  low = 0
  high = 0

  get isLevel(): boolean {
    return this.points.length === 0
  }

  /** How many points lie at or left of x. */
  countUpTo(x: number): number {
    const { points } = this
    let low = 0
    let high = points.length
    while (low < high) {
      const middle = (low + high) >> 1
      if (points[middle][0] <= x) low = middle + 1
      else high = middle
    }
    return low
  }

  heightAt(x: number): number {
    if (this.isLevel) return this.base
    const count = this.countUpTo(x)
    const from = this.points[Math.max(0, count - 1)]
    return from[1] + (x - from[0]) * this.slopeAfter(count)
  }

  slopeAt(x: number): number {
    return this.isLevel ? 0 : this.slopeAfter(this.countUpTo(x))
  }

  /** Sets `low` and `high`. */
  heightsBetween(minX: number, maxX: number): this {
    this.low = Math.min(this.heightAt(minX), this.heightAt(maxX))
    this.high = Math.max(this.heightAt(minX), this.heightAt(maxX))
    for (let i = this.countUpTo(minX), end = this.countUpTo(maxX); i < end; i++) {
      this.low = Math.min(this.low, this.points[i][1])
      this.high = Math.max(this.high, this.points[i][1])
    }
    return this
  }

  /** How readily water gathers: 0 on a slope or a crown, 1 on the level, up to 4 at the bottom of a dip. */
  poolingAt(x: number): number {
    if (this.isLevel) return 1
    const dip = (this.heightAt(x - HOLLOW_REACH) + this.heightAt(x + HOLLOW_REACH)) / 2 - this.heightAt(x)
    return clamp(1 + 30 * dip, 0, 4) * (1 - smoothstep(0, STEEPEST_POOLING, Math.abs(this.slopeAt(x))))
  }

  /** The height that an eye stands on. A mean over the frame, so that bumps do not shake the picture. */
  footingAt(x: number, reach: number): number {
    if (this.isLevel) return this.base
    let sum = 0
    for (let i = -4; i <= 4; i++) sum += this.heightAt(x + (i * reach) / 4)
    return sum / 9
  }

  private slopeAfter(count: number): number {
    const { points } = this
    if (count === 0 || count === points.length) return 0
    return (points[count][1] - points[count - 1][1]) / (points[count][0] - points[count - 1][0])
  }
}
