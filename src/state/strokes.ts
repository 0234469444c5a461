/** How far back a renderer can catch up from: about as long as a trail shows. */
export const KEPT_SECONDS = 6
export const MOST_STROKES = 65_536
const FEWEST_STROKES = 1024

/** Stands in place of a colour, for the stroke of a body. */
export const NO_COLOR = -1

/** A line that a source drew in one tick, or the axis of a body. */
export class Stroke {
  /** The tick that it happened in, counted from 1. */
  tick = 0
  fromX = 0
  fromY = 0
  toX = 0
  toY = 0
  z = 0
  radius = 0
  color = NO_COLOR
  density = 0
  pressure = 0
  velocityX = 0
  velocityY = 0
}

const FIELDS = Object.keys(new Stroke()).length

/** What lately fed the smoke field: ring buffers that each renderer reads with its own cursor. Never hashed. */
export class Strokes {
  /** A rewind brings another, by which a renderer knows that its field is of a past that is gone. */
  readonly era = {}
  /** How many there have ever been, and the number of the oldest that is kept. */
  total = 0
  oldest = 0
  /** The last tick in which a source gave smoke. */
  smokedInTick = -Infinity

  // Both stay empty in a world without smoke.
  private data = new Float64Array(0)
  private drifts = new Float64Array(0)
  private firstDriftTick = 0
  private lastDriftTick = -Infinity

  add(stroke: Stroke, tickRate: number): void {
    if ((this.total - this.oldest) * FIELDS === this.data.length) this.makeRoom(stroke.tick - KEPT_SECONDS * tickRate)
    const { data } = this
    const at = this.indexOf(this.total++)
    data[at] = stroke.tick
    data[at + 1] = stroke.fromX
    data[at + 2] = stroke.fromY
    data[at + 3] = stroke.toX
    data[at + 4] = stroke.toY
    data[at + 5] = stroke.z
    data[at + 6] = stroke.radius
    data[at + 7] = stroke.color
    data[at + 8] = stroke.density
    data[at + 9] = stroke.pressure
    data[at + 10] = stroke.velocityX
    data[at + 11] = stroke.velocityY
  }

  tickOf(number: number): number {
    return this.data[this.indexOf(number)]
  }

  read(number: number, out: Stroke): Stroke {
    const { data } = this
    const at = this.indexOf(number)
    out.tick = data[at]
    out.fromX = data[at + 1]
    out.fromY = data[at + 2]
    out.toX = data[at + 3]
    out.toY = data[at + 4]
    out.z = data[at + 5]
    out.radius = data[at + 6]
    out.color = data[at + 7]
    out.density = data[at + 8]
    out.pressure = data[at + 9]
    out.velocityX = data[at + 10]
    out.velocityY = data[at + 11]
    return out
  }

  /** Notes how far the air had moved along x by the end of a tick. */
  addDrift(tick: number, driftX: number, tickRate: number): void {
    if (this.drifts.length === 0) this.drifts = new Float64Array(KEPT_SECONDS * tickRate + 1)
    if (tick !== this.lastDriftTick + 1) this.firstDriftTick = tick
    this.lastDriftTick = tick
    this.drifts[tick % this.drifts.length] = driftX
  }

  /** Outside the ticks that are kept, the air stands still. */
  driftAt(tick: number): number {
    const { drifts, lastDriftTick } = this
    const first = Math.max(this.firstDriftTick, lastDriftTick - drifts.length + 1)
    return drifts[Math.min(Math.max(tick, first), lastDriftTick) % drifts.length]
  }

  private indexOf(number: number): number {
    return (number * FIELDS) % this.data.length
  }

  /** Forgets the oldest stroke, unless that is still wanted and the ring may grow. */
  private makeRoom(wantedFromTick: number): void {
    const { data } = this
    if (data.length === 0) return void (this.data = new Float64Array(FEWEST_STROKES * FIELDS))
    if (data.length === MOST_STROKES * FIELDS || this.tickOf(this.oldest) < wantedFromTick) return void this.oldest++
    // With a copy in each half, every number still finds its stroke.
    this.data = new Float64Array(2 * data.length)
    this.data.set(data)
    this.data.set(data, data.length)
  }
}
