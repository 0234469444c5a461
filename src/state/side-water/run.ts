// Water stands in runs of open cells, each within one column, and flows through the openings between them.
// Lengths are in cells, and heights count up from the map's bottom.

export class Run {
  /** Its floor's height at each edge, the lower of those, and their difference. */
  left = 0
  right = 0
  low = 0
  rise = 0
  ceiling = Infinity
  topRow = -Infinity
  /** It has no floor, or lies beside the map. What flows into it is gone. */
  isPit = false
  /** To both sides, once they have been looked for. */
  openings: Opening[] | undefined = undefined

  /** Its row of `waterRun`, or -1. The next four are copies of that row's fields. */
  at = -1
  amount = 0
  ice = 0
  head = 0
  wakefulTicks = 0

  /** How high its water stands, or would in a pipe through its ceiling. */
  level = 0
  /** Within a step: the level that drives the flow, what would go out, and what comes in going right and going left. */
  driving = 0
  outflow = 0
  fluxRight = 0
  speedRight = 0
  fluxLeft = 0
  speedLeft = 0
  /** The last search that came by. */
  visit = 0

  /** `row` is that of its lowest cell; -1 for a run that stands on top of the map. */
  constructor(
    readonly column: number,
    readonly row: number,
  ) {}

  get capacity(): number {
    return this.ceiling - this.low - this.rise / 2
  }

  /** Of the water's top, which is its ceiling if it is full. */
  get surface(): number {
    return Math.min(this.level, this.ceiling)
  }

  /** What it holds below a height. A slope makes the lowest part a wedge. */
  amountBelow(height: number): number {
    const depth = Math.max(Math.min(height, this.ceiling) - this.low, 0)
    return depth < this.rise ? (depth * depth) / (2 * this.rise) : depth - this.rise / 2
  }

  /** The inverse of `amountBelow`, as if it had no ceiling. */
  heightOf(amount: number): number {
    return this.low + (2 * amount < this.rise ? Math.sqrt(2 * this.rise * amount) : amount + this.rise / 2)
  }
}

export class Opening {
  /** To the right, in cells a second. */
  speed = 0
  flux = 0
  /** Whose row keeps those: the run with the higher floor. So each run keeps at most one opening on each side. */
  readonly keeper: Run

  constructor(
    readonly left: Run,
    readonly right: Run,
    readonly sill: number,
    readonly top: number,
  ) {
    this.keeper = right.isPit || (!left.isPit && left.row <= right.row) ? left : right
  }

  beyond(run: Run): Run {
    return run === this.left ? this.right : this.left
  }
}
