import { rowOf } from '../../../ecs/entities'
import { cosDeg, sinDeg } from '../../../math/portable'
import { clamp } from '../../../math/scalar'
import { callAll } from '../../../state/kit'
import { Place } from '../../../state/stage'
import type { State } from '../../../state/state'
import { adaptEye } from './eye'
import { stageParts } from './parts'
import { buildView } from './view'

const ORIGIN = new Place(0)

/** Nested scales multiply without end. Past these, neighbouring strips of the level could not be told apart. */
const FARTHEST = 1e12
const LARGEST_SCALE = 1e6

export function stageBuild(state: State): void {
  refreshStage(state)
  if (state.rollback) return
  buildView(state)
  adaptEye(state)
}

/** Stages what has changed, and whatever it carries. The rest of the level costs nothing. */
export function refreshStage(state: State): void {
  const { stale } = state.stage
  if (stale.count === 0) return
  for (let i = 0; i < stale.count; i++) {
    const place = stale.items[i]
    if (place.isStale && !hasStaleAncestor(place)) stageFamily(state, place)
  }
  stale.clear()
  callAll(state.kit.hooks.staged, state)
}

/** For an air body that has moved. Thousands do in each tick, so a plain one is staged at once, by a shorter way. */
export function stageMoved(state: State, place: Place, positionRow: number): void {
  if (!place.plate || place.isStale || place.children.length > 0) return state.stage.markStale(place.handle)
  locate(state, place, positionRow)
  const { x, y, plate, plateReach } = place
  state.stage.sprites.file(plate, x - plateReach, x + plateReach, y - plate.reachY, y + plate.reachY)
}

function hasStaleAncestor(place: Place): boolean {
  for (let above = place.parent; above; above = above.parent) if (above.isStale) return true
  return false
}

function stageFamily(state: State, place: Place): void {
  if (!place.isGone) locate(state, place, rowOf(state.tables.position, place.handle))
  stageParts(state, place)
  place.isStale = place.isNew = false
  for (let i = 0; i < place.children.length; i++) stageFamily(state, place.children[i])
}

function locate(state: State, place: Place, row: number): void {
  const { position } = state.tables
  const parent = place.parent ?? ORIGIN
  const offsetX = position.x[row] * parent.cos - position.y[row] * parent.sin
  const offsetY = position.x[row] * parent.sin + position.y[row] * parent.cos
  const x = clamp(parent.x + parent.scale * offsetX, -FARTHEST, FARTHEST)
  const y = clamp(parent.y + parent.scale * offsetY, -FARTHEST, FARTHEST)
  const z = clamp(parent.z + parent.scale * position.z[row], -FARTHEST, FARTHEST)
  const scale = clamp(parent.scale * position.scale[row], 1 / LARGEST_SCALE, LARGEST_SCALE)
  const rotationDeg = parent.rotationDeg + position.rotationDeg[row]
  if (x === place.x && y === place.y && z === place.z && scale === place.scale && rotationDeg === place.rotationDeg)
    return

  const { motion } = place
  const tick = state.stepping && !place.isNew ? state.clock.tick : -1
  if (tick !== place.movedInTick) motion.x = motion.y = motion.z = motion.scale = motion.rotationDeg = 0
  place.movedInTick = tick
  motion.x += x - place.x
  motion.y += y - place.y
  motion.z += z - place.z
  motion.scale += scale - place.scale
  motion.rotationDeg += rotationDeg - place.rotationDeg

  place.x = x
  place.y = y
  place.z = z
  state.stage.nearestZ = Math.max(state.stage.nearestZ, z)
  place.scale = scale
  place.rotationDeg = rotationDeg
  place.cos = cosDeg(rotationDeg)
  place.sin = sinDeg(rotationDeg)
}
