import { List } from '../ecs/list'

/** This share of the frames, the longest, may be hitches. */
const HITCH_SHARE = 0.1

function ascending(a: number, b: number): number {
  return a - b
}

/** The times between draws over a short while, in milliseconds. */
export class FrameTimes {
  private readonly times = new List<number>()

  get count(): number {
    return this.times.count
  }

  add(frameMs: number): void {
    this.times.push(frameMs)
  }

  clear(): void {
    this.times.clear()
  }

  /** The time that a share of the frames reach or pass. */
  reachedBy(share: number): number {
    const { times } = this
    times.sort(ascending)
    return times.items[times.count - Math.ceil(share * times.count)]
  }

  meanWithoutHitches(): number {
    const { times } = this
    const count = times.count - Math.ceil(HITCH_SHARE * times.count)
    times.sort(ascending)
    let sum = 0
    for (let i = 0; i < count; i++) sum += times.items[i]
    return sum / count
  }
}
