// Follows the lines of the sun, the moon and lightning down from above the level, however far above the frame that is.

import type { Records } from '../../../../gpu/records'
import { length2 } from '../../../../math/scalar'
import { SOURCE_KINDS } from '../../../../physics/light'
import { Way } from '../../../../physics/shadow'
import { MISS } from '../../../../physics/sweep'
import type { TileLevel } from '../../../../queries/tiles/level'
import { MEETS } from '../../../../state/level'
import { LAYOUT } from '../../constants'
import type { Lights } from '../../gather/lights'
import { LIGHT } from '../../layouts/light'
import type { Lattice } from './lattice'

const { SHADOW_LINES } = LAYOUT
/** A light that is nearly level comes from this far off, in metres. */
const FARTHEST = 2000
const WHITE = [1, 1, 1]

const ray = new Way()

/** How far along the lattice a ray met something, where the ray began `lead` times the lattice's length before it. */
function shareOf(met: number, lead: number): number {
  return met === MISS ? 1 : met * (lead + 1) - lead
}

/** Has a twin in `placeOnRow` of shaders/lib/tiles-shadow.glsl. */
function addLines(records: Records, level: TileLevel, lattice: Lattice, aimX: number, aimY: number): void {
  const { lineSpacing, texel } = lattice
  const length = length2(aimX, aimY - 1e-4)
  const downX = aimX / length
  const downY = (aimY - 1e-4) / length
  const middleX = lattice.x + (lattice.width * texel) / 2
  const middleY = lattice.y + (lattice.height * texel) / 2
  const across = (middleY * downX - middleX * downY) / lineSpacing
  const shift = across - Math.floor(across)
  const reach = SHADOW_LINES * lineSpacing
  const lead = Math.min(Math.max(level.top - middleY + reach, 0) / Math.max(-downY, 1e-3), FARTHEST)
  ray.alongX = downX * (lead + reach)
  ray.alongY = downY * (lead + reach)
  for (let line = 0; line < SHADOW_LINES; line++) {
    const off = (line - SHADOW_LINES / 2 - shift) * lineSpacing
    ray.x = middleX - downY * off - downX * (lead + reach / 2)
    ray.y = middleY + downX * off - downY * (lead + reach / 2)
    const stop = level.sweep(ray, MEETS.STOPS_LIGHT)
    const glass = level.meets & MEETS.TINTS ? level.sweep(ray, MEETS.TINTS) : MISS
    const tint = glass === MISS ? WHITE : level.met.map.kindAt(level.met.column, level.met.row).lightColor
    records.add(shareOf(stop, lead / reach), shareOf(glass, lead / reach), 0, 0)
    records.add(Math.sqrt(tint[0]), Math.sqrt(tint[1]), Math.sqrt(tint[2]), shift)
  }
}

/** As shaders/level-rows.glsl reads them. */
export function writeBeams(records: Records, level: TileLevel, lattice: Lattice, lights: Lights): void {
  const { data } = lights.records
  records.size = 0
  records.claim(lights.count)
  for (let row = 0; row < lights.count && level.skyLight < 1; row++) {
    const at = 4 * row * LIGHT.texels
    if (data[at + LIGHT.at.kind] !== SOURCE_KINDS.distant) continue
    records.data[4 * row] = records.size
    addLines(records, level, lattice, data[at + LIGHT.at.aim], data[at + LIGHT.at.aim + 1])
  }
  records.upload()
}
