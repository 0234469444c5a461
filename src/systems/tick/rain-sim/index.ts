import { createRandom } from '../../../math/random'
import { windShareAt } from '../../../physics/air'
import { GRAVITY } from '../../../physics/rain'
import type { State } from '../../../state/state'
import { bringIn, matchDensity, measureRain, rain, scatter } from './births'
import { Box, copyBox, fitBox } from './box'
import { dripOffShelters, dripOffSprites } from './drips'
import { stirFlakes } from './flakes'
import { passColliders, passFloor, patterOnDomes } from './impacts'
import { Lanes, TIERS } from './lanes'
import { removeDrop, removeDroplet } from './particles'
import { pressSnow } from './prints'
import { wade } from './wading'

/** The wind profile by whole metres of height. */
const WIND_SHARES = Float64Array.from({ length: 101 }, (_, meters) => windShareAt(meters + 0.5))

const old = new Box()
const lanes = new Lanes()

export function rainSim(state: State): void {
  const { rainBox: box } = state
  state.view.particlesOverBudget = state.pools.impact.count = 0
  copyBox(old, box)
  fitBox(state, state.view.projection, box)
  measureRain(state, box)
  lanes.fill(state, box)
  moveDroplets(state)
  stirFlakes(state)
  moveDrops(state)
  collideDrops(state)
  if (rain.density > 0) {
    matchDensity(state, box, old)
    bringIn(state, box, old)
    patterOnDomes(state, lanes.shelters)
  }
  dripOffShelters(state, lanes.shelters)
  dripOffSprites(state)
  wade(state)
  pressSnow(state)
}

/** Starts the rain afresh, as if it had long been falling. */
export function fillRain(state: State): void {
  const { rainBox: box, pools } = state
  state.random.rainSim = createRandom(state.clock.seed, 'rainSim')
  pools.drop.count = pools.impact.count = 0
  fitBox(state, state.view.projection, box)
  measureRain(state, box)
  scatter(state, box, 1)
}

/** Drag pulls a drop toward the wind plus its terminal speed, as hard as balances gravity at that speed. */
function moveDrops({ pools: { drop }, air, clock, stage }: State): void {
  const { x, y, z, velocityX, velocityY, velocityZ, fallSpeed, count } = drop
  const { windX, windZ } = air
  const { isLevel } = stage.terrain
  const seconds = 1 / clock.tickRate
  const gain = GRAVITY * seconds
  const shares = WIND_SHARES
  for (let row = 0; row < count; row++) {
    const pull = Math.min(1, gain / fallSpeed[row])
    const lane = lanes.laneAt(x[row])
    const height = isLevel ? y[row] : Math.max(0, y[row] - lanes.floors[lane])
    const share = shares[height < 100 ? height | 0 : 100] * lanes.gusts[lane]
    x[row] += (velocityX[row] += (windX * share - velocityX[row]) * pull) * seconds
    z[row] += (velocityZ[row] += (windZ * share - velocityZ[row]) * pull) * seconds
    y[row] += (velocityY[row] -= (fallSpeed[row] + velocityY[row]) * pull) * seconds
  }
}

/** Few drops meet anything in a tick, so this only picks out those that might. */
function collideDrops(state: State): void {
  const { drop } = state.pools
  const { x, y, z } = drop
  const { halfWidth, bottom, top, farZ, nearZ } = state.rainBox
  const { left, lanesPerMeter, tiersPerMeter, depthsPerMeter, taken, floors } = lanes
  const width = 2 * halfWidth
  for (let row = drop.count - 1; row >= 0; row--) {
    const along = x[row] - left
    const height = y[row]
    const depth = z[row]
    if (along < 0 || along > width || depth < farZ || depth > nearZ || height > top) {
      removeDrop(drop, row)
      continue
    }
    const lane = (along * lanesPerMeter) | 0
    const tier = height > bottom ? ((height - bottom) * tiersPerMeter) | 0 : 0
    const isNearCollider = taken[lane * TIERS + tier] & (1 << ((depth - farZ) * depthsPerMeter))
    if (!isNearCollider && height > floors[lane] && height > bottom) continue
    const isAloft = (!isNearCollider || passColliders(state, row, lanes.colliders[lane])) && passFloor(state, row)
    if (!isAloft || y[row] <= bottom) removeDrop(drop, row)
  }
}

function moveDroplets(state: State): void {
  const { droplet } = state.pools
  const { x, y, z, velocityX, velocityY, velocityZ, secondsLeft } = droplet
  const seconds = 1 / state.clock.tickRate
  for (let row = droplet.count - 1; row >= 0; row--) {
    x[row] += velocityX[row] * seconds
    y[row] += velocityY[row] * seconds - (GRAVITY / 2) * seconds * seconds
    z[row] += velocityZ[row] * seconds
    velocityY[row] -= GRAVITY * seconds
    if ((secondsLeft[row] -= seconds) <= 0) removeDroplet(droplet, row)
  }
}
