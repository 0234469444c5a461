// How the hero moves over tiles, slopes and the lift, and in water. Places are of her feet, in pixels, and a step is one tick.
import { type Grid, TILE, floorDepth } from '../art/platformer-cells'
import type { Move } from '../art/platformer-hero'
import type { Level } from './types'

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
/** She floats with her feet this deep. Water takes this share of her speed through it in a second. */
const FLOATS_AT = 15
const DRAG = 3.5
const SWIM_SPEED = 56
const STROKE = 420

/** What the weather tells her of the place where she is. */
export interface Surroundings {
  friction: number
  /** Of her feet under water, and the current. */
  depth: number
  flowX: number
  /** Of the ice on the water below her, if there is any. */
  iceY?: number
}

/** The lift as it is now. */
interface Deck {
  left: number
  right: number
  y: number
}

export interface Intent {
  /** From -1 to 1. */
  along: number
  jumps?: boolean
  drops?: boolean
  digs?: [column: number, row: number]
}

export class Hero {
  x: number
  y: number
  speedX = 0
  speedY = 0
  facing = 1
  ticksInAir = 0
  digTicks = 0
  jumpWasHeld = false
  isSwimming = false

  constructor({ x, y }: Level['start']) {
    this.x = x * TILE
    this.y = y * TILE
  }

  get move(): Move {
    if (this.digTicks > 0) return 'dig'
    if (this.isSwimming) return Math.abs(this.speedX) > 15 ? 'walk' : 'fall'
    if (this.ticksInAir > 0) return this.speedY < 0 ? 'jump' : 'fall'
    const pace = Math.abs(this.speedX) / SPEED
    return pace > 0.6 ? 'run' : pace > 0.1 ? 'walk' : 'idle'
  }

  covers(column: number, row: number): boolean {
    const isBeside = Math.abs((column + 0.5) * TILE - this.x) >= TILE / 2 + HALF_WIDTH
    return !isBeside && row * TILE < this.y && (row + 1) * TILE > this.y - HEIGHT
  }

  step(grid: Grid, intent: Intent, lift: Deck | undefined, around: Surroundings): void {
    // A leap carries her out of the water.
    this.isSwimming = around.depth > 0.6 * FLOATS_AT && this.speedY > -JUMP_SPEED / 2
    if (this.isSwimming) this.swim(intent, around)
    else this.steer(intent, this.ticksInAir > 0 ? AIR_GRIP : around.friction)
    this.moveAlong(grid)
    if (this.speedY < 0) this.rise(grid)
    else this.fall(grid, lift, intent.drops ?? false, around.iceY)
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

  private swim({ along, jumps = false, drops = false }: Intent, { depth, flowX }: Surroundings): void {
    const lift = GRAVITY * Math.min(depth / FLOATS_AT, 1.25)
    this.speedX += DRAG * TICK * (flowX + along * SWIM_SPEED - this.speedX)
    this.speedY += TICK * (GRAVITY - lift + STROKE * (Number(drops) - Number(jumps) / 2) - DRAG * this.speedY)
    this.facing = Math.sign(along) || this.facing
    if (jumps && depth < 1.3 * FLOATS_AT) this.speedY = -JUMP_SPEED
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

  private fall(grid: Grid, lift: Deck | undefined, drops: boolean, iceY = Infinity): void {
    const reach = this.y + (this.ticksInAir === 0 ? STEP : this.speedY * TICK)
    const meetsLift =
      lift && this.x > lift.left - HALF_WIDTH && this.x < lift.right + HALF_WIDTH && lift.y >= this.y - STEP
    const floor = Math.min(this.floorBelow(grid, drops), iceY, meetsLift && !drops ? lift.y : Infinity)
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
