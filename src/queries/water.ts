// Where a water stands now, and how deep.
import { WATER_KINDS } from '../components/water'
import { rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { bedShare } from '../physics/basin'
import { puddleSpread } from '../physics/water'
import type { StageWater } from '../state/parts'
import type { State, Tables } from '../state/state'

/** A film holds no more than this, whatever its capacity. */
const THICKEST_FILM_MM = 1

/** Something this near a water's level is at its surface. */
const LEVEL_TOLERANCE = 0.08

/** A natural pond's bank runs this far in for each metre down. */
const BANK_RUN = 1.5

const near = new List<StageWater>()

export function kindOf(water: Tables['water'], row: number): (typeof WATER_KINDS)[number] {
  return WATER_KINDS[water.kind[row]]
}

export function capacityOf(water: Tables['water'], row: number): number {
  return Math.min(water.capacityMm[row], kindOf(water, row) === 'film' ? THICKEST_FILM_MM : Infinity)
}

/** The `bedShare` up to which it stands. */
export function spreadOf(water: Tables['water'], row: number): number {
  if (kindOf(water, row) === 'pond') return water.waterMm[row] > 0 ? 1 : 0
  return puddleSpread(water.waterMm[row], capacityOf(water, row))
}

/** How far in from its edge a water reaches its full depth. */
export function bankOf(water: Tables['water'], row: number, { innermost }: StageWater): number {
  if (kindOf(water, row) !== 'pond') return innermost * spreadOf(water, row)
  return Math.min(innermost, 0.01 + (water.ragged[row] * BANK_RUN * water.waterMm[row]) / 1000)
}

/** In mm; 0 outside it. */
export function depthIn({ tables: { water }, stage }: State, staged: StageWater, x: number, z: number): number {
  if (Math.abs(x - staged.x) >= staged.halfWidth || Math.abs(z - staged.z) >= staged.halfLength) return 0
  const row = rowOf(water, staged.handle)
  const inset = (spreadOf(water, row) - bedShare(staged, x - staged.x, z - staged.z)) * staged.innermost
  const isBuried = !stage.level && kindOf(water, row) !== 'film' && stage.terrain.heightAt(x) > staged.level + 1e-6
  return inset <= 0 || isBuried ? 0 : water.waterMm[row] * Math.min(1, inset / bankOf(water, row, staged))
}

/** The puddle or pond at a point, whose surface is level with it or at most `under` above it. */
export function standingWaterAt(state: State, x: number, y: number, z: number, under: number): StageWater | undefined {
  const { water } = state.tables
  state.stage.waters.find(x, x, near)
  for (let i = 0; i < near.count; i++) {
    const staged = near.items[i]
    if (y > staged.level + LEVEL_TOLERANCE || y < staged.level - under - LEVEL_TOLERANCE) continue
    if (depthIn(state, staged, x, z) > 0 && kindOf(water, rowOf(water, staged.handle)) !== 'film') return staged
  }
  return undefined
}

/** From a millimetre of ice on, or once all of it is ice, it bears what falls on it. */
export function isFrozenOver({ tables: { water } }: State, { handle }: StageWater): boolean {
  const row = rowOf(water, handle)
  return water.iceMm[row] > 0 && water.iceMm[row] >= Math.min(water.waterMm[row], 1)
}

/** A water lies on the ground, in whatever hollow is there, unless it was given a height. */
export function liesOnGround({ place }: StageWater): boolean {
  return place.y === 0
}

export interface WaterValues {
  /** How far under the surface the point is, or 0. */
  depth: number
  /** -Infinity if there is no water. */
  surfaceY: number
  /** In m/s. */
  flowX: number
}

/** Floors that are nearer to each other than this, in metres, are one. */
const FLOOR_GAP = 1e-3

/** The surface of the top map's pond that a point is in or over, or -Infinity. */
function pondAt({ stage: { plan, terrain } }: State, x: number, y: number, z: number): number {
  if (!plan) return -Infinity
  const from = Math.max(y, terrain.heightAt(x))
  let floorY = plan.floorY(x, Infinity, z)
  while (floorY - plan.met.pondDepth > from) floorY = plan.floorY(x, floorY - FLOOR_GAP, z)
  return plan.met.pondDepth > 0 ? floorY : -Infinity
}

export function waterAt(state: State, x: number, y: number, z: number, out: WaterValues): WaterValues {
  const { liquid, level } = state.stage
  const isInLevel = liquid?.find(x, y)
  const onStreet = level ? undefined : standingWaterAt(state, x, y, z, Infinity)
  out.surfaceY = liquid && isInLevel ? liquid.surfaceY : (onStreet?.level ?? -Infinity)
  if (out.surfaceY === -Infinity) out.surfaceY = pondAt(state, x, y, z)
  out.flowX = liquid && isInLevel ? liquid.flowX : 0
  out.depth = Math.max(out.surfaceY - y, 0)
  return out
}
