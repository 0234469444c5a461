import groundShader from '../../shaders/surfaces-ground.glsl'
import puddleShader from '../../shaders/surfaces-puddle.glsl'
import spriteShader from '../../shaders/surfaces-sprite.glsl'
import { LAYOUT } from './constants'
import type { DrawSystem } from './scene'

const SKY: [number, number, number, number] = [0, 0, 0, LAYOUT.SURFACE_SKY]

/** Finds what is solid at each pixel, and how the ground shines there. shaders/lib/surfaces.glsl has the layout. */
export const surfaces: DrawSystem = (scene) => {
  const { device, sight, sprites, puddles } = scene
  const ground = device.pass(groundShader, { depth: 'write' })
  const puddle = device.pass(puddleShader, { blend: 'overKeepingMax', depth: 'test' })
  const sprite = device.pass(spriteShader, { depth: 'write', variant: 'NEAREST_FIRST' })

  return () => {
    scene.surfaces.resize(sight.width, sight.height)
    scene.surfaces.clear(SKY)
    // Nearest first, so that the depth test spares what is hidden.
    sprites.drawNearestFirst(sprite, scene.surfaces)
    if (sight.showsGround) ground(scene.surfaces)
    puddle(scene.surfaces, puddles.count)
  }
}
