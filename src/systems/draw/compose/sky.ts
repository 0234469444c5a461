import type { Surface } from '../../../gpu/pass'
import { Target } from '../../../gpu/target'
import overlayShader from '../../../shaders/overlay.glsl'
import skyShader from '../../../shaders/sky.glsl'
import type { Gathered } from '../gather/gathered'
import { createBackground } from './background'

/** Over a tier's `lightStep`, how many texels the clouds get across the picture's shorter side, however large that is. */
const CLOUD_TEXELS = 1080

function createOwnSky({ device, sight, tier, style }: Gathered): (surface: Surface) => void {
  const coarse = new Target(device, ['u_coarseSky'])
  const drawCoarse = device.pass(skyShader, { variant: 'COARSE' })
  const enlarge = device.pass(skyShader, { depth: 'test' })
  return (surface) => {
    const texels = style.pixelGrid > 0 ? Infinity : CLOUD_TEXELS / tier.wanted.lightStep
    const scale = Math.min(1, texels / Math.min(sight.width, sight.height))
    // Clouds are foreshortened, so their detail is finer from top to bottom.
    coarse.resize(Math.ceil(scale * sight.width), Math.ceil(Math.min(1, 1.5 * scale) * sight.height))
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
