import { vec4 } from 'gl-matrix'
import { Target } from '../../gpu/target'
import bufferShader from '../../shaders/light-buffer.glsl'
import volumeShader from '../../shaders/light-volume.glsl'
import { LAYOUT } from './constants'
import type { Sight } from './gather/sight'
import type { DrawSystem } from './scene'

const { VOLUME_COLUMNS, VOLUME_ROWS, VOLUME_SLICES, VOLUME_TILE_COLUMNS } = LAYOUT

/** The volume is this much larger than the frame, for the mirror and for what stands behind the street line. */
const VOLUME_MARGIN = 1.15

/** Cells keep to a lattice fixed in the world, and change size by steps, so light does not swim as the camera moves. */
function placeVolume(sight: Sight, out: Float32Array): void {
  const needed = 2 * VOLUME_MARGIN * Math.max(sight.halfWidth / VOLUME_COLUMNS, sight.halfHeight / VOLUME_ROWS)
  const cell = 2 ** (Math.ceil(Math.log2(needed) * 4) / 4)
  const left = Math.round(sight.x / cell - VOLUME_COLUMNS / 2) * cell
  const bottom = Math.max(0, Math.floor(sight.bottom / cell) - 2) * cell
  vec4.set(out, left - sight.x, bottom, cell, sight.eyeZ / 4)
}

/** Every light with its shadows, in two draws however many there are. */
export const lightBuffer: DrawSystem = ({ device, sight, lights, tier }) => {
  const buffer = new Target(device, ['u_irradiance', 'u_direction', 'u_glow'])
  const volume = new Target(device, ['u_volumeLight', 'u_volumeDirection'])
  const lightPixels = device.pass(bufferShader, { blend: 'add' })
  const lightCells = device.pass(volumeShader, { blend: 'add' })
  const volumePlace = device.vector('u_volume', 4)
  device.uniforms.u_lightStep = tier.lightStep
  volume.resize(VOLUME_COLUMNS * VOLUME_TILE_COLUMNS, (VOLUME_ROWS * VOLUME_SLICES) / VOLUME_TILE_COLUMNS)

  return () => {
    buffer.resize(Math.ceil(sight.width / tier.lightStep), Math.ceil(sight.height / tier.lightStep))
    buffer.clear()
    lightPixels(buffer, lights.count)
    placeVolume(sight, volumePlace)
    volume.clear()
    lightCells(volume, lights.count * VOLUME_SLICES)
  }
}
