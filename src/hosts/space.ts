import { Camera } from '../components/camera'
import { clamp } from '../math/scalar'
import type { Vector, World } from '../world/types'
import type { Settings } from './options'
import type { Area, Point } from './types'

const { height: HEIGHT, aspect: ASPECT } = Camera.fields

/** Between the host's pixels and the world's metres. Under the oblique projection, scroll plays no part in it. */
export class Space {
  readonly pixelsPerMeter: number
  readonly groundY: number
  readonly slope: number
  readonly isTop: boolean

  constructor(
    settings: Settings,
    readonly down: 1 | -1,
  ) {
    this.pixelsPerMeter = settings.pixelsPerMeter
    this.groundY = settings.groundY
    this.slope = settings.slope
    this.isTop = settings.view === 'top'
  }

  get isSide(): boolean {
    return this.slope === 0
  }

  /** The depth of the ground that shows on a row. */
  depthOf(baseY: number): number {
    if (this.isSide) return 0
    return (this.down * (baseY - this.groundY)) / this.pixelsPerMeter / this.slope
  }

  /** The height at a depth that shows on a row. */
  heightOf(y: number, z: number): number {
    return (this.down * (this.groundY - y)) / this.pixelsPerMeter + this.slope * z
  }

  topOf({ y, height }: Area): number {
    return this.down > 0 ? y : y + height
  }

  bottomOf({ y, height }: Area): number {
    return this.down > 0 ? y + height : y
  }

  toWorld(x: number, y: number, baseY: number, out: Vector): Vector {
    out.x = x / this.pixelsPerMeter
    out.y = (this.down * ((this.isSide ? this.groundY : baseY) - y)) / this.pixelsPerMeter
    out.z = this.depthOf(baseY)
    return out
  }

  toPixel(x: number, y: number, z: number, out: Point): Point {
    out.x = x * this.pixelsPerMeter
    out.y = this.groundY - this.down * (y - this.slope * z) * this.pixelsPerMeter
    return out
  }

  /** Points the world's camera at a view. Returns false if the view shows nothing, as at a zoom of 0. */
  frame(world: World, view: Area): boolean {
    if (!(view.width > 0 && view.height > 0 && Number.isFinite(view.x + view.y + view.width + view.height)))
      return false
    const x = (view.x + view.width / 2) / this.pixelsPerMeter
    const middle = view.y + view.height / 2
    const y = this.isTop ? 0 : this.heightOf(middle, 0)
    const z = this.isTop ? this.depthOf(middle) : 0
    const height = clamp(view.height / this.pixelsPerMeter, HEIGHT.min, HEIGHT.max)
    const aspect = clamp(view.width / view.height, ASPECT.min, ASPECT.max)
    const { camera } = world
    if (camera.x !== x || camera.y !== y || camera.height !== height || camera.aspect !== aspect) {
      world.setCamera({ x, y, height, aspect })
    }
    if (this.isTop && camera.z !== z) world.setCamera({ z })
    return true
  }
}
