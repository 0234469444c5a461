import type { DrawSystem } from '../scene'
import { createAirUniforms } from './air'
import { createGroundUniforms } from './ground'

/** Picks what is in sight, and hands it to the GPU relative to the camera. */
export const gather: DrawSystem = (scene) => {
  const updateAir = createAirUniforms(scene)
  const updateGround = createGroundUniforms(scene)
  return () => {
    scene.sight.update()
    updateAir()
    updateGround()
    scene.sprites.update()
    scene.lights.update()
    scene.puddles.update()
  }
}
