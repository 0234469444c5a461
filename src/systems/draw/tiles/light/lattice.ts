// The grid on which a level's light is worked out. It is fixed to the widest map, so that light does not crawl.

import { vec4 } from 'gl-matrix'
import { length2 } from '../../../../math/scalar'
import type { TileState } from '../../../../state/features'
import type { TileMap } from '../../../../state/tile-map'
import { LAYOUT } from '../../constants'
import { Pose } from '../../gather/pose'
import type { Scene } from '../../scene'

export const LATTICE = {
  /** Texels between two probes, each way. */
  PROBE_TEXELS: 4,
  /** A probe has a ray for each place in a block of this size. */
  RAY_COLUMNS: 8,
  RAY_ROWS: 4,
  /** The sky beyond the lattice is looked at from posts so many texels apart, in so many directions. */
  POST_TEXELS: 8,
  SKY_HEADINGS: 64,
}

/** In texels: it moves by so many at a time, and reaches at least so far beyond the frame. */
const STEP = 32
const MARGIN = 64
/** Things a little outside the frame are lit too, such as the head of a streak of rain. */
const VIEW_MARGIN = 4
/** To a cell's side. */
const MOST_TEXELS = 16

export class Lattice {
  /** Its least corner from the widest map's top left, and its size, in texels. */
  column = 0
  row = 0
  width = 0
  height = 0
  /** That corner in the world, a texel's side, and the space between two lines of a distant light, in metres. */
  x = 0
  y = 0
  texel = 1
  lineSpacing = 1

  private readonly pose = new Pose()
  private readonly place: Float32Array
  private readonly view: Float32Array

  constructor(private readonly scene: Scene<TileState>) {
    this.place = scene.device.vector('u_lattice', 4)
    this.view = scene.device.vector('u_latticeView', 4)
  }

  update(widest: TileMap): void {
    const { sight, tier } = this.scene
    const { x, y } = sight.pose(widest.place, this.pose)
    const wanted = (2 * Math.max(sight.halfWidth, sight.halfHeight)) / tier.wanted.levelTexels
    const texel = (this.texel =
      widest.size * Math.max(2 ** Math.ceil(Math.log2(wanted / widest.size)), 1 / MOST_TEXELS))
    const left = (-sight.halfWidth - x) / texel
    const bottom = (sight.bottom - y) / texel
    const across = (2 * sight.halfWidth) / texel
    const up = (2 * sight.halfHeight) / texel
    this.column = STEP * Math.floor(left / STEP) - MARGIN
    this.row = STEP * Math.floor(bottom / STEP) - MARGIN
    this.width = STEP * Math.ceil(across / STEP + 1) + 2 * MARGIN
    this.height = STEP * Math.ceil(up / STEP + 1) + 2 * MARGIN
    this.x = sight.x + x + this.column * texel
    this.y = sight.baseY + y + this.row * texel
    this.lineSpacing = (texel * length2(this.width, this.height)) / LAYOUT.SHADOW_LINES
    vec4.set(this.place, this.x - sight.x, this.y - sight.baseY, texel, this.lineSpacing)
    const first = Math.floor(left) - this.column
    const lowest = Math.floor(bottom) - this.row
    const end = first + Math.ceil(across)
    const top = lowest + Math.ceil(up)
    vec4.set(this.view, first - VIEW_MARGIN, lowest - VIEW_MARGIN, end + VIEW_MARGIN, top + VIEW_MARGIN)
  }
}
