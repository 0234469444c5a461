import { vec2, vec4 } from 'gl-matrix'
import { setSize } from '../../../gpu/uniforms'
import { wrap } from '../../../math/scalar'
import type { Place } from '../../../state/stage'
import { Projection } from '../../../state/view'
import { setProjection } from '../../tick/stage-build/view'
import { LAYOUT } from '../constants'
import { runAll } from '../hooks'
import type { Setting } from '../setting'
import type { Pose } from './pose'

/** Every pattern fixed to the ground repeats after this many metres, and every one in time after this many seconds. */
export const PATTERN_METERS = 1024
const PATTERN_SECONDS = 512

/** Of the GPU's largest texture. The mirror and the smoke field are somewhat larger than the picture. */
const WIDEST_SHARE = 0.95
const TALLEST_SHARE = 0.75

/** The camera and the moment of one draw. */
export class Sight {
  readonly projection = new Projection()
  /** In pixels. */
  width = 0
  height = 0
  /** The same before a tier made it smaller. */
  fullWidth = 0
  fullHeight = 0
  /** The size at which the painted look keeps the art where the picture has other pixels than the output, or else 0. */
  fineWidth = 0
  fineHeight = 0
  /** The height of the ground under the camera. Every y in the picture is measured from it. */
  baseY = 0
  /** The frame, in metres. */
  x = 0
  y = 0
  halfWidth = 0
  halfHeight = 0
  /** The part of it that shows, with x from its centre. It is all of it, unless the frame keeps to a pixel grid. */
  readonly window = { left: 0, bottom: 0, width: 0, height: 0 }
  horizonY = 0
  /** The eye's z. An oblique view has none, so it gets one in proportion to its frame. */
  eyeZ = 0
  /** The share of the last tick that has not yet happened in the picture, and the same in seconds. */
  rewind = 0
  rewindSeconds = 0
  seconds = 0

  private readonly frameUniform: Float32Array
  private readonly projectionUniform: Float32Array
  private readonly phaseUniform: Float32Array
  private readonly windowUniform: Float32Array
  private readonly pixelsUniform: Float32Array
  private readonly finePixelsUniform: Float32Array

  constructor(private readonly scene: Setting) {
    this.frameUniform = scene.device.vector('u_frame', 4)
    this.projectionUniform = scene.device.vector('u_projection', 4)
    this.phaseUniform = scene.device.vector('u_phase', 2)
    this.windowUniform = scene.device.vector('u_window', 4)
    this.pixelsUniform = scene.device.vector('u_pixels', 4)
    this.finePixelsUniform = scene.device.vector('u_finePixels', 4)
  }

  get bottom(): number {
    return this.y - this.halfHeight
  }

  get top(): number {
    return this.y + this.halfHeight
  }

  /** Nothing nearer is drawn. */
  get nearestZ(): number {
    return (1 - 2 * LAYOUT.NEAREST_SPREAD) / this.projection.convergence
  }

  /** Floors are edge on, and depth moves nothing in the frame. */
  get isSide(): boolean {
    return this.projection.slope === 0
  }

  /** Top maps are drawn, and with them all the ground. A renderer may have been left without their drawing. */
  get showsPlan(): boolean {
    const { state, hooks } = this.scene
    return this.projection.isTop && !!state.stage.plan && hooks.drawsPlan.length > 0
  }

  /** A game's view, from the side or from above, in which nothing is nearer to the eye than the rest. */
  get isFlat(): boolean {
    return this.isSide || this.projection.isTop
  }

  /** The ground's height, its wetness or the rain changes along x. */
  get isVaried(): boolean {
    const { stage, pools } = this.scene.state
    return !stage.terrain.isLevel || !stage.clouds.isEmpty || pools.groundCell.count > 0
  }

  /**
   * How far right and down of an art pixel's middle a host's layer is read, in metres. Art of an odd size has its edges on
   * those middles, where a host's own pixels fall either way, and a column would be doubled or dropped.
   */
  get layerNudge(): number {
    const { style, device } = this.scene
    if (style.pixelGrid === 0) return 0
    const hostPixel = this.window.height / device.output.height
    return hostPixel * Math.floor(1 / (3 * style.pixelGrid * hostPixel) + 1e-3)
  }

  /** Half the width of the world that is in sight at a depth. */
  halfWidthAt(z: number): number {
    return this.halfWidth * this.projection.spreadAt(z)
  }

  /** Whether, from above, the ground at a depth is more than so many metres outside the frame. */
  isFarAlongZ(z: number, meters: number): boolean {
    return this.projection.isTop && Math.abs(z + this.y) > this.halfHeight + meters
  }

  update(): void {
    const { state, device } = this.scene
    const { camera, clock, view } = state
    const { projection } = this
    this.width = device.output.askedWidth
    this.height = device.output.askedHeight
    this.rewind = clock.tick > 0 ? 1 - state.tickShare : 0
    this.rewindSeconds = this.rewind / clock.tickRate
    this.seconds = clock.tick / clock.tickRate - this.rewindSeconds

    setProjection(projection, camera)
    this.x = camera.x - view.motion.x * this.rewind
    if (projection.isTop) projection.baseZ -= view.motion.z * this.rewind
    this.y = camera.y - view.motion.y * this.rewind - projection.baseZ
    this.halfHeight = (camera.height - view.motion.height * this.rewind) / 2
    this.halfWidth = (this.halfHeight * this.width) / this.height
    runAll(this.scene.hooks.shake)
    this.keepToGrid()
    this.keepToGpu()
    this.keepToTier()
    this.keepArtFine()
    this.baseY = state.stage.terrain.footingAt(this.x, camera.height)
    this.y -= this.baseY
    this.window.bottom -= this.baseY
    this.placeEye()
    this.publish()
  }

