// Only the air that can be seen holds drops.
import { clamp } from '../../../math/scalar'
import { dropsPerCubicMeter } from '../../../physics/rain'
import { LEAN_PER_WIND, heaviestRain } from '../../../queries/cover'
import type { State } from '../../../state/state'
import type { Projection } from '../../../state/view'

/** Finer drops are many, slow and faint. The renderer draws them without simulating them. */
export const SMALLEST_DROP_MM = 1

/** Rain this heavy uses the whole budget. Heavier rain makes each drop stand for more. */
const FULL_BUDGET_MM_PER_HOUR = 15

/** The rest of the budget is for drips and rebounds. */
const FALLING_SHARE = 0.88

/** The box reaches this share of the frame's height before z = 0, and in perspective no farther toward the eye. */
const NEAREST_SHARE = 0.7

/** From above, it is at least this share of the frame's height tall. */
const LAYER_SHARE = 0.4

export class Box {
  x = 0
  halfWidth = 0
  bottom = 0
  top = 0
  farZ = 0
  nearZ = 0
}

/** A layer of air over all the ground in sight, and over what lies before the frame, whose air shows in it. */
function fitFromAbove({ camera, stage }: State, step: number, box: Box): void {
  box.x = camera.x
  box.halfWidth = Math.ceil((camera.height * camera.aspect) / 2 / step + 0.25) * step
  const { low, high } = stage.terrain.heightsBetween(box.x - box.halfWidth, box.x + box.halfWidth)
  const overRoofs = Math.min(Math.max(high, stage.plan?.highest ?? high) + step, high + camera.height)
  box.bottom = Math.floor(low / step) * step
  box.top = Math.ceil(Math.max(high + LAYER_SHARE * camera.height, overRoofs) / step) * step
  box.farZ = Math.floor((box.bottom + camera.z - camera.y - camera.height / 2) / step - 0.25) * step
  box.nearZ = box.farZ + Math.ceil(camera.height / step + 1.5) * step + box.top - box.bottom
}

/** Sizes go by steps of about an eighth of the frame, so a camera that rises or zooms seldom changes the box. */
export function fitBox(state: State, projection: Projection, box: Box): void {
  const { camera, tables, stage } = state
  let step = 1 / 64
  while (step * 16 < camera.height) step *= 2
  if (projection.isTop) return fitFromAbove(state, step, box)
  const frameBottom = camera.y - camera.height / 2
  const frameTop = camera.y + camera.height / 2
  const isOblique = projection.convergence === 0

  const groundNearZ = projection.showsGroundAt(frameBottom) ? projection.groundZAt(frameBottom) : 0
  const nearZ = Math.ceil(Math.max(groundNearZ, NEAREST_SHARE * camera.height) / step) * step
  box.nearZ = Math.min(nearZ, isOblique ? 64 * step : NEAREST_SHARE * camera.distance)
  box.farZ = isOblique ? clamp(tables.ground.farZ[0], -32 * step, 0) : -step

  const width = (camera.height * camera.aspect * projection.spreadAt(box.farZ)) / 2
  const top = Math.max(projection.heightAt(frameTop, box.farZ), projection.heightAt(frameTop, box.nearZ))
  const bottom = Math.min(projection.heightAt(frameBottom, box.farZ), projection.heightAt(frameBottom, box.nearZ))
  box.x = camera.x
  box.halfWidth = Math.ceil(width / step + 0.25) * step
  const lowest = stage.lowestBetween(box.x - box.halfWidth, box.x + box.halfWidth)
  box.bottom = Math.max(Math.floor(lowest / step), Math.floor(bottom / step - 0.5)) * step
  box.top = Math.max(box.bottom + step, Math.ceil(top / step + 0.25) * step)
}

export function copyBox(to: Box, from: Box): void {
  to.x = from.x
  to.halfWidth = from.halfWidth
  to.bottom = from.bottom
  to.top = from.top
  to.farZ = from.farZ
  to.nearZ = from.nearZ
}

export function volumeOf(box: Box): number {
  return 2 * box.halfWidth * (box.top - box.bottom) * (box.nearZ - box.farZ)
}

export function contains(box: Box, x: number, y: number, z: number): boolean {
  return Math.abs(x - box.x) <= box.halfWidth && y >= box.bottom && y <= box.top && z >= box.farZ && z <= box.nearZ
}

/** The heaviest rain that falls through a box, in mm/h. */
export function rainIn(state: State, box: Box): number {
  const lean = Math.abs(state.weather.windX) * LEAN_PER_WIND
  const reach = box.halfWidth + lean * Math.max(0, box.top - state.stage.lowestGround)
  return heaviestRain(state, box.x - reach, box.x + reach)
}

/** How much of the budget this rain uses, from 0 to 1. */
export function budgetShare(rainMmPerHour: number): number {
  return Math.min(1, Math.sqrt(rainMmPerHour / FULL_BUDGET_MM_PER_HOUR))
}

/** Simulated drops in a cubic metre: what the budget allows, and never more than there really are. */
export function dropDensity({ rainBox }: State, box: Box, rainMmPerHour: number): number {
  const affordable = (rainBox.maxDrops * FALLING_SHARE * budgetShare(rainMmPerHour)) / volumeOf(box)
  return Math.min(affordable, dropsPerCubicMeter(rainMmPerHour, SMALLEST_DROP_MM))
}
