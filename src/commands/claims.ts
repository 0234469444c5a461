// Claims on the camera form a stack. Beneath them all lies the frame that `setCamera` gives.
import { Camera, isFromAbove } from '../components/camera'
import { CLAIMANTS } from '../components/viewpoint'
import { type Handle, rowOf } from '../ecs/entities'
import { addRow, removeRowInOrder, rowAbout } from '../ecs/table'
import { clamp } from '../math/scalar'
import type { State } from '../state/state'
import { findInWorld, offsetShare, offsetTicks } from './slides'
import type { ClaimOptions } from './types'

const { x: X, y: Y, z: Z, height: HEIGHT } = Camera.fields
const point = { x: 0, y: 0, z: 0 }

/** The row of the latest claim of the highest rank, or -1. */
export function claimInForce({ pools: { claim } }: State): number {
  let best = -1
  for (let row = 0; row < claim.count; row++) if (best < 0 || claim.by[row] >= claim.by[best]) best = row
  return best
}

/** Puts the camera where the claim in force wants it, plus what is left of the last switch. */
export function aimCamera(state: State): void {
  const { camera, rig } = state
  const { claim } = state.pools
  const { viewpoint } = state.tables
  const row = claimInForce(state)
  const left = offsetShare(state, rig.ticksLeft)
  const height = row < 0 ? 0 : viewpoint.frameHeight[rowOf(viewpoint, claim.target[row])]
  camera.x = clamp((row < 0 ? rig.x : claim.x[row]) + rig.offsetX * left, X.min, X.max)
  camera.y = clamp((row < 0 ? rig.y : claim.y[row]) + rig.offsetY * left, Y.min, Y.max)
  camera.z = clamp((row < 0 ? rig.z : claim.z[row]) + rig.offsetZ * left, Z.min, Z.max)
  camera.height = clamp((height || rig.height) + rig.offsetHeight * left, HEIGHT.min, HEIGHT.max)
  if (row < 0 && rig.ticksLeft === 0) rig.isDriving = 0
}

function switchCamera(state: State, isSmooth: boolean): void {
  const { camera, rig } = state
  const { x, y, z, height } = camera
  if (!rig.isDriving) Object.assign(rig, { x, y, z, height })
  rig.ticksLeft = 0
  aimCamera(state)
  rig.offsetX = x - camera.x
  rig.offsetY = y - camera.y
  rig.offsetZ = z - camera.z
  rig.offsetHeight = height - camera.height
  rig.isDriving = 1
  if (isSmooth) {
    rig.ticksLeft = offsetTicks(state)
  } else {
    state.cameraWasCut = true
    Object.assign(state.view.motion, { x: 0, y: 0, z: 0, height: 0 })
  }
  aimCamera(state)
}

function rowOfClaim({ pools: { claim } }: State, handle: Handle, { by = 'game' }: ClaimOptions): number {
  let row = claim.count - 1
  while (row >= 0 && (claim.target[row] !== handle || CLAIMANTS[claim.by[row]] !== by)) row--
  return row
}

/** An entity with no viewpoint gets the default one. To claim again is to go back on top. */
export function claim(state: State, handle: Handle, options: ClaimOptions): void {
  const { claim: pool } = state.pools
  const { viewpoint } = state.tables
  const earlier = rowOfClaim(state, handle, options)
  if (earlier >= 0 && earlier === claimInForce(state)) return
  if (earlier >= 0) removeRowInOrder(pool, earlier)
  if (rowOf(viewpoint, handle) < 0) state.entities.attach(viewpoint, handle)
  const at = rowOf(viewpoint, handle)
  const row = addRow(pool)
  findInWorld(state, handle, point)
  pool.target[row] = handle
  pool.by[row] = CLAIMANTS.indexOf(options.by ?? 'game')
  pool.smooth[row] = Number(!!options.smooth)
  pool.x[row] = clamp(point.x + viewpoint.x[at], viewpoint.minX[at], viewpoint.maxX[at])
  pool.y[row] = point.y + viewpoint.y[at]
  pool.z[row] = isFromAbove(state.camera) ? point.z : 0
  if (claimInForce(state) === row) switchCamera(state, !!options.smooth)
}

/** Unless told otherwise, the camera leaves a claim in the manner that it came. */
function removeClaim(state: State, row: number, isSmooth = state.pools.claim.smooth[row] === 1): void {
  const wasInForce = claimInForce(state) === row
  removeRowInOrder(state.pools.claim, row)
  if (wasInForce) switchCamera(state, isSmooth)
}

export function release(state: State, handle: Handle, options: ClaimOptions): void {
  const row = rowOfClaim(state, handle, options)
  if (row >= 0) removeClaim(state, row, options.smooth)
}

export function dropClaims(state: State, handle: Handle): void {
  const { claim } = state.pools
  for (let row = rowAbout(claim, handle); row >= 0; row = rowAbout(claim, handle)) removeClaim(state, row)
}
