import type { Pass, Surface } from '../../../gpu/pass'
import type { Texture } from '../../../gpu/textures'
import blendShader from '../../../shaders/layer-blend.glsl'
import type { Scene } from '../scene'

/** That of the pass that draws the sprites. */
export type BlendVariant = 'PLAIN' | 'MIRROR' | 'SRGB'

/** Draws a host's layer whose sprites add to, multiply or screen what is behind it. */
export class LayerBlends {
  private readonly filter: Pass
  private readonly light: Pass
  /** Linear light is not clipped at white, so only sRGB has one. */
  private readonly ceiling: Pass | undefined

  constructor(
    private readonly scene: Scene,
    variant: BlendVariant,
  ) {
    const passOf = (step: string, blend: 'multiply' | 'add' | 'min'): Pass =>
      scene.device.pass(blendShader, { variant: `${variant} ${step}`, blend, depth: 'test' })
    this.filter = passOf('FILTER', 'multiply')
    this.light = passOf('LIGHT', 'add')
    this.ceiling = variant === 'SRGB' ? passOf('CEILING', 'min') : undefined
  }

  /** Draws the layer's quads with `sprite`, between the passes that its blend modes need. */
  drawRound(sprite: Pass, surface: Surface, { parts }: Texture, count: number, first: number): void {
    const { device, textures } = this.scene
    device.uniforms.u_layerFilter = parts.filter ?? textures.white.sampler
    device.uniforms.u_layerLight = parts.light ?? textures.clear.sampler
    device.uniforms.u_layerCeiling = parts.ceiling ?? textures.white.sampler
    if (parts.filter) this.filter(surface, count, first)
    sprite(surface, count, first)
    if (!parts.light) return
    this.light(surface, count, first)
    this.ceiling?.(surface, count, first)
  }
}
