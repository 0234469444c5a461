import { vec3, vec4 } from 'gl-matrix'
import type { Surface } from '../../../gpu/pass'
import { OutputCopy } from '../../../gpu/output-copy'
import { Target, redGreen } from '../../../gpu/target'
import backgroundShader from '../../../shaders/background.glsl'
import type { Scene } from '../scene'

/** A side view's haze is drawn on at most so many rows. */
const HAZE_ROWS = 288

function createHaze({ device, sight }: Scene): () => void {
  const haze = new Target(device, [redGreen('u_backgroundHaze')])
  const pass = device.pass(backgroundShader, { variant: 'HAZE' })
  return () => {
    const step = Math.ceil(sight.height / HAZE_ROWS)
    haze.resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    pass(haze)
  }
}

/** Returns what draws the game's own background in place of the sky. On a canvas of our own, that is the page. */
export function createBackground(scene: Scene): (surface: Surface, isEverywhere?: boolean) => void {
  const { device, textures, style } = scene
  const drawHaze = createHaze(scene)
  const { uniforms, output } = device
  const variant = style.isPainted ? 'SRGB' : undefined
  const behindAll = device.pass(backgroundShader, { variant, depth: 'test' })
  // A painted floor is solid to the depth test, and may still let the background through.
  const everywhere = style.isPainted ? device.pass(backgroundShader, { variant }) : behindAll
  const copy = style.isBorrowed ? new OutputCopy(device) : undefined
  const area = device.vector('u_backgroundArea', 4)
  const copyForm = new Float32Array(3)

  function bindCopy(copy: OutputCopy): void {
    const isPlain = scene.sight.showsPlan && style.hosting?.isBackgroundPlain
    const width = isPlain ? 1 : output.width
    const height = isPlain ? 1 : output.height
    copy.take(width, height)
    uniforms.u_background = copy.sampler
    uniforms.u_backgroundForm = vec3.set(
      copyForm,
      Number(!output.isFlipped),
      Number(output.isLinear),
      0, // its texture is unfiltered already
    ) as Float32Array
    const top = output.isFlipped ? output.y / copy.height : 0
    vec4.set(area, output.x / copy.width, top, width / copy.width, height / copy.height)
  }

  function bindImage(name: string | undefined): void {
    textures.bind((name && textures.get(name)) || textures.clear, 'u_background', 'u_backgroundForm')
    vec4.set(area, 0, 0, 1, 1)
  }

  return (surface, isEverywhere) => {
    if (scene.sight.isSide) drawHaze()
    if (copy) bindCopy(copy)
    else bindImage(style.hosting?.backgroundImage)
    const pass = isEverywhere ? everywhere : behindAll
    // From above it is a part of the ground's art, and is drawn with that.
    if (!scene.sight.showsPlan) pass(surface)
  }
}
