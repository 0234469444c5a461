// The rules of the errand: walk the street and gather the lanterns.
import type { World } from 'wetlight'
import type { Point } from 'wetlight/canvas'
import { GAIT } from '../art/sizes'
import { watchArrowKeys } from '../shell/keys'
import { rewindFields } from '../shell/rewindable'
import type { Level } from './level'
import { stage } from './page'

const METERS_PER_SECOND = 2.1
const REACH_METERS = 0.5

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value))

/** Steered by the arrow keys, or by holding the pointer on one side of the page. Her place is that of her feet. */
export class Walker {
  y: number
  facing = 1
  /** Which of `level.walker` to show. */
  frame: number = GAIT.frames
  strides = 0
  private heldSide = 0
  private readonly keys = watchArrowKeys()

  constructor(
    private readonly level: Level,
    public x: number,
  ) {
    this.y = level.lanternRow + 0.1 * level.scale.pixelsPerMeter
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ buttons, clientX, target }) => {
        this.heldSide = buttons && target instanceof HTMLCanvasElement ? Math.sign(clientX - stage.clientWidth / 2) : 0
      })
    }
  }

  /** Makes a scrub of this world take her back too. */
  rewindWith(world: World): void {
    rewindFields(world, this, ['x', 'y', 'facing', 'frame', 'strides'])
  }

  update(seconds: number): void {
    if (seconds === 0) return
    const { level, keys } = this
    const { pixelsPerMeter, slope } = level.scale
    const along = keys.x || this.heldSide
    const meters = along || keys.z ? (METERS_PER_SECOND * seconds) / Math.hypot(along, keys.z) : 0
    this.x = clamp(this.x + along * meters * pixelsPerMeter, pixelsPerMeter, level.width - pixelsPerMeter)
    this.y = clamp(
      this.y + keys.z * meters * slope * pixelsPerMeter,
      level.lanternRow + 1,
      level.height - pixelsPerMeter,
    )
    this.facing = along || this.facing
    this.strides += meters / GAIT.strideMeters
    this.frame = along || keys.z ? Math.floor((this.strides % 1) * GAIT.frames) : GAIT.frames
  }

  reaches(lantern: Point): boolean {
    const reach = REACH_METERS * this.level.scale.pixelsPerMeter
    return Math.abs(lantern.x - this.x) < reach && Math.abs(this.level.lanternRow - this.y) < reach
  }

  /** The left edge of a view that keeps her in the middle. */
  scrollFor(viewWidth: number): number {
    return clamp(this.x - viewWidth / 2, 0, this.level.width - viewWidth)
  }
}
