// How wet the ground is, place by place.
import { type Handle, rowOf } from '../ecs/entities'
import { List } from '../ecs/list'
import { pow } from '../math/portable'
import { mix } from '../math/scalar'
import { HOLLOW_MM, Wetness } from '../physics/balance'
import { groundLie, lieBelow } from '../physics/basin'
import { snowCover } from '../physics/snow'
import { SUBSTANCE_LIST, type Substance, filmShare } from '../physics/substances'
import type { StageWater } from '../state/parts'
import { GROUND, type State } from '../state/state'
import { patchesNear, shareIn } from './footprints'
import { depthIn, kindOf, liesOnGround } from './water'

/** Ground under a cloud keeps its own balance in cells this wide. */
export const CELL_WIDTH = 2

/** Standing water takes this much more of the grip. */
const STANDING_GRIP = 0.85

const SNOW_FRICTION = 0.25
const ICE_FRICTION = 0.1

/** Millimetres of water in a hollow for each unit of `groundLie`. */
const LIE_MM = 100

export interface WetRows {
  waterMm: Float64Array
  soakedMm: Float64Array
  pooledMm: Float64Array
  snowMm: Float64Array
  iceMm: Float64Array
}

export interface GroundValues {
  /** Its height, and how far it rises for each metre along x. */
  y: number
  slope: number
  /** The film on it, and the water in its pores. */
  waterMm: number
  soakedMm: number
  /** The depth of any puddle or pond. */
  standingMm: number
  /** As melted water. */
  snowMm: number
  /** On the ground, or on the water that stands there. */
  iceMm: number
}

const waters = new List<StageWater>()
const wet = new Wetness()
const other = new Wetness()
const values: GroundValues = { y: 0, slope: 0, waterMm: 0, soakedMm: 0, standingMm: 0, snowMm: 0, iceMm: 0 }

export function readWetness(rows: WetRows, row: number, out: Wetness): Wetness {
  out.waterMm = rows.waterMm[row]
  out.soakedMm = rows.soakedMm[row]
  out.pooledMm = rows.pooledMm[row]
  out.snowMm = rows.snowMm[row]
  out.iceMm = rows.iceMm[row]
  return out
}

export function mixWetness(out: Wetness, to: Wetness, share: number): void {
  out.waterMm = mix(out.waterMm, to.waterMm, share)
  out.soakedMm = mix(out.soakedMm, to.soakedMm, share)
  out.iceMm = mix(out.iceMm, to.iceMm, share)
  out.snowMm = mix(out.snowMm, to.snowMm, share)
  out.pooledMm = mix(out.pooledMm, to.pooledMm, share)
}

/** An entity's own substance, or else the one at `index` in the table. */
export function substanceOr({ stage }: State, handle: Handle, index: number): Substance {
  return stage.substances.get(handle) ?? SUBSTANCE_LIST[index]
}

export function groundSubstance(state: State): Substance {
  const { wettable } = state.tables
  return substanceOr(state, GROUND, wettable.substance[rowOf(wettable, GROUND)])
}

/** That of the ground, or of the highest tile there. */
export function rainedOnSubstance(state: State, x: number, z: number): Substance {
  const { level, plan } = state.stage
  if (plan && plan.coverY(x, z) > -Infinity) return plan.met.substance
  return level && level.floorY(x, Infinity) > -Infinity ? level.met.substance : groundSubstance(state)
}

/** The row that a cell has or would have. */
export function cellRow({ pools: { groundCell } }: State, index: number): number {
  let low = 0
  let high = groundCell.count
  while (low < high) {
    const middle = (low + high) >> 1
    if (groundCell.index[middle] < index) low = middle + 1
    else high = middle
  }
  return low
}

/** The ground is spawned first and never goes, so its row can be had without a search. */
function readOpenGround({ tables: { wettable } }: State, out: Wetness): Wetness {
  return readWetness(wettable, wettable.entity[0] === GROUND ? 0 : rowOf(wettable, GROUND), out)
}

function readCell(state: State, index: number, out: Wetness): Wetness {
  const { groundCell } = state.pools
  const row = cellRow(state, index)
  const exists = row < groundCell.count && groundCell.index[row] === index
  return exists ? readWetness(groundCell, row, out) : readOpenGround(state, out)
}

