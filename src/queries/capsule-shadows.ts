// The capsules round one point, sorted by the directions in which they lie, so that each light asks only the few in its way.
import { List } from '../ecs/list'
import { SHARPEST_PENUMBRA, type Way, capsuleDistance, capsuleVisibility } from '../physics/shadow'
import type { StageCapsule } from '../state/parts'
import type { Stage } from '../state/stage'
import { sortAsFound } from '../state/strips'

const near = new List<StageCapsule>()
/** For each of those, a bit for each of 32 sectors round the point, in the plane of the screen. */
const sectors = new List<number>()
const shading = new List<StageCapsule>()

/** How far from the point `near` reaches. */
const searched = { left: 0, right: 0, down: 0, up: 0 }

/** It rises with the angle, though not evenly. */
function sectorOf(x: number, y: number): number {
  const share = x / (Math.abs(x) + Math.abs(y))
  return 8 * (y >= 0 ? 1 - share : 3 + share)
}

/** The sectors that a box touches, given its middle from the point and half its sizes. */
function sectorsOf(x: number, y: number, halfX: number, halfY: number): number {
  const sideX = x > halfX ? 1 : x < -halfX ? -1 : 0
  const sideY = y > halfY ? 1 : y < -halfY ? -1 : 0
  if (sideX === 0 && sideY === 0) return -1
  // Its two outermost corners, anticlockwise.
  const first = sectorOf(x + halfX * (sideY || -sideX), y - halfY * (sideX || sideY)) & 31
  const last = sectorOf(x - halfX * (sideY || sideX), y + halfY * (sideX || -sideY)) & 31
  const run = -1 >>> (31 - ((last - first) & 31))
  return (run << first) | (run >>> (32 - first))
}

function search({ capsules }: Stage, { x, y }: Way): void {
  capsules.find(x - searched.left, x + searched.right, near, y - searched.down, y + searched.up)
  sectors.clear()
  for (let i = 0; i < near.count; i++) {
    const { x: fromX, y: fromY, axisX, axisY, radius } = near.items[i]
    const reach = radius + 2 * SHARPEST_PENUMBRA
    const halfX = Math.abs(axisX) / 2 + reach
    sectors.push(sectorsOf(fromX + axisX / 2 - x, fromY + axisY / 2 - y, halfX, Math.abs(axisY) / 2 + reach))
  }
}

/** Makes `near` hold all that can shade a way. If it must search, it takes in `spare` metres all round too. */
function reachAlong(stage: Stage, way: Way, margin: number, spare: number): void {
  const left = margin - Math.min(0, way.alongX)
  const right = margin + Math.max(0, way.alongX)
  const down = margin - Math.min(0, way.alongY)
  const up = margin + Math.max(0, way.alongY)
  if (left <= searched.left && right <= searched.right && down <= searched.down && up <= searched.up) return
  searched.left = Math.max(left, spare)
  searched.right = Math.max(right, spare)
  searched.down = Math.max(down, spare)
  searched.up = Math.max(up, spare)
  search(stage, way)
}

/** Call it before the ways from another point, or in another state. */
export function forgetCapsules(): void {
  searched.left = 0
}

/** A capsule throws no shadow on a point inside it, nor from a light inside it. */
function seenPast(capsule: StageCapsule, way: Way): number {
  const { x, y, z } = way
  const seen = capsuleVisibility(capsule, way)
  if (seen === 1 || capsuleDistance(capsule, x, y, z) < 0) return 1
  return capsuleDistance(capsule, x + way.alongX, y + way.alongY, z + way.alongZ) > 0 ? seen : 1
}

/** The share of a source that is seen past all capsules. `spare` is how far off the next sources may be. */
export function seenPastCapsules(stage: Stage, way: Way, spare: number): number {
  const margin = way.radius + SHARPEST_PENUMBRA
  reachAlong(stage, way, margin, spare)
  if (near.count === 0) return 1
  const minX = Math.min(way.x, way.x + way.alongX) - margin
  const maxX = Math.max(way.x, way.x + way.alongX) + margin
  const toward = sectorsOf(way.alongX, way.alongY, margin, margin)
  const { items, count } = sectors
  shading.clear()
  for (let i = 0; i < count; i++) {
    if ((items[i] & toward) === 0) continue
    const capsule = near.items[i]
    if (capsule.maxX < minX || capsule.minX > maxX) continue
    capsule.seen = seenPast(capsule, way)
    if (capsule.seen === 0) return 0
    if (capsule.seen !== 1) shading.push(capsule)
  }
  // The order of a product reaches its last bit, and so the hash. It must not depend on how wide the search was.
  sortAsFound(shading, minX)
  let share = 1
  for (let i = 0; i < shading.count; i++) share *= shading.items[i].seen
  return share
}
