import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { length2 } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { BASIN_SHAPES } from '../../../physics/basin'
import { deepWaterAlbedo } from '../../../physics/water'
import { isIndoors, rainAt } from '../../../queries/cover'
import { snowCover } from '../../../physics/snow'
import { openWetnessAt } from '../../../queries/ground'
import { bankOf, kindOf, liesOnGround, spreadOf } from '../../../queries/water'
import { gustAt } from '../../../queries/wind'
import type { StageWater } from '../../../state/parts'
import { budgetShare } from '../../tick/rain-sim/box'
import { LAYOUT } from '../constants'
import { WATER } from '../layouts/water'
import type { Scene } from '../scene'
import { FIELDS_ACROSS, FIELD_HEIGHT, FIELD_WIDTH, WaveFields } from './fields'
import { mediumOf } from './medium'
import { Pose } from './pose'
import type { MirrorViews } from './views'

type Needs = Scene & { views: MirrorViews }

const FIELD_BORDER = 4

/** A water gets its field this far outside the frame, so that it comes into sight with its rings. */
const MARGIN = 2

/** Its damp rim shows the ground's mirror. */
const RIM = 0.5

/** Films come after every view's waters. */
const FILMS = 99

export class SeenWater {
  staged!: StageWater
  handle = 0
  row = 0
  view = 0
  /** The size of its field's cells; 0 if it has none. */
  cell = 0
}

function byView(a: SeenWater, b: SeenWater): number {
  return a.view - b.view || a.staged.level - b.staged.level || a.handle - b.handle
}

const FIELD = WATER.at

const wet = new Wetness()
const pose = new Pose()

/** The waters in sight: view by view, then the films. */
export class Waters {
  readonly seen = new List<SeenWater>()
  readonly fields = new WaveFields()
  /** How many are not films. */
  standing = 0
  /** Some water is not level with the ground, or squashes its mirror. */
  hasPlanes = false
  highestLevel = -Infinity

  private readonly records: Records
  private readonly near = new List<StageWater>()
  private nextOutline = 0

  constructor(private readonly scene: Needs) {
    this.records = new Records(scene.device, 'u_waters')
  }

  update(): void {
    const { seen, records, fields } = this
    const { views, counts } = this.scene
    this.findSeen()
    seen.sort(byView)
    fields.keepFor(seen)
    records.size = this.standing = counts.puddlesOverLimit = 0
    this.nextOutline = seen.count * WATER.texels
    for (let i = 0; i < seen.count; i++) {
      const { view } = seen.items[i]
      this.write(seen.items[i])
      if (view === FILMS) continue
      if (views.items[view].waters++ === 0) views.items[view].firstWater = i
      this.standing++
    }
    for (let i = 0; i < seen.count; i++) this.writeOutline(seen.items[i].staged)
    records.upload()
    counts.waters = seen.count
    counts.waveFields = fields.used
  }

  private findSeen(): void {
    const { state, sight, style } = this.scene
    const widest = sight.halfWidthAt(state.stage.farthestZ) + MARGIN
    state.stage.waters.find(sight.x - widest, sight.x + widest, this.near)
    this.seen.clear()
    this.hasPlanes = false
    this.highestLevel = -Infinity
    for (let i = 0; i < this.near.count && !style.isTransparent; i++) this.consider(this.near.items[i])
  }

  private isInSight({ x, z, level, halfWidth, halfLength }: StageWater): boolean {
    const { sight } = this.scene
    const { projection } = sight
    const y = level - sight.baseY
    const farZ = z - halfLength
    const nearZ = Math.min(z + halfLength, sight.nearestZ)
    if (farZ >= nearZ || y * projection.convergence >= projection.slope) return false
    if (Math.abs(x - sight.x) - halfWidth > sight.halfWidthAt(farZ) + MARGIN) return false
    return y > projection.heightAt(sight.bottom, farZ) && y < projection.heightAt(sight.top, nearZ)
  }

  private consider(staged: StageWater): void {
    const { state, sight, views } = this.scene
    const { water } = state.tables
    const row = rowOf(water, staged.handle)
    const isFilm = kindOf(water, row) === 'film'
    if (water.waterMm[row] <= 0 || !((isFilm && !state.stage.terrain.isLevel) || this.isInSight(staged))) return
    const seen = this.seen.items[this.seen.count] ?? new SeenWater()
    const { x, z, halfWidth, halfLength } = staged
    const level = staged.level - sight.baseY
    seen.staged = staged
    seen.handle = staged.handle
    seen.row = row
    seen.view = FILMS
    this.seen.push(seen)
    if (liesOnGround(staged))
      views.includeRectangle(views.items[0], x - sight.x, level, z, halfWidth + RIM, halfLength + RIM)
    if (isFilm) return
    const view = views.at(level, water.squash[row], water.mirrorMask[row])
    views.includeRectangle(view, x - sight.x, level, z, halfWidth, halfLength)
    seen.view = view.index
    this.hasPlanes ||= level !== 0 || water.squash[row] !== 1
    this.highestLevel = Math.max(this.highestLevel, staged.level)
  }