/** As it would be with no shelter over it. */
export function openWetnessAt(state: State, x: number, out: Wetness): Wetness {
  if (state.pools.groundCell.count === 0) return readOpenGround(state, out)
  const index = Math.floor(x / CELL_WIDTH)
  mixWetness(readCell(state, index, out), readCell(state, index + 1, other), x / CELL_WIDTH - index)
  return out
}

/** The share of level ground, or of a flat roof, that stands in puddles. They are cones, like any puddle. */
export function pooledShare({ tables: { ground } }: State, pooledMm: number): number {
  return pooledMm === 0 ? 0 : ground.hollows[0] * pow(pooledMm / HOLLOW_MM, 2 / 3)
}

export function lieSeed({ air }: State): number {
  return air.key & 255
}

function addWaters(state: State, x: number, z: number, out: GroundValues): void {
  const { water } = state.tables
  state.stage.waters.find(x, x, waters)
  for (let i = 0; i < waters.count; i++) {
    const staged = waters.items[i]
    const depthMm = liesOnGround(staged) ? depthIn(state, staged, x, z) : 0
    if (depthMm === 0) continue
    const row = rowOf(water, staged.handle)
    out.iceMm = Math.max(out.iceMm, water.iceMm[row])
    if (kindOf(water, row) === 'film') out.waterMm = Math.max(out.waterMm, water.waterMm[row])
    else out.standingMm = Math.max(out.standingMm, depthMm)
  }
}

/** Newer shelters' patches lie over older ones. With `below`, only those that are under that shelter's own count. */
export function wetnessAt(state: State, x: number, z: number, out: Wetness, below?: Handle): Wetness {
  const { shelter } = state.tables
  openWetnessAt(state, x, out)
  const { patches, rows } = patchesNear(state, x)
  for (let i = 0; i < patches.count; i++) {
    const share = shareIn(patches.items[i], x, z)
    if (share === 0) continue
    const row = rows.items[i]
    // A patch that is not settled holds a preview or nothing, and no tick may depend on which.
    if (below !== undefined && (shelter.entity[row] >= below || !shelter.settled[row])) continue
    // Spelt out, since V8 boxes a fraction that crosses a call which it does not inline.
    out.waterMm += (shelter.waterMm[row] - out.waterMm) * share
    out.soakedMm += (shelter.soakedMm[row] - out.soakedMm) * share
    out.pooledMm += (shelter.pooledMm[row] - out.pooledMm) * share
    out.snowMm += (shelter.snowMm[row] - out.snowMm) * share
    out.iceMm += (shelter.iceMm[row] - out.iceMm) * share
  }
  return out
}

/** In mm, of the puddle at a place on ground that holds so much. */
export function depthInHollows(state: State, x: number, z: number, pooledMm: number): number {
  const pooled = pooledShare(state, pooledMm) * state.stage.terrain.poolingAt(x)
  if (!(pooled > 0)) return 0
  return Math.max(0, LIE_MM * (lieBelow(pooled) - groundLie(x, z, lieSeed(state), !!state.stage.plan)))
}

/** Games ask this for every wheel and foot, so it passes over the snow, hollows and waters that are not there. */
export function groundAt(state: State, x: number, z: number, out: GroundValues): GroundValues {
  const { terrain } = state.stage
  wetnessAt(state, x, z, wet)
  out.y = terrain.heightAt(x)
  out.slope = terrain.slopeAt(x)
  out.waterMm = wet.waterMm
  out.soakedMm = wet.soakedMm
  out.snowMm = wet.snowMm
  const { snowGain } = state.kit.hooks
  for (let i = 0; i < snowGain.length && out.snowMm > 0; i++) out.snowMm *= snowGain[i](state, x, z, out.snowMm)
  out.iceMm = wet.iceMm
  out.standingMm = wet.pooledMm === 0 ? 0 : depthInHollows(state, x, z, wet.pooledMm)
  if (!state.stage.waters.isEmpty) addWaters(state, x, z, out)
  return out
}

export function frictionOf(substance: Substance, { waterMm, standingMm, snowMm, iceMm }: GroundValues): number {
  const bare =
    standingMm > 0
      ? substance.wetFriction * mix(1, STANDING_GRIP, Math.min(1, standingMm / 2))
      : mix(substance.dryFriction, substance.wetFriction, filmShare(substance, waterMm))
  return mix(mix(bare, ICE_FRICTION, filmShare(substance, iceMm)), SNOW_FRICTION, snowCover(snowMm))
}

export function frictionAt(state: State, x: number, z: number): number {
  return frictionOf(groundSubstance(state), groundAt(state, x, z, values))
}
