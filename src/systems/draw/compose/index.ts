import boltShader from '../../../shaders/bolt.glsl'
import bulbsShader from '../../../shaders/bulbs.glsl'
import contactShader from '../../../shaders/contact.glsl'
import floorShader from '../../../shaders/floor.glsl'
import halosShader from '../../../shaders/halos.glsl'
import overlayShader from '../../../shaders/overlay.glsl'
import skyShader from '../../../shaders/sky.glsl'
import spriteShader from '../../../shaders/sprite.glsl'
import starsShader from '../../../shaders/stars.glsl'
import waterShader from '../../../shaders/water.glsl'
import type { DrawSystem } from '../scene'
import { lampStreaks } from './lamp-streaks'

/** Paints the lit world from far to near. The depth that `surfaces` left spares it whatever is hidden. */
export const compose: DrawSystem = (scene) => {
  const { device, sight, sprites, lights, floors, waters, views, mirror, heavens, picture, style } = scene
  const sky = device.pass(style.isTransparent ? overlayShader : skyShader, { depth: 'test' })
  const stars = device.pass(starsShader, { depth: 'test', blend: 'add' })
  const floor = device.pass(floorShader, { depth: 'test' })
  const snow = device.pass(floorShader, { depth: 'test', variant: 'SNOW' })
  const water = device.pass(waterShader, { depth: 'test', blend: 'over' })
  const drawLampStreaks = lampStreaks(scene)
  const contact = device.pass(contactShader, { blend: 'over' })
  const sprite = device.pass(spriteShader, { depth: 'test', blend: 'over' })
  const bulbs = device.pass(bulbsShader, { depth: 'test', blend: 'add' })
  const bolts = device.pass(boltShader, { depth: 'test', blend: 'max' })
  const halos = device.pass(halosShader, { depth: 'test', blend: 'add' })

  return () => {
    picture.resize(sight.width, sight.height)
    sky(picture)
    stars(picture, heavens.stars)
    for (let i = 0; i < views.count; i++) {
      const view = views.items[i]
      if (i > 0) mirror.draw(view)
      floor(picture, view.floors, view.firstFloor)
      if (i === 0) snow(picture, scene.snow.quads)
      water(picture, view.waters, view.firstWater)
    }
    if (floors.count + waters.standing > 0) {
      drawLampStreaks()
      if (device.hasFloats) contact(picture, lights.contacts)
    }
    bolts(picture, scene.flash.bolts.size / 2)
    scene.flames.drawBodies()
    sprites.batches.draw(sprite, picture)
    bulbs(picture, lights.count)
    if (!device.hasFloats) halos(picture, lights.count)
  }
}
