// Whether it strikes is a hash of the seed and the tick, so every machine and every replay strikes alike.
import { isFromAbove } from '../../components/camera'
import { addRow, removeRowInOrder } from '../../ecs/table'
import { chanceOf } from '../../math/noise'
import { length2, mix } from '../../math/scalar'
import {
  GROUND_SHARE,
  STRIKE_SECONDS,
  speedOfSound,
  strikesPerMinute,
  strokeAt,
  strokesOf,
} from '../../physics/lightning'
import type { LightningState } from '../../state/features'

/** A storm that is everywhere strikes between these distances, and this far to either side for each metre of them. */
const NEAREST = 250
const FARTHEST = 3500
const ACROSS = 0.65

/** A storm cell strikes this many times as often as its rain would, and this far behind the street. */
const CELL_RATE = 2
const CELL_DEPTH = { least: 40, most: 400 }

/** More than three flashes in a second can set off a seizure (WCAG 2.3.1). */
const PULSES_PER_SECOND = 3

/** Removes the strikes that are over by a tick. */
function forgetStrikes({ pools: { strike }, clock }: LightningState, tick: number): void {
  while (strike.count > 0 && strike.tick[0] > 0 && tick - strike.tick[0] > 2 * STRIKE_SECONDS * clock.tickRate)
    removeRowInOrder(strike, 0)
}

export function rehearseStrikes(state: LightningState, untilTick: number): void {
  const { strike } = state.pools
  for (let row = 0; row < strike.count; row++) strike.tick[row] ||= state.clock.tick + 1
  forgetStrikes(state, untilTick - 1)
}

export function strikeLightning(state: LightningState): void {
  const { strike } = state.pools
  forgetStrikes(state, state.clock.tick)
  if (state.weather.convection > 0) gatherStrikes(state)
  for (let row = 0; row < strike.count; row++) if (strike.tick[row] === 0) announce(state, row)
  if (!state.rollback) deliverThunder(state)
}

function gatherStrikes(state: LightningState): void {
  const { weather, stage, tables, clock, air } = state
  const { strike } = state.pools
  const perTick = 1 / (60 * clock.tickRate)
  for (let i = -1; i < tables.cloud.count; i++) {
    const cell = i < 0 ? undefined : stage.clouds.byHandle.get(tables.cloud.entity[i])
    const rain = weather.rainMmPerHour + (cell?.rainMmPerHour ?? 0)
    const rate = strikesPerMinute(rain, weather.convection, weather.gustiness) * (cell ? CELL_RATE : 1)
    const key = air.key + 4 * (cell?.handle ?? 0)
    if (chanceOf(clock.tick, key) >= rate * perTick) continue
    const row = addRow(strike)
    const across = 2 * chanceOf(clock.tick, key + 1) - 1
    const far = chanceOf(clock.tick, key + 2)
    strike.z[row] = cell ? -mix(CELL_DEPTH.least, CELL_DEPTH.most, far) : -mix(NEAREST, FARTHEST, far * far)
    strike.x[row] = cell ? cell.place.x + across * cell.halfWidth : across * ACROSS * strike.z[row]
    strike.isAnywhere[row] = cell ? 0 : 1
    strike.reachesGround[row] = chanceOf(clock.tick, key + 3) < GROUND_SHARE ? 1 : 0
  }
}

/** How many pulses began, or will, after a game second. */
function pulsesAfter({ pools: { strike }, clock }: LightningState, seconds: number): number {
  let count = 0
  for (let row = 0; row < strike.count; row++) {
    for (let stroke = 0; stroke < strike.pulses[row]; stroke++) {
      if ((strike.tick[row] - 1) / clock.tickRate + strokeAt(strike.key[row], stroke) > seconds) count++
    }
  }
  return count
}

/** Whether a strike that a rollback plays again came the first time too. One too old to be remembered is taken to have. */
function wasHeard({ rollback, clock, pools }: LightningState, tick: number, z: number): boolean {
  if (!rollback) return false
  const { strike } = rollback.pools as LightningState['pools']
  const isAmong = (ticks: Float64Array, rows: { count: number; z: Float64Array }): boolean =>
    ticks.some((each, row) => row < rows.count && each === tick && rows.z[row] === z)
  const isForgotten = rollback.tick - tick > 2 * STRIKE_SECONDS * clock.tickRate
  return isForgotten || isAmong(strike.tick, strike) || isAmong(pools.thunder.strikeTick, pools.thunder)
}

function sendThunder(
  { pools: { thunder }, clock, weather }: LightningState,
  x: number,
  z: number,
  distance: number,
): void {
  const row = addRow(thunder)
  thunder.x[row] = x
  thunder.z[row] = z
  thunder.distance[row] = distance
  thunder.strikeTick[row] = clock.tick + 1
  thunder.dueTick[row] =
    clock.tick + 1 + Math.round((Math.min(distance, EARSHOT) / speedOfSound(weather.temperatureC)) * clock.tickRate)
}

function announce(state: LightningState, row: number): void {
  const { clock, camera, possession, stage, air } = state
  const { strike } = state.pools
  const tick = clock.tick + 1
  const key = Math.floor(chanceOf(tick, air.key + row) * 0x3fffffff)
  const allowed = PULSES_PER_SECOND - pulsesAfter(state, clock.tick / clock.tickRate - 1.1)
  strike.pulses[row] = Math.max(0, Math.min(strokesOf(key), allowed))
  strike.key[row] = key
  strike.tick[row] = tick

  const ear = possession.body ? stage.placeOf(possession.body) : undefined
  const x = strike.x[row] + (strike.isAnywhere[row] ? camera.x : 0)
  const baseZ = isFromAbove(camera) ? camera.z : 0
  const z = strike.z[row] + (strike.isAnywhere[row] ? baseZ : 0)
  const distance = length2(x - (ear?.x ?? camera.x), z - (ear?.z ?? baseZ))
  if (!wasHeard(state, tick, strike.z[row])) sendThunder(state, x, z, distance)
  state.happenings.push({
    type: 'lightning',
    event: { tick, distance, x, z, reachesGround: strike.reachesGround[row] === 1 },
  })
}

/** Thunder is not heard from farther off than this. */
const EARSHOT = 20_000

function deliverThunder({ pools: { thunder }, clock, happenings }: LightningState): void {
  for (let row = 0; row < thunder.count; row++) {
    if (thunder.dueTick[row] > clock.tick + 1) continue
    const { x, z, distance, strikeTick } = thunder
    const event = { tick: clock.tick + 1, strikeTick: strikeTick[row], distance: distance[row], x: x[row], z: z[row] }
    if (event.distance < EARSHOT) happenings.push({ type: 'thunder', event })
    removeRowInOrder(thunder, row--)
  }
}
