import { wrap } from '../../math/scalar'
import fallsShader from '../../shaders/side-water-falls.glsl'
import stripsShader from '../../shaders/side-water.glsl'
import type { SideWaterState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { PATTERN_METERS } from '../../systems/draw/gather/sight'
import { FALL, STRIP } from '../../systems/draw/layouts/side-water'
import { overPicture } from '../../systems/draw/schedule'
import { Falls } from '../../systems/draw/side-water/falls'
import { WaterLook } from '../../systems/draw/side-water/look'
import { Strips } from '../../systems/draw/side-water/strips'
import { createBehind } from '../../systems/draw/tiles/behind'
import { MapsInSight } from '../../systems/draw/tiles/sight'

export const sideWater: DrawManifest<SideWaterState> = {
  name: 'sideWater',
  rank: 10,
  isInUse: ({ state }) => state.pools.waterRun.count + state.tables.spring.count > 0,
  create(scene) {
    const { state, device, picture } = scene
    const seen = new MapsInSight(scene)
    const [strips, falls, look] = [new Strips(scene), new Falls(scene), new WaterLook()]
    const keepBehind = createBehind(scene)
    const drawStrips = device.pass(stripsShader, { blend: 'over' })
    const drawFalls = device.pass(fallsShader, { blend: 'over' })
    function gather(): void {
      seen.update()
      strips.begin()
      falls.records.size = 0
      for (let i = 0; i < seen.count; i++) {
        const water = state.mapWaters.get(seen.items[i].map.handle)
        if (!water) continue
        strips.addMap(seen.items[i], water, look.of(state, water.map))
        falls.addMap(seen.items[i], water, look)
      }
      for (let row = 0; row < state.tables.spring.count; row++) falls.addSpring(row, look)
      strips.records.upload()
      falls.records.upload()
    }
    function draw(): void {
      if (!state.stage.liquid && state.tables.spring.count === 0) return
      gather()
      device.uniforms.u_worldY = wrap(scene.sight.baseY, PATTERN_METERS)
      if (strips.records.size > 0) keepBehind()
      drawStrips(picture, strips.records.size / STRIP.texels)
      drawFalls(picture, falls.records.size / FALL.texels)
    }
    // It follows the tiles' own pass, which has a lower rank.
    return { passes: [{ ...overPicture('sideWater', [], draw), after: 'compose' }] }
  },
}
