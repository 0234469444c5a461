// Starts and stops emitters, and keeps the keys that their particles are worked out from.
import { despawn, removeComponent } from '../../../commands/entities'
import { KEYS_IN_BLOCK } from '../../../components/emitter'
import { rowOf } from '../../../ecs/entities'
import type { Component } from '../../../ecs/fields'
import { List } from '../../../ecs/list'
import { length3 } from '../../../math/scalar'
import { windShare } from '../../../queries/air'
import { plumeOf } from '../../../queries/plumes'
import { gustAt } from '../../../queries/wind'
import type { EmitterState } from '../../../state/features'
import type { Place } from '../../../state/stage'
import { tableOf } from '../../../state/state'
import { addBlock, firstKey, lastKey, pushKey, sweepBlocks } from './keys'

/** The rest of a block is for starts, stops and jumps. */
const KEYS_IN_A_LIFE = 13

/** A change in one tick that is larger than these is not spread over the particles born just before it. */
const JUMP_SPEED = 90
const JUMP_DEG = 30
const JUMP_SHARE = 0.1

const LEVEL_SECONDS = 0.08

/** A plume rises into faster air than its foot stands in. */
const WIND_HEIGHT = 1

const PARTS_OF_EFFECT = ['position', 'emitter', 'light']

const spent = new List<number>()

function isDue({ tables: { emitter }, clock }: EmitterState, row: number): boolean {
  // Half a tick, so that rounding in the sum of its age moves nothing by a whole one.
  const age = emitter.age[row] + 0.5 / clock.tickRate
  const stop = emitter.stop[row] || (emitter.once[row] ? emitter.start[row] : Infinity)
  return (
    emitter.on[row] === 1 && age >= emitter.start[row] && age < Math.max(stop, emitter.start[row] + 1 / clock.tickRate)
  )
}

function feelWind(state: EmitterState, row: number, { x, y, z }: Place): void {
  state.tables.emitter.windShare[row] = windShare(state, x, y + WIND_HEIGHT, z) * gustAt(state, x)
}

function writePresent(
  { tables: { emitter }, pools: { emitterKey } }: EmitterState,
  row: number,
  key: number,
  place: Place,
): void {
  emitterKey.x[key] = place.x
  emitterKey.y[key] = place.y
  emitterKey.z[key] = place.z
  emitterKey.rotationDeg[key] = place.rotationDeg
  emitterKey.scale[key] = place.scale
  emitterKey.rate[key] = emitter.rate[row]
  emitterKey.speed[key] = emitter.speed[row]
  emitterKey.size[key] = emitter.size[row]
  emitterKey.opacity[key] = emitter.opacity[row]
}

function differs(was: number, is: number): boolean {
  return Math.abs(is - was) > JUMP_SHARE * Math.max(was, is, 0.5)
}

function hasJumped(
  { tables: { emitter }, pools, clock }: EmitterState,
  row: number,
  key: number,
  place: Place,
): boolean {
  const { x, y, z, rotationDeg, scale, rate, speed, size, opacity } = pools.emitterKey
  return (
    length3(place.x - x[key], place.y - y[key], place.z - z[key]) * clock.tickRate > JUMP_SPEED ||
    Math.abs(place.rotationDeg - rotationDeg[key]) > JUMP_DEG ||
    differs(scale[key], place.scale) ||
    differs(rate[key], emitter.rate[row]) ||
    differs(speed[key], emitter.speed[row]) ||
    differs(size[key], emitter.size[row]) ||
    differs(opacity[key], emitter.opacity[row])
  )
}

/** Carries the present key on by so many seconds. */
function advance(state: EmitterState, row: number, key: number, seconds: number): void {
  const { emitter } = state.tables
  const { emitterKey } = state.pools
  emitterKey.emitted[key] += emitter.isRunning[row] * emitter.rate[row] * seconds
  emitterKey.driftX[key] += state.air.windX * emitter.windShare[row] * seconds
  emitterKey.driftZ[key] += state.air.windZ * emitter.windShare[row] * seconds
}

