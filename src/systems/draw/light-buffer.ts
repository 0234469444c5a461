import { vec4 } from 'gl-matrix'
import { Target } from '../../gpu/target'
import { wrap } from '../../math/scalar'
import bufferShader from '../../shaders/light-buffer.glsl'
import volumeShader from '../../shaders/light-volume.glsl'
import { LAYOUT } from './constants'
import type { DrawSystem, Scene } from './scene'

const { VOLUME_COLUMNS, VOLUME_ROWS, VOLUME_SLICES, VOLUME_TILE_COLUMNS } = LAYOUT

/** The volume is this much larger than the frame, for the mirror and for what stands behind the street line. */
const VOLUME_MARGIN = 1.15

/** Cells keep to a lattice fixed in the world, and change size by steps, so light does not swim as the camera moves. */
function placeVolume({ sight, state }: Scene, out: Float32Array): void {
  const { low } = state.stage.terrain.heightsBetween(sight.x - sight.halfWidth, sight.x + sight.halfWidth)
  const lowest = Math.max(low - sight.baseY, sight.bottom)
  // A mirror shows things as far above the ground as the frame goes below it.
  const highest = Math.max(sight.top, -sight.bottom)
  const needed =
    VOLUME_MARGIN *
    Math.max((2 * sight.halfWidth) / VOLUME_COLUMNS, Math.max(highest - lowest, sight.halfHeight) / VOLUME_ROWS)
  const cell = 2 ** (Math.ceil(Math.log2(needed) * 4) / 4)
  const widest = cell * 2 ** LAYOUT.VOLUME_DOUBLINGS
  const bottom = Math.floor((lowest + sight.baseY) / widest) * widest - sight.baseY
  vec4.set(out, wrap(sight.x, widest), bottom, cell, sight.eyeZ / 4)
}

/** Every light with its shadows, in two draws however many there are. */
export const lightBuffer: DrawSystem = (scene) => {
  const { device, sight, lights, tier } = scene
  const buffer = new Target(device, ['u_irradiance', 'u_direction', 'u_glow'])
  const volume = new Target(device, ['u_volumeLight', 'u_volumeDirection'])
  const lightPixels = device.pass(bufferShader, { blend: 'add' })
  const lightCells = device.pass(volumeShader, { blend: 'add' })
  const volumePlace = device.vector('u_volume', 4)
  volume.resize(VOLUME_COLUMNS * VOLUME_TILE_COLUMNS, (VOLUME_ROWS * VOLUME_SLICES) / VOLUME_TILE_COLUMNS)

  return () => {
    if (device.hasFloats) {
      buffer.resize(Math.ceil(sight.width / tier.lightStep), Math.ceil(sight.height / tier.lightStep))
      buffer.clear()
      lightPixels(buffer, lights.count * LAYOUT.LIGHT_TILES ** 2)
    }
    placeVolume(scene, volumePlace)
    volume.clear()
    lightCells(volume, lights.count * VOLUME_SLICES)
  }
}
