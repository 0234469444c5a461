import { Target } from '../../../gpu/target'
import spriteShader from '../../../shaders/sprite.glsl'
import copyShader from '../../../shaders/srgb-copy.glsl'
import type { Gathered } from '../gather/gathered'
import { createBackground } from './background'
import { LayerBlends } from './layer-blends'

/**
 * Returns what draws the sprites of the painted look over the picture. They are put together in sRGB, as hosts do it, so
 * the picture goes into another target and comes back. Where that target is finer, the lens adds its detail again.
 */
export function createPaintedSprites(scene: Gathered): (hasPicture: boolean) => void {
  const { device, sight, sprites, picture, style } = scene
  const sameSize = new Target(device, ['u_srgb'], scene.depth)
  const finer = new Target(device, ['u_srgb'])
  const coarse = new Target(device, ['u_coarse'])
  const drawBackground = style.hasSky || style.isTransparent ? undefined : createBackground(scene)
  const toSrgb = device.pass(copyShader, { variant: 'SRGB', blend: drawBackground ? 'over' : 'replace' })
  const toLinear = device.pass(copyShader)
  const sprite = device.pass(spriteShader, { variant: 'SRGB', depth: 'test', blend: 'over' })
  const blends = new LayerBlends(scene, 'SRGB')

  return (hasPicture) => {
    const isFiner = sight.fineWidth > 0
    const target = isFiner ? finer : sameSize
    target.resize(sight.fineWidth || sight.width, sight.fineHeight || sight.height)
    device.uniforms.u_srgb = target.textures[0]
    drawBackground?.(target)
    toSrgb(target, Number(hasPicture))
    sprites.batches.draw(sprite, target, blends)
    toLinear(picture)
    if (!isFiner) return
    coarse.resize(sight.width, sight.height)
    toLinear(coarse)
  }
}
