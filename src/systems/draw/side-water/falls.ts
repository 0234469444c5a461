// Finds the water in sight that drops from a lip or a spring.

import { Records } from '../../../gpu/records'
import { dropOf, mapToPourIn } from '../../../queries/side-water'
import type { SideWaterState } from '../../../state/features'
import type { MapWater } from '../../../state/side-water/map-water'
import type { Opening, Run } from '../../../state/side-water/run'
import { FALL } from '../layouts/side-water'
import type { Scene } from '../scene'
import type { SeenMap } from '../tiles/sight'
import type { WaterLook } from './look'
import { OVER_SILL } from './strips'

/** In m²/s: less is not drawn, and the second is a fall at its whitest. */
const LEAST_FLUX = 0.0008
const FULL_FLUX = 0.5
/** In metres. */
const LEAST_DROP = 0.05
const MARGIN = 3
/** It lands in the next column, so it is drawn no farther out than this share of a cell, or so many metres. */
const REACH = 0.85
const LEAST_REACH = 0.5
/** In m/s. */
const SPRING_SPEED = 0.3

const FIELD = FALL.at

export class Falls {
  readonly records: Records

  constructor(private readonly scene: Scene<SideWaterState>) {
    this.records = new Records(scene.device, 'u_sideFalls')
  }

  addMap(seen: SeenMap, water: MapWater, look: WaterLook): void {
    const { cells } = seen
    for (let i = 0; i < water.awake.count; i++) {
      const run = water.awake.items[i]
      if (run.column < cells.column - 1 || run.column > cells.endColumn) continue
      const openings = water.openingsOf(run)
      for (let n = 0; n < openings.length; n++) this.addOverflow(seen, water, run, openings[n], look)
    }
  }

  /** One that is under water shows nothing. */
  addSpring(row: number, look: WaterLook): void {
    const { state, sight } = this.scene
    const { spring } = state.tables
    const { x, y } = state.stage.placeOf(spring.entity[row])
    const { level, liquid } = state.stage
    const flux = spring.litersPerSecond[row] / 1000
    const map = Math.abs(x - sight.x) < sight.halfWidth + MARGIN && mapToPourIn(state, x, y)
    if (!map || !level || flux < LEAST_FLUX || level.isSolid(x, y)) return
    const bottom = liquid?.find(x, y) ? liquid.topY : level.floorY(x, y)
    if (y - bottom < LEAST_DROP) return
    const at = this.begin(x - sight.x, y - sight.baseY, bottom - sight.baseY, flux, look.of(state, map))
    this.records.put3(at + FIELD.speed, SPRING_SPEED, 0, LEAST_REACH / 2)
    this.records.data[at + FIELD.z] = map.place.z
  }

  private addOverflow(seen: SeenMap, water: MapWater, run: Run, opening: Opening, look: WaterLook): void {
    const { size, rows } = seen.map
    const drop = dropOf(water, run, opening) * size
    const flux = Math.abs(opening.flux) * size * size
    if (drop < LEAST_DROP || flux < LEAST_FLUX) return
    const y = seen.y + (opening.sill - rows) * size
    const at = this.begin(
      seen.x + opening.right.column * size,
      y,
      opening.beyond(run).isPit ? -Infinity : y - drop,
      flux,
      look,
    )
    const thickness = OVER_SILL * (Math.min(run.level, opening.top) - opening.sill) * size
    this.records.put3(at + FIELD.speed, opening.speed * size, thickness, Math.max(REACH * size, LEAST_REACH))
    this.records.data[at + FIELD.z] = seen.z
  }

  private begin(x: number, y: number, bottom: number, flux: number, { albedo }: WaterLook): number {
    const { records } = this
    const at = records.begin(FALL)
    records.put3(at + FIELD.lip, x, y, Math.max(bottom, Math.min(this.scene.sight.bottom, y) - MARGIN))
    records.data[at + FIELD.strength] = Math.min(Math.sqrt(flux / FULL_FLUX), 1)
    records.put4(at + FIELD.albedo, albedo[0], albedo[1], albedo[2], Number(bottom > -Infinity))
    return at
  }
}
