import { vec2, vec4 } from 'gl-matrix'
import type { Pass } from '../../gpu/device'
import { Target } from '../../gpu/target'
import { clamp, wrap } from '../../math/scalar'
import bufferShader from '../../shaders/light-buffer.glsl'
import spreadShader from '../../shaders/light-spread.glsl'
import volumeShader from '../../shaders/light-volume.glsl'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'

const { VOLUME_COLUMNS, VOLUME_ROWS, VOLUME_SLICES, VOLUME_TILE_COLUMNS } = LAYOUT

const TILES_IN_ALL = 4000

/** The volume is this much larger than the frame, for the mirror and for what stands behind the street line. */
const VOLUME_MARGIN = 1.15

/** Cells keep to a lattice fixed in the world, and change size by steps, so light does not swim as the camera moves. */
function placeVolume({ sight, state }: Gathered, out: Float32Array): void {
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

/** Small triangles are dear, so the more lights there are, the fewer tiles each is cut into. */
function tilesFor(lights: number): number {
  return clamp(Math.round(Math.sqrt(TILES_IN_ALL / lights)), 2, 12)
}

/**
 * Blending half floats is what a light costs most. So only its irradiance is drawn at the buffer's own size; its direction
 * and its glow vary slowly, and are drawn at half of that each way.
 */
function createBuffer({ device, sight, lights, tier }: Gathered): () => void {
  const depth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' })
  const irradiance = new Target(device, ['u_irradiance'])
  const coarse = new Target(device, ['u_coarseDirection', 'u_coarseGlow'])
  const smooth = new Target(device, ['u_direction', 'u_glow'], depth)
  const drawIrradiance = device.pass(bufferShader, { blend: 'add' })
  const drawSmooth = device.pass(bufferShader, { blend: 'add', variant: 'SMOOTH', depth: 'test' })
  const spread = device.pass(spreadShader, { depth: 'overwrite' })
  const layout = device.vector('u_lightPass', 2)

  function drawLights(pass: Pass, target: Target, tiles: number, step: number): void {
    vec2.set(layout, tiles, step)
    pass(target, lights.count * tiles * tiles)
  }

  return () => {
    if (!device.hasFloats) return
    const width = Math.ceil(sight.width / tier.lightStep)
    const height = Math.ceil(sight.height / tier.lightStep)
    const tiles = tilesFor(lights.count)
    irradiance.resize(width, height)
    smooth.resize(width, height)
    coarse.resize(Math.ceil(width / 2), Math.ceil(height / 2))
    irradiance.clear()
    drawLights(drawIrradiance, irradiance, tiles, 1)
    coarse.clear()
    drawLights(drawSmooth, coarse, Math.ceil(0.6 * tiles), 2)
    spread(smooth)
    drawLights(drawSmooth, smooth, Math.ceil(0.3 * tiles), 1)
  }
}

/** Every light with its shadows, in five draws however many there are. */
export function lightBuffer(scene: Gathered): () => void {
  const { device, lights } = scene
  const drawBuffer = createBuffer(scene)
  const volume = new Target(device, ['u_volumeLight', 'u_volumeDirection'])
  const lightCells = device.pass(volumeShader, { blend: 'add' })
  const volumePlace = device.vector('u_volume', 4)
  volume.resize(VOLUME_COLUMNS * VOLUME_TILE_COLUMNS, (VOLUME_ROWS * VOLUME_SLICES) / VOLUME_TILE_COLUMNS)

  return () => {
    drawBuffer()
    placeVolume(scene, volumePlace)
    volume.clear()
    const strips = (device.uniforms.u_volumeStrips = lights.count > 32 ? 1 : 6)
    lightCells(volume, lights.count * VOLUME_SLICES * strips)
  }
}
