import { createRandom } from '../../../math/random'
import { callAll } from '../../../state/kit'
import type { State } from '../../../state/state'
import { bringIn, matchDensity, measureRain, rain, scatter } from './births'
import { Box, copyBox, fitBox } from './box'
import { dripOffShelters, dripOffSprites } from './drips'
import { moveDroplets, moveDrops, steerDrops, suspects } from './flight'
import { passColliders, passFloor, patterOnDomes } from './impacts'
import { Lanes } from './lanes'
import { removeDrop, removeDroplet } from './particles'
import { wade } from './wading'

const old = new Box()
const lanes = new Lanes()

export function rainSim(state: State): void {
  if (state.rollback) return
  const { rainBox: box } = state
  state.view.particlesOverBudget = state.pools.impact.count = 0
  copyBox(old, box)
  fitBox(state, state.view.projection, box)
  measureRain(state, box)
  lanes.fill(state, box)
  moveDroplets(state)
  for (let i = suspects.count - 1; i >= 0; i--) removeDroplet(state.pools.droplet, suspects.rows[i])
  callAll(state.kit.hooks.beforeDropsMove, state)
  steerDrops(state, lanes)
  moveDrops(state, lanes)
  collideDrops(state)
  if (rain.density > 0) {
    matchDensity(state, box, old)
    bringIn(state, box, old)
    patterOnDomes(state, lanes.shelters)
  }
  dripOffShelters(state, lanes.shelters)
  dripOffSprites(state)
  wade(state)
  callAll(state.kit.hooks.afterDropsMove, state)
}

/** Starts the rain afresh, as if it had long been falling. */
export function fillRain(state: State): void {
  const { rainBox: box, pools } = state
  state.random.rainSim = createRandom(state.clock.seed, 'rainSim')
  pools.drop.count = pools.impact.count = box.hasFlakes = 0
  fitBox(state, state.view.projection, box)
  measureRain(state, box)
  scatter(state, box, 1)
}

/** From the last row back, since a removed row is filled with the last. */
function collideDrops(state: State): void {
  const { drop } = state.pools
  const { rainBox: box } = state
  for (let i = suspects.count - 1; i >= 0; i--) {
    const row = suspects.rows[i]
    const x = drop.x[row]
    const y = drop.y[row]
    const z = drop.z[row]
    const isInside = Math.abs(x - box.x) <= box.halfWidth && z >= box.farZ && z <= box.nearZ && y <= box.top
    const isAloft = isInside && passAll(state, row)
    if (!isAloft || drop.y[row] <= box.bottom) removeDrop(drop, row)
  }
}

/** Returns whether any of the drop is left in the air. */
function passAll(state: State, row: number): boolean {
  const { x, y, z } = state.pools.drop
  const colliders = lanes.collidersAt(state.rainBox, lanes.laneAt(x[row]), y[row], z[row])
  if (colliders.count > 0 && !passColliders(state, row, colliders)) return false
  return y[row] > lanes.floors[lanes.laneAt(x[row])] || passFloor(state, row)
}
