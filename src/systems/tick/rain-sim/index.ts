import { createRandom } from '../../../math/random'
import { wrap } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import { GRAVITY } from '../../../physics/rain'
import { isCovered } from '../../../queries/cover'
import type { State } from '../../../state/state'
import { findShelters, laneAt } from '../stage-build/view'
import { dripOffShelters, rainIn, refill } from './births'
import { Box, fitBox, isSameBox } from './box'
import { bounceOffShelter, land, meetsShelter, patterOnDomes } from './impacts'
import { removeDrop, removeDroplet } from './particles'

/** The wind profile by whole metres of height. */
const WIND_SHARES = Float64Array.from({ length: 101 }, (_, meters) => windShareAt(meters + 0.5))

/** No drop falls faster than this, in m/s. */
const FASTEST_DROP = 10

const wanted = new Box()

export function rainSim(state: State): void {
  state.view.particlesOverBudget = 0
  fitBox(state, wanted)
  if (!isSameBox(wanted, state.rainBox)) {
    for (let row = state.pools.drop.count - 1; row >= 0; row--) wrapDrop(state, row)
    refill(state, wanted, state.rainBox)
    Object.assign(state.rainBox, wanted)
  }
  findShelters(state)
  moveDroplets(state)
  moveDrops(state)
  collideDrops(state)
  rainIn(state)
  dripOffShelters(state)
  patterOnDomes(state)
}

/** Starts the rain afresh, as if it had long been falling. */
export function fillRain(state: State): void {
  state.random.rainSim = createRandom(state.clock.seed, 'rainSim')
  state.pools.drop.count = 0
  fitBox(state, wanted)
  Object.assign(state.rainBox, wanted)
  refill(state, wanted, undefined)
}

/** Drag pulls a drop toward the wind plus its terminal speed, as hard as balances gravity at that speed. */
function moveDrops({ pools: { drop }, air, clock }: State): void {
  const { x, y, z, velocityX, velocityY, velocityZ, fallSpeed, count } = drop
  const { windX, windZ } = air
  const seconds = 1 / clock.tickRate
  const gain = GRAVITY * seconds
  const shares = WIND_SHARES
  for (let row = 0; row < count; row++) {
    const pull = gain / fallSpeed[row]
    const height = y[row]
    const share = shares[height < 100 ? height | 0 : 100]
    x[row] += (velocityX[row] += (windX * share - velocityX[row]) * pull) * seconds
    z[row] += (velocityZ[row] += (windZ * share - velocityZ[row]) * pull) * seconds
    y[row] = height + (velocityY[row] -= gain + velocityY[row] * pull) * seconds
  }
}

/** Few drops meet anything in a tick, so this only picks out those that might. */
function collideDrops(state: State): void {
  const { x, y, z, count } = state.pools.drop
  const { halfWidth, bottom, farZ, nearZ } = state.rainBox
  const { sheltersTop, sheltersBottom } = state.view
  const cameraX = state.camera.x
  const lowest = sheltersBottom - FASTEST_DROP / state.clock.tickRate - 0.05
  const middle = (sheltersTop + lowest) / 2
  const halfBand = (sheltersTop - lowest) / 2
  for (let row = count - 1; row >= 0; row--) {
    const isOutside = Math.abs(x[row] - cameraX) > halfWidth || z[row] < farZ || z[row] > nearZ
    const isAmongShelters = Math.abs(y[row] - middle) <= halfBand
    if (isOutside || isAmongShelters || y[row] <= bottom) collideDrop(state, row, isOutside, isAmongShelters)
  }
}

function collideDrop(state: State, row: number, isOutside: boolean, isAmongShelters: boolean): void {
  const { drop } = state.pools
  if (isOutside && !wrapDrop(state, row)) return
  if (isAmongShelters && !passShelters(state, row)) return removeDrop(drop, row)
  if (drop.y[row] > state.rainBox.bottom) return
  if (state.rainBox.bottom === 0) land(state, row)
  removeDrop(drop, row)
}

/** A drop that leaves by one side comes in by the other, unless a roof keeps that place dry. Returns whether it lives. */
function wrapDrop(state: State, row: number): boolean {
  const { drop } = state.pools
  const { halfWidth, farZ, nearZ } = state.rainBox
  const left = state.camera.x - halfWidth
  const x = left + wrap(drop.x[row] - left, 2 * halfWidth)
  const z = farZ + wrap(drop.z[row] - farZ, nearZ - farZ)
  const hasJumped = Math.abs(x - drop.x[row]) + Math.abs(z - drop.z[row]) > 0.01
  drop.x[row] = x
  drop.z[row] = z
  if (!hasJumped || !isCovered(state, x, drop.y[row], z)) return true
  removeDrop(drop, row)
  return false
}

/** Returns whether the drop is still in the air. */
function passShelters(state: State, row: number): boolean {
  const lane = state.view.shelterLanes[laneAt(state.pools.drop.x[row] - state.camera.x, state.rainBox.halfWidth)]
  for (let i = 0; i < lane.count; i++) {
    if (meetsShelter(state, row, lane.items[i])) return bounceOffShelter(state, row, lane.items[i])
  }
  return true
}

function moveDroplets(state: State): void {
  const { droplet } = state.pools
  const { x, y, z, velocityX, velocityY, velocityZ, secondsLeft } = droplet
  const seconds = 1 / state.clock.tickRate
  for (let row = droplet.count - 1; row >= 0; row--) {
    x[row] += velocityX[row] * seconds
    y[row] += (velocityY[row] -= GRAVITY * seconds) * seconds
    z[row] += velocityZ[row] * seconds
    if ((secondsLeft[row] -= seconds) <= 0 || y[row] < 0) removeDroplet(droplet, row)
  }
}
