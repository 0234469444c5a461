// From a map's pixels to the world's metres, and the names of what is made.
import type { Description } from '../../commands/types'
import type { CellBudget } from '../limits'
import type { Notes } from '../notes'

/** With room for a number after it. */
const LONGEST_NAME = 200

export class Names {
  private readonly taken: Set<string>
  private readonly counts = new Map<string, number>()

  constructor(...reserved: string[]) {
    this.taken = new Set(reserved)
  }

  /** The second of a name is "name 2". */
  take(wanted: string): string {
    const plain = wanted.normalize('NFC').slice(0, LONGEST_NAME)
    let [name, count] = [plain, this.counts.get(plain) ?? 1]
    while (this.taken.has(name)) name = `${plain} ${++count}`
    this.counts.set(plain, count)
    this.taken.add(name)
    return name
  }
}

/** What the parts of one import share. */
export interface Building {
  isTop: boolean
  pixelsPerMeter: number
  names: Names
  notes: Notes
  budget: CellBudget
}

/** `ahead` is toward the eye from the side, and up from above. Either way it shows at the same pixel. */
export function positionOf(
  { pixelsPerMeter, isTop }: Building,
  x: number,
  y: number,
  ahead = 0,
): Description['position'] {
  if (isTop) return { x: x / pixelsPerMeter + 0, ...(ahead !== 0 && { y: ahead }), z: y / pixelsPerMeter + ahead }
  return { x: x / pixelsPerMeter + 0, y: 0 - y / pixelsPerMeter, ...(ahead !== 0 && { z: ahead }) }
}