/** What is in the level from the start, and is to run for good, has always been running. */
function begin(state: EmitterState, row: number, place: Place): void {
  const { emitter } = state.tables
  const { emitterKey } = state.pools
  const { tick, tickRate } = state.clock
  const { life, hasRate, hasBursts } = plumeOf(emitter.layers[row])
  addBlock(state, row)
  feelWind(state, row, place)
  writePresent(state, row, firstKey(state, row), place)
  const wasRunning = tick === 0 && isDue(state, row) && emitter.stop[row] + emitter.once[row] === 0 && !hasBursts
  emitter.playing[row] = emitter.layers[row]
  emitter.life[row] = life
  emitter.isRunning[row] = Number(wasRunning)
  emitter.level[row] = wasRunning && hasRate ? Math.min(1, emitter.rate[row]) : 0
  emitterKey.seconds[firstKey(state, row)] = tick > 0 ? tick / tickRate : -life
  const present = pushKey(state, row)
  emitterKey.seconds[present] = tick / tickRate
  advance(state, row, present, tick > 0 ? 0 : life)
  pushKey(state, row)
}

function changeLayers({ tables: { emitter }, clock }: EmitterState, row: number): void {
  emitter.former[row] = emitter.playing[row]
  emitter.playing[row] = emitter.layers[row]
  emitter.changedAt[row] = clock.tick / clock.tickRate
  emitter.life[row] = Math.max(plumeOf(emitter.former[row]).life, plumeOf(emitter.playing[row]).life)
}

function easeLevel({ tables: { emitter }, clock }: EmitterState, row: number, isStarting: boolean): void {
  const { level } = emitter
  const full = Math.min(1, emitter.rate[row])
  if (!isStarting && level[row] === emitter.isRunning[row] * full) return
  const { hasRate, hasBursts } = plumeOf(emitter.playing[row])
  const goal = hasRate ? emitter.isRunning[row] * full : 0
  level[row] += (goal - level[row]) * Math.min(1, 1 / (LEVEL_SECONDS * clock.tickRate))
  if (Math.abs(goal - level[row]) < 0.003) level[row] = goal
  if (isStarting && hasBursts) level[row] = 1
}

/**
 * Whether, left alone, it would only add to its sums. An air body may move without being staged, and with no life
 * every key is old at once.
 */
function isSteady(state: EmitterState, row: number, place: Place): boolean {
  const { once, stop, on, isRunning, level, rate, life } = state.tables.emitter
  if (once[row] || stop[row] || on[row] !== isRunning[row] || place.plate || life[row] === 0) return false
  return level[row] === on[row] * Math.min(1, rate[row]) && !hasJumped(state, row, lastKey(state, row), place)
}

/** All that `run` comes to for steady rows. Returns the first from `row` on that is not, or that needs a new key. */
function runSteady({ tables, pools, air, clock }: EmitterState, owners: Uint32Array, row: number): number {
  const { count, entity, block, keys, life, isRunning, rate, windShare, age } = tables.emitter
  const { seconds, emitted, driftX, driftZ } = pools.emitterKey
  const { windX, windZ } = air
  const step = 1 / clock.tickRate
  const now = (clock.tick + 1) / clock.tickRate
  for (; row < count && owners[row] === entity[row]; row++) {
    const key = (block[row] - 1) * KEYS_IN_BLOCK + keys[row] - 1
    if (seconds[key] - seconds[key - 1] >= life[row] / KEYS_IN_A_LIFE) break
    seconds[key] = now
    emitted[key] += isRunning[row] * rate[row] * step
    driftX[key] += windX * windShare[row] * step
    driftZ[key] += windZ * windShare[row] * step
    age[row] = Math.min(age[row] + step, 1e9)
  }
  return row
}