  pose(place: Place, out: Pose): Pose {
    const rewind = place.movedInTick === this.scene.state.clock.tick - 1 ? this.rewind : 0
    const { motion, offset } = place
    out.x = place.x + offset.x - motion.x * rewind - this.x
    out.y = place.y + offset.y - motion.y * rewind - this.baseY
    out.z = place.z + offset.z - motion.z * rewind
    out.scale = place.scale - motion.scale * rewind
    out.rotationDeg = place.rotationDeg - motion.rotationDeg * rewind
    return out
  }

  private placeEye(): void {
    const { camera, tables } = this.scene.state
    const { projection } = this
    const isOblique = projection.convergence === 0
    const nearestGround = this.isFlat ? 0 : projection.groundZAt(this.bottom)
    this.eyeZ = isOblique ? Math.max(2.4 * this.halfHeight, nearestGround) : camera.distance
    // From above, the horizon is as far over the frame as has water mirror the sky from about 45° up.
    if (projection.isTop) this.horizonY = this.y + this.eyeZ
    else this.horizonY = isOblique ? -tables.ground.farZ[0] * projection.slope : camera.eyeHeight
  }

  /** Pixels of art to one of the picture, each way. A top view's weather is too dear for millions, and its art keeps them all. */
  private get gridStep(): number {
    const { style, tier } = this.scene
    if (!this.showsPlan || !style.isPainted || !style.hosting) return 1
    const pixels = this.window.width * this.window.height * style.pixelGrid ** 2
    return Math.max(1, Math.ceil(Math.sqrt(pixels / (2 * tier.wanted.sidePixels))))
  }

  /** Grows the frame to whole pixels of art. Zoomed out until those are finer than the screen's, it has no grid. */
  private keepToGrid(): void {
    const { window } = this
    const left = this.x - this.halfWidth
    window.bottom = this.bottom
    window.width = 2 * this.halfWidth
    window.height = 2 * this.halfHeight
    const perMeter = this.scene.style.pixelGrid / this.gridStep
    if (perMeter > 0 && window.height * perMeter <= this.height * 1.001) {
      this.width = Math.ceil(window.width * perMeter) + 1
      this.height = Math.ceil(window.height * perMeter) + 1
      this.halfWidth = this.width / (2 * perMeter)
      this.halfHeight = this.height / (2 * perMeter)
      this.x = Math.floor(left * perMeter + 1e-6) / perMeter + this.halfWidth
      this.y = Math.floor(window.bottom * perMeter + 1e-6) / perMeter + this.halfHeight
    }
    window.left = left - this.x
  }

  private keepToGpu(): void {
    const { device, style } = this.scene
    const { output, largestSide } = device
    const { width, height } = this
    const given = Math.min(1, output.width / output.askedWidth, output.height / output.askedHeight)
    const fitting = Math.min((WIDEST_SHARE * largestSide) / width, (TALLEST_SHARE * largestSide) / height)
    const share = Math.min(given, fitting, Math.sqrt(style.mostPixels / (width * height)))
    this.width = Math.ceil(width * share)
    this.height = Math.ceil(height * share)
  }

  private keepToTier(): void {
    const { style, tier } = this.scene
    const most = this.isFlat && style.isPainted ? tier.wanted.sidePixels : tier.wanted.mostPixels
    const share = style.pixelGrid > 0 ? 1 : Math.min(1, Math.sqrt(most / (this.width * this.height)))
    this.width = Math.ceil((this.fullWidth = this.width) * share)
    this.height = Math.ceil((this.fullHeight = this.height) * share)
  }

  /** A host has placed its art on the screen's pixels already, whatever the grid. */
  private keepArtFine(): void {
    const { style, device } = this.scene
    const isOnGrid = style.pixelGrid > 0
    const isFine = style.isPainted && (isOnGrid ? !!style.hosting : this.width < this.fullWidth)
    this.fineWidth = !isFine ? 0 : isOnGrid ? device.output.width : this.fullWidth
    this.fineHeight = !isFine ? 0 : isOnGrid ? device.output.height : this.fullHeight
  }

  private publish(): void {
    const { window, halfWidth, halfHeight } = this
    const { device } = this.scene
    vec4.set(
      this.windowUniform,
      (window.left + halfWidth) / (2 * halfWidth),
      (window.bottom - this.bottom) / (2 * halfHeight),
      window.width / (2 * halfWidth),
      window.height / (2 * halfHeight),
    )
    setSize(this.pixelsUniform, this.width, this.height)
    setSize(this.finePixelsUniform, this.fineWidth, this.fineHeight)
    const { convergence, slope } = this.projection
    const deepest = Math.max(
      convergence > 0 ? 100 / convergence : 10_001,
      this.isSide ? 0 : (1.1 * Math.abs(this.bottom)) / slope,
    )
    vec4.set(this.frameUniform, this.halfWidth, this.halfHeight, this.y, (2 * this.halfHeight) / this.height)
    vec4.set(this.projectionUniform, convergence, slope, 1 / deepest, this.horizonY)
    vec2.set(this.phaseUniform, wrap(this.x, PATTERN_METERS), wrap(this.seconds, PATTERN_SECONDS))
    device.uniforms.u_eyeZ = this.eyeZ
    device.uniforms.u_baseZ = Math.round(this.projection.baseZ)
  }
}