  private write(seen: SeenWater): void {
    const { state, sight } = this.scene
    const { water } = state.tables
    const { records } = this
    const { staged, row } = seen
    const { x, z, level, place } = staged
    const corners = staged.shape === BASIN_SHAPES.polygon ? staged.outline.length : 0
    sight.pose(place, pose)
    const at = records.begin(WATER)
    const { data } = records
    records.put2(at + FIELD.center, pose.x + staged.offsetX, pose.z + staged.offsetZ)
    records.put2(at + FIELD.halfSize, staged.halfWidth, staged.halfLength)
    data[at + FIELD.shape] = staged.shape
    data[at + FIELD.innermost] = staged.innermost
    data[at + FIELD.ragged] = staged.ragged
    data[at + FIELD.seed] = staged.seed
    data[at + FIELD.spread] = spreadOf(water, row)
    data[at + FIELD.level] = level - sight.baseY
    data[at + FIELD.outline] = this.nextOutline * 128 + corners
    data[at + FIELD.liesOnGround] = Number(liesOnGround(staged))
    this.nextOutline += corners
    this.writeField(seen, at)
    this.writeMedium(seen, at)
    const wind = isIndoors(state, x, level, z) ? 0 : length2(state.air.windX, state.air.windZ) * gustAt(state, x)
    data[at + FIELD.wind] = state.weather.windX < 0 ? -wind : wind
    data[at + FIELD.rain] = budgetShare(rainAt(state, x, level + 0.02, z) * (1 - state.air.snowShare))
    data[at + FIELD.squash] = water.squash[row]
    data[at + FIELD.isFilm] = Number(seen.view === FILMS)
    data[at + FIELD.ice] = Math.min(1, water.iceMm[row] / Math.min(water.waterMm[row], 1))
    data[at + FIELD.snow] = liesOnGround(staged) ? snowCover(openWetnessAt(state, x, wet).snowMm) : 0
  }

  private writeField(seen: SeenWater, at: number): void {
    const { halfWidth, halfLength } = seen.staged
    const fitting = Math.max(
      halfWidth / (FIELD_WIDTH / 2 - FIELD_BORDER),
      halfLength / (FIELD_HEIGHT / 2 - FIELD_BORDER),
    )
    const wantsField = seen.view !== FILMS && fitting <= LAYOUT.COARSEST_CELL && this.scene.device.hasFloats
    const field = wantsField ? this.fields.obtain(seen.handle) : -1
    if (wantsField && field < 0) this.scene.counts.puddlesOverLimit++
    seen.cell = field < 0 ? 0 : Math.max(LAYOUT.FINEST_CELL, fitting)
    const x = ((field % FIELDS_ACROSS) + 0.5) * FIELD_WIDTH
    const y = (Math.floor(field / FIELDS_ACROSS) + 0.5) * FIELD_HEIGHT
    this.records.put2(at + FIELD.fieldCenter, x, y)
    this.records.data[at + FIELD.cellSize] = seen.cell
    this.records.data[at + FIELD.holdsWaves] = Number(field >= 0 && this.fields.all[field].holdsWaves)
  }

  private writeMedium({ staged, row }: SeenWater, at: number): void {
    const { water } = this.scene.state.tables
    const { absorption: a, backscatter: b } = mediumOf(water, row)
    const { data } = this.records
    for (let i = 0; i < 3; i++) {
      data[at + FIELD.extinction + i] = a[i] + b[i]
      data[at + FIELD.deepAlbedo + i] = deepWaterAlbedo(a[i], b[i])
    }
    data[at + FIELD.depth] = water.waterMm[row] / 1000
    data[at + FIELD.bank] = Math.max(bankOf(water, row, staged), 1e-4)
  }

  private writeOutline({ shape, outline }: StageWater): void {
    for (let i = 0; shape === BASIN_SHAPES.polygon && i < outline.length; i++) {
      const corner = outline[i]
      const next = outline[(i + 1) % outline.length]
      this.records.add(corner[0], corner[1], next[0] - corner[0], next[1] - corner[1])
    }
  }
}
