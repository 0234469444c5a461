// In a level, a body meets tiles and shelters. On the street it meets only the ground, as its replays expect.

import { List } from '../../../ecs/list'
import { Way } from '../../../physics/shadow'
import { MISS, contact, sweep } from '../../../physics/sweep'
import { type FloorValues, floorAt } from '../../../queries/floor'
import { frictionAt } from '../../../queries/ground'
import type { WindblownState } from '../../../state/features'
import { type Level, MEETS, type Plan } from '../../../state/level'
import type { StageBarrier } from '../../../state/parts'
import type { Body, Flights } from './flight'

/** A body keeps this far off what it meets, in metres. */
const GAP = 0.002
/** It stays on what faces up by at least this much, and glances off the rest. */
const FLATTEST_WALL = 0.6
/** One that is found inside a tile is put on top of it, if that is within this many metres. */
const DEEPEST_BURIAL = 0.5

const way = new Way()
const normal = { x: 0, y: 0, z: 0 }
const shelters = new List<StageBarrier>()
const floor: FloorValues = { y: 0, substance: '', waterMm: 0, snowMm: 0, friction: 0 }

export function restingHeight(state: WindblownState, { x, y, z }: Body): number {
  const { level, terrain, plan } = state.stage
  if (plan && !level) return Math.max(plan.floorY(x, y + GAP, z), terrain.heightAt(x))
  return level ? floorAt(state, x, y + (level.isSolid(x, y) ? DEEPEST_BURIAL : GAP), z, floor).y : terrain.heightAt(x)
}

export function frictionUnder(state: WindblownState, { x, y, z }: Body): number {
  return state.stage.level || state.stage.plan ? floorAt(state, x, y, z, floor).friction : frictionAt(state, x, z)
}

function nearer(first: number, at: number): number {
  if (at === MISS || at >= first) return first
  Object.assign(normal, contact)
  return at
}

function firstMet({ stage }: WindblownState, level: Level): number {
  let first = nearer(Infinity, level.sweep(way, MEETS.SOLID))
  stage.shelters.find(Math.min(way.x, way.x + way.alongX), Math.max(way.x, way.x + way.alongX), shelters)
  for (let i = 0; i < shelters.count; i++) {
    const { colliders } = shelters.items[i]
    for (let n = 0; n < colliders.length; n++) {
      const at = sweep(colliders[n], way)
      if (at > 0) first = nearer(first, at) // it may leave a room or a dome that it is in
    }
  }
  return first
}

/** Cuts a body's flight short at the first solid since a point. Returns whether it has landed there. */
export function stopAtSolids(
  state: WindblownState,
  level: Level,
  rows: Flights,
  body: Body,
  x: number,
  y: number,
  z: number,
): boolean {
  way.alongX = body.x - (way.x = x)
  way.alongY = body.y - (way.y = y)
  way.alongZ = body.z - (way.z = z)
  const at = firstMet(state, level)
  if (at === Infinity) return false
  body.x = x + way.alongX * at + GAP * normal.x
  body.y = y + way.alongY * at + GAP * normal.y
  body.z = z + way.alongZ * at + GAP * normal.z
  const restY = restingHeight(state, body)
  if (normal.y >= FLATTEST_WALL && restY > body.y - 4 * GAP) {
    body.y = restY
    return true
  }
  const { row } = body
  const into = Math.min(0, rows.velocityX[row] * normal.x + rows.velocityY[row] * normal.y)
  rows.velocityX[row] -= into * normal.x
  rows.velocityY[row] -= into * normal.y
  // It slides on along the surface, or the wind would pin it there.
  const drop = Math.min(0, way.alongY * (1 - at))
  if (at > 0 && !level.isSolid(body.x, body.y + drop)) body.y += drop * Math.abs(normal.x)
  if (at === 0) body.y = y
  return false
}

/** The same among walls and roofs that are seen from above. A body that meets a wall slides down it. */
export function stopAtPlan(plan: Plan, rows: Flights, body: Body, x: number, y: number, z: number): boolean {
  if (plan.isSolid(body.x, y, body.z) && !plan.isSolid(x, y, z)) {
    body.x = x
    body.z = z
    rows.velocityX[body.row] = rows.velocityZ[body.row] = 0
  }
  const floorY = plan.floorY(body.x, y, body.z)
  if (body.y > floorY) return false
  body.y = floorY
  return true
}
