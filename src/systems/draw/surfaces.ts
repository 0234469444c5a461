import { Target } from '../../gpu/target'
import floorShader from '../../shaders/surfaces-floor.glsl'
import skyShader from '../../shaders/surfaces-sky.glsl'
import spriteShader from '../../shaders/surfaces-sprite.glsl'
import waterShader from '../../shaders/surfaces-water.glsl'
import type { Gathered } from './gather/gathered'
import { drawAll, runAll } from './hooks'
import { rings } from './rings'
import { wetMap } from './wet-map'

/** How far from a pixel's middle a sprite must still be solid to hide the sky or a floor there, in pixels. */
function erosionOf({ sight, style, floors, waters }: Gathered): number {
  if (sight.fineWidth === 0 || !(style.hasSky || floors.count + waters.standing > 0)) return 0
  // A stretched picture is filtered, and so reaches into the next pixel.
  if (style.pixelGrid === 0) return 1
  const finePixel = (sight.window.height * style.pixelGrid) / sight.fineHeight
  return finePixel > 0.75 ? 0 : 0.5 - finePixel / 2
}

/** Finds what is solid at each pixel, and how a floor shines there. shaders/lib/surfaces.glsl has the layout. */
export function surfaces(scene: Gathered): () => void {
  const { device, sight, sprites, waters, floors, snowCover, hooks } = scene
  const drawWetMap = wetMap(scene)
  const drawRings = rings(scene)
  const planes = new Target(device, ['u_floorPlanes'], scene.depth)
  const floor = device.pass(floorShader, { depth: 'write' })
  const sky = device.pass(skyShader, { depth: 'test' })
  const water = device.pass(waterShader, { blend: 'overKeepingMax', depth: 'test' })
  const sprite = device.pass(spriteShader, { depth: 'write', variant: 'NEAREST_FIRST' })
  const floorPlane = device.pass(floorShader, { depth: 'test', variant: 'PLANES' })
  const waterPlane = device.pass(waterShader, { depth: 'test', variant: 'PLANES' })

  return () => {
    drawWetMap()
    runAll(hooks.drawMaps)
    scene.surfaces.resize(sight.width, sight.height)
    scene.surfaces.clearDepth()
    device.uniforms.u_erosion = erosionOf(scene)
    // Nearest first, so that the depth test spares what is hidden.
    sprites.batches.drawNearestFirst(sprite, scene.surfaces)
    drawAll(hooks.drawSurfaces, scene.surfaces)
    floor(scene.surfaces, floors.count)
    if (!sight.showsPlan) sky(scene.surfaces)
    if (device.hasFloats) {
      water(scene.surfaces, waters.standing)
      drawRings()
    }

    const hasPlanes =
      device.hasFloats && !sight.showsPlan && (floors.hasPlanes || waters.hasPlanes || snowCover.deepest > 0)
    device.uniforms.u_hasFloorPlanes = Number(hasPlanes)
    if (!hasPlanes) return
    planes.resize(sight.width, sight.height)
    floorPlane(planes, floors.count)
    drawAll(hooks.drawPlanes, planes)
    waterPlane(planes, waters.standing)
  }
}
