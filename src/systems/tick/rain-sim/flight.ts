// The loops that every drop goes through in every tick. They call nothing, so that the engine keeps all in registers.
import { windShareAt } from '../../../physics/air'
import { GRAVITY } from '../../../physics/rain'
import { CARRIED_SHARE } from '../../../queries/cover'
import type { State } from '../../../state/state'
import { LANES, type Lanes, TIERS } from './lanes'

/** The wind profile by whole metres of height. */
const WIND_SHARES = Float64Array.from({ length: 101 }, (_, meters) => windShareAt(meters + 0.5))

/** A level has floors at every height, and its dry places must match one lean. */
const LEVEL_SHARES = WIND_SHARES.map(() => CARRIED_SHARE)
/** A drop takes a good half second to answer the wind, so the drops take turns at it, this often in a second. */
const TURNS_PER_SECOND = 15

/** Rows that need a closer look in this tick, lowest first. */
export const suspects = { rows: new Int32Array(0), count: 0 }

function pullOf(seconds: number, fallSpeed: number): number {
  const pull = (GRAVITY * seconds) / fallSpeed
  return pull < 1 ? pull : 1
}

/** Drag pulls a drop toward the wind, as hard as balances gravity at its terminal speed. */
export function steerDrops({ pools: { drop }, air, clock, stage }: State, lanes: Lanes): void {
  const { x, y, velocityX, velocityZ, fallSpeed, count } = drop
  const { windX, windZ } = air
  const { left, lanesPerMeter, floors, gusts } = lanes
  const { isLevel } = stage.terrain
  const shares = stage.level ? LEVEL_SHARES : WIND_SHARES
  const turns = Math.max(1, Math.round(clock.tickRate / TURNS_PER_SECOND))
  const seconds = turns / clock.tickRate
  const turn = clock.tick % turns
  for (let row = Math.floor((count * turn) / turns), end = Math.floor((count * (turn + 1)) / turns); row < end; row++) {
    const pull = pullOf(seconds, fallSpeed[row])
    const along = (x[row] - left) * lanesPerMeter
    const lane = along > 0 ? (along < LANES ? along | 0 : LANES - 1) : 0
    const height = isLevel ? y[row] : y[row] - floors[lane]
    const share = shares[height > 0 ? (height < 100 ? height | 0 : 100) : 0] * gusts[lane]
    velocityX[row] += (windX * share - velocityX[row]) * pull
    velocityZ[row] += (windZ * share - velocityZ[row]) * pull
  }
}

/** Few drops meet anything in a tick, so this only notes those that might, and those that have left the box. */
export function moveDrops({ pools: { drop }, clock, rainBox }: State, lanes: Lanes): void {
  const { x, y, z, velocityX, velocityY, velocityZ, fallSpeed, count } = drop
  const { halfWidth, bottom, top, farZ, nearZ } = rainBox
  const { left, lanesPerMeter, tiersPerMeter, depthsPerMeter, taken, floors, ceiling } = lanes
  const right = left + 2 * halfWidth
  const seconds = 1 / clock.tickRate
  if (suspects.rows.length < count) suspects.rows = new Int32Array(drop.capacity)
  const { rows } = suspects
  let found = 0
  for (let row = 0; row < count; row++) {
    // Each array is read once, since a read costs more than the arithmetic.
    const terminal = fallSpeed[row]
    let rise = velocityY[row]
    if (rise !== -terminal) rise = velocityY[row] = Math.fround(rise - (terminal + rise) * pullOf(seconds, terminal))
    const along = (x[row] += velocityX[row] * seconds)
    const height = (y[row] += rise * seconds)
    const depth = (z[row] = Math.fround(z[row] + velocityZ[row] * seconds))
    if (along < left || along > right || depth < farZ || depth > nearZ || height > top || height <= bottom) {
      rows[found++] = row
    } else if (height <= ceiling) {
      const lane = ((along - left) * lanesPerMeter) | 0
      const depths = taken[lane * TIERS + (((height - bottom) * tiersPerMeter) | 0)]
      if (depths & (1 << ((depth - farZ) * depthsPerMeter)) || height <= floors[lane]) rows[found++] = row
    }
  }
  suspects.count = found
}

/** Notes those that have fallen back. */
export function moveDroplets({ pools: { droplet }, clock }: State): void {
  const { x, y, z, velocityX, velocityY, velocityZ, secondsLeft, count } = droplet
  const seconds = 1 / clock.tickRate
  const gain = GRAVITY * seconds
  if (suspects.rows.length < count) suspects.rows = new Int32Array(droplet.capacity)
  const { rows } = suspects
  let found = 0
  for (let row = 0; row < count; row++) {
    x[row] += velocityX[row] * seconds
    y[row] += (velocityY[row] - gain / 2) * seconds
    z[row] += velocityZ[row] * seconds
    velocityY[row] -= gain
    if ((secondsLeft[row] -= seconds) <= 0) rows[found++] = row
  }
  suspects.count = found
}
