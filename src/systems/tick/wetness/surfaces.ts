// Wettable things, the open ground among them.
import { LAYER_KINDS } from '../../../components/sprite'
import { LIES } from '../../../components/wettable'
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { length2, mix } from '../../../math/scalar'
import { Exposure, PUDDLE_CATCHMENT, Wetness, flows, settle, soak } from '../../../physics/balance'
import { isCovered, isIndoors, rainAt } from '../../../queries/cover'
import { groundSubstance, readWetness, substanceOr } from '../../../queries/ground'
import type { StageBarrier } from '../../../state/parts'
import { GROUND, type State } from '../../../state/state'
import { evaporationOf, surfaceTemperature } from '../weather'
import { type Ledger, writeWetness } from './turns'

/** An upright face catches this share of the rain in still air, and more as the wind drives rain onto it. */
export const UPRIGHT_SHARE = 0.12
const DRIVEN_SHARE_PER_WIND = 0.08

/** How fast a film runs down what is not level. */
export const SHEDS_PER_HOUR = 3

const exposure = new Exposure()
const quick = new List<number>()
const wet = new Wetness()

/** What a piece of ground is exposed to, under so much rain. */
export function exposeGround(state: State, rain: number, isInside = false): Exposure {
  const { wettable } = state.tables
  setExposure(state, rowOf(wettable, GROUND), rain, isInside)
  exposure.substance = groundSubstance(state)
  exposure.drains = exposure.hasHollows = true
  exposure.shedsPerHour = 0
  return exposure
}

function setExposure(state: State, row: number, rain: number, isInside: boolean): void {
  const { wettable } = state.tables
  const warmthC = wettable.warmthC[row]
  const evaporation =
    warmthC === 0 && !isInside ? state.air.evaporationMmPerHour : evaporationOf(state, warmthC, isInside)
  exposure.rain = rain * (1 - state.air.snowShare) * wettable.wetRate[row]
  exposure.snow = rain * state.air.snowShare
  exposure.surfaceC = surfaceTemperature(state, warmthC, isInside)
  exposure.soakRate = wettable.wetRate[row]
  exposure.evaporation = evaporation > 0 ? evaporation * wettable.dryRate[row] : evaporation
}

/** The mean at three places along it, so that a small thing over its middle does not keep it all dry. */
export function rainOnRoof(state: State, { colliders, top }: StageBarrier): number {
  const minX = Math.min(colliders[0].minX, colliders[colliders.length - 1].minX)
  const maxX = Math.max(colliders[0].maxX, colliders[colliders.length - 1].maxX)
  let rain = 0
  for (let third = 0.5; third < 3; third++)
    rain += rainAt(state, mix(minX, maxX, third / 3), top + 0.02, colliders[0].z)
  return rain / 3
}

/** This much of a sprite's width is taken to be one place, so that a figure's margins do not stick out of its umbrella. */
const NARROW = 1

/** A layer is searched for an opening at this spacing in metres, or at so many places if it is wider. */
const LAYER_SPACING = 0.5
const MOST_LAYER_PLACES = 128

/** A layer's wetness is that of its open parts, since the picture leaves the rest dry. So only one with none stays dry. */
function isLayerCovered(state: State, handle: number, spriteRow: number): boolean {
  const { sprite } = state.tables
  const { x, y, z, scale } = state.stage.placeOf(handle)
  const width = scale * sprite.width[spriteRow]
  const top = y + scale * sprite.height[spriteRow]
  // One that fills the frame has no end, unless it has been given the size of what is in it.
  if (
    LAYER_KINDS[sprite.layer[spriteRow]] === 'frame' &&
    sprite.width[spriteRow] === 1 &&
    sprite.height[spriteRow] === 1
  )
    return false
  const places = Math.min(Math.ceil(width / LAYER_SPACING), MOST_LAYER_PLACES)
  for (let i = 0; i <= places; i++) {
    const along = x + width * (i / places - 0.5)
    if (!isCovered(state, along, top, z) || !isCovered(state, along, Math.max(y, 0), z)) return false
  }
  return true
}

/** The mean of the rain at three places up its diagonal, so that a thing half under cover gets half wet. */
function rainOnSprite(state: State, handle: number, spriteRow: number): number {
  const { sprite } = state.tables
  const { x, y, z, scale } = state.stage.placeOf(handle)
  if (sprite.layer[spriteRow] > 0) return isLayerCovered(state, handle, spriteRow) ? 0 : state.weather.rainMmPerHour
  const spacing = Math.max(0, scale * sprite.width[spriteRow] - NARROW) / 3
  let rain = 0
  for (let third = 0.5; third < 3; third++)
    rain += rainAt(state, x + (third - 1.5) * spacing, y + (scale * sprite.height[spriteRow] * third) / 3, z)
  return rain / 3
}

function catchment({ weather }: State, lie: (typeof LIES)[number]): number {
  if (lie !== 'upright') return lie === 'hollow' ? PUDDLE_CATCHMENT : 1
  return Math.min(1, UPRIGHT_SHARE + DRIVEN_SHARE_PER_WIND * length2(0.3 * weather.windX, Math.min(0, weather.windZ)))
}

function expose(state: State, row: number): Exposure {
  const { stage, tables } = state
  const { wettable } = tables
  const handle = wettable.entity[row]
  if (handle === GROUND) return exposeGround(state, state.weather.rainMmPerHour)
  const { x, y, z } = stage.placeOf(handle)
  const roof = stage.shelters.byHandle.get(handle)
  const spriteRow = roof ? -1 : rowOf(tables.sprite, handle)
  const given = LIES[wettable.lie[row]]
  const lie = given !== 'auto' ? given : spriteRow < 0 ? 'level' : 'upright'
  const rain = roof
    ? rainOnRoof(state, roof)
    : spriteRow < 0
      ? rainAt(state, x, y, z)
      : rainOnSprite(state, handle, spriteRow)
  setExposure(state, row, rain, !roof && isIndoors(state, x, y, z))
  exposure.rain *= catchment(state, lie) // snow lies on its top edges, whichever way it faces
  exposure.substance = substanceOr(state, handle, wettable.substance[row])
  exposure.drains = false
  exposure.hasHollows = roof !== undefined && roof.top - roof.bottom < 0.02
  // The root, so that a character drips for about as long as it takes to dry.
  const sheds = spriteRow >= 0 && lie !== 'hollow'
  exposure.shedsPerHour = sheds ? SHEDS_PER_HOUR * Math.sqrt(wettable.dryRate[row]) : 0
  return exposure
}

export const SURFACES: Ledger = {
  rowsPerTick: 128,
  quickRows({ stage, tables }) {
    const { wide } = stage.quickWettables
    quick.clear()
    for (let i = 0; i < wide.length; i++) quick.push(rowOf(tables.wettable, wide[i].handle))
    return quick
  },
  rowsOf: (state) => state.tables.wettable,
  settle(state, row) {
    settle(wet, expose(state, row))
    writeWetness(state.tables.wettable, row, wet)
  },
  soak(state, row, hours) {
    const { wettable } = state.tables
    soak(readWetness(wettable, row, wet), expose(state, row), hours)
    writeWetness(wettable, row, wet)
    wettable.gainedMm[row] += flows.gainedMm
    wettable.evaporatedMm[row] += flows.evaporatedMm
    wettable.drainedMm[row] += flows.drainedMm
    wettable.runOffMm[row] += flows.runOffMm
  },
}
