import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import { SNOW_METERS_PER_MM } from '../../../physics/snow'
import { SOLID_KINDS } from '../../../physics/sweep'
import { rainAt } from '../../../queries/cover'
import type { Collider, StageBarrier } from '../../../state/parts'
import { GROUND } from '../../../state/state'
import { budgetShare } from '../../tick/rain-sim/box'
import { LAYOUT } from '../constants'
import { FLOOR } from '../layouts/floor'
import type { Scene } from '../scene'
import { fillsGround } from '../setting'
import { Pose } from './pose'
import type { MirrorView } from './views'
import type { MirrorViews } from './views'
import { WetLook } from './wet-look'

type Needs = Scene & { views: MirrorViews }

/** In perspective, uneven ground is drawn back to where the view is this many times as wide. */
const FARTHEST_SPREAD = 40

/** Where the ground bends by less than this, its shading bends smoothly. */
const SHARPEST_SMOOTH_BEND = 0.45

/** Snow on a roof falls away to its near edge this steeply. */
const SNOW_BROW_SLOPE = 1.5

const FIELD = FLOOR.at

const look = new WetLook()
const pose = new Pose()
const color: Rgb = [0, 0, 0]

/** What the shader takes for the roughness of a dry floor. */
function mirrorsWhenDry(dryRoughness: number): boolean {
  return 0.8 * dryRoughness + 0.01 < LAYOUT.ROUGHEST_MIRROR
}

/** The ground and the roofs in sight, view by view. */
export class Floors {
  count = 0
  /** Some floor is not the level ground. */
  hasPlanes = false

  private readonly records: Records
  private readonly roofs = new List<StageBarrier>()
  private readonly roofViews = new List<MirrorView | undefined>()

  constructor(private readonly scene: Needs) {
    this.records = new Records(scene.device, 'u_floors')
  }

  update(): void {
    const { state, views, style } = this.scene
    this.records.size = this.count = 0
    this.hasPlanes = false
    if (style.isTransparent || this.scene.sight.isSide || this.scene.sight.showsPlan) return
    if (!state.stage.level && (fillsGround(style) || state.tables.ground.image[0])) this.addGround()
    this.findRoofs()
    for (let i = 0; i < views.count; i++) {
      const view = views.items[i]
      view.firstFloor = i === 0 ? 0 : this.count
      for (let n = 0; n < this.roofs.count; n++)
        if (this.roofViews.items[n] === view) this.addRoof(this.roofs.items[n], view)
      view.floors = this.count - view.firstFloor
    }
    this.records.upload()
  }

  private addGround(): void {
    const { sight, state } = this.scene
    if (!state.stage.terrain.isLevel) this.addStretches()
    else if (sight.bottom < sight.horizonY) this.addLevelGround()
  }

  /** The ground needs its mirror wherever it may be wet. A water makes its own rim so. */
  private includeGround(top: number): void {
    const { sight, state, views } = this.scene
    const { gloss, pooled, dryRoughness } = look.read(state, GROUND)
    if (gloss === 0 && pooled <= 0 && !mirrorsWhenDry(dryRoughness) && !this.hasWetPlaces()) return
    views.items[0].include(-sight.halfWidth, sight.bottom)
    views.items[0].include(sight.halfWidth, top)
  }

  private hasWetPlaces(): boolean {
    const { pools, tables } = this.scene.state
    const { waterMm, pooledMm, count } = tables.shelter
    if (pools.groundCell.count > 0) return true
    const { sight, state } = this.scene
    if (count > 0) state.stage.shelters.find(sight.x - 2 * sight.halfWidth, sight.x + 2 * sight.halfWidth, this.roofs)
    for (let i = 0; count > 0 && i < this.roofs.count; i++) {
      const row = rowOf(tables.shelter, this.roofs.items[i].handle)
      if (waterMm[row] + pooledMm[row] > 0) return true
    }
    return false
  }

  private addLevelGround(): void {
    this.records.begin(FLOOR)
    this.count++
    this.includeGround(this.scene.sight.horizonY)
  }

  private addStretches(): void {
    const { sight, state } = this.scene
    const { terrain } = state.stage
    const { projection } = sight
    const isOblique = projection.convergence === 0
    const farZ = isOblique ? -sight.horizonY / projection.slope : (1 - FARTHEST_SPREAD) / projection.convergence
    const reach = sight.halfWidthAt(farZ) * 1.01
    const highest = terrain.heightsBetween(sight.x - reach, sight.x + reach).high - sight.baseY
    const nearZ = isOblique ? Math.max(farZ, (highest - sight.bottom) / projection.slope + 0.1) : sight.nearestZ
    let from = sight.x - reach
    for (let i = terrain.countUpTo(from); from < sight.x + reach; i++) {
      const to = Math.min(i < terrain.points.length ? terrain.points[i][0] : Infinity, sight.x + reach)
      this.addStretch(from, to, farZ, nearZ)
      from = to
    }
    this.hasPlanes = true
    this.includeGround(sight.top)
  }

