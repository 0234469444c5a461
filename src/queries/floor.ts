// The floor under a point, be it the street, a roof or a tile.

import { rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { Wetness } from '../physics/balance'
import { Way, blockDistance } from '../physics/shadow'
import { ICE, type Substance } from '../physics/substances'
import { MISS, sweep } from '../physics/sweep'
import type { Collider, StageBarrier, StageBlock } from '../state/parts'
import type { State } from '../state/state'
import { type GroundValues, frictionOf, groundAt, groundSubstance, readWetness } from './ground'

export interface FloorValues {
  /** Its height; -Infinity if there is no floor. */
  y: number
  /** Its name; empty if there is no floor. */
  substance: string
  /** The film on it, or the depth of the puddle there. */
  waterMm: number
  /** As melted water. */
  snowMm: number
  /** Under a rubber sole. */
  friction: number
}

/** A point this near a floor, in metres, is on it. */
const ON_FLOOR = 1e-6
const DRY = new Wetness()

const shelters = new List<StageBarrier>()
const blocks = new List<StageBlock>()
const way = new Way()
const wet = new Wetness()
const found: GroundValues = { y: 0, slope: 0, waterMm: 0, soakedMm: 0, standingMm: 0, snowMm: 0, iceMm: 0 }
const roof = { y: 0, collider: undefined as Collider | undefined }

/** Sets `roof` to the highest at or below a point. */
export function findRoof({ stage }: State, x: number, y: number, z: number): typeof roof {
  roof.y = -Infinity
  roof.collider = undefined
  if (stage.shelters.isEmpty) return roof
  stage.shelters.find(x, x, shelters)
  for (let i = 0; i < shelters.count; i++) {
    const { colliders, top, bottom } = shelters.items[i]
    way.x = x
    way.y = top + 1
    way.z = z
    way.alongY = bottom - top - 2
    for (let n = 0; n < colliders.length; n++) {
      const at = sweep(colliders[n], way)
      const height = way.y + way.alongY * at
      if (at === MISS || height > y + ON_FLOOR || height <= roof.y) continue
      roof.y = height
      roof.collider = colliders[n]
    }
  }
  return roof
}

function take({ waterMm, snowMm, iceMm }: Wetness, standingMm: number): void {
  found.waterMm = waterMm
  found.standingMm = standingMm
  found.snowMm = snowMm
  found.iceMm = iceMm
}

/** Fills in `found`, and returns the floor's substance if there is one. */
function findFloor(state: State, x: number, y: number, z: number): Substance | undefined {
  const { level, liquid, terrain, plan } = state.stage
  const { wettable } = state.tables
  const { y: roofY, collider } = findRoof(state, x, y, z)
  const iceY = liquid?.find(x, y + ON_FLOOR) && liquid.isFrozen && liquid.topY <= y + ON_FLOOR ? liquid.topY : -Infinity
  const groundY = level ? Math.max(level.floorY(x, y), iceY) : terrain.heightAt(x)
  const isOverGround = level ? groundY > -Infinity : groundY <= y + ON_FLOOR
  const planY = plan ? plan.floorY(x, y, z) : -Infinity
  if (plan && planY > roofY && (planY >= groundY || !isOverGround)) {
    const { substance } = plan.met
    take(plan.readFloor(wet), wet.pooledMm)
    found.y = planY
    return substance
  }
  if (collider && !(isOverGround && groundY >= roofY)) {
    const row = rowOf(wettable, collider.handle)
    take(row < 0 ? DRY : readWetness(wettable, row, wet), 0)
    found.y = roofY
    return collider.substance
  }
  found.y = isOverGround ? groundY : -Infinity
  if (!isOverGround) return void take(DRY, 0)
  if (!level) return groundAt(state, x, z, found) && groundSubstance(state)
  if (groundY === iceY) {
    take(DRY, 0)
    return ICE
  }
  const { substance } = level.met
  take(level.readFloor(wet), wet.pooledMm)
  if (liquid?.find(x, groundY + ON_FLOOR)) found.standingMm = Math.max(found.standingMm, 1000 * (liquid.topY - groundY))
  return substance
}

export function floorAt(state: State, x: number, y: number, z: number, out: FloorValues): FloorValues {
  const substance = findFloor(state, x, y, z)
  out.y = found.y
  out.substance = substance?.name ?? ''
  out.waterMm = Math.max(found.waterMm, found.standingMm)
  out.snowMm = found.snowMm
  out.friction = substance ? frictionOf(substance, found) : 0
  return out
}

/** In a tile, in a block, or under the street. */
export function solidAt({ stage }: State, x: number, y: number, z: number): boolean {
  if (stage.level ? stage.level.isSolid(x, y) : y < stage.terrain.heightAt(x)) return true
  if (stage.plan?.isSolid(x, y, z)) return true
  if (stage.blocks.isEmpty) return false
  stage.blocks.find(x, x, blocks)
  for (let i = 0; i < blocks.count; i++) if (blockDistance(blocks.items[i], x, y, z) < 0) return true
  return false
}
