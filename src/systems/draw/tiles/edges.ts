// Finds the floors, walls and undersides in sight that have water, snow or icicles on them.

import { Records } from '../../../gpu/records'
import { clamp } from '../../../math/scalar'
import { HOLLOW_MM, Wetness } from '../../../physics/balance'
import { SNOW_METERS_PER_MM } from '../../../physics/snow'
import { readWetness } from '../../../queries/ground'
import { lipBelow } from '../../../queries/tiles/edges'
import { bareFrom, isFloor } from '../../../queries/tiles/walk'
import {
  EXPOSURES,
  exposureAt,
  floorRow,
  openShare,
  puddleDepthMm,
  readFloorRow,
  sharedRow,
} from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import { budgetShare } from '../../tick/rain-sim/box'
import { WetLook } from '../gather/wet-look'
import { EDGE } from '../layouts/tiles'
import type { Scene } from '../scene'
import { Footprints } from './footprints'
import type { MapsInSight, SeenMap } from './sight'

/** A floor is sampled this often, in metres, but no more finely than so many pixels. */
const SPACING = 0.25
const FINEST_PIXELS = 4
/** On cells of fewer pixels than this, nothing could be made out. */
const SMALLEST_CELL = 4
/** Wetness shows this far into a tile, in metres. */
const DEEPEST_STAIN = 0.75
/** A few centimetres of snow would be one pixel, and a metre would hide the hero. So a cap starts this much deeper, and levels off. */
const CAP_GAIN = 2.5
const DEEPEST_CAP = 0.75
/** What is left of the snow's depth at the open end of a floor, and under a foot. */
const AT_BRINK = 0.3
const UNDER_FOOT = 0.2
/** Icicles hang this far in from a lip, as a share of the cell. */
const ICICLE_REACH = 0.9

const FIELD = EDGE.at
const wet = new Wetness()
const look = new WetLook()

/** What lies at one point of an edge. */
class Sample {
  x = 0
  y = 0
  darkening = 0
  gloss = 0
  puddle = -1
  snow = 0
  trodden = 0
  rime = 0
}

const ends = [new Sample(), new Sample()]

