import { vec2, vec4 } from 'gl-matrix'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { Target, red } from '../../../gpu/target'
import { length2 } from '../../../math/scalar'
import { SOLID_KINDS } from '../../../physics/sweep'
import { LEAN_PER_WIND } from '../../../queries/cover'
import coverShader from '../../../shaders/rain-cover.glsl'
import type { Collider, StageBarrier } from '../../../state/parts'
import type { Box } from '../../tick/rain-sim/box'
import { Pose } from '../gather/pose'
import { SHELTER_FACE } from '../layouts/shelter-face'
import type { Scene } from '../scene'

const FIELD = SHELTER_FACE.at

/** Half the length of a roof that covers every depth, in metres. */
export const ENDLESS = 20_000
/** From the side, the map is one row for all depths, and this long. */
const SIDE_LENGTH = 2000

const pose = new Pose()

/** `pose` says how far from its place the collider is drawn. */
function addFaces(records: Records, collider: Collider, isEndless: boolean): void {
  const { axisX, axisY, radius } = collider
  const halfLength = isEndless ? ENDLESS : collider.halfLength
  const x = collider.x + pose.x
  const y = collider.y + pose.y
  const z = collider.z + pose.z
  const upX = (-axisY * radius) / length2(axisX, axisY)
  const upY = (axisX * radius) / length2(axisX, axisY)
  let at = records.begin(SHELTER_FACE)
  records.put3(at + FIELD.center, x + upX, y + upY, z)
  records.data[at + FIELD.domeHeight] = collider.domeHeight
  records.put3(at + FIELD.halfU, axisX, axisY, 0)
  records.put3(at + FIELD.halfV, 0, isEndless ? 0 : collider.slopeZ * halfLength, halfLength)
  for (let side = -1; side <= 1 && collider.kind === SOLID_KINDS.box; side += 2) {
    at = records.begin(SHELTER_FACE)
    records.put3(at + FIELD.center, x + side * axisX, y + side * axisY, z)
    records.put3(at + FIELD.halfU, upX, upY, 0)
    records.put3(at + FIELD.halfV, 0, 0, halfLength)
    at = records.begin(SHELTER_FACE)
    records.put3(at + FIELD.center, x, y, z + side * halfLength)
    records.put3(at + FIELD.halfU, upX, upY, 0)
    records.put3(at + FIELD.halfV, axisX, axisY, 0)
  }
}

/** Returns what draws the shelters over a box into the cover map. The box's y is the picture's. */
export function createCover({ device, state, sight, hooks }: Scene): (box: Box) => void {
  const map = new Target(device, [red('u_cover')])
  const records = new Records(device, 'u_shelters')
  const faces = device.pass(coverShader, { blend: 'max' })
  const area = device.vector('u_coverArea', 4)
  const heights = device.vector('u_coverHeights', 2)
  const lean = device.vector('u_rainLean', 2)
  const near = new List<StageBarrier>()
  let isClear = false

  return (box) => {
    const { air, stage } = state
    const height = box.top - box.bottom
    vec2.set(lean, air.windX * LEAN_PER_WIND, sight.isSide ? 0 : air.windZ * LEAN_PER_WIND)
    const driftX = lean[0] * height
    const driftZ = lean[1] * height
    const depth = sight.isSide ? SIDE_LENGTH : box.nearZ - box.farZ + Math.abs(driftZ)
    vec4.set(
      area,
      Math.min(0, driftX) - box.halfWidth,
      sight.isSide ? -depth / 2 : box.farZ + Math.min(0, driftZ),
      2 * box.halfWidth + Math.abs(driftX),
      depth,
    )
    vec2.set(heights, box.bottom - 0.01, 1.05 * height)

    const reach = box.halfWidth + Math.abs(lean[0]) * Math.max(0, stage.highestShelter - sight.baseY - box.bottom)
    stage.shelters.find(sight.x - reach, sight.x + reach, near)
    records.size = 0
    for (let i = 0; i < near.count; i++) {
      const { place, colliders, top } = near.items[i]
      const reachZ = colliders[0].halfLength + Math.abs(lean[1]) * Math.max(0, top - sight.baseY - box.bottom)
      if (!sight.isSide && (colliders[0].z - reachZ > box.nearZ || colliders[0].z + reachZ < box.farZ)) continue
      sight.pose(place, pose)
      pose.x -= place.x
      pose.y -= place.y
      pose.z -= place.z
      for (let n = 0; n < colliders.length; n++) addFaces(records, colliders[n], sight.isSide)
    }
    for (let i = 0; i < hooks.gatherCover.length; i++) hooks.gatherCover[i](records, box)
    if (records.size === 0 && isClear) return
    records.upload()
    if (records.size > 0) map.resize(sight.isSide ? 2048 : 1024, sight.isSide ? 1 : 256)
    map.clear()
    faces(map, records.size / SHELTER_FACE.texels)
    isClear = records.size === 0
  }
}
