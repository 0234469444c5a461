import bulbsShader from '../../../shaders/bulbs.glsl'
import contactShader from '../../../shaders/contact.glsl'
import floorShader from '../../../shaders/floor.glsl'
import halosShader from '../../../shaders/halos.glsl'
import spriteShader from '../../../shaders/sprite.glsl'
import starsShader from '../../../shaders/stars.glsl'
import waterShader from '../../../shaders/water.glsl'
import type { Gathered } from '../gather/gathered'
import { drawAll } from '../hooks'
import type { Mirror } from '../mirror'
import { fillsGround } from '../setting'
import { lampStreaks } from './lamp-streaks'
import { createPaintedSprites } from './painted'
import { createSky } from './sky'

/** Floors and waters, level by level, each after its mirror. */
function createFloors(scene: Gathered, mirror: Mirror): () => void {
  const { device, lights, floors, waters, views, hooks, picture } = scene
  const floor = device.pass(floorShader, { depth: 'test', blend: fillsGround(scene.style) ? 'replace' : 'over' })
  const water = device.pass(waterShader, { depth: 'test', blend: 'over' })
  const drawLampStreaks = lampStreaks(scene)
  const contact = device.pass(contactShader, { blend: 'over' })

  return () => {
    for (let i = 0; i < views.count; i++) {
      const view = views.items[i]
      if (i > 0) mirror.draw(view)
      floor(picture, view.floors, view.firstFloor)
      if (i === 0) drawAll(hooks.drawOnGround, picture)
      water(picture, view.waters, view.firstWater)
    }
    if (floors.count + waters.standing === 0) return
    drawLampStreaks()
    if (device.hasFloats) contact(picture, lights.contacts)
  }
}

/** Paints the lit world from far to near. The depth that `surfaces` left spares it whatever is hidden. */
export function compose(
  scene: Gathered,
  mirror: Mirror,
  readsPicture: (isWithinWhite: boolean) => boolean,
): () => void {
  const { device, sight, sprites, lights, floors, waters, heavens, picture, style } = scene
  const sky = createSky(scene)
  const stars = device.pass(starsShader, { depth: 'test', blend: 'add' })
  const drawFloors = createFloors(scene, mirror)
  const drawPaintedSprites = style.isPainted ? createPaintedSprites(scene, readsPicture) : undefined
  const sprite = device.pass(spriteShader, { depth: 'test', blend: 'over' })
  const blends = style.hosting?.createBlends(scene, 'PLAIN')
  const bulbs = device.pass(bulbsShader, { depth: 'test', blend: 'add' })
  const halos = device.pass(halosShader, { depth: 'test', blend: 'add' })

  return () => {
    picture.resize(sight.width, sight.height)
    const hasPicture = !!sky || floors.count + waters.standing > 0
    if (hasPicture && (!sky || !fillsGround(scene.style))) picture.clearColor()
    if (!sight.showsPlan) sky?.(picture)
    stars(picture, heavens.stars)
    drawFloors()
    // Their target may have no depth, so they come before what must be sorted among them.
    if (drawPaintedSprites) drawPaintedSprites(hasPicture)
    else drawAll(scene.hooks.drawUnderSprites, picture)
    drawAll(scene.hooks.drawBehindSprites, picture)
    if (!drawPaintedSprites) sprites.batches.draw(sprite, picture, blends)
    bulbs(picture, lights.count)
    if (!device.hasFloats) halos(picture, lights.count)
  }
}
