// Cuts the water in sight into upright strips, and gives their tops the waves that only the picture has.

import { Records } from '../../../gpu/records'
import { clamp, mix } from '../../../math/scalar'
import { dropOf, findFunnel, flowOf, funnel, isFrozen, isWet } from '../../../queries/side-water'
import type { SideWaterState } from '../../../state/features'
import type { MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'
import { budgetShare } from '../../tick/rain-sim/box'
import { STRIP } from '../layouts/side-water'
import type { Scene } from '../scene'
import type { SeenMap } from '../tiles/sight'
import type { WaterLook } from './look'

/** A strip is this wide in metres, but no narrower than so many pixels. */
const SPACING = 0.2
const FINEST_PIXELS = 4
/** Water that runs over a sill is this share of the depth behind it. */
export const OVER_SILL = 0.7
/** The heave of calm water and what each m/s of wind adds, in metres. It is whole in water so deep. */
const HEAVE = 0.05
const HEAVE_PER_WIND = 0.008
const HIGHEST_HEAVE = 0.12
const DEEP = 0.6
/** A splash's rings: their height and length in metres, their speed, and how long they last. */
const RING = { height: 0.2, length: 1.1, speed: 2.2, seconds: 2.2 }
/** A centimetre of ice would be no pixel at all. In metres. */
const THINNEST_ICE = 0.12
/** In m/s, and in m²/s for what falls in: the water is white with bubbles. */
const FULL_CHURN_SPEED = 5
const FULL_CHURN_FLUX = 0.25

const FIELD = STRIP.at

/** How high a run's water stands at its left or right edge, in cells, so that it meets the water beyond. */
function heightAtEdge(water: MapWater, run: Run, side: number): number {
  const openings = water.openingsOf(run)
  let height = run.level
  for (let i = 0; i < openings.length; i++) {
    const opening = openings[i]
    const { sill, top, flux } = opening
    const { level } = opening.beyond(run)
    if ((opening.left === run ? 1 : -1) !== side || top < run.surface) continue
    if (Math.min(level, run.level) > sill) height = level > top ? top : (level + run.level) / 2
    else if (flux !== 0 && dropOf(water, opening.beyond(run), opening) <= 0)
      height = mix(sill, Math.min(Math.max(level, run.level), top), OVER_SILL)
  }
  return Math.min(height, run.ceiling)
}

function churnOf(water: MapWater, run: Run | undefined): number {
  if (!run || run.wakefulTicks === 0) return 0
  const openings = water.openingsOf(run)
  let churn = (Math.abs(flowOf(water, run, 0.5)) / FULL_CHURN_SPEED) ** 2
  for (let i = 0; i < openings.length; i++) {
    const drop = dropOf(water, openings[i].beyond(run), openings[i]) * water.size
    if (drop > 0)
      churn += Math.min(drop, 1) * Math.sqrt((Math.abs(openings[i].flux) * water.size ** 2) / FULL_CHURN_FLUX)
  }
  return Math.min(churn, 1)
}

export class Strips {
  readonly records: Records
  /** Of the run that is being cut, at its left and right edges. */
  private readonly heights = new Float64Array(2)
  private readonly churns = new Float64Array(2)
  private rain = 0
  private heave = 0

  constructor(private readonly scene: Scene<SideWaterState>) {
    this.records = new Records(scene.device, 'u_strips')
  }

  begin(): void {
    const { weather, air } = this.scene.state
    this.records.size = 0
    this.rain = budgetShare(weather.rainMmPerHour * (1 - air.snowShare))
    this.heave = Math.min(HEAVE + HEAVE_PER_WIND * Math.abs(weather.windX), HIGHEST_HEAVE)
  }

  addMap(seen: SeenMap, water: MapWater, look: WaterLook): void {
    const { cells, map } = seen
    for (let column = cells.column; column < cells.endColumn; column++) {
      const runs = water.columns.get(column)
      for (let i = 0; runs && i < runs.length; i++) {
        const run = runs[i]
        const isShown = isWet(water, run) || (run.rise > 0 && run.amount > 0 && run.wakefulTicks > 0)
        if (isShown && run.row >= cells.row - 1 && map.rows - run.surface < cells.endRow)
          this.addRun(seen, water, run, look)
        if (findFunnel(water, run)) this.addFunnel(seen, run, look)
      }
    }
  }

  private addFunnel({ map: { size, rows }, x, y, z }: SeenMap, { column }: Run, look: WaterLook): void {
    const { records } = this
    const at = records.begin(STRIP)
    const bed = y + (funnel.bottom - rows) * size
    for (let end = 0; end < 2; end++) {
      records.data[at + FIELD.span + end] = x + (column + end) * size
      records.data[at + FIELD.tops + end] = bed + OVER_SILL * (funnel.tops[end] - funnel.bottom) * size
    }
    records.put2(at + FIELD.floors, bed, bed)
    records.put2(at + FIELD.churn, 1, 1)
    records.data[at + FIELD.z] = z
    records.data[at + FIELD.lowest] = bed
    records.put(at + FIELD.extinction, look.extinction)
    records.put(at + FIELD.albedo, look.albedo)
  }

  private addRun(seen: SeenMap, water: MapWater, run: Run, look: WaterLook): void {
    const { records, heights, churns } = this
    const { map, pixels } = seen
    const { size } = map
    const bottom = seen.y - map.rows * size
    const isFull = run.level >= run.ceiling
    const isIced = isFrozen(water, run)
    const churn = churnOf(water, run)
    for (let end = 0; end < 2; end++) {
      heights[end] = heightAtEdge(water, run, 2 * end - 1)
      churns[end] =
        churn / 2 + churnOf(water, water.knownAt(run.column + 2 * end - 1, Math.floor(map.rows - run.surface))) / 2
    }
    const isCovered =
      this.rain === 0 ||
      this.scene.state.stage.level?.isCovered(
        map.x + (run.column + 0.5) * size,
        map.y + (run.level - map.rows) * size,
        this.scene.state.tileCover.lean,
      )
    const strips = isFull || isIced ? 1 : Math.round(clamp(Math.min(size / SPACING, pixels / FINEST_PIXELS), 1, 64))
    for (let strip = 0; strip < strips; strip++) {
      const at = records.begin(STRIP)
      const { data } = records
      for (let end = 0; end < 2; end++) {
        const along = (strip + end) / strips
        const x = (data[at + FIELD.span + end] = seen.x + (run.column + along) * size)
        const floor = (data[at + FIELD.floors + end] = bottom + mix(run.left, run.right, along) * size)
        const top = bottom + mix(heights[0], heights[1], along) * size
        const churned = (data[at + FIELD.churn + end] = mix(churns[0], churns[1], along))
        const wave = isFull || isIced ? 0 : this.waveAt(x, top, churned) * clamp((top - floor) / DEEP, 0, 1)
        data[at + FIELD.tops + end] = Math.min(top + wave, bottom + run.ceiling * size)
      }
      data[at + FIELD.level] = bottom + run.level * size
      data[at + FIELD.z] = seen.z
      data[at + FIELD.flow] = flowOf(water, run, 0.5)
      data[at + FIELD.ice] = isIced ? Math.max(run.ice * size, THINNEST_ICE) : 0
      data[at + FIELD.rain] = isFull ? -1 : isCovered ? 0 : this.rain
      data[at + FIELD.lowest] = bottom + run.low * size
      records.put(at + FIELD.extinction, look.extinction)
      records.put(at + FIELD.albedo, look.albedo)
    }
  }

  /** At a place from the camera. It follows from the time and the last splashes alone. */
  private waveAt(fromCamera: number, height: number, churn: number): number {
    const { state, sight } = this.scene
    const { seconds } = sight
    const x = sight.x + fromCamera
    const swell =
      Math.sin(1.9 * x - 1.7 * seconds) +
      0.7 * Math.sin(3.1 * x + 2.3 * seconds) +
      0.4 * Math.sin(6.7 * x - 3.9 * seconds)
    let wave =
      (this.heave / 2) * swell + 0.07 * churn * Math.sin(7.3 * x + 9 * seconds) * Math.sin(2.9 * x - 7 * seconds)
    const { ring } = state.splashes
    for (let i = 0; i < ring.length; i++) {
      const age = seconds - ring[i].tick / state.clock.tickRate
      const behind = RING.speed * age + RING.length / 2 - Math.abs(x - ring[i].x)
      if (age < 0 || age > RING.seconds || behind < 0 || Math.abs(sight.baseY + height - ring[i].y) > 1) continue
      const fading = (1 - age / RING.seconds) ** 2 * Math.exp(-behind / RING.length) * Math.min(10 * age, 1)
      wave += RING.height * ring[i].strength * fading * Math.sin((2 * Math.PI * behind) / RING.length)
    }
    return wave
  }
}
