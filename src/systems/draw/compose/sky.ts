import type { Surface } from '../../../gpu/device'
import { Target } from '../../../gpu/target'
import overlayShader from '../../../shaders/overlay.glsl'
import skyShader from '../../../shaders/sky.glsl'
import type { Gathered } from '../gather/gathered'
import { createBackground } from './background'

function createOwnSky({ device, sight, tier }: Gathered): (surface: Surface) => void {
  const coarse = new Target(device, ['u_coarseSky'])
  const drawCoarse = device.pass(skyShader, { variant: 'COARSE' })
  const enlarge = device.pass(skyShader, { depth: 'test' })
  return (surface) => {
    coarse.resize(Math.ceil(sight.width / tier.lightStep), Math.ceil(sight.height / tier.lightStep))
    drawCoarse(coarse)
    enlarge(surface)
  }
}

/** Returns what draws all that is behind the world, unless the painted look does so with its sprites. */
export function createSky(scene: Gathered): ((surface: Surface) => void) | undefined {
  const { device, style } = scene
  if (style.isTransparent) return device.pass(overlayShader, { depth: 'test' })
  if (style.hasSky) return createOwnSky(scene)
  return style.isPainted ? undefined : createBackground(scene)
}
