import type { Surface } from '../../../gpu/device'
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
import type { DrawSystem, Scene } from '../scene'
import { createBackground } from './background'
import { lampStreaks } from './lamp-streaks'
import { LayerBlends } from './layer-blends'
import { createPaintedSprites } from './painted'

/** Returns what draws all that is behind the world, unless the painted look does so with its sprites. */
function createSky(scene: Scene): ((surface: Surface) => void) | undefined {
  const { device, style } = scene
  if (style.isTransparent) return device.pass(overlayShader, { depth: 'test' })
  if (style.hasSky) return device.pass(skyShader, { depth: 'test' })
  return style.isPainted ? undefined : createBackground(scene)
}

/** Floors and waters, level by level, each after its mirror. */
const createFloors: DrawSystem = (scene) => {
  const { device, lights, floors, waters, views, mirror, picture } = scene
  const floor = device.pass(floorShader, { depth: 'test', blend: scene.fillsGround ? 'replace' : 'over' })
  const snow = device.pass(floorShader, { depth: 'test', variant: 'SNOW' })
  const water = device.pass(waterShader, { depth: 'test', blend: 'over' })
  const drawLampStreaks = lampStreaks(scene)
  const contact = device.pass(contactShader, { blend: 'over' })

  return () => {
    for (let i = 0; i < views.count; i++) {
      const view = views.items[i]
      if (i > 0) mirror.draw(view)
      floor(picture, view.floors, view.firstFloor)
      if (i === 0) snow(picture, scene.snow.quads)
      water(picture, view.waters, view.firstWater)
    }
    if (floors.count + waters.standing === 0) return
    drawLampStreaks()
    if (device.hasFloats) contact(picture, lights.contacts)
  }
}

/** Paints the lit world from far to near. The depth that `surfaces` left spares it whatever is hidden. */
export const compose: DrawSystem = (scene) => {
  const { device, sight, sprites, lights, floors, waters, heavens, picture, style } = scene
  const sky = createSky(scene)
  const stars = device.pass(starsShader, { depth: 'test', blend: 'add' })
  const drawFloors = createFloors(scene)
  const drawPaintedSprites = style.isPainted ? createPaintedSprites(scene) : undefined
  const sprite = device.pass(spriteShader, { depth: 'test', blend: 'over' })
  const blends = new LayerBlends(scene, 'PLAIN')
  const bulbs = device.pass(bulbsShader, { depth: 'test', blend: 'add' })
  const bolts = device.pass(boltShader, { depth: 'test', blend: 'max' })
  const halos = device.pass(halosShader, { depth: 'test', blend: 'add' })

  return () => {
    picture.resize(sight.width, sight.height)
    const hasPicture = !!sky || floors.count + waters.standing > 0
    if (hasPicture && (!sky || !scene.fillsGround)) picture.clearColor()
    sky?.(picture)
    stars(picture, heavens.stars)
    drawFloors()
    // Their target may have no depth, so they come before what must be sorted among them.
    drawPaintedSprites?.(hasPicture)
    bolts(picture, scene.flash.bolts.size / 2)
    scene.flames.drawBodies()
    if (!drawPaintedSprites) sprites.batches.draw(sprite, picture, blends)
    bulbs(picture, lights.count)
    if (!device.hasFloats) halos(picture, lights.count)
  }
}
