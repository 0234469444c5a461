// A smooth move changes the position at once, and leaves an offset for the picture that dies away.
import { type Handle, rowOf } from '../ecs/entities'
import { addRow, removeRow, rowAbout } from '../ecs/table'
import { EASINGS } from '../math/easing'
import { cosDeg, sinDeg } from '../math/portable'
import type { State } from '../state/state'
import { writePatch } from './fields'
import type { Point } from './types'

const OFFSET_SECONDS = 0.2

export function offsetTicks({ clock }: State): number {
  return Math.round(OFFSET_SECONDS * clock.tickRate)
}

/** How much is left of an offset. */
export function offsetShare(state: State, ticksLeft: number): number {
  return EASINGS.inOut(ticksLeft / offsetTicks(state))
}

/** Where an entity is in the world. It reads the tables, since the stage may be behind while commands are applied. */
export function findInWorld({ identity, tables: { position } }: State, handle: Handle, out: Required<Point>): void {
  out.x = out.y = out.z = 0
  for (let at = handle; at; at = identity.parent[rowOf(identity, at)]) {
    const row = rowOf(position, at)
    const { x, y, z } = out
    const scale = position.scale[row]
    const cos = cosDeg(position.rotationDeg[row])
    const sin = sinDeg(position.rotationDeg[row])
    out.x = limit(position.x[row] + scale * (x * cos - y * sin))
    out.y = limit(position.y[row] + scale * (x * sin + y * cos))
    out.z = limit(position.z[row] + scale * z)
  }
}

/** Nested scales multiply without end. */
function limit(meters: number): number {
  return Math.max(-1e10, Math.min(1e10, meters))
}

const before = { x: 0, y: 0, z: 0 }
const after = { x: 0, y: 0, z: 0 }

export function moveSmoothly(state: State, handle: Handle, to: Point): void {
  findInWorld(state, handle, before)
  writePatch(state, handle, 'position', { ...to }, {})
  findInWorld(state, handle, after)
  const { slide } = state.pools
  let row = rowAbout(slide, handle)
  if (row < 0) row = addRow(slide)
  const left = offsetShare(state, slide.ticksLeft[row])
  slide.target[row] = handle
  slide.offsetX[row] = slide.offsetX[row] * left + before.x - after.x
  slide.offsetY[row] = slide.offsetY[row] * left + before.y - after.y
  slide.offsetZ[row] = slide.offsetZ[row] * left + before.z - after.z
  slide.ticksLeft[row] = offsetTicks(state)
}

export function stopSlide({ pools: { slide } }: State, handle: Handle): void {
  const row = rowAbout(slide, handle)
  if (row >= 0) removeRow(slide, row)
}
