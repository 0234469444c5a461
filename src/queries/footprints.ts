// The ground that shelters keep dry. Each footprint is kept until a shelter, the ground or the mean wind changes.
import { rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { clamp, length2, smoothstep } from '../math/scalar'
import { SOLID_KINDS } from '../physics/sweep'
import { Footprint, type PatchCell, type StageBarrier, type Stamped } from '../state/parts'
import type { State } from '../state/state'
import { oldestFirst } from '../state/strips'
import { LEAN_PER_WIND } from './cover'

/** Gusts and splashes blur an edge over this, and more for each metre that its roof is up. In metres. */
const LEAST_SOFTNESS = 0.08
const SOFTNESS_PER_METER = 0.06

/** Footprints this near each other meet, and reach at least this far under each other, as snow is drawn softer. In metres. */
const WIDEST_SEAM = 0.02
const LEAST_LAP = 0.2

const LANDING_ROUNDS = 16

const neighbours = new List<StageBarrier>()
const candidates = new List<StageBarrier>()

/** Refills `out` with the shelters whose patches may reach between two places. */
export function findSheltersOver(state: State, minX: number, maxX: number, out: List<StageBarrier>): void {
  const { stage, weather } = state
  const height = Math.max(0, stage.highestShelter - stage.lowestGround)
  // A patch laps over a neighbour's soft edge with its own, and fades beyond that.
  const fringe = WIDEST_SEAM + LEAST_LAP + 3 * (LEAST_SOFTNESS + SOFTNESS_PER_METER * height)
  const reach = Math.abs(weather.windX) * LEAN_PER_WIND * height + fringe
  stage.shelters.find(minX - reach, maxX + reach, out)
}

/** How far below x, y the rain that passes there meets uneven ground. It drifts by `lean` for each metre down from `top`. */
function fallToGround({ stage }: State, x: number, y: number, lean: number, top: number): number {
  let least = y - top
  let most = y - stage.lowestGround
  for (let round = 0; round < LANDING_ROUNDS; round++) {
    const fall = (least + most) / 2
    if (y - fall > stage.terrain.heightAt(x + lean * fall)) least = fall
    else most = fall
  }
  return (least + most) / 2
}

function project(state: State, { colliders, place, isIndoor, top, bottom }: StageBarrier, out: Footprint): void {
  const { weather, stage } = state
  const groundY = stage.terrain.heightAt(place.x)
  const lean = isIndoor ? 0 : LEAN_PER_WIND
  const leanX = weather.windX * lean
  let minX = Infinity
  let maxX = -Infinity
  for (let i = 0; i < colliders.length; i++) {
    const { x, y, axisX, axisY } = colliders[i]
    const middle = x + leanX * (y - groundY)
    const half = Math.abs(axisX + leanX * axisY)
    minX = Math.min(minX, middle - half)
    maxX = Math.max(maxX, middle + half)
  }
  if (leanX !== 0 && !stage.terrain.isLevel) {
    minX += leanX * fallToGround(state, minX, groundY, leanX, top)
    maxX += leanX * fallToGround(state, maxX, groundY, leanX, top)
  }
  const height = Math.max(0, (top + bottom) / 2 - groundY)
  out.x = (minX + maxX) / 2
  out.z = place.z + weather.windZ * lean * height
  out.halfWidth = top > groundY ? Math.max((maxX - minX) / 2, 1e-6) : 1e-6
  out.halfLength = colliders[0].halfLength
  out.softness = isIndoor ? 0.02 : Math.min(LEAST_SOFTNESS + SOFTNESS_PER_METER * height, out.halfWidth, out.halfLength)
  out.isRound = colliders[0].kind === SOLID_KINDS.dome
}

/** Whether all that it was worked out from is as it was. If not, the caller must work it out again. */
function keepsFresh({ stage, weather }: State, kept: Stamped): boolean {
  const { revision } = stage.shelters
  if (kept.revision === revision && kept.windX === weather.windX && kept.windZ === weather.windZ) return true
  kept.revision = revision
  kept.windX = weather.windX
  kept.windZ = weather.windZ
  return false
}

/** Where no rain lands in the mean wind, for a shelter by itself. */
export function footprintOf(state: State, barrier: StageBarrier): Footprint {
  const footprint = (barrier.footprint ??= new Footprint())
  if (!keepsFresh(state, footprint)) project(state, barrier, footprint)
  return footprint
}

/** How far one side of a footprint must reach on under another for their soft edges to let no rain in between them. */
function lapUnder(own: Footprint, other: Footprint, isAlongX: boolean, side: number): number {
  const ahead = side * (isAlongX ? other.x - own.x : other.z - own.z)
  const ownHalf = isAlongX ? own.halfWidth : own.halfLength
  const otherHalf = isAlongX ? other.halfWidth : other.halfLength
  const gap = ahead - otherHalf - ownHalf
  if (gap > WIDEST_SEAM || ahead <= Math.abs(otherHalf - ownHalf)) return 0
  const aside = Math.abs(isAlongX ? other.z - own.z : other.x - own.x)
  const ownAcross = isAlongX ? own.halfLength : own.halfWidth
  const otherAcross = isAlongX ? other.halfLength : other.halfWidth
  const isWithin = aside + ownAcross <= otherAcross + own.softness
  const holdsOther = aside + otherAcross <= ownAcross + other.softness
  // Of a long side and a short one, the short one does all the reaching, or open ground would be kept dry.
  if (!isWithin && (holdsOther || aside > otherAcross)) return 0
  const wholeTo = isWithin && !holdsOther ? gap + other.softness : gap / 2
  return clamp(wholeTo + Math.max(own.softness, LEAST_LAP), 0, gap + 2 * otherHalf)
}

function closeSeams(state: State, own: Footprint, out: Footprint): void {
  let left = 0
  let right = 0
  let far = 0
  let near = 0
  findSheltersOver(state, own.x - own.halfWidth, own.x + own.halfWidth, neighbours)
  for (let i = 0; i < neighbours.count; i++) {
    const other = footprintOf(state, neighbours.items[i])
    if (other.isRound || Math.abs(other.z - own.z) > other.halfLength + own.halfLength + WIDEST_SEAM) continue
    if (Math.abs(other.x - own.x) > other.halfWidth + own.halfWidth + WIDEST_SEAM) continue
    left = Math.max(left, lapUnder(own, other, true, -1))
    right = Math.max(right, lapUnder(own, other, true, 1))
    far = Math.max(far, lapUnder(own, other, false, -1))
    near = Math.max(near, lapUnder(own, other, false, 1))
  }
  out.x = own.x + (right - left) / 2
  out.z = own.z + (near - far) / 2
  out.halfWidth = own.halfWidth + (right + left) / 2
  out.halfLength = own.halfLength + (near + far) / 2
  out.softness = own.softness
}

/** The ground that has a shelter's own wetness: its footprint, carried on under the roofs that it meets. */
export function patchOf(state: State, barrier: StageBarrier): Footprint {
  if (barrier.colliders[0].kind === SOLID_KINDS.dome) return footprintOf(state, barrier)
  const patch = (barrier.patch ??= new Footprint())
  if (!keepsFresh(state, patch)) closeSeams(state, footprintOf(state, barrier), patch)
  return patch
}

function fillCell(state: State, cell: PatchCell, index: number): void {
  cell.index = index
  cell.patches.clear()
  cell.rows.clear()
  findSheltersOver(state, index, index + 1, candidates)
  candidates.sort(oldestFirst)
  for (let i = 0; i < candidates.count; i++) {
    const patch = patchOf(state, candidates.items[i])
    // An ellipse's soft edge is as much wider along x as the ellipse is.
    const fringe = patch.softness * (patch.isRound ? Math.max(1, patch.halfWidth / patch.halfLength) : 1)
    if (Math.abs(patch.x - index - 0.5) > patch.halfWidth + fringe + 0.5) continue
    cell.patches.push(patch)
    cell.rows.push(rowOf(state.tables.shelter, candidates.items[i].handle))
  }
}

/** The patches that may reach x. A wind or a tall roof makes it no slower. */
export function patchesNear(state: State, x: number): PatchCell {
  const { patchCells } = state.stage
  const index = Math.floor(x)
  const cell = patchCells[index & (patchCells.length - 1)]
  if (!keepsFresh(state, cell) || cell.index !== index) fillCell(state, cell, index)
  return cell
}

/** From 0 outside to 1 inside. Has a twin in shaders/lib/wet-map.glsl. */
export function shareIn(footprint: Footprint, x: number, z: number): number {
  const { halfWidth, halfLength, softness } = footprint
  const offX = Math.abs(x - footprint.x)
  const offZ = Math.abs(z - footprint.z)
  const inset = footprint.isRound
    ? (1 - length2(offX / halfWidth, offZ / halfLength)) * Math.min(halfWidth, halfLength)
    : Math.min(halfWidth - offX, halfLength - offZ)
  return inset <= -softness ? 0 : inset >= softness ? 1 : smoothstep(-softness, softness, inset)
}
