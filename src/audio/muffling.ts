// What stands between the listener and a source.
import { List } from '../ecs/list'
import { Way, blockDistance, blockVisibility } from '../physics/shadow'
import { MISS, sweep } from '../physics/sweep'
import { mix } from '../math/scalar'
import { MEETS } from '../state/level'
import type { StageBarrier, StageBlock } from '../state/parts'
import type { State } from '../state/state'
import type { Spot } from './ear'

/** The share of a clear way that each leaves. */
const PAST_WALL = 0.15
const PAST_SCREEN = 0.6

/** Sound bends round corners, so a block's shadow is as soft as that of a light of this radius. */
const BEND_METERS = 0.7

/** The way ends this far over a source, so that one lying on a roof or a slope is not behind it. */
const CLEARANCE = 0.05
const GROUND_PROBES = 8

const blocks = new List<StageBlock>()
const barriers = new List<StageBarrier>()
const out = Object.assign(new Way(), { radius: BEND_METERS })
const back = new Way()

function aim(ear: Spot, source: Spot): void {
  out.x = ear.x
  out.y = ear.y
  out.z = ear.z
  back.x = source.x
  back.y = source.y + CLEARANCE
  back.z = source.z
  back.alongX = -(out.alongX = back.x - out.x)
  back.alongY = -(out.alongY = back.y - out.y)
  back.alongZ = -(out.alongZ = back.z - out.z)
}

/** A solid that holds either end is that end's own body. */
function pastBlocks(): number {
  let open = 1
  for (let i = 0; i < blocks.count; i++) {
    const block = blocks.items[i]
    if (blockDistance(block, out.x, out.y, out.z) <= 0 || blockDistance(block, back.x, back.y, back.z) <= 0) continue
    open *= mix(PAST_WALL, 1, blockVisibility(block, out))
  }
  return open
}

function pastBarriers(): number {
  let open = 1
  for (let i = 0; i < barriers.count; i++) {
    const { colliders, isIndoor } = barriers.items[i]
    for (const collider of colliders) {
      const at = sweep(collider, out)
      if (at === MISS) continue
      const endsInside = Number(at === 0) + Number(sweep(collider, back) === 0)
      if (isIndoor) open *= PAST_WALL ** (2 - endsInside)
      else if (endsInside === 0) open *= PAST_SCREEN
    }
  }
  return open
}

function pastGround({ stage: { terrain, level, plan } }: State): number {
  // An ear that only follows the camera is often inside a house.
  if (plan && !plan.isSolid(out.x, out.y, out.z) && plan.lightPassed(out, false) === 0) return PAST_WALL
  if (level) return level.sweep(out, MEETS.STOPS_RAIN) === MISS ? 1 : PAST_WALL
  for (let i = 1; !terrain.isLevel && i < GROUND_PROBES; i++) {
    const at = i / GROUND_PROBES
    if (terrain.heightAt(out.x + out.alongX * at) > out.y + out.alongY * at + BEND_METERS) return PAST_WALL
  }
  return 1
}

export const MUFFLED = { gain: 0.2, cutoffHz: 400 }

/** From 0 for a clear way toward 1 for many walls. */
export function mufflingBetween(state: State, ear: Spot, source: Spot): number {
  const { stage } = state
  const minX = Math.min(ear.x, source.x) - BEND_METERS
  const maxX = Math.max(ear.x, source.x) + BEND_METERS
  aim(ear, source)
  stage.blocks.find(minX, maxX, blocks)
  stage.shelters.find(minX, maxX, barriers)
  const open = pastBlocks() * pastBarriers() * pastGround(state)
  stage.obstacles.find(minX, maxX, barriers)
  return 1 - open * pastBarriers()
}
