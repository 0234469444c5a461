import { vec2, vec3 } from 'gl-matrix'
import { ByteTarget, type Target } from '../../gpu/target'
import listsShader from '../../shaders/tile-lists.glsl'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'

/** Lays tiles of `side` texels over the light buffer or the volume, and lists each one's lights and their casters. */
export type ListTiles = (target: Target, side: number, variant: 'PLAIN' | 'VOLUME') => void

/** shaders/lib/tile-grid.glsl has the layout. */
export function tileLists({ device, lights }: Gathered): ListTiles {
  const lists = new ByteTarget(device, ['u_tileLists'])
  const passes = { PLAIN: device.pass(listsShader), VOLUME: device.pass(listsShader, { variant: 'VOLUME' }) }
  const grid = device.vector('u_tileGrid', 3)
  const words = device.vector('u_tileWords', 3)
  const size = device.vector('u_tileListsSize', 2)

  return ({ width, height }, side, variant) => {
    const columns = Math.ceil(width / side)
    const rows = Math.ceil(height / side)
    const lightWords = Math.ceil(lights.count / 32)
    // With thousands of lights the largest texture may be too small, and then each keeps fewer casters.
    const spareGrids = Math.floor(device.largestSide / rows) * LAYOUT.GRIDS_IN_ROW - lightWords
    const casterWords = Math.min(Math.ceil(lights.mostCasters / 32), Math.floor(spareGrids / lights.count))
    const grids = lightWords + lights.count * casterWords
    // It only grows, since the buffer and the volume take turns with it.
    lists.resize(
      Math.max(lists.width, LAYOUT.GRIDS_IN_ROW * columns),
      Math.max(lists.height, Math.ceil(grids / LAYOUT.GRIDS_IN_ROW) * rows),
    )
    vec3.set(grid, columns, rows, side)
    vec3.set(words, lights.count, lightWords, casterWords)
    vec2.set(size, lists.width, lists.height)
    passes[variant](lists, grids)
  }
}
