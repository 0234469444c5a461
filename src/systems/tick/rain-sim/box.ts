// Only the air that can be seen holds drops. The box wraps round along x and z, so pans and gales leave no gaps.
import { clamp } from '../../../math/scalar'
import { dropsPerCubicMeter } from '../../../physics/rain'
import type { State } from '../../../state/state'

/** Finer drops are many, slow and faint. The renderer draws them without simulating them. */
export const SMALLEST_DROP_MM = 1

/** Rain this heavy uses the whole budget. Heavier rain makes each drop stand for more. */
export const FULL_BUDGET_MM_PER_HOUR = 15

/** The rest of the budget is for drips and rebounds. */
const FALLING_SHARE = 0.88

/** In perspective, drops stay this share of the way from z = 0 to the eye or less. Nearer ones would fill the frame. */
const NEAREST_SHARE = 0.7

export class Box {
  halfWidth = 0
  bottom = 0
  top = 0
  farZ = 0
  nearZ = 0
}

/** Sizes go by steps of about an eighth of the frame, so a camera that rises or zooms seldom changes the box. */
export function fitBox({ camera, view: { projection }, tables }: State, box: Box): void {
  let step = 1 / 64
  while (step * 16 < camera.height) step *= 2
  const frameBottom = camera.y - camera.height / 2
  const frameTop = camera.y + camera.height / 2
  const isOblique = projection.convergence === 0

  const groundNearZ = Math.max(2 * step, frameBottom < 0 ? projection.groundZAt(frameBottom) : 0)
  box.nearZ = Math.min(Math.ceil(groundNearZ / step) * step, isOblique ? 64 * step : NEAREST_SHARE * camera.distance)
  box.farZ = isOblique ? clamp(tables.ground.farZ[0], -32 * step, 0) : -step

  const width = (camera.height * camera.aspect * projection.spreadAt(box.farZ)) / 2
  const top = Math.max(projection.heightAt(frameTop, box.farZ), projection.heightAt(frameTop, box.nearZ))
  const bottom = Math.min(projection.heightAt(frameBottom, box.farZ), projection.heightAt(frameBottom, box.nearZ))
  box.halfWidth = Math.ceil(width / step + 0.25) * step
  box.bottom = Math.max(0, Math.floor(bottom / step - 0.5) * step)
  box.top = Math.max(box.bottom + step, Math.ceil(top / step + 0.25) * step)
}

export function isSameBox(a: Box, b: Box): boolean {
  return (
    a.halfWidth === b.halfWidth && a.bottom === b.bottom && a.top === b.top && a.farZ === b.farZ && a.nearZ === b.nearZ
  )
}

export function volumeOf(box: Box): number {
  return 2 * box.halfWidth * (box.top - box.bottom) * (box.nearZ - box.farZ)
}

export function contains(box: Box, offsetX: number, y: number, z: number): boolean {
  return Math.abs(offsetX) <= box.halfWidth && y >= box.bottom && y <= box.top && z >= box.farZ && z <= box.nearZ
}

/** How much of the budget this rain uses, from 0 to 1. */
export function budgetShare(rainMmPerHour: number): number {
  return Math.min(1, Math.sqrt(rainMmPerHour / FULL_BUDGET_MM_PER_HOUR))
}

/** Simulated drops in a cubic metre: what the budget allows, and never more than there really are. */
export function dropDensity({ weather, rainBox }: State, box: Box): number {
  const affordable = (rainBox.maxDrops * FALLING_SHARE * budgetShare(weather.rainMmPerHour)) / volumeOf(box)
  return Math.min(affordable, dropsPerCubicMeter(weather.rainMmPerHour, SMALLEST_DROP_MM))
}
