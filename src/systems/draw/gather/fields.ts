import type { Handle } from '../../../ecs/entities'
import type { List } from '../../../ecs/list'

/** Each water in sight borrows a field of this many cells from one atlas. */
export const FIELD_WIDTH = 256
export const FIELD_HEIGHT = 128
export const FIELDS_ACROSS = 4
const MOST_FIELDS = 64

class Field {
  owner: Handle = 0
  isKept = false
  holdsWaves = false
}

/** Who has which wave field. A water keeps its own for as long as it is in sight. */
export class WaveFields {
  readonly all: Field[] = []
  private readonly byOwner = new Map<Handle, number>()

  get used(): number {
    return this.byOwner.size
  }

  /** Frees the fields of all others. */
  keepFor(owners: List<{ handle: Handle }>): void {
    const { all, byOwner } = this
    for (let i = 0; i < all.length; i++) all[i].isKept = false
    for (let i = 0; i < owners.count; i++) {
      const at = byOwner.get(owners.items[i].handle)
      if (at !== undefined) all[at].isKept = true
    }
    for (let i = 0; i < all.length; i++) {
      if (all[i].isKept) continue
      byOwner.delete(all[i].owner)
      all[i].owner = 0
      all[i].holdsWaves = false
    }
  }

  /** The number of a water's field, or -1 if every one is taken. */
  obtain(handle: Handle): number {
    const { all, byOwner } = this
    let at = byOwner.get(handle)
    if (at !== undefined) return at
    for (at = 0; at < all.length && all[at].owner !== 0;) at++
    if (at === MOST_FIELDS) return -1
    all[at] ??= new Field()
    all[at].owner = handle
    byOwner.set(handle, at)
    return at
  }
}