export class Edges {
  /** Of the records: whether any is wet, and whether any has snow or ice. */
  isWet = false
  isFrozen = false
  private readonly records: Records
  private readonly prints: Footprints
  private rain = 0

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly seen: MapsInSight,
  ) {
    this.records = new Records(scene.device, 'u_edges')
    this.prints = new Footprints(scene)
  }

  get count(): number {
    return this.records.size / EDGE.texels
  }

  update(): void {
    const { state } = this.scene
    const { seen, records } = this
    records.size = 0
    this.isWet = this.isFrozen = false
    if (!this.hasWater()) return
    this.rain = budgetShare(state.weather.rainMmPerHour * (1 - state.air.snowShare))
    this.prints.update(SPACING)
    for (let i = 0; i < seen.count; i++) if (seen.items[i].pixels >= SMALLEST_CELL) this.addMap(seen.items[i])
    records.upload()
  }

  private hasWater(): boolean {
    const { tileWetness: rows, groundCell } = this.scene.state.pools
    for (let row = 0; row < rows.count; row++) {
      const liquid = rows.waterMm[row] + rows.soakedMm[row] + rows.pooledMm[row]
      if (liquid + rows.snowMm[row] + rows.iceMm[row] + rows.icicleMeters[row] > 0) return true
    }
    return groundCell.count > 0
  }

  /** Walls come first in each cell, so that its floor lies over them. */
  private addMap(seen: SeenMap): void {
    const { map, cells } = seen
    for (let column = cells.column; column < cells.endColumn; column++) {
      for (let row = Math.max(cells.row, map.tops[column]); row < cells.endRow; row++) {
        if (!map.kindAt(column, row).isSolid) continue
        for (let side = -1; side <= 1; side += 2) this.addWall(seen, column, row, side)
        if (!isFloor(map, column, row)) continue
        this.addFloor(seen, column, row)
        for (let side = -1; side <= 1; side += 2) this.addIcicles(seen, column, row, side)
      }
    }
  }

  private addWall(seen: SeenMap, column: number, row: number, side: number): void {
    const { state } = this.scene
    const { map } = seen
    const kind = map.kindAt(column, row)
    const bottom = bareFrom(map, column, row, side)
    const top = side > 0 ? kind.right : kind.left
    const u = column + (1 + side) / 2
    if (top <= bottom || kind.bottom > 0) return
    look.of(
      state,
      kind.substance,
      readWetness(state.pools.tileWetness, sharedRow(state, kind.substanceIndex, EXPOSURES.wall), wet),
    )
    for (let end = 0; end < 2; end++) {
      const v = row + 1 - (end ? top : bottom)
      const exposure = exposureAt(
        state,
        map.x + (u + side * 0.02) * map.size,
        map.y - (v - (end ? -0.02 : 0.02)) * map.size,
        map.place.z,
      )
      this.take(ends[end], seen, u, v, openShare(state, exposure))
    }
    this.write(seen, -side * Math.min(DEEPEST_STAIN, map.size / 2), 0, 0)
  }

  private addFloor(seen: SeenMap, column: number, row: number): void {
    const { state } = this.scene
    const { map, pixels } = seen
    const kind = map.kindAt(column, row)
    const pieces = Math.round(clamp(Math.min(map.size / SPACING, pixels / FINEST_PIXELS), 1, 64))
    const thickness =
      kind.bottom > 0 || !map.kindAt(column, row + 1).isSolid
        ? (Math.max(kind.left, kind.right) - kind.bottom) * map.size
        : Infinity
    // Where both ends have one row, so has all between them, which spares most of the rays.
    const first = floorRow(state, map, column, row, 0.01)
    const isEven = first === floorRow(state, map, column, row, 0.99)
    for (let piece = 0; piece <= pieces; piece++) {
      const along = piece / pieces
      const at = isEven ? first : floorRow(state, map, column, row, clamp(along, 0.01, 0.99))
      ends.reverse()
      this.sampleFloor(ends[1], seen, column, row, along, at)
      if (piece > 0) this.write(seen, 0, -Math.min(DEEPEST_STAIN, thickness), 0)
    }
  }

  private sampleFloor(sample: Sample, seen: SeenMap, column: number, row: number, along: number, at: number): void {
    const { state } = this.scene
    const { map } = seen
    const kind = map.kindAt(column, row)
    const v = row + 1 - kind.heightAt(along)
    const side = along === 0 ? -1 : along === 1 ? 1 : 0
    const isBrink =
      side !== 0 &&
      bareFrom(map, column, row, side) < kind.heightAt(along) - 0.1 &&
      kind.heightAt(along) - kind.bottom > 0.1
    look.of(state, kind.substance, readFloorRow(state, map, column, row, along, at, wet))
    this.take(sample, seen, column + along, v, 1)
    if (
      state.stage.liquid?.isUnder(
        map.x + (column + clamp(along, 0.01, 0.99)) * map.size,
        map.y - v * map.size + 0.02 * map.size,
      )
    ) {
      sample.gloss = sample.rime = 0
      return
    }
    if (wet.pooledMm > 0 && wet.snowMm < 1 && !isBrink)
      sample.puddle = puddleDepthMm(state, map, column + along, row, wet.pooledMm) / HOLLOW_MM
    if (wet.snowMm === 0) return
    sample.trodden = Number(this.prints.has(map.x + (column + along) * map.size, map.y - v * map.size))
    // Beside a floor that has less, it slopes down, and does not end in a square cut.
    if (side !== 0 && isFloor(map, column + side, row)) {
      const next = floorRow(state, map, column + side, row, 0.5 - 0.49 * side)
      if (next !== at) wet.snowMm = Math.min(wet.snowMm, state.pools.tileWetness.snowMm[next])
    }
    const depth = DEEPEST_CAP * Math.tanh((CAP_GAIN * wet.snowMm * SNOW_METERS_PER_MM) / DEEPEST_CAP)
    sample.snow = depth * (isBrink ? AT_BRINK : sample.trodden ? UNDER_FOOT : 1)
  }

  private addIcicles(seen: SeenMap, column: number, row: number, side: number): void {
    const { state } = this.scene
    const { map } = seen
    const lip = lipBelow(map, column, row, side)
    if (Number.isNaN(lip)) return
    const length = state.pools.tileWetness.icicleMeters[floorRow(state, map, column, row, 0.5 + 0.45 * side)]
    const u = column + (1 + side) / 2
    // A lift may have come down on a floor.
    if (length === 0 || state.stage.level?.isSolid(map.x + (column + 0.5) * map.size, lip - length / 2)) return
    this.take(ends[0], seen, u, (map.y - lip) / map.size, 0)
    this.take(ends[1], seen, u - side * ICICLE_REACH, (map.y - lip) / map.size, 0)
    this.write(seen, 0, 0, length)
  }

  /** Places a sample by its column and row, and gives it a share of `look`. */
  private take(sample: Sample, { map, x, y }: SeenMap, u: number, v: number, share: number): void {
    sample.x = x + u * map.size
    sample.y = y - v * map.size
    sample.darkening = share * look.darkening
    sample.gloss = share * look.gloss
    sample.rime = share * look.rime
    sample.snow = sample.trodden = 0
    sample.puddle = -0.1
  }

  private write({ z }: SeenMap, inwardX: number, inwardY: number, icicle: number): void {
    const { records } = this
    const a = ends[0]
    const b = ends[1]
    const isWet =
      a.darkening + b.darkening + a.gloss + b.gloss + a.rime + b.rime > 0.01 || Math.max(a.puddle, b.puddle) > 0
    const isFrozen = a.snow + b.snow + icicle > 0
    if (!isWet && !isFrozen) return
    this.isWet ||= isWet
    this.isFrozen ||= isFrozen
    const at = records.begin(EDGE)
    records.put4(at + FIELD.ends, a.x, a.y, b.x, b.y)
    records.put2(at + FIELD.darkening, a.darkening, b.darkening)
    records.put2(at + FIELD.gloss, a.gloss, b.gloss)
    records.put2(at + FIELD.puddle, a.puddle, b.puddle)
    records.put2(at + FIELD.snow, a.snow, b.snow)
    records.put2(at + FIELD.trodden, a.trodden, b.trodden)
    records.put2(at + FIELD.inward, inwardX, inwardY)
    records.data[at + FIELD.z] = z
    records.data[at + FIELD.rain] = this.rain
    records.data[at + FIELD.rime] = Math.max(a.rime, b.rime)
    records.data[at + FIELD.icicle] = icicle
  }
}
