// How loud the rain is. It follows from the rain rate and never from single drops, so every machine agrees on it.
import { rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { clamp, length2, length3 } from '../math/scalar'
import { OPEN_WATER, type Substance } from '../physics/substances'
import { SOLID_KINDS } from '../physics/sweep'
import type { Collider, StageBarrier, StageWater } from '../state/parts'
import type { State } from '../state/state'
import { isCovered, isIndoors, openRainAt, rainAt } from './cover'
import { rainedOnSubstance } from './ground'
import { spreadOf } from './water'

/** By the name of a substance. 1 is sheet metal all round in a thunderstorm. */
export type Loudness = Record<string, number>

const LOUDEST_MM_PER_HOUR = 40
const EARSHOT = 20

/** The share of the power from outside that reaches a place under a roof, and one indoors. */
const UNDER_ROOF = 0.4
const INDOORS = 0.05

const barriers = new List<StageBarrier>()
const waters = new List<StageWater>()
const ear = { x: 0, y: 0, z: 0, muffling: 1 }

/** Powers add. An area's share of all that is round the ear is near its solid angle. */
function addPower(out: Loudness, substance: Substance, rain: number, share: number): void {
  const power = (substance.loudness * substance.loudness * rain * share) / LOUDEST_MM_PER_HOUR
  if (power > 0) out[substance.name] = (Object.hasOwn(out, substance.name) ? out[substance.name] : 0) + power
}

function shareOfArea(area: number, x: number, y: number, z: number): number {
  const distance = length3(x - ear.x, y - ear.y, z - ear.z)
  return distance > EARSHOT ? 0 : area / (area + 2 * Math.PI * distance * distance)
}

function hearCollider(state: State, collider: Collider, out: Loudness): void {
  const { minX, maxX, top, z, halfLength } = collider
  const x = clamp(ear.x, minX, maxX)
  const isRound = collider.kind === SOLID_KINDS.dome || collider.kind === SOLID_KINDS.capsule
  const area = (maxX - minX) * 2 * halfLength * (isRound ? Math.PI / 4 : 1)
  const isOverhead = x === ear.x && Math.abs(ear.z - z) <= halfLength && top > ear.y
  const share = shareOfArea(area, x, top, clamp(ear.z, z - halfLength, z + halfLength))
  if (share > 0)
    addPower(out, collider.substance, rainAt(state, x, top + 0.02, z), isOverhead ? share : share * ear.muffling)
}

function hearBarriers(state: State, out: Loudness): void {
  for (let i = 0; i < barriers.count; i++) {
    const { colliders } = barriers.items[i]
    for (let n = 0; n < colliders.length; n++) hearCollider(state, colliders[n], out)
  }
}

/** From the part of it that is nearest, since the middle of a lake may be out of earshot. */
function hearWater(state: State, staged: StageWater, out: Loudness): void {
  const { water } = state.tables
  const spread = spreadOf(water, rowOf(water, staged.handle))
  if (spread === 0) return
  const halfWidth = spread * staged.halfWidth
  const halfLength = spread * staged.halfLength
  const x = clamp(ear.x, staged.x - halfWidth, staged.x + halfWidth)
  const z = clamp(ear.z, staged.z - halfLength, staged.z + halfLength)
  const y = Math.max(staged.level, state.stage.terrain.heightAt(x))
  const share = shareOfArea(Math.PI * halfWidth * halfLength, x, y, z)
  // The nearest part may be under the listener's own roof.
  const rain = Math.max(rainAt(state, x, y + 0.02, z), rainAt(state, staged.x, y + 0.02, staged.z))
  addPower(out, OPEN_WATER, rain, share * ear.muffling)
}

export function loudnessAt(state: State, x: number, y: number, z: number, out: Loudness): Loudness {
  const { stage } = state
  ear.x = x
  ear.y = y
  ear.z = z
  ear.muffling = isIndoors(state, x, y, z) ? INDOORS : isCovered(state, x, y, z) ? UNDER_ROOF : 1
  if (stage.level) ear.muffling *= Math.max(INDOORS / UNDER_ROOF, stage.level.openness(x, y))
  for (const name in out) out[name] = 0

  const height = Math.max(0, y - stage.terrain.heightAt(x))
  addPower(
    out,
    rainedOnSubstance(state, x, z),
    openRainAt(state, x),
    (ear.muffling * EARSHOT) / length2(EARSHOT, 2 * height),
  )
  stage.shelters.find(x - EARSHOT, x + EARSHOT, barriers)
  hearBarriers(state, out)
  stage.obstacles.find(x - EARSHOT, x + EARSHOT, barriers)
  hearBarriers(state, out)
  stage.waters.find(x - EARSHOT, x + EARSHOT, waters)
  for (let i = 0; i < waters.count; i++) hearWater(state, waters.items[i], out)
  for (const name in out) out[name] = Math.min(1, Math.sqrt(out[name] * (1 - state.air.snowShare)))
  return out
}
