import { vec2, vec4 } from 'gl-matrix'
import { LAYER_KINDS } from '../../../components/sprite'
import { wrap } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import { lieSeed } from '../../../queries/ground'
import { GROUND } from '../../../state/state'
import type { Scene } from '../scene'
import { fillsGround } from '../setting'
import { WetLook } from './wet-look'

/** The uniforms of shaders/lib/ground.glsl. */
export function createGroundUniforms(scene: Scene): () => void {
  const { device, state, sight, textures } = scene
  const tile = device.vector('u_groundTile', 4)
  const sizes = device.vector('u_groundSizes', 4)
  const color = device.vector('u_groundColor', 4)
  const wet = device.vector('u_groundWet', 4)
  const lie = device.vector('u_groundLie', 2)
  const rgb: Rgb = [0, 0, 0]
  const look = new WetLook()

  return () => {
    const { ground } = state.tables
    const isShown = !scene.style.hosting?.hidden.has(GROUND)
    const image = (isShown && ground.image[0] && textures.get(ground.image[0])) || textures.white
    const normals = (isShown && ground.normalImage[0] && textures.get(ground.normalImage[0])) || textures.flatNormal
    textures.bind(image, 'u_groundImage', 'u_groundImageForm')
    textures.bind(normals, 'u_groundNormals', 'u_groundNormalsForm')
    textures.bindTurn(normals, 'u_groundTurns', 'u_groundTurn')
    vec4.set(sizes, image.width, image.height, normals.width, normals.height)
    device.uniforms.u_groundFill = Number(fillsGround(scene.style))
    const layer = LAYER_KINDS[ground.layer[0]]
    const { window } = sight
    const fromLeft = sight.x - ground.x[0]
    const top = window.bottom + window.height + sight.layerNudge
    if (layer === 'frame') vec4.set(tile, window.width, -window.height, top, sight.layerNudge - window.left)
    else
      vec4.set(
        tile,
        ground.width[0],
        ground.length[0],
        ground.farZ[0],
        layer === 'none' ? wrap(fromLeft, ground.width[0]) : fromLeft,
      )
    device.uniforms.u_groundLayer = ground.layer[0]
    linearFromPacked(ground.color[0], rgb)
    vec4.set(color, rgb[0], rgb[1], rgb[2], Number(image !== textures.white))
    look.read(state, GROUND)
    vec4.set(wet, look.gloss, look.darkening, look.pooled, look.dryRoughness)
    device.uniforms.u_fullGloss = look.fullGloss
    vec2.set(lie, lieSeed(state), state.weather.temperatureC > 0 ? state.weather.windX : 0)
  }
}
