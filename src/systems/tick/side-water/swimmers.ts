// Capsules that go into the water and come out.

import { rowOf } from '../../../ecs/entities'
import { clamp, length2 } from '../../../math/scalar'
import { substanceOr } from '../../../queries/ground'
import type { SideLiquid } from '../../../queries/side-water'
import type { SideWaterState } from '../../../state/features'
import type { StageCapsule } from '../../../state/parts'
import { wake } from './rows'

const [UNKNOWN, OUT, IN] = [0, 1, 2]
/** A foot is in the water from this depth, in metres, until it is clear of it. */
const WADING = 0.03
/** In m/s: the speed of the largest splash, and one that is no motion but a jump to another place. */
const FULL_SPEED = 9
const TELEPORT_SPEED = 200
/** What the largest splash pushes aside, in m²/s, and at most how fast. */
const PUSHED_FLUX = 0.9
const FASTEST_PUSH = 1.5
const KICKS = 5

function soakThrough(state: SideWaterState, { handle, place }: StageCapsule): void {
  const { wettable } = state.tables
  const owner = rowOf(wettable, handle) < 0 && place.parent ? place.parent.handle : handle
  const row = rowOf(wettable, owner)
  if (row < 0) return
  const { holdsMm, porosity } = substanceOr(state, owner, wettable.substance[row])
  wettable.gainedMm[row] += holdsMm * (1 + porosity) - wettable.waterMm[row] - wettable.soakedMm[row]
  wettable.waterMm[row] = holdsMm
  wettable.soakedMm[row] = holdsMm * porosity
}

/** Sends the water away to both sides of the run that was last found. */
function makeWaves(state: SideWaterState, { water, run }: SideLiquid, strength: number): void {
  if (!water || !run) return
  const openings = water.openingsOf(run)
  for (let i = 0; i < openings.length; i++) {
    const opening = openings[i]
    const meters = (Math.min(run.level, opening.top) - opening.sill) * water.size
    if (meters <= 0 || opening.beyond(run).level <= opening.sill) continue
    wake(state, water, run)
    wake(state, water, opening.beyond(run))
    opening.speed +=
      ((opening.left === run ? strength : -strength) * Math.min(PUSHED_FLUX / meters, FASTEST_PUSH)) / water.size
  }
}

/** This only feeds the picture. */
function throwWater({ splashes, kicks, clock }: SideWaterState, x: number, y: number, strength: number): void {
  const splash = splashes.next()
  splash.tick = clock.tick
  splash.x = x
  splash.y = y
  splash.strength = strength
  for (let i = 0; i < KICKS; i++) {
    const kick = kicks.next()
    const across = (2 * i) / (KICKS - 1) - 1
    kick.tick = clock.tick
    kick.x = x + 0.3 * across
    kick.y = y
    kick.heading = -across
    kick.strength = 0.3 + 1.5 * strength
  }
}

function cross(state: SideWaterState, liquid: SideLiquid, { handle, footX: x }: StageCapsule, speed: number): void {
  const strength = clamp(speed / FULL_SPEED, 0, 1)
  const y = liquid.topY
  state.happenings.push({ type: 'splash', event: { tick: state.clock.tick, entity: handle, x, y, speed } })
  makeWaves(state, liquid, strength)
  if (!state.rollback) throwWater(state, x, y, strength)
}

export function followSwimmers(state: SideWaterState): void {
  const { capsule } = state.tables
  const liquid = state.stage.liquid as SideLiquid | undefined
  for (let row = 0; row < capsule.count; row++) {
    const was = capsule.wading[row]
    if (!liquid) {
      capsule.wading[row] = capsule.footX[row] = capsule.footY[row] = 0
      continue
    }
    const staged = state.stage.capsules.byHandle.get(capsule.entity[row]) as StageCapsule
    const { footX: x, footY: y } = staged
    const speed = length2(x - capsule.footX[row], y - capsule.footY[row]) * state.clock.tickRate
    // A foot on the bed may be a hair inside it.
    const isFound = liquid.find(x, y + WADING)
    const now = isFound && !liquid.isFrozen && liquid.surfaceY - y > (was === IN ? 0 : WADING) ? IN : OUT
    if (now === IN) soakThrough(state, staged)
    const isCrossing = was !== UNKNOWN && now !== was && speed < TELEPORT_SPEED
    if (isCrossing && (isFound || liquid.find(capsule.footX[row], capsule.footY[row] + WADING)) && !liquid.isFrozen)
      cross(state, liquid, staged, speed)
    capsule.wading[row] = now
    capsule.footX[row] = x
    capsule.footY[row] = y
  }
}
