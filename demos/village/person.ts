// Someone who walks. Her fields are plain values, so that a page can rewind them.
import { TILE } from '../art/platformer-cells'
import type { Facing } from '../art/village-people'
import { canStand } from './obstacles'
import type { Stop } from './routes'

export const TICK = 1 / 60

/** She slips round a corner that she would miss by no more than so many pixels, as at a doorway. */
const SLIPS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6]

function facingOf(right: number, down: number): Facing {
  if (Math.abs(right) >= Math.abs(down)) return right < 0 ? 'left' : 'right'
  return down < 0 ? 'up' : 'down'
}

export class Person {
  /** Of her feet, in pixels. */
  x: number
  y: number
  facing: Facing = 'down'
  /** Pixels since she last stood still. */
  walked = 0
  private stop = 0
  private secondsWaited = 0

  /** Her pace is in pixels a second. */
  constructor(
    private readonly route: Stop[],
    private readonly pace: number,
  ) {
    this.x = route[0].x * TILE
    this.y = route[0].y * TILE
  }

  /** A tick along her route, which goes round. */
  stroll(): void {
    const { x, y, seconds = 0, facing } = this.route[this.stop]
    const [right, down] = [x * TILE - this.x, y * TILE - this.y]
    if (Math.hypot(right, down) > this.pace * TICK) return this.walk(right, down, this.pace)
    if (seconds > 0) this.walked = 0
    this.facing = facing ?? this.facing
    this.secondsWaited += TICK
    if (this.secondsWaited < seconds) return
    this.secondsWaited = 0
    this.stop = (this.stop + 1) % this.route.length
  }

  /** A tick in a direction, sliding along what is in the way. */
  walk(right: number, down: number, pace: number): void {
    const { x, y } = this
    if (right !== 0 || down !== 0) {
      const scale = (pace * TICK) / Math.hypot(right, down)
      this.facing = facingOf(right, down)
      this.move(right * scale, down * scale)
    }
    const moved = Math.hypot(this.x - x, this.y - y)
    this.walked = moved > 0 ? this.walked + moved : 0
  }

  private move(right: number, down: number): void {
    if (this.step(right, down)) return
    if (right !== 0 && down !== 0) {
      if (!this.step(right, 0)) this.step(0, down)
      return
    }
    const [sideX, sideY] = right === 0 ? [1, 0] : [0, 1]
    const slip = SLIPS.find((far) => canStand(this.x + right + far * sideX, this.y + down + far * sideY))
    if (slip) this.step(Math.sign(slip) * sideX, Math.sign(slip) * sideY)
  }

  private step(right: number, down: number): boolean {
    if (!canStand(this.x + right, this.y + down)) return false
    this.x += right
    this.y += down
    return true
  }
}
