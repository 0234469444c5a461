import { vec4 } from 'gl-matrix'
import { wrap } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import { GROUND } from '../../../state/state'
import { budgetShare } from '../../tick/rain-sim/box'
import type { Scene } from '../scene'
import { WetLook } from './wet-look'

/** The uniforms of shaders/lib/ground.glsl. */
export function createGroundUniforms({ device, state, sight, textures }: Scene): () => void {
  const tile = device.vector('u_groundTile', 4)
  const color = device.vector('u_groundColor', 4)
  const wet = device.vector('u_groundWet', 4)
  const { ground } = state.tables
  const rgb: Rgb = [0, 0, 0]
  const look = new WetLook()

  return () => {
    const image = ground.image[0] ? textures.get(ground.image[0]) : undefined
    device.uniforms.u_groundImage = image ?? textures.white
    device.uniforms.u_groundNormals =
      (ground.normalImage[0] && textures.get(ground.normalImage[0])) || textures.flatNormal
    vec4.set(tile, ground.width[0], ground.length[0], ground.farZ[0], wrap(sight.x, ground.width[0]))
    linearFromPacked(ground.color[0], rgb)
    vec4.set(color, rgb[0], rgb[1], rgb[2], image ? 1 : 0)
    look.read(state, GROUND)
    vec4.set(wet, look.darkening, look.gloss, look.dryRoughness, budgetShare(state.weather.rainMmPerHour))
  }
}
