import { rowOf } from '../../../ecs/entities'
import type { Rgb } from '../../../physics/color'
import type { SideWaterState } from '../../../state/features'
import type { TileMap } from '../../../state/tile-map'
import { mediumOf } from '../gather/medium'

/** Clear water a metre thick would not show at all. So it is drawn as if so many metres of it lay before a pale bed. */
const BED_METERS = 6
const BED_ALBEDO = 0.2

/** What a map's water does to light. */
export class WaterLook {
  readonly extinction: Rgb = [0, 0, 0]
  readonly albedo: Rgb = [0, 0, 0]

  of({ tables: { tiles } }: SideWaterState, map: TileMap): this {
    const { absorption, backscatter } = mediumOf(tiles, rowOf(tiles, map.handle))
    for (let i = 0; i < 3; i++) {
      const extinction = (this.extinction[i] = absorption[i] + backscatter[i])
      this.albedo[i] = backscatter[i] / (extinction + 1e-6) + BED_ALBEDO * Math.exp(-BED_METERS * extinction)
    }
    return this
  }
}
