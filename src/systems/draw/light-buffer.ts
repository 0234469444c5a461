import { Target } from '../../gpu/target'
import { setSize } from '../../gpu/uniforms'
import bufferShader from '../../shaders/light-buffer.glsl'
import glowShader from '../../shaders/light-glow.glsl'
import type { Gathered } from './gather/gathered'
import { lightVolume } from './light-volume'
import { type ListTiles, tileLists } from './tile-lists'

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
  const texels = device.vector('u_lightTexels', 4)
  const coarseTexels = device.vector('u_coarseTexels', 4)

  return () => {
    const width = Math.ceil(sight.width / lights.step)
    const height = Math.ceil(sight.height / lights.step)
    light.resize(width, height)
    glow.resize(width, height)
    coarseGlow.resize(Math.ceil(width / 2), Math.ceil(height / 2))
    setSize(texels, width, height)
    setSize(coarseTexels, coarseGlow.width, coarseGlow.height)
    listTiles(light, tileSide(light, lights.count), 'PLAIN')
    gatherLight(light)
    gatherCoarseGlow(coarseGlow)
    spreadGlow(glow)
  }
}

/** Every light with its shadows: on the surfaces in the picture, in the air before them, and in a coarse volume. */
export function lightBuffer(scene: Gathered, usesAir: () => boolean): () => void {
  const { device } = scene
  const listTiles = tileLists(scene)
  const drawBuffer = createBuffer(scene, listTiles)
  const drawVolume = lightVolume(scene, listTiles, usesAir)

  return () => {
    device.uniforms.u_isLampless = Number(scene.lights.count === 0)
    if (scene.sight.isSide && scene.lights.count === 0 && device.shows('IS_SIDE')) return
    scene.outlines.draw()
    if (device.hasFloats) drawBuffer()
    drawVolume()
    // The GPU can do this much while the rest is being written. When a host's frame is sent is the host's affair.
    if (!scene.style.isBorrowed) device.gl.flush()
  }
}
