import { featuresOf } from '../features'
import type { DrawSystem } from '../scene'
import { createAirUniforms } from './air'
import { createGroundUniforms } from './ground'
import { createLevel } from './level'

/** Picks what is in sight, and hands it to the GPU relative to the camera. */
export const gather: DrawSystem = (scene) => {
  const updateAir = createAirUniforms(scene)
  const updateGround = createGroundUniforms(scene)
  const updateLevel = createLevel(scene)
  return () => {
    scene.sight.update()
    scene.exposure.update()
    scene.tier.fit(scene.wantedTier, scene.sight.width * scene.sight.height)
    scene.device.uniforms.u_lightStep = scene.tier.lightStep
    scene.device.features = featuresOf(scene)
    scene.rain.update()
    scene.pulses.update()
    scene.flash.update()
    updateAir()
    updateGround()
    updateLevel()
    scene.heavens.update()
    scene.views.clear()
    scene.floors.update()
    scene.waters.update()
    scene.snow.update()
    scene.sprites.update()
    scene.flames.update()
    scene.emitters.update()
    scene.effects.update()
    scene.lights.update()
  }
}
