// The water balance. It follows from the rain rate and never from single drops, so every machine agrees on it.
import { rowOf } from '../../ecs/entities'
import { length2 } from '../../math/scalar'
import { SUBSTANCE_LIST } from '../../physics/substances'
import { isCovered } from '../../queries/cover'
import { GROUND, type State, type Tables } from '../../state/state'

/** A large level takes turns, so many rows in a tick. Each row knows how long it has waited. */
const ROWS_PER_TICK = 128

/** An upright face catches this share of the rain in still air, and more as the wind drives rain onto it. */
const UPRIGHT_SHARE = 0.12
const DRIVEN_SHARE_PER_WIND = 0.08

/** A puddle gathers this many times its own rain, and seeps away this fast through its silted bed. */
const PUDDLE_CATCHMENT = 3
const PUDDLE_SEEP_MM_PER_HOUR = 0.5

type Balanced = Tables['wettable'] | Tables['water']
type Settle = (state: State, row: number) => void
type Soak = (state: State, row: number, hours: number) => void

export function wetness(state: State): void {
  keepBalance(state, state.tables.wettable, settleSurface, soakSurface)
  keepBalance(state, state.tables.water, settlePuddle, soakPuddle)
  state.stage.hasNewRows = false
}

/** Shows, before their first tick, the water that new things will start with. */
export function previewWetness(state: State): void {
  if (!state.stage.hasNewRows) return
  const { wettable, water } = state.tables
  for (let row = 0; row < wettable.count; row++) if (!wettable.settled[row]) settleSurface(state, row)
  for (let row = 0; row < water.count; row++) if (!water.settled[row]) settlePuddle(state, row)
}

function keepBalance(state: State, table: Balanced, settle: Settle, soak: Soak): void {
  const { tick, worldSeconds } = state.clock
  const { settled, balancedAt } = table
  const stride = Math.ceil(table.count / ROWS_PER_TICK)
  for (let row = tick % stride; row < table.count; row += stride) {
    if (!settled[row]) continue
    soak(state, row, (worldSeconds - balancedAt[row]) / 3600)
    balancedAt[row] = worldSeconds
  }
  if (!state.stage.hasNewRows) return
  for (let row = 0; row < table.count; row++) {
    if (settled[row]) continue
    settle(state, row)
    settled[row] = 1
    balancedAt[row] = worldSeconds
  }
}

/** The rain that reaches a wettable, mm/h. A sprite is upright unless it is also a roof; anything else lies level. */
function rainOn(state: State, row: number): number {
  const { weather, stage, tables } = state
  const handle = tables.wettable.entity[row]
  if (handle === GROUND || weather.rainMmPerHour === 0) return weather.rainMmPerHour
  const { x, y, z, scale } = stage.placeOf(handle)
  const roof = stage.shelters.byHandle.get(handle)
  const spriteRow = rowOf(tables.sprite, handle)
  if (roof || spriteRow < 0) return isCovered(state, x, roof ? roof.top + 0.01 : y, z) ? 0 : weather.rainMmPerHour

  const height = scale * tables.sprite.height[spriteRow]
  let open = 0
  const isLayer = tables.sprite.layer[spriteRow] > 0 // no one roof covers a whole layer
  for (let third = 0.5; third < 3; third++) if (isLayer || !isCovered(state, x, y + (height * third) / 3, z)) open++
  const driving = length2(0.3 * weather.windX, Math.min(0, weather.windZ))
  return (weather.rainMmPerHour * Math.min(1, UPRIGHT_SHARE + DRIVEN_SHARE_PER_WIND * driving) * open) / 3
}

/** Where `soakSurface` would end if this weather went on. */
function settleSurface(state: State, row: number): void {
  const { wettable } = state.tables
  const { holdsMm, porosity, soaksMmPerHour } = SUBSTANCE_LIST[wettable.substance[row]]
  const gain = Math.max(0, rainOn(state, row) - state.air.evaporationMmPerHour)
  const drains = wettable.entity[row] === GROUND ? soaksMmPerHour : 0
  const poreShare = gain === 0 || soaksMmPerHour === 0 ? 0 : gain > drains ? 1 : gain / drains
  wettable.waterMm[row] = gain > drains ? holdsMm : 0
  wettable.soakedMm[row] = holdsMm * porosity * poreShare
}

/** Rain feeds the film and the film the pores. The air takes from the film first. Only the ground drains. */
function soakSurface(state: State, row: number, hours: number): void {
  const { wettable } = state.tables
  const { holdsMm, porosity, soaksMmPerHour } = SUBSTANCE_LIST[wettable.substance[row]]
  const poresMm = holdsMm * porosity
  const wasSoaked = wettable.soakedMm[row]

  const film = wettable.waterMm[row] + (rainOn(state, row) - state.air.evaporationMmPerHour) * hours
  const drains = wettable.entity[row] === GROUND && poresMm > 0
  const drained = drains ? soaksMmPerHour * hours * Math.min(1, wasSoaked / poresMm) : 0
  // A film below zero is evaporation that the pores must make up.
  const intoPores = Math.min(film, soaksMmPerHour * hours, Math.max(0, poresMm - wasSoaked) + drained)
  wettable.soakedMm[row] = Math.max(0, Math.min(poresMm, wasSoaked + intoPores - drained))
  wettable.waterMm[row] = Math.min(holdsMm, film - intoPores)
}

function puddleGainMmPerHour(state: State, row: number): number {
  const { x, z } = state.stage.placeOf(state.tables.water.entity[row])
  const rain = isCovered(state, x, 0, z) ? 0 : state.weather.rainMmPerHour
  return PUDDLE_CATCHMENT * rain - state.air.evaporationMmPerHour - PUDDLE_SEEP_MM_PER_HOUR
}

function settlePuddle(state: State, row: number): void {
  const { water } = state.tables
  water.waterMm[row] = puddleGainMmPerHour(state, row) > 0 ? water.capacityMm[row] : 0
}

function soakPuddle(state: State, row: number, hours: number): void {
  const { water } = state.tables
  const waterMm = water.waterMm[row] + puddleGainMmPerHour(state, row) * hours
  water.waterMm[row] = Math.max(0, Math.min(water.capacityMm[row], waterMm))
}
