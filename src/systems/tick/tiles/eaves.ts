// What the water on top maps does near the camera: it drips from eaves, and feet make rings in it.

import { List } from '../../../ecs/list'
import { roundAtRandom } from '../../../math/random'
import { length2 } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { EXPOSURES, sharedRow } from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import type { Plan } from '../../../state/level'
import type { StageCapsule } from '../../../state/parts'
import type { TileMap, TopFile } from '../../../state/tile-map'
import { dripAt } from '../rain-sim/drips'

/** Drips a second from a metre of eave, by the root of what its roof sheds in mm/h. */
const DRIPS_PER_METER = 0.8
const MOST_DRIPS_PER_METER = 4
/** Each column is asked in one tick of so many. */
const TURNS = 16
/** With more cells of one map than this in the rain's box, a drip is too small to see. */
const MOST_CELLS = 40_000
/** In metres: a drip leaves this far before its eave, which has at least so much air under it. */
const AHEAD = 0.1
const LEAST_FALL = 1.2
/** A foot makes a ring once in each such way, and reaches a floor that is this far off. In metres. */
const STRIDE = 0.55
const FOOT_REACH = 0.12

const maps = new List<TopFile>()
const capsules = new List<StageCapsule>()
const wet = new Wetness()

function coverOf(map: TileMap, column: number, row: number): number {
  const kind = map.kindAt(column, row).fromAbove
  return kind ? Math.max(map.heightOf(kind), map.roofOf(kind)) : 0
}

/** Only the near edge, since the rest of a house hides what falls from the others. */
function dripOffCell(state: TileState, plan: Plan, map: TileMap, column: number, row: number): void {
  const height = coverOf(map, column, row)
  if (height - coverOf(map, column, row + 1) < LEAST_FALL) return
  const open = sharedRow(state, map.kindAt(column, row).substanceIndex, EXPOSURES.open)
  const shed = state.pools.tileWetness.shedMmPerHour[open]
  if (shed === 0) return
  const random = state.random.rainSim
  const perSecond = map.size * Math.min(DRIPS_PER_METER * Math.sqrt(shed), MOST_DRIPS_PER_METER)
  const z = map.z + (row + 1) * map.size + AHEAD
  for (let left = roundAtRandom((perSecond * TURNS) / state.clock.tickRate, random); left > 0; left--) {
    const x = map.x + (column + (random() < 0.5 ? 0.2 : 0.7)) * map.size
    if (map.y + height - plan.coverY(x, z) >= LEAST_FALL) dripAt(state, x, map.y + height, z)
  }
}

export function dripOffEaves(state: TileState, plan: Plan): void {
  const { x, halfWidth, farZ, nearZ } = state.rainBox
  state.topMaps.find(x - halfWidth, x + halfWidth, maps, farZ, nearZ)
  for (let i = 0; i < maps.count; i++) {
    const { map } = maps.items[i]
    const first = Math.max(0, Math.floor((x - halfWidth - map.x) / map.size))
    const end = Math.min(map.columns, Math.ceil((x + halfWidth - map.x) / map.size))
    const firstRow = Math.max(0, Math.floor((farZ - map.z) / map.size))
    const endRow = Math.min(map.rows, Math.ceil((nearZ - map.z) / map.size))
    if ((end - first) * (endRow - firstRow) > MOST_CELLS) continue
    for (let column = first + (state.clock.tick % TURNS); column < end; column += TURNS)
      for (let row = firstRow; row < endRow; row++) dripOffCell(state, plan, map, column, row)
  }
}

/** This only feeds the picture, so it draws no random number and writes no table. */
export function stepInWater(state: TileState, plan: Plan): void {
  const { rainBox: box, stage, clock } = state
  stage.capsules.find(box.x - box.halfWidth, box.x + box.halfWidth, capsules)
  for (let i = 0; i < capsules.count; i++) {
    const capsule = capsules.items[i]
    const { footX: x, footY, z } = capsule
    if (z < box.farZ || z > box.nearZ || length2(x - capsule.kickedX, z - capsule.kickedZ) < STRIDE) continue
    capsule.kickedX = x
    capsule.kickedZ = z
    const y = plan.floorY(x, footY + FOOT_REACH, z)
    if (footY - y > FOOT_REACH || clock.tick === 0 || plan.readFloor(wet).pooledMm === 0) continue
    const kick = state.kicks.next()
    kick.tick = clock.tick
    kick.x = x
    kick.y = y
    kick.z = z
    kick.strength = 1
  }
}
