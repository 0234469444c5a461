import bulbsShader from '../../../shaders/bulbs.glsl'
import groundShader from '../../../shaders/ground.glsl'
import streaksShader from '../../../shaders/lamp-streaks.glsl'
import overlayShader from '../../../shaders/overlay.glsl'
import skyShader from '../../../shaders/sky.glsl'
import spriteShader from '../../../shaders/sprite.glsl'
import type { DrawSystem } from '../scene'

/** Paints the lit world from far to near. The depth that `surfaces` left spares it whatever is hidden. */
export const compose: DrawSystem = ({ device, sight, sprites, lights, picture, style }) => {
  const sky = device.pass(style.isTransparent ? overlayShader : skyShader, { depth: 'test' })
  const ground = device.pass(groundShader, { depth: 'test' })
  const lampStreaks = device.pass(streaksShader, { depth: 'test', blend: 'add' })
  const sprite = device.pass(spriteShader, { depth: 'test', blend: 'over' })
  const bulbs = device.pass(bulbsShader, { depth: 'test', blend: 'add' })

  return () => {
    picture.resize(sight.width, sight.height)
    sky(picture)
    if (sight.showsGround) {
      ground(picture)
      lampStreaks(picture, lights.count)
    }
    sprites.draw(sprite, picture)
    bulbs(picture, lights.count)
  }
}
