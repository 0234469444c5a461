import type { Records } from '../../../gpu/records'
import { chanceOf } from '../../../math/noise'
import { BOLT } from '../layouts/bolt'

const LEVELS = 7

/** A midpoint moves aside by up to this share of its stretch's length. */
const JAGGEDNESS = 0.21
const BRANCH_CHANCE = 0.42

/** One stretch of a channel, in the frame. */
export class Stretch {
  fromX = 0
  fromY = 0
  toX = 0
  toY = 0
  strength = 1
}

/** One for each level. */
const stack = Array.from({ length: LEVELS }, () => new Stretch())

/** Writes a bolt by midpoint displacement. `node` numbers its stretches. */
export function addBolt(records: Records, whole: Stretch, z: number, key: number, level = 0, node = 1): void {
  const { fromX, fromY, toX, toY, strength } = whole
  if (level === LEVELS) {
    const at = records.begin(BOLT)
    records.put4(at + BOLT.at.ends, fromX, fromY, toX, toY)
    records.data[at + BOLT.at.strength] = strength
    records.data[at + BOLT.at.z] = z
    return
  }
  const aside = JAGGEDNESS * (2 * chanceOf(node, key) - 1)
  const x = (fromX + toX) / 2 - (toY - fromY) * aside
  const y = (fromY + toY) / 2 + (toX - fromX) * aside
  const part = stack[level]
  addBolt(records, setStretch(part, fromX, fromY, x, y, strength), z, key, level + 1, 2 * node)
  addBolt(records, setStretch(part, x, y, toX, toY, strength), z, key, level + 1, 2 * node + 1)
  if (level < 1 || level > 3 || chanceOf(node, key + 1) > BRANCH_CHANCE) return
  // A branch goes on as the channel came, turned aside, and ends in the air.
  const turn = (aside < 0 ? -1 : 1) * (0.35 + 0.5 * chanceOf(node, key + 2))
  const endX = x + 0.9 * (x - fromX - (y - fromY) * turn)
  const endY = y + 0.9 * (y - fromY + (x - fromX) * turn)
  addBolt(records, setStretch(part, x, y, endX, endY, 0.28 * strength), z, key + 3 * node, level + 1, 2 * node)
}

export function setStretch(
  out: Stretch,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  strength: number,
): Stretch {
  out.fromX = fromX
  out.fromY = fromY
  out.toX = toX
  out.toY = toY
  out.strength = strength
  return out
}
