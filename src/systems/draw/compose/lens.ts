import { vec2, vec4 } from 'gl-matrix'
import { Target } from '../../../gpu/target'
import bloomShader from '../../../shaders/bloom.glsl'
import toneMapShader from '../../../shaders/tone-map.glsl'
import { BLOOM_LEVELS } from '../constants'
import type { DrawSystem } from '../scene'

/** The first level of bloom is this many times smaller than the picture; each next one is half of the last. */
const FIRST_STEP = 4

/** Bloom, tone map and dither, onto the canvas. */
export const lens: DrawSystem = ({ device, state, sight, picture, style }) => {
  const { uniforms } = device
  const levels = Array.from({ length: BLOOM_LEVELS }, () => new Target(device, ['u_source']))
  const down = device.pass(bloomShader)
  const up = device.pass(bloomShader, { variant: 'UP' })
  const wide = new Target(device, ['u_source'])
  const whole = new Target(device, ['u_source'])
  const toneMap = device.pass(toneMapShader, { variant: style.isTransparent ? 'TRANSPARENT' : undefined })
  const eye = device.vector('u_eye', 2)
  const drops = device.vector('u_lensDrops', 2)
  const outputSize = device.vector('u_outputSize', 2)
  const shown = device.vector('u_window', 4)

  function sumUp(sum: Target, first: Target, wider: Target, widest: Target): void {
    sum.resize(first.width, first.height)
    uniforms.u_source = first.textures[0]
    uniforms.u_wider = wider.textures[0]
    uniforms.u_widest = widest.textures[0]
    up(sum)
  }

  return () => {
    for (let i = 0; i < BLOOM_LEVELS; i++) {
      const step = FIRST_STEP << i
      levels[i].resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
      uniforms.u_source = (i === 0 ? picture : levels[i - 1]).textures[0]
      down(levels[i])
    }
    sumUp(wide, levels[2], levels[3], levels[4])
    sumUp(whole, levels[0], levels[1], wide)
    uniforms.u_source = whole.textures[0]
    const { window, halfWidth, halfHeight } = sight
    vec4.set(
      shown,
      (window.left + halfWidth) / (2 * halfWidth),
      (window.bottom - sight.bottom) / (2 * halfHeight),
      window.width / (2 * halfWidth),
      window.height / (2 * halfHeight),
    )
    vec2.set(eye, 1 / sight.exposure, sight.adaptedLux)
    vec2.set(drops, state.eye.glassWetness, sight.width / sight.height)
    vec2.set(outputSize, device.output.width, device.output.height)
    uniforms.u_isOnGrid = Number(style.pixelGrid > 0)
    uniforms.u_isLinear = Number(device.output.isLinear)
    toneMap(device.output)
  }
}
