// How the hero moves over tiles, slopes and the lift. Places are of her feet, in pixels, and a step is one tick.
import { type Grid, TILE, floorDepth } from '../art/platformer-cells'
import type { Move } from '../art/platformer-hero'
import { LIFT, START } from './level'

export const TICK = 1 / 60

const HALF_WIDTH = 5
const HEIGHT = 24
/** She steps up or down this far without leaving the ground. */
const STEP = 7
const SPEED = 92
const GRAVITY = 820
const JUMP_SPEED = 305
const FASTEST_FALL = 340
/** In px/s², on a floor whose friction is 1. */
const TRACTION = 1100
const AIR_GRIP = 0.6
/** A jump still counts for this long after she has run off an edge. */
const GRACE_TICKS = 6
export const DIG_TICKS = 20

export interface Intent {
  /** From -1 to 1. */
  along: number
  jumps?: boolean
  drops?: boolean
}

export class Hero {
  x = START.x * TILE
  y = START.y * TILE
  speedX = 0
  speedY = 0
  facing = 1
  ticksInAir = 0
  digTicks = 0
  jumpWasHeld = false

  get move(): Move {
    if (this.digTicks > 0) return 'dig'
    if (this.ticksInAir > 0) return this.speedY < 0 ? 'jump' : 'fall'
    const pace = Math.abs(this.speedX) / SPEED
    return pace > 0.6 ? 'run' : pace > 0.1 ? 'walk' : 'idle'
  }

  covers(column: number, row: number): boolean {
    const isBeside = Math.abs((column + 0.5) * TILE - this.x) >= TILE / 2 + HALF_WIDTH
    return !isBeside && row * TILE < this.y && (row + 1) * TILE > this.y - HEIGHT
  }

  step(grid: Grid, intent: Intent, liftY: number, friction: number): void {
    this.steer(intent, this.ticksInAir > 0 ? AIR_GRIP : friction)
    this.moveAlong(grid)
    if (this.speedY < 0) this.rise(grid)
    else this.fall(grid, liftY, intent.drops ?? false)
    this.digTicks = Math.max(0, this.digTicks - 1)
  }

  private steer({ along, jumps = false }: Intent, grip: number): void {
    const most = TRACTION * grip * TICK
    this.speedX += Math.max(-most, Math.min(most, along * SPEED - this.speedX))
    this.facing = Math.sign(along) || this.facing
    const gravity = this.speedY < 0 && !jumps ? 2.2 * GRAVITY : GRAVITY
    this.speedY = Math.min(FASTEST_FALL, this.speedY + gravity * TICK)
    if (jumps && !this.jumpWasHeld && this.ticksInAir < GRACE_TICKS) {
      this.speedY = -JUMP_SPEED
      this.ticksInAir = GRACE_TICKS
    }
    this.jumpWasHeld = jumps
  }

  private moveAlong(grid: Grid): void {
    const x = Math.max(HALF_WIDTH, Math.min(grid.columns * TILE - HALF_WIDTH, this.x + this.speedX * TICK))
    const front = x + Math.sign(this.speedX) * HALF_WIDTH
    if ([STEP + 1, HEIGHT / 1.5, HEIGHT].some((up) => isInside(grid, front, this.y - up))) this.speedX = 0
    else this.x = x
  }

  private rise(grid: Grid): void {
    const y = this.y + this.speedY * TICK
    if ([-1, 1].some((side) => isInside(grid, this.x + side * (HALF_WIDTH - 1), y - HEIGHT))) this.speedY = 0
    else this.y = y
    this.ticksInAir++
  }

  private fall(grid: Grid, liftY: number, drops: boolean): void {
    const reach = this.y + (this.ticksInAir === 0 ? STEP : this.speedY * TICK)
    const meetsLift = Math.abs(this.x - LIFT.x * TILE) < (LIFT.width * TILE) / 2 + HALF_WIDTH && liftY >= this.y - STEP
    const floor = Math.min(this.floorBelow(grid, drops), meetsLift && !drops ? liftY : Infinity)
    if (floor <= reach) Object.assign(this, { y: floor, speedY: 0, ticksInAir: 0 })
    else Object.assign(this, { y: this.y + this.speedY * TICK, ticksInAir: this.ticksInAir + 1 })
  }

  /** On a slope she stands on her middle, and elsewhere on either foot. */
  private floorBelow(grid: Grid, drops: boolean): number {
    const [middle, ...feet] = [0, -1, 1].map((side) =>
      floorUnder(grid, this.x + side * (HALF_WIDTH - 1), this.y, drops),
    )
    if (middle.isSlope && middle.y <= this.y + STEP) return middle.y
    return Math.min(middle.y, ...feet.map(({ y, isSlope }) => (isSlope && middle.y < Infinity ? Infinity : y)))
  }
}

function isInside(grid: Grid, x: number, y: number): boolean {
  const cell = grid.at(Math.floor(x / TILE), Math.floor(y / TILE))
  return cell !== undefined && cell.shape !== 'platform' && y % TILE >= floorDepth(cell, x % TILE)
}

/** The first floor within a step of `feet`, or Infinity. */
function floorUnder(grid: Grid, x: number, feet: number, drops: boolean): { y: number; isSlope: boolean } {
  for (let row = Math.floor((feet - STEP) / TILE); row * TILE <= feet + STEP; row++) {
    const cell = grid.at(Math.floor(x / TILE), row)
    if (!cell || (drops && cell.shape === 'platform')) continue
    const y = row * TILE + floorDepth(cell, x % TILE)
    if (y >= feet - (cell.shape === 'platform' ? 0 : STEP)) return { y, isSlope: cell.shape === 'slope' }
  }
  return { y: Infinity, isSlope: false }
}
