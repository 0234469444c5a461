// Draws the maps onto the lattice, as light meets them.

import { List } from '../../../../ecs/list'
import type { Pass } from '../../../../gpu/pass'
import { Records } from '../../../../gpu/records'
import { ByteTarget } from '../../../../gpu/target'
import { Window } from '../../../../queries/tiles/edges'
import type { TileState } from '../../../../state/features'
import { MEETS } from '../../../../state/level'
import type { Kind, TileMap } from '../../../../state/tile-map'
import { Pose } from '../../gather/pose'
import { MATTER } from '../../layouts/tiles'
import type { Scene } from '../../scene'
import type { Stamp } from '../../stamp'
import type { Lattice } from './lattice'

/** As shaders/lib/matter.glsl has them. */
const [STOPS, TINTS, GLOWS] = [128, 64, 63]

function byHandle(a: TileMap, b: TileMap): number {
  return a.handle - b.handle
}

function bitsOf({ meets, emissiveNits }: Kind, brightest: number): number {
  const glow = emissiveNits > 0 ? Math.ceil(GLOWS * Math.sqrt(emissiveNits / brightest)) : 0
  return (meets & MEETS.STOPS_LIGHT ? STOPS : meets & MEETS.TINTS ? TINTS : 0) + glow
}

export class Matter {
  private readonly target: ByteTarget
  private readonly records: Records
  private readonly near = new List<TileMap>()
  private readonly pose = new Pose()
  private readonly cells = new Window()
  /** Each near map's top left corner on the lattice, in whole texels. */
  private readonly lefts: number[] = []
  private readonly tops: number[] = []

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly lattice: Lattice,
  ) {
    this.target = new ByteTarget(scene.device, ['u_matter'])
    this.records = new Records(scene.device, 'u_matterRuns')
  }

  /** Finds the maps on the lattice, and adds to `stamp` all that `draw` depends on. */
  find(stamp: Stamp): void {
    const { near, lefts, tops } = this
    const { state, sight } = this.scene
    const { x, y, width, height, texel } = this.lattice
    state.maps.find(x, x + width * texel, near, y, y + height * texel)
    near.sort(byHandle)
    for (let i = 0; i < near.count; i++) {
      const map = near.items[i]
      const pose = sight.pose(map.place, this.pose)
      lefts[i] = Math.round((sight.x + pose.x - x) / texel)
      tops[i] = Math.round((sight.baseY + pose.y - y) / texel)
      stamp.add(map.handle, map.revision, map.size)
      stamp.add(lefts[i], tops[i])
    }
  }

  draw(pass: Pass, brightest: number): void {
    const { records, target, lattice } = this
    records.size = 0
    for (let i = 0; i < this.near.count; i++) this.addMap(this.near.items[i], this.lefts[i], this.tops[i], brightest)
    records.upload()
    target.resize(lattice.width, lattice.height)
    target.clear()
    pass(target, records.size / MATTER.texels)
  }

  private addMap(map: TileMap, left: number, top: number, brightest: number): void {
    const { x, y, width, height, texel } = this.lattice
    const cells = this.cells.fit(map, x - texel, x + (width + 1) * texel, y - texel, y + (height + 1) * texel)
    const stride = Math.ceil(texel / map.size)
    const side = map.size / texel
    for (let row = cells.row; row < cells.endRow; row += stride) {
      for (let column = cells.column, end; column < cells.endColumn; column = end) {
        const kind = map.kindAt(column, row)
        end = column + stride
        while (kind.left === kind.right && end < cells.endColumn && map.kindAt(end, row) === kind) end += stride
        const bits = bitsOf(kind, brightest)
        if (bits > 0) this.addRun(kind, bits, left + column * side, left + end * side, top - row * side, stride * side)
      }
    }
  }

  /** In texels. What glows and is not solid fills its cell, and a platform is never thinner than a texel. */
  private addRun(kind: Kind, bits: number, left: number, right: number, top: number, side: number): void {
    const { records, lattice } = this
    const { lightColor: color, isSolid } = kind
    const { width, height } = lattice
    const base = (top - side) / height
    const rise = side / height
    const at = records.begin(MATTER)
    records.put4(at + MATTER.at.value, Math.sqrt(color[0]), Math.sqrt(color[1]), Math.sqrt(color[2]), bits / 255)
    const first = base + rise * (isSolid ? kind.left : 1)
    const last = base + rise * (isSolid ? kind.right : 1)
    records.put4(at + MATTER.at.span, left / width, right / width, first, last)
    records.data[at + MATTER.at.bottom] = base + rise * Math.min(kind.bottom, 1 - 1 / side)
  }
}
