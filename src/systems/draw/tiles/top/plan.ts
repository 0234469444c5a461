// Draws the walls and roofs round the frame into the plan, and works out the sky's light among them.
// Both are kept until a map changes or the area moves. shaders/lib/plan.glsl reads them.

import { vec3 } from 'gl-matrix'
import { type Pass, prepareAll } from '../../../../gpu/pass'
import { Records } from '../../../../gpu/records'
import { Target, redGreen } from '../../../../gpu/target'
import type { TilePlan } from '../../../../queries/tiles/plan'
import blocksShader from '../../../../shaders/top-blocks.glsl'
import skyShader from '../../../../shaders/top-sky.glsl'
import type { TileState } from '../../../../state/features'
import { BLOCK } from '../../layouts/top'
import type { Scene } from '../../scene'
import { PLAN_LOOK, type PlanArea } from './area'
import type { NearMap, NearMaps } from './maps'
import { type Run, type RunTaker, cutRuns } from './runs'

const FIELD = BLOCK.at

/** In metres. */
const ROOF_THICKNESS = 0.2
/** An upright outline is as deep as this share of its height, up to so many metres. Without a picture it is a thin wall. */
const OUTLINE_DEPTH = 0.6
const DEEPEST_OUTLINE = 2.5
const THIN_WALL = 0.3
/** Texels of the plan to one of those that look at the sky. */
const SKY_STEP = 4

export class PlanPictures implements RunTaker {
  hasUnseenRoofs = false
  /** How often it has been drawn. */
  drawings = 0

  private readonly records: Records
  private readonly plan: Target
  private readonly coarseSky: Target
  private readonly sky: Target
  private readonly passes: Record<'blocks' | 'coarseSky' | 'sky', Pass>
  private readonly areaUniform: Float32Array
  private readonly limits: Float32Array
  private near!: NearMap
  private highest = 0
  private revision = -1
  private stamp = -1

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly area: PlanArea,
    private readonly maps: NearMaps,
  ) {
    const { device } = scene
    this.records = new Records(device, 'u_blocks')
    this.plan = new Target(device, ['u_plan', 'u_roofs'])
    this.coarseSky = new Target(device, [redGreen('u_coarsePlanSky')])
    this.sky = new Target(device, ['u_planSky'])
    this.passes = {
      blocks: device.pass(blocksShader, { blend: 'max' }),
      coarseSky: device.pass(skyShader, { variant: 'COARSE' }),
      sky: device.pass(skyShader),
    }
    this.areaUniform = device.vector('u_planArea', 4)
    this.limits = device.vector('u_planLimits', 3)
  }

  /** After the area has moved. */
  forget(): void {
    this.revision = -1
  }

  draw(plan: TilePlan): void {
    const { state, sight } = this.scene
    const { area, maps, passes } = this
    area.write(sight, this.areaUniform)
    const isStale = this.revision !== state.maps.revision || this.stamp !== maps.stamp
    if (isStale) this.gather(plan)
    vec3.set(this.limits, this.highest + ROOF_THICKNESS, plan.skyLight, area.texel)
    if (!isStale || !prepareAll(passes)) return
    this.revision = state.maps.revision
    this.stamp = maps.stamp
    this.drawings++
    const width = area.width / area.texel
    const height = area.length / area.texel
    this.plan.resize(width, height)
    this.sky.resize(width, height)
    this.coarseSky.resize(width / SKY_STEP, height / SKY_STEP)
    this.plan.clear()
    maps.draw(passes.blocks, this.plan, 'blocks')
    passes.coarseSky(this.coarseSky)
    passes.sky(this.sky)
  }

  take(run: Run): void {
    if (run.roof > run.height) this.addRoof(run)
    if (run.height === 0) return
    const { far, near, foot, front, height } = run
    if (front < 0) return void this.add(run, far, near, 0, height)
    // What is painted no taller than it is, such as a small tree, stands upright as a whole.
    const eave = this.near.texture && front > 0 && foot - far <= height ? far : foot - front
    if (far < eave) this.add(run, far + front, Math.min(near, eave) + front, 0, height, front)
    if (near > eave) this.addFront(run, foot - near, foot - Math.max(far, eave))
  }

  private gather(plan: TilePlan): void {
    const { maps, records } = this
    records.size = this.highest = 0
    this.hasUnseenRoofs = false
    for (let i = 0; i < maps.count; i++) {
      const { map, art, blocks } = (this.near = maps.items[i])
      blocks.first = records.size / BLOCK.texels
      cutRuns(plan, map, art, this.area, this)
      blocks.count = records.size / BLOCK.texels - blocks.first
    }
    records.upload()
  }

  private addFront(run: Run, bottom: number, top: number): void {
    const hasOutline = !!this.near.texture
    const depth = hasOutline ? Math.min(OUTLINE_DEPTH * run.height, DEEPEST_OUTLINE) : THIN_WALL
    const at = this.add(run, run.foot - Math.max(depth, 3 * this.area.texel), run.foot, hasOutline ? bottom : 0, top)
    this.records.data[at + FIELD.isOutline] = Number(hasOutline)
    // A tree that is one picture has a crown which hangs low all round its trunk.
    if (this.near.art?.isOneThing) this.records.data[at + FIELD.isOnItsArt] = 0
  }

  private addRoof(run: Run): void {
    const { map, top, roof } = run
    const shown = Math.max(run.front, 0)
    const isUnseen = !map.isOverhead || this.near.isHidden
    const near = run.near + (map.isOverhead ? shown : this.hiddenByWall(run))
    const at = this.add(run, run.far + (map.isOverhead ? shown : 0), near, roof - ROOF_THICKNESS, roof, shown)
    const cover = top.stopsRain || top.roof > 0 ? this.records.data[at + FIELD.heights + 1] : 0
    this.records.put2(at + FIELD.cover, cover, isUnseen ? cover : 0)
    this.records.data[at + FIELD.stopsLight] = Number(top.stopsLight || top.roof > 0)
    this.hasUnseenRoofs ||= isUnseen
    if (isUnseen) this.records.data[at + FIELD.shownAt] = PLAN_LOOK.PLAN_CEILING
  }

  /** A room goes on behind the painted wall that is before it, by as much as that wall's front. */
  private hiddenByWall({ map, left, right, near }: Run): number {
    const plan = this.scene.state.stage.plan as TilePlan
    const x = (left + right) / 2
    const z = near + map.size / 2
    return plan.isSolid(x, map.y, z) && plan.coverY(x, z) > map.y ? Math.max(plan.met.map.wallHeight, 0) : 0
  }

  private add(run: Run, far: number, near: number, bottom: number, top: number, shownAt = 0): number {
    const { sight } = this.scene
    const { records } = this
    const base = run.map.y - sight.baseY
    const at = records.begin(BLOCK)
    records.put4(at + FIELD.bounds, run.left - sight.x, far, run.right - sight.x, near)
    records.put2(at + FIELD.heights, base + bottom, base + top)
    records.data[at + FIELD.shownAt] = base + shownAt
    records.data[at + FIELD.stopsLight] = Number(run.top.stopsLight)
    records.data[at + FIELD.isOnItsArt] = Number(!run.map.isOverhead && run.front > 0)
    this.near.putArt(records, at + FIELD.artRect, sight.x)
    this.highest = Math.max(this.highest, base + top)
    return at
  }
}
