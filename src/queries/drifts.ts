// Walls move lying snow: it piles up in their lee, and is scoured from before them.
import { List } from '../ecs/list'
import { length2 } from '../math/scalar'
import { Drift, LONGEST_DRIFT, SNOW_METERS_PER_MM, driftGain, driftStrength, TALLEST_WALL } from '../physics/snow'
import type { StageBarrier, StageBlock } from '../state/parts'
import { SOLID_KINDS } from '../physics/sweep'
import type { State } from '../state/state'

/** Wind passes under what begins higher up than this, and over what is lower. */
const HIGHEST_FOOT = 0.3
const LOWEST_WALL = 0.3

const blocks = new List<StageBlock>()
const obstacles = new List<StageBarrier>()
const drifts = new List<Drift>()
const box = { minX: 0, maxX: 0, bottom: 0, top: 0, z: 0, halfLength: 0 }

function boxOf({ x, y, z, halfLength, edges }: StageBlock): typeof box {
  box.minX = box.bottom = Infinity
  box.maxX = box.top = -Infinity
  for (let i = 0; i < edges.length; i += 4) {
    box.minX = Math.min(box.minX, x + edges[i])
    box.maxX = Math.max(box.maxX, x + edges[i])
    box.bottom = Math.min(box.bottom, y + edges[i + 1])
    box.top = Math.max(box.top, y + edges[i + 1])
  }
  box.z = z
  box.halfLength = halfLength
  return box
}

function addDrift({ stage, weather }: State, wall: typeof box, snowMm: number): void {
  const x = (wall.minX + wall.maxX) / 2
  const groundY = stage.terrain.heightAt(x)
  if (wall.bottom - groundY > HIGHEST_FOOT || wall.top - groundY < LOWEST_WALL) return
  const drift = drifts.items[drifts.count] ?? new Drift()
  const speed = length2(weather.snowWindX, weather.snowWindZ)
  const halfWidth = (wall.maxX - wall.minX) / 2
  drift.x = x
  drift.z = wall.z
  drift.windX = weather.snowWindX / speed
  drift.windZ = weather.snowWindZ / speed
  drift.halfAlong = Math.abs(drift.windX) * halfWidth + Math.abs(drift.windZ) * wall.halfLength
  drift.halfAcross = Math.abs(drift.windZ) * halfWidth + Math.abs(drift.windX) * wall.halfLength
  drift.height = Math.min(wall.top - groundY, TALLEST_WALL)
  drift.strength = driftStrength(speed, drift.height, snowMm * SNOW_METERS_PER_MM)
  drifts.push(drift)
}

/** Those that reach between two x, where so much snow lies in the open. A wall is a block, or a sprite that stops rain. */
export function findDrifts(state: State, fromX: number, toX: number, snowMm: number): List<Drift> {
  const { stage, weather } = state
  drifts.clear()
  if (snowMm === 0 || length2(weather.snowWindX, weather.snowWindZ) < 1e-3) return drifts
  stage.blocks.find(fromX - LONGEST_DRIFT, toX + LONGEST_DRIFT, blocks)
  for (let i = 0; i < blocks.count; i++) addDrift(state, boxOf(blocks.items[i]), snowMm)
  stage.obstacles.find(fromX - LONGEST_DRIFT, toX + LONGEST_DRIFT, obstacles)
  for (let i = 0; i < obstacles.count; i++) {
    const { handle, colliders } = obstacles.items[i]
    if (colliders[0]?.kind === SOLID_KINDS.box && !stage.blocks.byHandle.has(handle))
      addDrift(state, colliders[0], snowMm)
  }
  return drifts
}

/** What the snow at a place is multiplied by. */
export function driftGainAt(state: State, x: number, z: number, snowMm: number): number {
  const found = findDrifts(state, x, x, snowMm)
  let gain = 1
  for (let i = 0; i < found.count; i++) gain *= driftGain(found.items[i], x, z)
  return gain
}
