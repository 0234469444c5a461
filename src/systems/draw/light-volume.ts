// Lamplight on a coarse grid, for whatever has no pixel in the light buffer. shaders/lib/volume.glsl reads it.
import { vec3, vec4 } from 'gl-matrix'
import { Target } from '../../gpu/target'
import { wrap } from '../../math/scalar'
import volumeShader from '../../shaders/light-volume.glsl'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'
import type { Sight } from './gather/sight'
import type { ListTiles } from './tile-lists'
import { FAR_OFF, volumeReaders } from './volume-readers'

const { VOLUME_COLUMNS, VOLUME_ROWS, VOLUME_SLICES, VOLUME_SLICE_STEP, VOLUME_TILE_COLUMNS } = LAYOUT

/** It divides a slice both ways. */
const VOLUME_TILE_SIDE = 16

/** The volume is this much larger than the frame, for the mirror and for what stands behind the street line. */
const VOLUME_MARGIN = 1.15

/** From the side depth hardly shows, so among very many lamps the slices lie this much farther apart, and each lamp reaches fewer. */
const CROWDED_STRETCH = 5

/** From above, the slices lie evenly over this many frames' height, since the air before the frame shows in it. */
const FRAMES_DEEP = 1.5

/** The slice at z = 0. */
const STREET_SLICE = 18

/** Where the view is this much wider than at z = 0, cells double. */
const WIDEST_SPREAD = 2 ** 0.15

function byQuarterOctaves(least: number): number {
  return 2 ** (Math.ceil(Math.log2(least) * 4) / 4)
}

/** Cells keep to a lattice fixed in the world, and change size by steps, so light does not swim as the camera moves. */
function placeCells({ sight, state }: Gathered, place: Float32Array, lefts: Float32Array): void {
  const low = state.stage.lowestBetween(sight.x - sight.halfWidth, sight.x + sight.halfWidth)
  const { isTop } = sight.projection
  const lowest = isTop ? low - sight.baseY : Math.max(low - sight.baseY, sight.bottom)
  // A mirror shows things as far above the ground as the frame goes below it.
  const highest = isTop ? 1.5 * sight.halfHeight : state.stage.level ? sight.top : Math.max(sight.top, -sight.bottom)
  const needed =
    VOLUME_MARGIN *
    Math.max((2 * sight.halfWidth) / VOLUME_COLUMNS, Math.max(highest - lowest, sight.halfHeight) / VOLUME_ROWS)
  const cell = byQuarterOctaves(needed * (isTop ? LAYOUT.TOP_VOLUME_STEP : 1))
  const widest = cell * 2 ** (lefts.length - 1)
  vec3.set(place, Math.floor((lowest + sight.baseY) / widest) * widest - sight.baseY, cell, 1 / cell)
  const columns = VOLUME_COLUMNS / (isTop ? LAYOUT.TOP_VOLUME_STEP : 1)
  for (let i = 0, size = cell; i < lefts.length; i++, size *= 2)
    lefts[i] = (1 - columns / 2) * size - wrap(sight.x, size)
}

/** Has a twin in shaders/lib/volume.glsl. */
function sliceAt({ projection }: Sight, scale: number, sliceAtZero: number, z: number): number {
  return sliceAtZero + (projection.isTop ? z / scale : Math.asinh(z / scale) / VOLUME_SLICE_STEP)
}

/** The slice, or a fraction between two, at which the view is so many times as wide as at z = 0. */
function sliceOfSpread({ sight }: Gathered, scale: number, spread: number): number {
  const z = Math.max((1 - spread) / sight.projection.convergence, -FAR_OFF)
  return sliceAt(sight, scale, STREET_SLICE, z)
}

/** From above, the first lies just beyond the top of the frame. */
function placeSlices(scene: Gathered, place: Float32Array, slices: Float32Array): void {
  const { sight, lights } = scene
  const { isTop } = sight.projection
  const scale = isTop
    ? byQuarterOctaves((FRAMES_DEEP * 2 * sight.halfHeight) / VOLUME_SLICES)
    : (sight.eyeZ / 4) * (sight.isSide && lights.isCrowded ? CROWDED_STRETCH : 1)
  place[3] = isTop ? Math.ceil(sight.top / scale) : STREET_SLICE
  vec4.set(
    slices,
    scale,
    1 / scale,
    sliceOfSpread(scene, scale, WIDEST_SPREAD),
    sliceOfSpread(scene, scale, 2 * WIDEST_SPREAD),
  )
}

export function lightVolume(scene: Gathered, listTiles: ListTiles, usesAir: () => boolean): () => void {
  const { device } = scene
  const volume = new Target(device, ['u_volumeLight', 'u_volumeDirection'])
  const gather = device.pass(volumeShader, { variant: 'VOLUME' })
  const place = device.vector('u_volume', 4)
  const slices = device.vector('u_slices', 4)
  const lefts = device.vector('u_volumeLefts', 3)
  const findReaders = volumeReaders(scene, (z) => sliceAt(scene.sight, slices[0], place[3], z))
  volume.resize(VOLUME_COLUMNS * VOLUME_TILE_COLUMNS, (VOLUME_ROWS * VOLUME_SLICES) / VOLUME_TILE_COLUMNS)

  return () => {
    placeCells(scene, place, lefts)
    placeSlices(scene, place, slices)
    findReaders(usesAir())
    listTiles(volume, VOLUME_TILE_SIDE, 'VOLUME')
    gather(volume, VOLUME_SLICES)
  }
}
