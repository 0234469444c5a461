import { Records } from '../../../gpu/records'
import { NOISE_SIZE } from '../../../math/noise'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import type { SmokeState } from '../../../state/features'
import { NO_COLOR, Stroke } from '../../../state/strokes'
import { STROKE } from '../layouts/smoke-stroke'
import type { Scene } from '../scene'
import { VIEWS_ACROSS } from './sheet'

const stroke = new Stroke()

/** Reads the world's strokes in order, and packs those within the field's reach for one step. */
export class StrokeBatch {
  /** The mean depth of the smoke that it lays, by its area in the picture. */
  z = 0
  hasSmoke = false

  private readonly records: Records
  /** The number of the first stroke not yet read. */
  private next = 0
  private color = NO_COLOR
  private readonly linear: Rgb = [0, 0, 0]

  constructor(private readonly scene: Scene<SmokeState>) {
    this.records = new Records(scene.device, 'u_smokeStrokes')
  }

  get count(): number {
    return this.records.size / STROKE.texels
  }

  rewindTo(tick: number): void {
    const { strokes } = this.scene.state
    this.next = strokes.oldest
    while (this.next < strokes.total && strokes.tickOf(this.next) < tick) this.next++
  }

  /** Takes what is unread of the ticks before one. */
  readBefore(tick: number): void {
    const { state, counts, sight } = this.scene
    const { strokes } = state
    counts.smokeStrokesOverLimit += Math.max(0, strokes.oldest - this.next)
    this.next = Math.max(this.next, strokes.oldest)
    this.records.size = 0
    let area = 0
    let moment = 0
    for (; this.next < strokes.total && strokes.tickOf(this.next) < tick; this.next++) {
      strokes.read(this.next, stroke)
      if (!this.isInReach()) continue
      this.pack()
      const weight = (stroke.density * stroke.radius) / sight.projection.spreadAt(stroke.z) ** 2
      area += weight
      moment += weight * stroke.z
    }
    this.hasSmoke = area > 0
    if (this.hasSmoke) this.z = moment / area
  }

  upload(): void {
    this.records.upload()
  }

  private isInReach(): boolean {
    const { sight } = this.scene
    const { fromX, fromY, toX, toY, z, radius } = stroke
    const reach = VIEWS_ACROSS * sight.projection.spreadAt(z)
    const offX = Math.abs(toX - sight.x) - Math.abs(toX - fromX) - radius
    const offY = Math.abs(toY - sight.baseY - sight.projection.heightAt(sight.y, z)) - Math.abs(toY - fromY) - radius
    return z < sight.nearestZ && offX < reach * sight.halfWidth && offY < reach * sight.halfHeight
  }

  private pack(): void {
    const { records, linear } = this
    const { x, baseY } = this.scene.sight
    const isBody = stroke.color === NO_COLOR
    if (!isBody && stroke.color !== this.color) linearFromPacked((this.color = stroke.color), linear)
    const at = records.begin(STROKE)
    const { data } = records
    records.put2(at + STROKE.at.from, stroke.fromX - x, stroke.fromY - baseY)
    records.put2(at + STROKE.at.to, stroke.toX - x, stroke.toY - baseY)
    data[at + STROKE.at.z] = stroke.z
    data[at + STROKE.at.radius] = stroke.radius
    data[at + STROKE.at.isBody] = Number(isBody)
    data[at + STROKE.at.seconds] = (stroke.tick / this.scene.state.clock.tickRate) % NOISE_SIZE
    records.put(at + STROKE.at.color, linear)
    data[at + STROKE.at.density] = stroke.density
    records.put2(at + STROKE.at.velocity, stroke.velocityX, stroke.velocityY)
    data[at + STROKE.at.pressure] = stroke.pressure
  }
}
