import { vec4 } from 'gl-matrix'
import { wrap } from '../../../math/scalar'
import type { Scene } from '../scene'
import { SMOKE_FIELD } from './constants'

const { SMOKE_TILE, SMOKE_PATTERN_METERS } = SMOKE_FIELD

/** The field is this many views wide and high. */
export const VIEWS_ACROSS = 3

const FINEST_TEXEL_PIXELS = 3

/** A larger picture than 1080p gets coarser texels, and not more of them. */
const MOST_TEXELS = 1920 * 1080

/** Each change of the texels' size blurs the smoke a little, so they follow a zoom only once they are this far off. */
const ZOOM_SLACK = 1.25

/** Where the field lies in the world: a grid on an upright plane, at the mean depth of the smoke. */
export class Sheet {
  /** In texels. */
  columns = 0
  rows = 0
  /** Its lower left corner in the world, and the metres to a texel. */
  x = 0
  y = 0
  z = 0
  cell = 1

  private texelPixels = 0
  private readonly placeUniform: Float32Array
  private readonly shapeUniform: Float32Array

  constructor(private readonly scene: Scene) {
    this.placeUniform = scene.device.vector('u_smokeSheet', 4)
    this.shapeUniform = scene.device.vector('u_smokeShape', 4)
  }

  get tiles(): number {
    return (this.columns * this.rows) / SMOKE_TILE ** 2
  }

  /** The camera has jumped so far that part of what it sees is off the sheet. */
  get isLeftBehind(): boolean {
    const { sight } = this.scene
    const spread = sight.projection.spreadAt(this.z)
    const offX = Math.abs(this.x + (this.columns * this.cell) / 2 - sight.x) + sight.halfWidth * spread
    const offY = Math.abs(this.y + (this.rows * this.cell) / 2 - this.middleY) + sight.halfHeight * spread
    return this.z > sight.nearestZ || 2 * offX > this.columns * this.cell || 2 * offY > this.rows * this.cell
  }

  /** The height on the sheet that shows in the middle of the frame. */
  private get middleY(): number {
    const { sight } = this.scene
    return sight.projection.heightAt(sight.y, this.z) + sight.baseY
  }

  private get wantedCell(): number {
    const { sight } = this.scene
    return (this.texelPixels * 2 * sight.halfHeight * sight.projection.spreadAt(this.z)) / sight.fullHeight
  }

  /** Takes its size from the picture's. Returns whether that changed it. */
  fit(): boolean {
    const { sight, tier, style } = this.scene
    const affordable =
      VIEWS_ACROSS * Math.sqrt((sight.fullWidth * sight.fullHeight) / Math.min(MOST_TEXELS, style.maxEffectPixels))
    this.texelPixels = Math.max(FINEST_TEXEL_PIXELS, tier.fieldStep, affordable)
    const tilesPerPixel = VIEWS_ACROSS / this.texelPixels / SMOKE_TILE
    // Moving by whole tiles leaves it half a tile off centre, which a tiny picture must have room for.
    const columns = SMOKE_TILE * Math.max(3, Math.ceil(sight.fullWidth * tilesPerPixel))
    const rows = SMOKE_TILE * Math.max(3, Math.ceil(sight.fullHeight * tilesPerPixel))
    const hasChanged = columns !== this.columns || rows !== this.rows
    this.columns = columns
    this.rows = rows
    return hasChanged
  }

  /** Lays an empty sheet round the view. */
  open(z: number): void {
    this.z = z
    this.cell = this.wantedCell
    this.x = this.scene.sight.x - (this.columns * this.cell) / 2
    this.y = this.middleY - (this.rows * this.cell) / 2
  }

  /** Slides it along the eye's rays to another depth, so that nothing on it moves in the picture. */
  slideTo(z: number): void {
    const { x, baseY, projection } = this.scene.sight
    const growth = projection.spreadAt(z) / projection.spreadAt(this.z)
    this.x = x + (this.x - x) * growth
    this.y = baseY + (this.y - baseY - this.z * projection.slope) * growth + z * projection.slope
    this.cell *= growth
    this.z = z
  }

  /**
   * Centres it on the view again, by whole tiles, which copies texels exactly. `from` gets the way back to where a
   * texel was: an offset along x and y, and a scale.
   */
  follow(from: Float32Array): void {
    const { x, y, cell, wantedCell } = this
    const tile = SMOKE_TILE * cell
    if (Math.max(cell / wantedCell, wantedCell / cell) > ZOOM_SLACK) this.open(this.z)
    else {
      this.x += tile * Math.round((this.scene.sight.x - (this.columns * cell) / 2 - x) / tile)
      this.y += tile * Math.round((this.middleY - (this.rows * cell) / 2 - y) / tile)
    }
    from[0] = (this.x - x) / cell
    from[1] = (this.y - y) / cell
    from[2] = this.cell / cell
  }

  publish(): void {
    const { sight } = this.scene
    vec4.set(this.placeUniform, this.x - sight.x, this.y - sight.baseY, this.z, this.cell)
    const { columns, rows } = this
    vec4.set(this.shapeUniform, columns, rows, wrap(this.x, SMOKE_PATTERN_METERS), wrap(this.y, SMOKE_PATTERN_METERS))
  }
}
