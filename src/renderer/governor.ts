import { FrameTimes } from './frame-times'

/** A verdict takes this long and this many frames, so that one hitch changes nothing. */
const WINDOW_MS = 1000
const FEWEST_FRAMES = 8

/** A longer gap, as in a hidden tab, counts as one frame of this length. */
const LONGEST_FRAME_MS = 250

/** A frame is late when it takes this many budgets. Displays and clocks jitter by less. */
const LATE = 1.2

/** A draw may take this share of the budget. */
const LARGEST_SHARE = 0.8

/** A late frame is the game's own doing if the draw took less than this share of it. */
const BLAMELESS_SHARE = 1 / 3

/** A tier costs up to this many times the one below. */
const TIER_COST = 1.7

/** It steps down when this share of a window's frames is too slow, and up only when nearly all have room. */
const SLOW_SHARE = 0.25
const ROOMY_SHARE = 0.9

/** How long there must be room before a step up. Each step up that has to be taken back makes the wait longer. */
const FIRST_WAIT_MS = 4000
const WAIT_GROWTH = 4

/** A step down has gained something if frames were this many times as long before it. */
const LEAST_GAIN = 1.05

/** To save power, browsers hold a page to 30 Hz. Frames slower than this are load, whether or not there is a cap too. */
const SLOWEST_CAP_MS = LATE * (1000 / 30)

/** A level that was too slow, as it was in its last window. */
interface Trial {
  level: number
  meanMs: number
  slowMs: number
}

/** Chooses the tier that holds a frame budget. It knows no clock and no GPU: it is told how each frame went. */
export class Governor {
  /** 0 is the cheapest. It starts at the top. */
  level: number

  private readonly times = new FrameTimes()
  private windowMs = 0
  private slowFrames = 0
  private roomyFrames = 0
  /** Those in which the draw alone took too much of the budget. */
  private costlyFrames = 0
  private roomyMs = 0
  /** For each level, the wait before it is tried again. */
  private readonly waitsMs: number[]
  private hasClimbed = false
  /** The levels left on the present way down that may be gone back to, highest first. */
  private readonly descent: Trial[] = []
  /** A frame time that no tier shortens, or 0; and for how long frames have been quicker than it. */
  private capMs = 0
  private uncappedMs = 0

  constructor(
    private readonly levels: number,
    private readonly budgetMs: number,
  ) {
    this.level = levels - 1
    this.waitsMs = Array.from({ length: levels }, () => FIRST_WAIT_MS)
  }

  /** `frameMs` is the time since the last draw. `drawMs` is the draw's own cost, or NaN where the GPU cannot be timed. */
  add(frameMs: number, drawMs: number): void {
    this.times.add(frameMs)
    this.windowMs += Math.min(frameMs, LONGEST_FRAME_MS)
    if (this.isCostly(drawMs)) this.costlyFrames++
    if (this.isSlow(frameMs, drawMs)) this.slowFrames++
    else if (!this.isSlow(frameMs, drawMs * TIER_COST)) this.roomyFrames++
    if (this.windowMs < WINDOW_MS || this.times.count < FEWEST_FRAMES) return
    this.reviewCap()
    this.judge()
    this.times.clear()
    this.windowMs = this.slowFrames = this.roomyFrames = this.costlyFrames = 0
  }

  private isCostly(drawMs: number): boolean {
    return drawMs > LARGEST_SHARE * this.budgetMs
  }

  private isSlow(frameMs: number, drawMs: number): boolean {
    const isLate = frameMs > LATE * Math.max(this.budgetMs, this.capMs)
    if (Number.isNaN(drawMs)) return isLate
    return this.isCostly(drawMs) || (isLate && drawMs > BLAMELESS_SHARE * frameMs)
  }

  private reviewCap(): void {
    if (this.capMs === 0) return
    const isQuicker = LATE * this.times.reachedBy(1 - ROOMY_SHARE) < this.capMs
    this.uncappedMs = isQuicker ? this.uncappedMs + this.windowMs : 0
    if (this.uncappedMs >= FIRST_WAIT_MS) this.capMs = this.uncappedMs = 0
  }

  private judge(): void {
    const { level, times, waitsMs } = this
    const isSlow = this.slowFrames >= SLOW_SHARE * times.count
    this.roomyMs = this.roomyFrames >= ROOMY_SHARE * times.count ? this.roomyMs + this.windowMs : 0
    if (isSlow && level > 0) return this.stepDown()
    if (this.descent.length > 0 && this.undoIdleSteps()) return
    if (isSlow) this.suspectCap()
    else if (level < this.levels - 1 && this.roomyMs >= waitsMs[level + 1]) this.moveTo(level + 1, true)
  }

  private stepDown(): void {
    const { level, times, descent } = this
    if (this.hasClimbed) this.waitsMs[level] *= WAIT_GROWTH
    // Leaving a draw that is over its share gains the game that time, though frames come no sooner.
    if (this.costlyFrames >= SLOW_SHARE * times.count) descent.length = 0
    else descent.push({ level, meanMs: times.meanWithoutHitches(), slowMs: times.reachedBy(SLOW_SHARE) })
    this.moveTo(level - 1, false)
  }

  /** Judged at the end of the way down, since frames wait for the display: two steps may gain what one does not. */
  private undoIdleSteps(): boolean {
    const meanMs = this.times.meanWithoutHitches()
    const best = this.descent.splice(0).find((trial) => trial.meanMs <= LEAST_GAIN * meanMs)
    if (!best) return false
    this.capMs = best.slowMs
    this.moveTo(best.level, false)
    return true
  }

  /** Late even at the bottom. If that is a cap, the higher tiers must be tried again, or a load that has passed would stick. */
  private suspectCap(): void {
    const slowMs = this.times.reachedBy(SLOW_SHARE)
    if (slowMs <= SLOWEST_CAP_MS) this.capMs = slowMs
  }

  private moveTo(level: number, isClimb: boolean): void {
    this.level = level
    this.hasClimbed = isClimb
    this.roomyMs = 0
  }
}
