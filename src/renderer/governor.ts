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

/** Chooses the tier that holds a frame budget. It knows no clock and no GPU: it is told how each frame went. */
export class Governor {
  /** 0 is the cheapest. It starts at the top. */
  level: number

  private windowMs = 0
  private frames = 0
  private slowFrames = 0
  private roomyFrames = 0
  private roomyMs = 0
  /** For each level, the wait before it is tried again. */
  private readonly waitsMs: number[]
  private hasClimbed = false

  constructor(
    private readonly levels: number,
    private readonly budgetMs: number,
  ) {
    this.level = levels - 1
    this.waitsMs = Array.from({ length: levels }, () => FIRST_WAIT_MS)
  }

  /** `frameMs` is the time since the last draw. `drawMs` is the draw's own cost, or NaN where the GPU cannot be timed. */
  add(frameMs: number, drawMs: number): void {
    this.frames++
    this.windowMs += Math.min(frameMs, LONGEST_FRAME_MS)
    if (this.isSlow(frameMs, drawMs)) this.slowFrames++
    else if (!this.isSlow(frameMs, drawMs * TIER_COST)) this.roomyFrames++
    if (this.windowMs < WINDOW_MS || this.frames < FEWEST_FRAMES) return
    this.judge()
    this.windowMs = this.frames = this.slowFrames = this.roomyFrames = 0
  }

  private isSlow(frameMs: number, drawMs: number): boolean {
    const isLate = frameMs > LATE * this.budgetMs
    if (Number.isNaN(drawMs)) return isLate
    return drawMs > LARGEST_SHARE * this.budgetMs || (isLate && drawMs > BLAMELESS_SHARE * frameMs)
  }

  private judge(): void {
    const { level, frames, waitsMs } = this
    this.roomyMs = this.roomyFrames >= ROOMY_SHARE * frames ? this.roomyMs + this.windowMs : 0
    if (level > 0 && this.slowFrames >= SLOW_SHARE * frames) {
      if (this.hasClimbed) waitsMs[level] *= WAIT_GROWTH
      this.step(-1)
    } else if (level < this.levels - 1 && this.roomyMs >= waitsMs[level + 1]) {
      this.step(1)
    }
  }

  private step(by: number): void {
    this.level += by
    this.hasClimbed = by > 0
    this.roomyMs = 0
  }
}
