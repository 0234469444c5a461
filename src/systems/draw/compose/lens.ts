import { vec2 } from 'gl-matrix'
import type { Surface } from '../../../gpu/pass'
import { Target } from '../../../gpu/target'
import bloomShader from '../../../shaders/bloom.glsl'
import toneMapShader from '../../../shaders/tone-map.glsl'
import type { Gathered } from '../gather/gathered'

/** Each of the bloom's two sizes is this many times smaller than the one before. */
const SHRINK = 4

/** Returns what leaves the picture's bloom in `u_source`. */
function createBloom({ device, sight, picture }: Gathered): () => void {
  const stages = [
    { target: new Target(device, ['u_source']), pass: device.pass(bloomShader) },
    { target: new Target(device, ['u_source']), pass: device.pass(bloomShader, { variant: 'SHRINK' }) },
    { target: new Target(device, ['u_wideBloom']), pass: device.pass(bloomShader, { variant: 'WIDE' }) },
    { target: new Target(device, ['u_source']), pass: device.pass(bloomShader, { variant: 'NARROW' }) },
  ]
  const [small, tiny, wide, whole] = stages

  function draw({ target, pass }: (typeof stages)[number], source: Target, step: number): void {
    target.resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    device.uniforms.u_source = source.textures[0]
    pass(target)
  }

  return () => {
    draw(small, picture, SHRINK)
    draw(tiny, small.target, SHRINK * SHRINK)
    draw(wide, tiny.target, SHRINK * SHRINK)
    draw(whole, small.target, SHRINK)
    device.uniforms.u_source = whole.target.textures[0]
  }
}

/** Tells the next pass how the output takes its pixels, or else that it draws plain linear light for a later one. */
export function aimAt({ device: { uniforms, output }, style, exposure }: Gathered, isOutput: boolean): void {
  const isLinear = output.isLinear || !isOutput
  // Daylight leaves painted art as it is, so it has no gradient of ours that could show bands.
  uniforms.u_dither = isLinear ? 0 : 0.99 * (style.isPainted ? Math.min(1, 2 * exposure.gloom) : 1)
  uniforms.u_isFlipped = Number(isOutput && output.isFlipped)
  uniforms.u_isLinear = Number(isLinear)
}

/** Bloom, tone map and dither, onto the output or a target of its size. */
export function lens(scene: Gathered): (surface: Surface, mayBloom: boolean) => void {
  const { device, state, sight, exposure, textures, style } = scene
  const { uniforms } = device
  const drawBloom = createBloom(scene)
  const toneMap = device.pass(toneMapShader, {
    variant: style.isTransparent || !style.hasSky ? 'TRANSPARENT' : undefined,
  })
  const eye = device.vector('u_eye', 2)
  const drops = device.vector('u_lensDrops', 2)
  const outputSize = device.vector('u_outputSize', 2)
  uniforms.u_srgb ??= uniforms.u_coarse = textures.clear.sampler

  return (surface, mayBloom) => {
    if (mayBloom) drawBloom()
    else uniforms.u_source = textures.clear.sampler
    uniforms.u_hasBloom = Number(mayBloom)
    vec2.set(eye, 1 / exposure.lamps, exposure.adaptedLux)
    vec2.set(drops, state.eye.glassWetness, sight.width / sight.height)
    vec2.set(outputSize, device.output.width, device.output.height)
    aimAt(scene, surface === device.output)
    toneMap(surface)
  }
}
