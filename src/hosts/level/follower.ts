import type { Area } from '../types'
import type { Core } from '../core'
import type { Space } from '../space'
import { fail, quote } from '../../errors'

/** Something of the level's that keeps up with the host in every frame. */
export interface Follower {
  /** Before the ticks, and again before the picture. */
  update(): void
  /** Once a frame, while the host draws. */
  finishFrame?(): void
  /** After the host's context has been lost and restored. */
  refresh?(): void
  remove(): void
}

const point = { x: 0, y: 0 }
const box: Area = { x: 0, y: 0, width: 0, height: 0 }

export function isDestroyed<Followed>({ host }: Core<unknown, Followed>, object: Followed): boolean {
  return !host.locate(object, point)
}

/** Where an object shows, in metres from its bottom left corner. Nothing, while it has no size. It is good until the next call. */
export function boxOf<Followed>({ host, space, scroll }: Core<unknown, Followed>, object: Followed): Area | undefined {
  const area = host.boundsOf(object)
  if (!area || !(area.width > 0 && area.height > 0)) return undefined
  box.x = (area.x + scroll.x) / space.pixelsPerMeter
  box.y = space.heightOf(space.bottomOf(area) + scroll.y, 0)
  box.width = area.width / space.pixelsPerMeter
  box.height = area.height / space.pixelsPerMeter
  return box
}

export function checkBounded<Followed>({ host }: Core<unknown, Followed>, object: Followed, call: string): void {
  if (host.canFollow(object) && host.boundsOf(object)) return
  fail('bad-value', call, `${quote(object)} is not an object of this host that has a place, a width and a height.`)
}

/** What a host's maps have unless they are told otherwise. From the side, its art has the daylight of its caves painted in. */
export function usualMap({ isTop }: Space): { plane: 'top' } | { skyLight: number } {
  return isTop ? { plane: 'top' } : { skyLight: 1 }
}
