// The tops and fronts that show of top maps, each with the water and snow that it has now.

import { Records } from '../../../../gpu/records'
import { Wetness } from '../../../../physics/balance'
import { snowCover } from '../../../../physics/snow'
import { SUBSTANCE_LIST, type Substance } from '../../../../physics/substances'
import { List } from '../../../../ecs/list'
import { findSheltersOver, patchOf } from '../../../../queries/footprints'
import { groundSubstance, openWetnessAt, pooledShare, readWetness } from '../../../../queries/ground'
import type { TilePlan } from '../../../../queries/tiles/plan'
import { EXPOSURES, placeOfKey, readEvenRow, sharedRow } from '../../../../queries/tiles/wetness'
import type { TileState } from '../../../../state/features'
import type { StageBarrier } from '../../../../state/parts'
import type { TileMap } from '../../../../state/tile-map'
import { WetLook } from '../../gather/wet-look'
import { FACE } from '../../layouts/top'
import type { Scene } from '../../scene'
import { PLAN_LOOK, type PlanArea } from './area'
import type { NearMap, NearMaps } from './maps'
import { type Run, type RunTaker, cutRuns } from './runs'

const FIELD = FACE.at

/** Each later floor counts as this much higher, in metres. All together stay below a flat top. */
const ORDER_STEP = 1e-4
const MOST_ORDERS = 150
/** A mirror shows what stands up to this far beyond the frame, in metres. */
const MIRRORED_FROM = 10

const wet = new Wetness()
const look = new WetLook()
const shelters = new List<StageBarrier>()

export class Faces implements RunTaker {
  /** Whether any of them is wet or is a pond. */
  mirrors = false
  /** None is damp, under snow or a pond. */
  areAllDry = true
  /** The faces that come before those of the maps, and after them. */
  readonly groundQuads = 1
  patchQuads = 0

  readonly records: Records
  /** Of each substance in the open, under cover and as a wall: the four numbers of a face's look, and its draw. */
  private readonly looks = new Float32Array(4 * 3 * SUBSTANCE_LIST.length)
  private readonly lookedIn = new Float64Array(3 * SUBSTANCE_LIST.length)
  private draws = 0
  private order = 0
  private near: NearMap | undefined

  constructor(private readonly scene: Scene<TileState>) {
    this.records = new Records(scene.device, 'u_topFaces')
  }

  update(plan: TilePlan, area: PlanArea, maps: NearMaps): void {
    const { records } = this
    records.size = this.order = 0
    this.near = undefined
    this.mirrors = false
    this.areAllDry = true
    this.draws++
    this.addGround()
    for (let i = 0; i < maps.count; i++) {
      const { map, art, faces, isHidden } = (this.near = maps.items[i])
      faces.first = records.size / FACE.texels
      if (map.hasTopKinds && !art?.isOneThing) this.order = Math.min(this.order + 2, MOST_ORDERS)
      if (!isHidden) cutRuns(plan, map, art, area, this)
      if (!isHidden) this.addExceptions(map)
      faces.count = records.size / FACE.texels - faces.first
    }
    const end = records.size
    this.addPatches()
    this.areAllDry &&= !this.mirrors
    this.patchQuads = (records.size - end) / FACE.texels
    records.upload()
  }

  take(run: Run): void {
    const { sight } = this.scene
    const { far, near, foot, front, height, roof, map } = run
    const reach = Math.max(height, roof)
    if (run.right < sight.x - sight.halfWidth - 1 || run.left > sight.x + sight.halfWidth + 1) return
    if (far - reach > -sight.bottom || near < -sight.top - (reach > 0 ? MIRRORED_FROM : 0)) return
    if (front >= 0) {
      const eave = foot - front
      if (far < eave) this.addTop(run, far + front, Math.min(near, eave) + front, front)
      if (near > eave) this.addFront(run, foot - near, foot - Math.max(far, eave))
    } else if (map.isOverhead) this.addTop(run, far, near, roof)
    else if (run.top.hasFloor) {
      this.addTop(run, far, near, height)
      if (height > 0) this.addFront(run, 0, height)
    }
  }

  /** The street's ground lies under all maps. */
  private addGround(): void {
    const { state, sight } = this.scene
    const at = this.addLevel(sight.x - sight.halfWidth, sight.x + sight.halfWidth, -sight.top, -sight.bottom, 0)
    this.putLook(at + FIELD.open, groundSubstance(state), openWetnessAt(state, sight.x, wet), true)
  }

  /** The ground that shelters keep dry. Umbrellas pass too soon to count. */
  private addPatches(): void {
    const { state, sight } = this.scene
    this.order = MOST_ORDERS + 1
    this.near = undefined
    findSheltersOver(state, sight.x - sight.halfWidth, sight.x + sight.halfWidth, shelters)
    for (let i = 0; i < shelters.count; i++) {
      const { x, z, halfWidth, halfLength, isRound } = patchOf(state, shelters.items[i])
      if (!isRound) this.addLevel(x - halfWidth, x + halfWidth, z - halfLength, z + halfLength, 0)
    }
  }

