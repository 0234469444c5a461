// What tiles hide: the rain under them, and whatever floats inside them.

import { Records } from '../../../gpu/records'
import { LEAN_PER_WIND } from '../../../queries/cover'
import type { TileLevel } from '../../../queries/tiles/level'
import rockShader from '../../../shaders/tiles-rock.glsl'
import type { TileState } from '../../../state/features'
import type { Box } from '../../tick/rain-sim/box'
import { ENDLESS } from '../compose/cover'
import { SHELTER_FACE } from '../layouts/shelter-face'
import { ROCK } from '../layouts/tiles'
import type { Scene } from '../scene'
import type { MapsInSight, SeenMap } from './sight'

/** Lines of rain that are followed down from above the level, however far above the frame that is. */
const LINES = 512
/** Cells of fewer pixels than this are taken some rows and columns at a time. */
const SMALLEST_CELL = 4

/** The height at which a line of rain meets a tile, or water. */
function landingOf({ stage: { liquid } }: TileState, level: TileLevel, x: number, y: number, lean: number): number {
  const onTile = level.landing(x, y, lean)
  if (!liquid) return onTile
  const landedX = x + lean * (y - onTile)
  if (onTile > -Infinity)
    return liquid.find(landedX - 0.01 * lean, onTile + 0.01) ? Math.max(onTile, liquid.topY) : onTile
  // A pool may have no tiles under it.
  const above = liquid.highestBetween(x - Math.abs(lean) * (y - level.bottom), x + Math.abs(lean) * (y - level.bottom))
  return above > -Infinity && liquid.isUnder(x + lean * (y - above), above - 0.25) ? liquid.topY : onTile
}

/** Adds a small roof where each line ends, or one for a run of lines that end at one height. */
export function addLevelCover({ state, sight }: Scene<TileState>, records: Records, box: Box): void {
  const level = state.stage.level as TileLevel | undefined
  const bottom = box.bottom + sight.baseY
  if (!level || level.top < bottom) return
  const lean = state.air.windX * LEAN_PER_WIND
  const drift = lean * (box.top - box.bottom)
  const first = Math.min(0, drift) - box.halfWidth
  const spacing = (2 * box.halfWidth + Math.abs(drift)) / LINES
  const skyY = level.top + 0.01
  for (let line = 0, from = 0, last = -Infinity; line <= LINES; line++) {
    const x = sight.x + first + (line + 0.5) * spacing - lean * (skyY - bottom)
    const height =
      line < LINES ? Math.min(landingOf(state, level, x, skyY, lean) - bottom, 2 * (box.top - box.bottom)) : NaN
    if (Math.abs(height - last) < 1e-6) continue
    if (last > 0) {
      const at = records.begin(SHELTER_FACE)
      records.put3(
        at + SHELTER_FACE.at.center,
        first + ((from + line) / 2) * spacing - lean * last,
        box.bottom + last,
        0,
      )
      records.data[at + SHELTER_FACE.at.halfU] = ((line - from) / 2) * spacing
      records.data[at + SHELTER_FACE.at.halfV + 2] = ENDLESS
    }
    from = line
    last = height
  }
}

function addRocks(records: Records, { map, cells, pixels, x, y, z }: SeenMap): void {
  const { size } = map
  const stride = Math.ceil(SMALLEST_CELL / pixels)
  for (let row = Math.max(cells.row, map.top); row < cells.endRow; row += stride) {
    for (let column = cells.column, end; column < cells.endColumn; column = end) {
      const { stopsRain, bottom, left, right } = map.kindAt(column, row)
      end = column + stride
      if (!stopsRain) continue
      for (let next; left === right && end < cells.endColumn; end += stride) {
        next = map.kindAt(end, row)
        if (!next.stopsRain || next.bottom !== bottom || next.left !== left || next.right !== right) break
      }
      const at = records.begin(ROCK)
      const base = y - (row + stride) * size
      records.put4(at + ROCK.at.span, x + column * size, x + end * size, base + bottom * stride * size, z)
      records.put2(at + ROCK.at.tops, base + left * stride * size, base + right * stride * size)
    }
  }
}

/** Returns what marks rock as nearer than anything, since it has no end along z. Later passes then leave it alone. */
export function createRockMask({ device, surfaces }: Scene<TileState>, seen: MapsInSight): () => void {
  const records = new Records(device, 'u_rocks')
  const pass = device.pass(rockShader, { depth: 'overwrite' })
  return () => {
    records.size = 0
    for (let i = 0; i < seen.count; i++) addRocks(records, seen.items[i])
    records.upload()
    pass(surfaces, records.size / ROCK.texels)
  }
}
