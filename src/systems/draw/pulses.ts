import type { Setting } from './setting'

/** More than three flashes in a second can set off a seizure (WCAG 2.3.1). The window allows for a late frame. */
const MOST_PULSES = 3
const WINDOW_SECONDS = 1.05

/** Flashes with less range than this, in metres, leave the last pulse of a second to larger ones. */
const SMALL_RANGE = 5

const MOST_REMEMBERED = 1024

/** The one allowance of flashes that lightning, effects and emitters share. Each asks once, when it first shows. */
export class Pulses {
  /** How many pulses each strike and burst was given: strikes by their key, and bursts by a number below 0. */
  private readonly given = new Map<number, number>()
  /** When the last pulses began or will begin, earliest first. */
  private readonly starts = new Float64Array(MOST_PULSES).fill(-Infinity)
  private tick = 0

  constructor(private readonly scene: Setting) {}

  /** Starts afresh when the world is rewound. */
  update(): void {
    const { tick } = this.scene.state.clock
    if (tick < this.tick) {
      this.starts.fill(-Infinity)
      this.given.clear()
    }
    this.tick = tick
  }

  /** Whether a flash that begins at a game second, and reaches so many metres, may show. */
  admit(seconds: number, range: number): boolean {
    const { starts } = this
    const { flashes } = this.scene.style
    if (flashes !== 'limited') return flashes === 'all'
    if (starts.includes(seconds)) return true // those of one moment are one pulse
    if (seconds - starts[range < SMALL_RANGE ? 1 : 0] <= WINDOW_SECONDS) return false
    starts[0] = seconds
    starts.sort()
    return true
  }

  givenTo(id: number): number | undefined {
    return this.given.get(id)
  }

  /** One that is forgotten asks again, which keeps within the allowance. */
  give(id: number, pulses: number): number {
    if (this.given.size >= MOST_REMEMBERED) this.given.delete(this.given.keys().next().value as number)
    this.given.set(id, pulses)
    return pulses
  }
}
