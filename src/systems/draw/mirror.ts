import { Target } from '../../gpu/target'
import bulbsShader from '../../shaders/bulbs.glsl'
import blurShader from '../../shaders/mirror-blur.glsl'
import skyShader from '../../shaders/sky.glsl'
import spriteShader from '../../shaders/sprite.glsl'
import type { DrawSystem } from './scene'

/** Draws the world upside down once, for all the ground and every puddle: sharp, and as a rough film shows it. */
export const mirror: DrawSystem = ({ device, sight, sprites, lights, tier }) => {
  const sharp = new Target(device, ['u_mirror', 'u_mirrorHeight'])
  const smeared = new Target(device, ['u_mirrorSmeared'])
  const rough = new Target(device, ['u_mirrorRough'])
  const sky = device.pass(skyShader, { variant: 'MIRROR' })
  const sprite = device.pass(spriteShader, { variant: 'MIRROR', blend: 'over' })
  const panes = device.pass(bulbsShader, { variant: 'MIRROR', blend: 'add' })
  const smear = device.pass(blurShader)
  const smooth = device.pass(blurShader, { variant: 'FINE' })

  return () => {
    if (!sight.showsGround) return
    sharp.resize(Math.ceil(sight.width / tier.mirrorStep), Math.ceil(sight.height / tier.mirrorStep))
    smeared.resize(Math.ceil(sharp.width / 2), Math.ceil(sharp.height / 2))
    rough.resize(smeared.width, smeared.height)
    sky(sharp)
    sprites.draw(sprite, sharp)
    panes(sharp, lights.count)
    smear(smeared)
    smooth(rough)
  }
}
