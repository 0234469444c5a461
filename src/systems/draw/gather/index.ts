import { runAll } from '../hooks'
import { createAirUniforms } from './air'
import type { Gathered } from './gathered'
import { createGroundUniforms } from './ground'
import { createLevel } from './level'

/** Picks what is in sight, and hands it to the GPU relative to the camera. */
export function gather(scene: Gathered, switchesNow: () => number): () => void {
  const updateAir = createAirUniforms(scene)
  const updateGround = createGroundUniforms(scene)
  const updateLevel = createLevel(scene)
  return () => {
    scene.sight.update()
    scene.exposure.update()
    scene.tier.fit(scene.sight.width * scene.sight.height, scene.sight.showsPlan)
    scene.device.features = switchesNow()
    scene.rain.update()
    scene.pulses.update()
    runAll(scene.hooks.gatherSky)
    updateAir()
    updateGround()
    updateLevel()
    scene.heavens.update()
    scene.views.clear()
    scene.floors.update()
    scene.waters.update()
    runAll(scene.hooks.gatherGround)
    scene.sprites.update()
    runAll(scene.hooks.gatherRest)
    scene.counts.shadowsOverLimit = 0
    scene.outlines.update()
    scene.lights.update()
  }
}
