import { Target } from '../../../gpu/target'
import copyShader from '../../../shaders/game-copy.glsl'
import type { Scene } from '../scene'

/** Returns what keeps the picture so far, for shaders/lib/tiles-behind.glsl. The painted look has it already. */
export function createBehind({ device, sight, picture, style }: Scene): () => void {
  const behind = new Target(device, ['u_behind'])
  const copy = device.pass(copyShader)
  return () => {
    if (style.isPainted) return
    behind.resize(sight.width, sight.height)
    device.uniforms.u_shaded = picture.textures[0]
    copy(behind)
    device.uniforms.u_behind = behind.textures[0]
  }
}
