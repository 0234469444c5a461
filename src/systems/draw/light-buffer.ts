import { vec2, vec4 } from 'gl-matrix'
import { Target } from '../../gpu/target'
import { wrap } from '../../math/scalar'
import bufferShader from '../../shaders/light-buffer.glsl'
import glowShader from '../../shaders/light-glow.glsl'
import volumeShader from '../../shaders/light-volume.glsl'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'
import { type ListTiles, tileLists } from './tile-lists'

const { VOLUME_COLUMNS, VOLUME_ROWS, VOLUME_SLICES, VOLUME_TILE_COLUMNS } = LAYOUT

/** It divides a slice both ways. */
const VOLUME_TILE_SIDE = 16

/** The volume is this much larger than the frame, for the mirror and for what stands behind the street line. */
const VOLUME_MARGIN = 1.15

/** From the side depth hardly shows, so among very many lamps the slices lie this much farther apart, and each lamp reaches fewer. */
const CROWDED_STRETCH = 5

/** From above, the slices lie evenly over this many frames' height, since the air before the frame shows in it. */
const FRAMES_DEEP = 1.5

function byQuarterOctaves(least: number): number {
  return 2 ** (Math.ceil(Math.log2(least) * 4) / 4)
}

/** Cells keep to a lattice fixed in the world, and change size by steps, so light does not swim as the camera moves. */
function placeVolume({ sight, state, lights }: Gathered, out: Float32Array): void {
  const low = state.stage.lowestBetween(sight.x - sight.halfWidth, sight.x + sight.halfWidth)
  const { isTop } = sight.projection
  const lowest = isTop ? low - sight.baseY : Math.max(low - sight.baseY, sight.bottom)
  // A mirror shows things as far above the ground as the frame goes below it.
  const highest = isTop ? 1.5 * sight.halfHeight : state.stage.level ? sight.top : Math.max(sight.top, -sight.bottom)
  const needed =
    VOLUME_MARGIN *
    Math.max((2 * sight.halfWidth) / VOLUME_COLUMNS, Math.max(highest - lowest, sight.halfHeight) / VOLUME_ROWS)
  const cell = byQuarterOctaves(needed * (isTop ? LAYOUT.TOP_VOLUME_STEP : 1))
  const widest = cell * 2 ** LAYOUT.VOLUME_DOUBLINGS
  const bottom = Math.floor((lowest + sight.baseY) / widest) * widest - sight.baseY
  const depthScale = isTop
    ? byQuarterOctaves((FRAMES_DEEP * 2 * sight.halfHeight) / VOLUME_SLICES)
    : (sight.eyeZ / 4) * (sight.isSide && lights.isCrowded ? CROWDED_STRETCH : 1)
  vec4.set(out, wrap(sight.x, widest), bottom, cell, depthScale)
}

/** Stands for every depth, and fits a float. */
const FAR_OFF = 1e9

/** Where only sprites read the volume, its other slices are left out. */
function findLitDepths(
  { state, sprites, floors, waters, rain }: Gathered,
  usesFeature: boolean,
  out: Float32Array,
): void {
  const hasWater = rain.mmPerHour > 0 || state.pools.drop.count + state.pools.droplet.count + waters.standing > 0
  if (usesFeature || hasWater || floors.count > 0 || sprites.paneZ !== undefined) vec2.set(out, -FAR_OFF, FAR_OFF)
  else vec2.set(out, Math.min(sprites.farZ, FAR_OFF), Math.max(sprites.nearZ, -FAR_OFF))
}

/** In texels. A picture has at most 40 tiles across, and fewer with very many lights, since each has a texel for each tile. */
function tileSide({ width, height }: Target, lights: number): number {
  return 8 * Math.ceil((Math.max(width, height) / 320) * Math.max(1, Math.sqrt(lights / 1024)))
}

function createBuffer({ device, sight, lights }: Gathered, listTiles: ListTiles): () => void {
  const light = new Target(device, ['u_irradiance', 'u_direction'])
  const coarseGlow = new Target(device, ['u_coarseGlow'])
  const glow = new Target(device, ['u_glow'])
  const gatherLight = device.pass(bufferShader)
  const gatherCoarseGlow = device.pass(glowShader, { variant: 'COARSE' })
  const spreadGlow = device.pass(glowShader)

  return () => {
    const width = Math.ceil(sight.width / lights.step)
    const height = Math.ceil(sight.height / lights.step)
    light.resize(width, height)
    glow.resize(width, height)
    coarseGlow.resize(Math.ceil(width / 2), Math.ceil(height / 2))
    listTiles(light, tileSide(light, lights.count), 'PLAIN')
    gatherLight(light)
    gatherCoarseGlow(coarseGlow)
    spreadGlow(glow)
  }
}

/** Every light with its shadows: on the surfaces in the picture, in the air before them, and in a coarse volume. */
export function lightBuffer(scene: Gathered, usesFeature: () => boolean): () => void {
  const { device } = scene
  const listTiles = tileLists(scene)
  const drawBuffer = createBuffer(scene, listTiles)
  const volume = new Target(device, ['u_volumeLight', 'u_volumeDirection'])
  const gatherVolume = device.pass(volumeShader, { variant: 'VOLUME' })
  const volumePlace = device.vector('u_volume', 4)
  const litDepths = device.vector('u_litDepths', 2)
  volume.resize(VOLUME_COLUMNS * VOLUME_TILE_COLUMNS, (VOLUME_ROWS * VOLUME_SLICES) / VOLUME_TILE_COLUMNS)

  return () => {
    device.uniforms.u_isLampless = Number(scene.lights.count === 0)
    if (scene.sight.isSide && scene.lights.count === 0 && device.shows('IS_SIDE')) return
    scene.outlines.draw()
    placeVolume(scene, volumePlace)
    findLitDepths(scene, usesFeature(), litDepths)
    if (device.hasFloats) drawBuffer()
    listTiles(volume, VOLUME_TILE_SIDE, 'VOLUME')
    gatherVolume(volume, VOLUME_SLICES)
  }
}
