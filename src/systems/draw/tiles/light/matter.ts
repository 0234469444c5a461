// Draws the maps onto the lattice, as light meets them.

import { List } from '../../../../ecs/list'
import type { Pass } from '../../../../gpu/device'
import { Records } from '../../../../gpu/records'
import { ByteTarget } from '../../../../gpu/target'
import { Window } from '../../../../queries/tiles/edges'
import type { TileState } from '../../../../state/features'
import { MEETS } from '../../../../state/level'
import type { Kind, TileMap } from '../../../../state/tile-map'
import { Pose } from '../../gather/pose'
import { MATTER } from '../../layouts/tiles'
import type { Scene } from '../../scene'
import type { Lattice } from './lattice'

/** As shaders/lib/matter.glsl has them. */
const [STOPS, TINTS, GLOWS] = [128, 64, 63]

/** A map on the lattice, with its top left corner in whole texels. */
interface Placed {
  map: TileMap
  left: number
  top: number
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
  private placed: Placed[] = []

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly lattice: Lattice,
  ) {
    this.target = new ByteTarget(scene.device, ['u_matter'])
    this.records = new Records(scene.device, 'u_matterRuns')
  }

  /** Finds the maps on the lattice. Returns a text that is the same for as long as `draw` would draw the same. */
  find(): string {
    const { state, sight } = this.scene
    const { x, y, width, height, texel } = this.lattice
    state.maps.find(x, x + width * texel, this.near, y, y + height * texel)
    const maps = this.near.items.slice(0, this.near.count).sort((a, b) => a.handle - b.handle)
    this.placed = maps.map((map) => {
      const pose = sight.pose(map.place, this.pose)
      return {
        map,
        left: Math.round((sight.x + pose.x - x) / texel),
        top: Math.round((sight.baseY + pose.y - y) / texel),
      }
    })
    return this.placed.map(({ map, left, top }) => [map.handle, map.revision, map.size, left, top]).join()
  }

  draw(pass: Pass, brightest: number): void {
    const { records, target, lattice } = this
    records.size = 0
    for (const placed of this.placed) this.addMap(placed, brightest)
    records.upload()
    target.resize(lattice.width, lattice.height)
    target.clear()
    pass(target, records.size / MATTER.texels)
  }

  private addMap({ map, left, top }: Placed, brightest: number): void {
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
    const [red, green, blue] = kind.lightColor
    const [first, last] = kind.isSolid ? [kind.left, kind.right] : [1, 1]
    const at = records.begin(MATTER)
    const heightOf = (share: number): number => (top - (1 - share) * side) / lattice.height
    records.put4(at + MATTER.at.value, Math.sqrt(red), Math.sqrt(green), Math.sqrt(blue), bits / 255)
    records.put4(at + MATTER.at.span, left / lattice.width, right / lattice.width, heightOf(first), heightOf(last))
    records.data[at + MATTER.at.bottom] = heightOf(Math.min(kind.bottom, 1 - 1 / side))
  }
}