function run(state: EmitterState, row: number, place: Place): void {
  const { emitter } = state.tables
  const { emitterKey } = state.pools
  const { tick, tickRate } = state.clock
  if (emitter.block[row] === 0) begin(state, row, place)
  if (emitter.playing[row] !== emitter.layers[row]) changeLayers(state, row)
  const isRunning = Number(isDue(state, row))
  const isStarting = isRunning > emitter.isRunning[row]
  let key = lastKey(state, row)
  const isCut = isStarting || hasJumped(state, row, key, place)
  if (isCut) {
    writePresent(state, row, (key = pushKey(state, row)), place)
    emitterKey.events[key] += Number(isStarting)
  }
  const isOld = emitterKey.seconds[key] - emitterKey.seconds[key - 1] >= emitter.life[row] / KEYS_IN_A_LIFE
  if (isCut || isOld || isRunning !== emitter.isRunning[row]) {
    key = pushKey(state, row)
    feelWind(state, row, place)
  }
  emitter.isRunning[row] = isRunning
  writePresent(state, row, key, place)
  emitterKey.seconds[key] = (tick + 1) / tickRate
  advance(state, row, key, 1 / tickRate)
  easeLevel(state, row, isStarting)
  // One that is to fire once waits for its switch.
  if (emitter.once[row] && !emitter.on[row] && emitterKey.events[key] === 0) return
  emitter.age[row] = Math.min(emitter.age[row] + 1 / tickRate, 1e9)
  if (emitter.once[row] && emitter.age[row] > lastAge(state, row)) spent.push(place.handle)
}

/** Past this age, one that fires once has stopped and its last particle has gone. */
export function lastAge({ tables: { emitter }, clock }: EmitterState, row: number): number {
  return Math.max(emitter.start[row], emitter.stop[row]) + emitter.life[row] + 1 / clock.tickRate
}

/** An entity that is more than its effect, such as a house, loses only the emitter. */
export function retire(state: EmitterState, handle: number): void {
  // Local components do not count, since machines need not agree on them.
  const isOtherPart = ({ name, scope }: Component): boolean =>
    scope === 'shared' && !PARTS_OF_EFFECT.includes(name) && rowOf(tableOf(state, name), handle) >= 0
  const isMore =
    state.stage.placeOf(handle).children.length > 0 || Object.values(state.kit.components).some(isOtherPart)
  if (isMore) removeComponent(state, handle, 'emitter')
  else despawn(state, handle)
}

/** Before the first tick their keys follow from the commands alone, so they can be made as often as anyone looks. */
export function openEmitters(state: EmitterState): void {
  const { emitter } = state.tables
  state.pools.emitterKey.count = 0
  for (let row = 0; row < emitter.count; row++) begin(state, row, state.stage.placeOf(emitter.entity[row]))
}

/** Returns whether the row has had its tick. A steady one only takes its new key here, and is still to be added to. */
function attend(state: EmitterState, owners: Uint32Array, row: number): boolean {
  const { tables, clock, steadyEmitters } = state
  const place = state.stage.placeOf(tables.emitter.entity[row])
  if (owners[row] === place.handle) {
    pushKey(state, row, steadyEmitters.since)
    feelWind(state, row, place)
    return false
  }
  run(state, row, place)
  owners[row] = isSteady(state, row, place) ? place.handle : 0
  steadyEmitters.since[row] = (clock.tick + 1) / clock.tickRate
  return true
}

export function runEmitters(state: EmitterState): void {
  const { emitter } = state.tables
  if (state.clock.tick === 0) openEmitters(state)
  sweepBlocks(state)
  spent.clear()
  const owners = state.steadyEmitters.of(emitter)
  for (let row = 0; (row = runSteady(state, owners, row)) < emitter.count;) if (attend(state, owners, row)) row++
  for (let i = 0; i < spent.count; i++) retire(state, spent.items[i])
}
