// What stops drops, as solids.
import { SHELTER_SHAPES } from '../../../components/shelter'
import { rowOf } from '../../../ecs/entities'
import { length2 } from '../../../math/scalar'
import type { Substance } from '../../../physics/substances'
import { SOLID_KINDS } from '../../../physics/sweep'
import { substanceOr } from '../../../queries/ground'
import { Collider, type StageBarrier } from '../../../state/parts'
import type { State } from '../../../state/state'

/** A dome on edge would have no rim to speak of. */
const LEAST_TILT_COSINE = 0.02

/** Places a barrier's collider by a middle and an axis in its entity's own axes. */
function placeCollider(barrier: StageBarrier, index: number, kind: number, x: number, y: number): Collider {
  const { place, colliders } = barrier
  const collider = (colliders[index] ??= new Collider(barrier.handle))
  collider.kind = kind
  collider.x = place.x + place.scale * (x * place.cos - y * place.sin)
  collider.y = place.y + place.scale * (x * place.sin + y * place.cos)
  collider.z = place.z
  collider.radius = collider.slopeZ = collider.domeHeight = 0
  return collider
}

function setAxis({ place }: StageBarrier, collider: Collider, x: number, y: number, length: number): void {
  collider.axisX = place.scale * (x * place.cos - y * place.sin)
  collider.axisY = place.scale * (x * place.sin + y * place.cos)
  collider.halfLength = (place.scale * length) / 2
}

function setBox(barrier: StageBarrier, index: number, width: number, height: number, length: number): void {
  const box = placeCollider(barrier, index, SOLID_KINDS.box, 0, height / 2)
  setAxis(barrier, box, width / 2, 0, length)
  box.radius = (barrier.place.scale * height) / 2
}

function bound(collider: Collider): void {
  const { kind, axisX, axisY, radius } = collider
  const isCapsule = kind === SOLID_KINDS.capsule
  const across = kind === SOLID_KINDS.box ? radius / length2(axisX, axisY) : 0
  const middleX = collider.x + (isCapsule ? axisX / 2 : 0)
  const middleY = collider.y + (isCapsule ? axisY / 2 : 0)
  const reachX = isCapsule ? Math.abs(axisX) / 2 + radius : Math.abs(axisX) + Math.abs(axisY) * across
  const reachY = isCapsule ? Math.abs(axisY) / 2 + radius : Math.abs(axisY) + Math.abs(axisX) * across
  const tilt = Math.abs(collider.slopeZ) * collider.halfLength
  collider.minX = middleX - reachX
  collider.maxX = middleX + reachX
  collider.bottom = middleY - reachY - tilt
  collider.top = middleY + reachY + tilt + collider.domeHeight
}

/** Returns how far it reaches either side of its place. */
function finish(barrier: StageBarrier, count: number, substance: Substance): number {
  const { colliders, place } = barrier
  let reach = 0
  colliders.length = count
  barrier.bottom = Infinity
  barrier.top = -Infinity
  for (let i = 0; i < count; i++) {
    const collider = colliders[i]
    bound(collider)
    collider.substance = substance
    barrier.bottom = Math.min(barrier.bottom, collider.bottom)
    barrier.top = Math.max(barrier.top, collider.top)
    reach = Math.max(reach, place.x - collider.minX, collider.maxX - place.x)
  }
  return reach
}

/** Returns how many planks it has. */
function stageRoof({ tables: { shelter } }: State, barrier: StageBarrier, row: number): number {
  const line = barrier.line.of(shelter.line[row])
  const halfWidth = shelter.width[row] / 2
  const count = Math.max(1, line.length - 1)
  for (let i = 0; i < count; i++) {
    const fromX = line.length > 0 ? line[i][0] : -halfWidth
    const toX = line.length > 0 ? line[i + 1][0] : halfWidth
    const fromY = (line.length > 0 ? line[i][1] : 0) + shelter.slopeX[row] * fromX
    const toY = (line.length > 0 ? line[i + 1][1] : 0) + shelter.slopeX[row] * toX
    const plank = placeCollider(barrier, i, SOLID_KINDS.plank, (fromX + toX) / 2, (fromY + toY) / 2)
    setAxis(barrier, plank, (toX - fromX) / 2, (toY - fromY) / 2, shelter.length[row])
    plank.slopeZ = shelter.slopeZ[row]
  }
  return count
}

/** A turned dome is sheared, so that its top stays over its middle. */
function stageDome({ tables: { shelter } }: State, barrier: StageBarrier, row: number): void {
  const halfWidth = shelter.width[row] / 2
  const dome = placeCollider(barrier, 0, SOLID_KINDS.dome, 0, 0)
  setAxis(barrier, dome, halfWidth, shelter.slopeX[row] * halfWidth, shelter.length[row])
  if (dome.axisX < 0) dome.axisY *= -1
  dome.axisX = Math.max(Math.abs(dome.axisX), LEAST_TILT_COSINE * Math.abs(dome.axisY))
  dome.slopeZ = shelter.slopeZ[row]
  dome.domeHeight = barrier.place.scale * shelter.height[row]
}

export function stageShelter(state: State, barrier: StageBarrier, row: number): number {
  const { stage } = state
  const { shelter } = state.tables
  const shape = SHELTER_SHAPES[shelter.shape[row]]
  barrier.isIndoor = shape === 'indoor'
  barrier.skyLight = shelter.skyLight[row]
  if (shape === 'indoor') setBox(barrier, 0, shelter.width[row], shelter.height[row], shelter.length[row])
  if (shape === 'dome') stageDome(state, barrier, row)
  const count = shape === 'flat' ? stageRoof(state, barrier, row) : 1
  const reach = finish(barrier, count, substanceOr(state, barrier.handle, shelter.substance[row]))
  stage.highestShelter = Math.max(stage.highestShelter, barrier.top)
  stage.hasRooms ||= barrier.isIndoor
  return reach
}

/** Its capsule if it has one, since that is the closer fit; else its sprite. */
export function stageObstacle(state: State, barrier: StageBarrier, row: number): number {
  const { wettable, sprite } = state.tables
  const capsule = state.stage.capsules.byHandle.get(barrier.handle)
  const spriteRow = rowOf(sprite, barrier.handle)
  if (capsule) {
    const collider = placeCollider(barrier, 0, SOLID_KINDS.capsule, 0, 0)
    collider.x = capsule.x
    collider.y = capsule.y
    collider.axisX = capsule.axisX
    collider.axisY = capsule.axisY
    collider.halfLength = collider.radius = capsule.radius
  } else if (spriteRow >= 0) {
    setBox(barrier, 0, sprite.width[spriteRow], sprite.height[spriteRow], wettable.thickness[row])
  }
  return finish(barrier, capsule || spriteRow >= 0 ? 1 : 0, substanceOr(state, barrier.handle, wettable.substance[row]))
}