  /** The floors that have a balance of their own lie over the rest. */
  private addExceptions(map: TileMap): void {
    const { state, sight } = this.scene
    const rows = state.pools.tileWetness
    const { size, columns } = map
    this.order++
    for (let at = placeOfKey(state, map.handle, 0); at < rows.count && rows.target[at] === map.handle; at++) {
      const column = rows.key[at] % columns
      const row = (rows.key[at] - column) / columns
      const { fromAbove, substance } = map.kindAt(column, row)
      const x = map.x + column * size
      const z = map.z + row * size
      if (!fromAbove || map.heightOf(fromAbove) + fromAbove.water > 0 || sight.isFarAlongZ(z, size)) continue
      const face = this.addLevel(x, x + size, z, z + size, map.y - sight.baseY)
      readWetness(rows, at, wet)
      this.putLook(face + FIELD.open, substance, wet, !fromAbove.isGrassy)
      this.putLook(face + FIELD.covered, substance, wet, !fromAbove.isGrassy)
    }
    this.order--
  }

  private addLevel(left: number, right: number, far: number, near: number, y: number): number {
    const { records } = this
    const { x } = this.scene.sight
    const at = records.begin(FACE)
    records.put4(at + FIELD.upper, y, far, y, near)
    records.put4(at + FIELD.span, left - x, right - x, near, this.order * ORDER_STEP)
    this.near?.putArt(records, at + FIELD.artRect, x)
    return at
  }

  private addTop(run: Run, far: number, near: number, height: number): void {
    const { map, top } = run
    const isFlatTop = run.front === 0
    const y = map.y - this.scene.sight.baseY + (isFlatTop ? PLAN_LOOK.FLAT_TOP : height)
    const shift = isFlatTop ? PLAN_LOOK.FLAT_TOP : 0
    const at = this.addLevel(run.left, run.right, far + shift, near + shift, y)
    const { data } = this.records
    data[at + FIELD.footZ] = run.foot
    data[at + FIELD.isMirrored] = Number(run.front > 0)
    data[at + FIELD.water] = top.water || -Number(top.isGrassy && height > 0)
    data[at + FIELD.cell] = map.size
    this.mirrors ||= top.water > 0
    this.copyLook(at + FIELD.open, run, EXPOSURES.open)
    this.copyLook(at + FIELD.covered, run, EXPOSURES.covered)
    if (top.isGrassy || run.height + run.roof * Number(map.isOverhead) > 0)
      data[at + FIELD.open + 2] = data[at + FIELD.covered + 2] = 0
  }

  private addFront(run: Run, bottom: number, top: number): void {
    const { records } = this
    const base = run.map.y - this.scene.sight.baseY
    const z = run.front < 0 ? run.near : run.foot
    const at = this.addLevel(run.left, run.right, z, z, base + bottom)
    records.data[at + FIELD.upper] = base + top
    records.put4(at + FIELD.isFront, 1, 1, -Number(run.top.isGrassy), run.map.size)
    this.copyLook(at + FIELD.open, run, EXPOSURES.open)
    const snow = records.data[at + FIELD.open + 3]
    this.copyLook(at + FIELD.open, run, EXPOSURES.wall)
    records.data[at + FIELD.open + 3] = snow
  }

  /** Clouds of limited extent count as they are in the middle of the frame. */
  private copyLook(at: number, { kind }: Run, exposure: number): void {
    const { state, sight } = this.scene
    const { data } = this.records
    const { looks, lookedIn } = this
    const key = 3 * kind.substanceIndex + exposure
    if (lookedIn[key] !== this.draws) {
      lookedIn[key] = this.draws
      const row = sharedRow(state, kind.substanceIndex, exposure)
      this.putLook(at, kind.substance, readEvenRow(state, sight.x, kind.substance, row, wet), true)
      for (let i = 0; i < 4; i++) looks[4 * key + i] = data[at + i]
    }
    for (let i = 0; i < 4; i++) data[at + i] = looks[4 * key + i]
  }

  private putLook(at: number, substance: Substance, wetness: Wetness, hasHollows: boolean): void {
    const { state } = this.scene
    const { gloss, darkening } = look.of(state, substance, wetness)
    const pooled = hasHollows ? pooledShare(state, wetness.pooledMm) : 0
    this.records.put4(at, gloss, darkening, pooled, snowCover(wetness.snowMm))
    this.mirrors ||= gloss + pooled > 0
    this.areAllDry &&= darkening + wetness.snowMm === 0
  }
}
