import { ByteTarget, Target } from '../../../gpu/target'
import solidShader from '../../../shaders/surfaces-sprite.glsl'
import type { Gathered } from '../gather/gathered'

/** Finding what fine art hides pays from about so many layers on. It stops at fewer, or targets would come and go. */
const LAYERS_TO_START = 2.5
const LAYERS_TO_STOP = 1.5

/**
 * Returns what readies the target in which the painted look puts its sprites together. One that is finer than the
 * picture cannot share its depth, so under many layers it gets its own, and what is hidden is not shaded.
 */
export function createSrgbTarget(scene: Gathered): (fitsBytes: boolean, hasFloors: boolean) => Target {
  const { device, sight, sprites } = scene
  const fineDepth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' })
  const [shared, flat, layered] = [scene.depth, undefined, fineDepth].map((depth) =>
    [Target, ByteTarget].map((Kind) => new Kind(device, ['u_srgb'], depth)),
  )
  const solid = device.pass(solidShader, { variant: 'SRGB NEAREST_FIRST', blend: 'none', depth: 'write' })
  let isLayered = false

  function setLayered(is: boolean): void {
    if (is === isLayered) return
    for (const unused of isLayered ? layered : flat) unused.resize(1, 1)
    isLayered = is
  }

  return (fitsBytes, hasFloors) => {
    // A floor hides fine art without a depth test, so what that art covers may show again.
    setLayered(!hasFloors && sprites.overlap > (isLayered ? LAYERS_TO_STOP : LAYERS_TO_START))
    const target = (isLayered ? layered : sight.fineWidth > 0 ? flat : shared)[Number(fitsBytes)]
    target.resize(sight.fineWidth || sight.width, sight.fineHeight || sight.height)
    device.uniforms.u_srgb = target.textures[0]
    if (!isLayered) return target
    target.clearDepth()
    sprites.batches.drawNearestFirst(solid, target)
    return target
  }
}
