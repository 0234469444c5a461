// Where roofs keep a layer dry. A layer has one wetness, that of its open parts, and may be as wide as the level.
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import type { Records } from '../../../gpu/records'
import { length2, mix } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { SOLID_KINDS } from '../../../physics/sweep'
import { LEAN_PER_WIND } from '../../../queries/cover'
import { findSheltersOver } from '../../../queries/footprints'
import { groundSubstance, openWetnessAt, readWetness } from '../../../queries/ground'
import type { Collider, StageBarrier } from '../../../state/parts'
import { LAYOUT, NO_WATER } from '../constants'
import { ROOF, ROOF_ROW } from '../layouts/layer-roofs'
import type { Scene } from '../scene'
import { WetLook } from './wet-look'

const { ROOF_SAMPLES } = LAYOUT

/** A roof that ends this near to a layer, in metres, is taken to meet it. */
const MEETING_GAP = 0.05

/** Ground that looks less wet than this tells nothing of how long a roof has stood over it. */
const LEAST_WETNESS = 0.05

const wet = new Wetness()
const look = new WetLook()

/**
 * For each layer that is wet, writes a row that `openShare` in shaders/lib/sprite.glsl reads. Each sample is a line along
 * which rain falls in the mean wind, and holds the height of the highest roof on it and how dry it is under that.
 */
export class LayerRoofs {
  /** In pairs: where in the records a layer's first texel of roofs is to be noted, and its z. */
  private readonly wanted = new List<number>()
  private readonly shelters = new List<StageBarrier>()
  private lean = 0
  private firstX = 0
  private perMeter = 0
  /** Of the row that is being written: its first sample's place in the records, and the dryness under the present roof. */
  private at = 0
  private dryness = 0

  constructor(
    private readonly scene: Scene,
    private readonly records: Records,
  ) {}

  want(noteAt: number, z: number): void {
    this.wanted.push(noteAt)
    this.wanted.push(z)
  }

  /** Comes after all the sprites' own records. */
  write(): void {
    const { wanted, records } = this
    for (let i = 0, first = 0; i < wanted.count; i += 2) {
      const z = wanted.items[i + 1]
      if (i === 0 || z !== wanted.items[i - 1]) first = this.writeRow(z)
      records.data[wanted.items[i]] = first
    }
    wanted.clear()
  }

  /** Returns its first texel, or 0 if no roof is over that depth. */
  private writeRow(z: number): number {
    const { state, sight } = this.scene
    const { shelters } = this
    const halfWidth = sight.halfWidthAt(z)
    findSheltersOver(state, sight.x - halfWidth, sight.x + halfWidth, shelters)
    let first = 0
    for (let i = 0; i < shelters.count; i++) {
      const { colliders } = shelters.items[i]
      if (Math.abs(colliders[0].z - z) > colliders[0].halfLength + MEETING_GAP) continue
      first ||= this.startRow(z)
      this.dryness = this.drynessUnder(shelters.items[i])
      for (let n = 0; n < colliders.length; n++) this.addCollider(colliders[n])
    }
    return first
  }

  private startRow(z: number): number {
    const { state, sight } = this.scene
    const { records } = this
    const first = records.size
    const lean = (this.lean = state.weather.windX * LEAN_PER_WIND)
    const reach = sight.halfWidthAt(z) + Math.abs(lean) * sight.halfHeight * sight.projection.spreadAt(z)
    // On a lattice fixed to the world, so that the edge of what is dry does not swim in a pan.
    const spacing = 2 ** (Math.ceil(4 * Math.log2((2 * reach) / (ROOF_SAMPLES - 2))) / 4)
    const least = sight.x + lean * sight.projection.heightAt(sight.y, z) - reach
    this.firstX = Math.floor(least / spacing) * spacing - sight.x
    this.perMeter = 1 / spacing
    const at = records.begin(ROOF_ROW)
    records.data[at + ROOF_ROW.at.firstX] = this.firstX
    records.data[at + ROOF_ROW.at.samplesPerMeter] = this.perMeter
    records.data[at + ROOF_ROW.at.lean] = lean
    this.at = 4 * records.size
    for (let i = 0; i < ROOF_SAMPLES; i++) {
      const sample = records.begin(ROOF)
      records.data[sample + ROOF.at.height] = NO_WATER
    }
    return first
  }

  /** As dry as the ground under it, so an umbrella that passes a wet wall leaves it wet. */
  private drynessUnder({ handle, place }: StageBarrier): number {
    const { state } = this.scene
    const { shelter } = state.tables
    const open = this.groundLook(openWetnessAt(state, place.x, wet))
    const covered = this.groundLook(readWetness(shelter, rowOf(shelter, handle), wet))
    return 1 - Math.min(1, covered / Math.max(open, LEAST_WETNESS))
  }

  private groundLook(wetness: Wetness): number {
    const { state } = this.scene
    const { gloss, darkening } = look.of(state, groundSubstance(state), wetness)
    return Math.max(gloss, darkening)
  }

  private addCollider({ kind, x, y, axisX, axisY, radius, domeHeight }: Collider): void {
    const upX = (-axisY * radius) / length2(axisX, axisY)
    const upY = (axisX * radius) / length2(axisX, axisY)
    this.addEdge(x + upX, y + upY, axisX, axisY, domeHeight)
    if (kind !== SOLID_KINDS.box) return
    this.addEdge(x - axisX, y - axisY, upX, upY, 0)
    this.addEdge(x + axisX, y + axisY, upX, upY, 0)
  }

  /** A line from its middle and half its extent, which a dome bulges up from. */
  private addEdge(x: number, y: number, halfX: number, halfY: number, domeHeight: number): void {
    const { sight } = this.scene
    const { data } = this.records
    const height = y - sight.baseY
    const middle = (x - sight.x + this.lean * height - this.firstX) * this.perMeter
    const half = (halfX + this.lean * halfY) * this.perMeter || 1e-9
    const last = Math.min(Math.floor(middle + Math.abs(half)), ROOF_SAMPLES - 1)
    for (let i = Math.max(Math.ceil(middle - Math.abs(half)), 0); i <= last; i++) {
      const along = (i - middle) / half
      const roof = height + halfY * along + mix(domeHeight, 0, along * along)
      const at = this.at + 4 * ROOF.texels * i
      data[at + ROOF.at.height] = Math.max(data[at + ROOF.at.height], roof)
      data[at + ROOF.at.dryness] = Math.max(data[at + ROOF.at.dryness], this.dryness)
    }
  }
}
