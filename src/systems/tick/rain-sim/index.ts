import { createRandom } from '../../../math/random'
import { wrap } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import { GRAVITY } from '../../../physics/rain'
import { isCovered } from '../../../queries/cover'
import type { State } from '../../../state/state'
import { findShelters, laneAt } from '../stage-build/view'
import { dripOffShelters, rainIn, refill } from './births'
import { Box, fitBox, isSameBox } from './box'
import { bounceOffShelter, land, meetsShelter } from './impacts'
import { removeDrop, removeDroplet } from './particles'

/** The wind profile by whole metres of height. */
const WIND_SHARES = Float64Array.from({ length: 101 }, (_, meters) => windShareAt(meters + 0.5))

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
  rainIn(state)
  dripOffShelters(state)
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
function moveDrops(state: State): void {
  const { drop } = state.pools
  const { x, y, z, velocityX, velocityY, velocityZ, fallSpeed } = drop
  const { windX, windZ } = state.air
  const { halfWidth, bottom, farZ, nearZ } = state.rainBox
  const { sheltersTop } = state.view
  const cameraX = state.camera.x
  const seconds = 1 / state.clock.tickRate

  for (let row = drop.count - 1; row >= 0; row--) {
    const pull = (GRAVITY * seconds) / fallSpeed[row]
    const windShare = WIND_SHARES[y[row] < 100 ? y[row] | 0 : 100]
    const speedX = (velocityX[row] += (windX * windShare - velocityX[row]) * pull)
    const speedY = (velocityY[row] -= (fallSpeed[row] + velocityY[row]) * pull)
    const speedZ = (velocityZ[row] += (windZ * windShare - velocityZ[row]) * pull)
    const offsetX = (x[row] += speedX * seconds) - cameraX
    const height = (y[row] += speedY * seconds)
    const depth = (z[row] += speedZ * seconds)

    const isOutside = offsetX < -halfWidth || offsetX > halfWidth || depth < farZ || depth > nearZ
    if (isOutside && !wrapDrop(state, row)) continue
    if (height <= sheltersTop && !passShelters(state, row)) {
      removeDrop(drop, row)
    } else if (y[row] <= bottom) {
      if (bottom === 0) land(state, row)
      removeDrop(drop, row)
    }
  }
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
