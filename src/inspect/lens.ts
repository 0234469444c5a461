// Between the world's metres and the CSS pixels of its picture, in whatever projection the camera has.
import type { Point } from '../math/polygon'
import type { State } from '../state/state'
import type { Projection } from '../state/view'
import { refresh } from '../systems/tick/schedule'
import { buildView } from '../systems/tick/stage-build/view'
import type { Vector } from '../world/types'

/** What is at the eye or behind it would show at no place, or upside down. */
const LEAST_SPREAD = 0.02

/** Within a hair of the horizon, a pixel is farther off than anyone means. */
const MOST_SPREAD = 20

export class Lens {
  /** On the plane z = 0. */
  readonly pixelsPerMeter: number
  private readonly projection: Projection

  constructor(
    readonly state: State,
    readonly width: number,
    readonly height: number,
  ) {
    refresh(state)
    buildView(state)
    this.projection = state.view.projection
    this.pixelsPerMeter = height / state.camera.height
  }

  /** From the side, the ground is edge on. */
  get showsGround(): boolean {
    return this.projection.slope > 0
  }

  get isFromAbove(): boolean {
    return this.projection.isTop
  }

  pixelsPerMeterAt(z: number): number {
    return this.pixelsPerMeter / Math.max(LEAST_SPREAD, this.projection.spreadAt(z))
  }

  toPixel({ x, y, z }: Vector): Point {
    const { camera } = this.state
    const scale = this.pixelsPerMeterAt(z)
    const up = y - this.projection.heightAt(this.frameYOf(this.height / 2), z)
    return [this.width / 2 + (x - camera.x) * scale, this.height / 2 - up * scale]
  }

  /** Where a pixel meets the upright plane at a depth. */
  atDepth([across, down]: Point, z: number): Vector {
    const x = this.state.camera.x + (across - this.width / 2) / this.pixelsPerMeterAt(z)
    return { x, y: this.projection.heightAt(this.frameYOf(down), z), z }
  }

  /** Where a pixel meets level ground, or undefined above the horizon. */
  onGround(pixel: Point): Vector | undefined {
    const frameY = this.frameYOf(pixel[1])
    const z = this.projection.groundZAt(frameY)
    const spread = this.projection.spreadAt(z)
    return this.showsGround && spread > LEAST_SPREAD && spread < MOST_SPREAD ? this.atDepth(pixel, z) : undefined
  }

  /** The same, but in a street only before the house fronts. */
  onOpenGround(pixel: Point): Vector | undefined {
    const ground = this.onGround(pixel)
    return ground && (this.isFromAbove || ground.z > 0) ? ground : undefined
  }

  private frameYOf(down: number): number {
    return this.state.camera.y - this.projection.baseZ + (this.height / 2 - down) / this.pixelsPerMeter
  }
}
