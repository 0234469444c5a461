import { Target } from '../../../gpu/target'
import spriteShader from '../../../shaders/sprite.glsl'
import copyShader from '../../../shaders/srgb-copy.glsl'
import type { Gathered } from '../gather/gathered'
import { drawAll } from '../hooks'
import { hasLevelLight } from '../switches'
import { createBackground } from './background'
import { createSrgbTarget } from './srgb-target'

/** Only lamps and what glows take a painted level above white. */
export function staysWithinWhite(scene: Gathered): boolean {
  const { sight, style, state, lights, sprites } = scene
  const lamps = lights.count - Number(state.air.beamLux > 0 && !hasLevelLight(scene))
  return (
    (sight.isSide || sight.showsPlan) &&
    style.isPainted &&
    !style.hasSky &&
    lamps === 0 &&
    !sprites.hasEmission &&
    !state.stage.level?.emissiveNits
  )
}

/**
 * Returns what draws the sprites of the painted look over the picture. They are put together in sRGB, as hosts do it, so
 * the picture goes into another target and comes back. Where that target is finer, the lens adds its detail again.
 */
export function createPaintedSprites(
  scene: Gathered,
  readsPicture: (isWithinWhite: boolean) => boolean,
): (hasPicture: boolean) => void {
  const { device, sight, sprites, floors, waters, picture, style } = scene
  const readyTarget = createSrgbTarget(scene)
  const coarse = new Target(device, ['u_coarse'])
  const drawBackground = style.hasSky || style.isTransparent ? undefined : createBackground(scene)
  const toSrgb = device.pass(copyShader, { variant: 'SRGB', blend: drawBackground ? 'over' : 'replace' })
  const toLinear = device.pass(copyShader)
  const sprite = device.pass(spriteShader, { variant: 'SRGB', depth: 'test', blend: 'over' })
  const blends = style.hosting?.createBlends(scene, 'SRGB')

  return (hasPicture) => {
    const isFiner = sight.fineWidth > 0
    // Bytes are written twice as fast.
    const fitsBytes = sight.showsPlan ? !sprites.hasEmission : staysWithinWhite(scene) && !hasPicture
    const target = readyTarget(fitsBytes, sight.showsPlan || floors.count + waters.standing > 0)
    drawBackground?.(target, hasPicture)
    toSrgb(target, Number(hasPicture && !sight.showsPlan))
    drawAll(scene.hooks.drawUnderSprites, target)
    sprites.batches.draw(sprite, target, blends)
    const isOverlay = isFiner && !readsPicture(fitsBytes)
    device.uniforms.u_isOverlay = Number(isOverlay)
    // The picture then holds the weather alone, and all the art is detail.
    if (isOverlay) return picture.clearColor()
    toLinear(picture)
    if (!isFiner) return
    coarse.resize(sight.width, sight.height)
    toLinear(coarse)
  }
}
