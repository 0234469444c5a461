// Flakes are rows of the rain's own pool.
import { mix, wrap } from '../../../math/scalar'
import { fallSpeed } from '../../../physics/rain'
import { LARGEST_FLAKE_MM, SMALLEST_FLAKE_MM, flakeSpeed, snowExtinction } from '../../../physics/snow'
import { snowShareAt } from '../../../queries/air'
import type { NewDrop } from '../../../state/kit'
import type { State } from '../../../state/state'

/** In m², of the mean flake: twice its outline, as for a drop. Widths are the least plus the range times a chance squared. */
const MEAN_CROSS_SECTION = ((2 * Math.PI) / 4e6) * (4 + 32 / 3 + 64 / 5)

/** A flake swings from side to side at up to this speed, once in each such fall. */
const WANDER_SPEED = 0.45
const WANDER_METERS = 1.3

/** A flake melts into a drop this much narrower. */
const MELTED_SHARE = 0.3

/** Makes a newborn drop a flake, if the air there has it so. */
export function freeze(state: State, born: NewDrop, height: number, mmPerHour: number, density: number): void {
  const share = snowShareAt(state, height)
  if (share === 0) return
  const random = state.random.rainSim
  const meltsBelow = Math.max(random(), 1e-6)
  if (meltsBelow > share) return
  state.rainBox.hasFlakes = 1
  const chance = random()
  born.diameterMm = mix(SMALLEST_FLAKE_MM, LARGEST_FLAKE_MM, chance * chance)
  born.velocityY = -flakeSpeed(born.diameterMm)
  born.crowd = snowExtinction(mmPerHour * share) / (MEAN_CROSS_SECTION * density * share)
  born.meltsBelow = meltsBelow
}

/** From -1 to 1 and back, once for each unit. */
function zigzag(at: number): number {
  return 4 * Math.abs(wrap(at, 1) - 0.5) - 1
}

/** Pushes each flake aside, and melts those that have come into warmer air. */
export function stirFlakes(state: State): void {
  const { x, y, z, diameterMm, meltsBelow, count } = state.pools.drop
  if (!state.rainBox.hasFlakes) return
  state.rainBox.hasFlakes = 0
  const speeds = state.pools.drop.fallSpeed
  const step = WANDER_SPEED / state.clock.tickRate
  for (let row = 0; row < count; row++) {
    if (meltsBelow[row] === 0) continue
    state.rainBox.hasFlakes = 1
    const phase = y[row] / WANDER_METERS + 97 * diameterMm[row]
    x[row] += step * zigzag(phase)
    z[row] += step * zigzag(0.7 * phase)
    if (meltsBelow[row] <= state.air.snowShare) continue
    if (meltsBelow[row] <= snowShareAt(state, y[row] - state.stage.terrain.heightAt(x[row]))) continue
    meltsBelow[row] = 0
    diameterMm[row] *= MELTED_SHARE
    speeds[row] = fallSpeed(diameterMm[row])
  }
}
