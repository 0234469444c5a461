import floorShader from '../../shaders/floor.glsl'
import capCode from '../../shaders/lib/snow-cap.glsl'
import floorCode from '../../shaders/lib/snow-on-floor.glsl'
import spriteCode from '../../shaders/lib/snow-on-sprite.glsl'
import surfaceCode from '../../shaders/lib/snow.glsl'
import surfacesShader from '../../shaders/surfaces-floor.glsl'
import type { SnowState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { SnowSurface } from '../../systems/draw/snow/surface'

function hasSnow({ snowMm, iceMm, count }: SnowState['tables']['wettable']): boolean {
  for (let row = 0; row < count; row++) if (snowMm[row] + iceMm[row] > 0) return true
  return false
}

export const snow: DrawManifest<SnowState> = {
  name: 'snow',
  rank: 1,
  glsl: { SNOW_CAP: capCode, SNOW_ON_FLOOR: floorCode, SNOW_ON_SPRITE: spriteCode, SNOW_SURFACE: surfaceCode },
  switch: 'HAS_SNOW',
  leavesAir: true, // flakes count as rain
  isInUse: ({ state }) => state.air.snowShare > 0 || state.pools.groundCell.count > 0 || hasSnow(state.tables.wettable),
  create(scene) {
    const { device } = scene
    const surface = new SnowSurface(scene)
    const solid = device.pass(surfacesShader, { depth: 'write', variant: 'SNOW' })
    const planes = device.pass(surfacesShader, { depth: 'test', variant: 'SNOW PLANES' })
    const lit = device.pass(floorShader, { depth: 'test', variant: 'SNOW' })
    return {
      maps: ['u_snowMap'],
      hooks: {
        gatherGround: () => surface.update(),
        drawMaps: () => surface.drawMap(),
        drawSurfaces: (target) => solid(target, surface.quads),
        drawPlanes: (target) => planes(target, surface.quads),
        drawOnGround: (target) => lit(target, surface.quads),
      },
    }
  },
}