  private addStretch(from: number, to: number, farZ: number, nearZ: number): void {
    const { sight, state } = this.scene
    const { terrain } = state.stage
    const slope = terrain.slopeAt((from + to) / 2)
    const atCamera = terrain.heightAt(from) - sight.baseY - slope * (from - sight.x)
    if (!this.facesEye(atCamera, 0)) return
    const before = terrain.slopeAt(from - 1e-4)
    const after = terrain.slopeAt(to + 1e-4)
    const first = Math.abs(before - slope) < SHARPEST_SMOOTH_BEND && to - from < 4 ? (before + slope) / 2 : slope
    const last = Math.abs(after - slope) < SHARPEST_SMOOTH_BEND && to - from < 4 ? (after + slope) / 2 : slope
    const at = this.records.begin(FLOOR)
    this.records.put4(at + FIELD.bounds, from - sight.x, farZ, to - sight.x, nearZ)
    this.records.put3(at + FIELD.plane, atCamera, slope, 0)
    this.records.data[at + FIELD.kind] = LAYOUT.FLOOR_STRETCH
    this.records.put4(at + FIELD.slopeRamp, from - sight.x, to - sight.x, first, last)
    this.count++
  }

  private facesEye(heightAtCamera: number, slopeZ: number): boolean {
    const { slope, convergence } = this.scene.sight.projection
    return slope - slopeZ - heightAtCamera * convergence > 1e-3
  }

  private findRoofs(): void {
    const { sight, state, views } = this.scene
    const { shelter } = state.tables
    const widest = sight.halfWidthAt(state.stage.farthestZ)
    state.stage.shelters.find(sight.x - widest, sight.x + widest, this.roofs)
    this.roofViews.clear()
    for (let i = 0; i < this.roofs.count; i++) {
      const { handle, top, colliders } = this.roofs.items[i]
      const isShown = shelter.shown[rowOf(shelter, handle)] === 1 && colliders[0].kind !== SOLID_KINDS.dome
      const { gloss, pooled, dryRoughness } = look.read(state, handle)
      const shines = isShown && (gloss > 0 || pooled > 0 || mirrorsWhenDry(dryRoughness))
      this.roofViews.push(
        shines ? views.at(top - sight.baseY, 1, views.items[0].mask) : isShown ? views.items[0] : undefined,
      )
    }
  }

  private addRoof(roof: StageBarrier, view: MirrorView): void {
    const { state, sight } = this.scene
    const { shelter } = state.tables
    const { place, colliders, handle } = roof
    sight.pose(place, pose)
    look.read(state, handle)
    linearFromPacked(shelter.color[rowOf(shelter, handle)], color)
    const rain = budgetShare(rainAt(state, place.x, roof.top + 0.02, place.z) * (1 - state.air.snowShare))
    for (let i = 0; i < colliders.length; i++) this.addPlank(colliders[i], roof, view, rain)
  }

  private addPlank(
    { x, y, axisX, axisY, halfLength, slopeZ, radius }: Collider,
    { place }: StageBarrier,
    view: MirrorView,
    rain: number,
  ): void {
    const { sight, views } = this.scene
    const halfWidth = Math.abs(axisX)
    const middleX = pose.x + x - place.x
    const snow = look.snowMm * SNOW_METERS_PER_MM
    const middleY = pose.y + y + radius - place.y + snow
    const slopeX = axisY / axisX
    const atCamera = middleY - slopeX * middleX - slopeZ * pose.z
    if (halfWidth < 1e-3 || pose.z - halfLength >= sight.nearestZ || !this.facesEye(atCamera, slopeZ)) return
    const nearZ = Math.min(pose.z + halfLength, sight.nearestZ)
    const browZ = Math.max(pose.z, nearZ - snow / SNOW_BROW_SLOPE)
    const top = this.addRoofPlane(atCamera, slopeX, slopeZ, rain)
    this.records.put4(top + FIELD.bounds, middleX - halfWidth, pose.z - halfLength, middleX + halfWidth, browZ)
    if (browZ < nearZ) {
      const fall = snow / (nearZ - browZ)
      const brow = this.addRoofPlane(atCamera + fall * browZ, slopeX, slopeZ - fall, rain)
      this.records.put4(brow + FIELD.bounds, middleX - halfWidth, browZ, middleX + halfWidth, nearZ)
    }
    if (view.index > 0) views.includeRectangle(view, middleX, middleY, pose.z, halfWidth, halfLength + Math.abs(axisY))
  }

  private addRoofPlane(atCamera: number, slopeX: number, slopeZ: number, rain: number): number {
    const { records } = this
    const at = records.begin(FLOOR)
    records.put3(at + FIELD.plane, atCamera, slopeX, slopeZ)
    records.data[at + FIELD.kind] = LAYOUT.FLOOR_ROOF
    records.put(at + FIELD.color, color)
    records.data[at + FIELD.rain] = rain
    records.put4(at + FIELD.wetness, look.gloss, look.darkening, look.pooled, look.dryRoughness)
    this.count++
    this.hasPlanes = true
    return at
  }
}
