import { vec2 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import type { Pass } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { Target } from '../../../gpu/target'
import { Wetness } from '../../../physics/balance'
import { HIGHEST_HEAP, SNOW_METERS_PER_MM } from '../../../physics/snow'
import { findSheltersOver, patchOf } from '../../../queries/footprints'
import { findDrifts } from '../../../queries/drifts'
import { openWetnessAt } from '../../../queries/ground'
import mapShader from '../../../shaders/snow-map.glsl'
import type { SnowState } from '../../../state/features'
import type { StageBarrier } from '../../../state/parts'
import { oldestFirst } from '../../../state/strips'
import { LAYOUT } from '../constants'
import type { Gathered } from '../gather/gathered'
import { SNOW_MARK } from '../layouts/snow-mark'

/** Pixels of the picture to a texel of the map, and to a cell of the mesh. */
const MAP_STEP = 2
const MESH_STEP = 6

/** Less than this only whitens the ground. */
const THINNEST_METERS = 0.005

const FIELD = SNOW_MARK.at

const wet = new Wetness()
const shelters = new List<StageBarrier>()

/** Lying snow as a surface over the ground: a map of its depth, and a mesh that the floor's shaders raise by it. */
export class SnowSurface {
  /** The cells of the mesh; none without snow. */
  quads = 0

  private readonly map: Target
  private readonly records: Records
  private readonly passes: Record<'open' | 'patches' | 'drifts' | 'prints' | 'waters', Pass>
  private readonly samples: Float32Array
  private readonly mesh: Float32Array
  private patches = 0
  private drifts = 0

  constructor(private readonly scene: Gathered<SnowState>) {
    const { device } = scene
    this.map = new Target(device, ['u_snowMap'])
    this.records = new Records(device, 'u_snowRecords')
    this.samples = device.vector('u_snowSamples', 2)
    this.mesh = device.vector('u_snowMesh', 2)
    this.passes = {
      open: device.pass(mapShader),
      patches: device.pass(mapShader, { variant: 'PATCHES', blend: 'overKeepingAlpha' }),
      drifts: device.pass(mapShader, { variant: 'DRIFTS', blend: 'multiply' }),
      prints: device.pass(mapShader, { variant: 'PRINTS', blend: 'max' }),
      waters: device.pass(mapShader, { variant: 'WATERS', blend: 'max' }),
    }
  }

  update(): void {
    const { device, state, sight, tier, floors, snowCover } = this.scene
    this.quads = snowCover.deepest = this.records.size = device.uniforms.u_deepestSnow = 0
    const mayLie = openWetnessAt(state, sight.x, wet).snowMm > 0 || state.pools.groundCell.count > 0
    if (!mayLie || floors.count === 0 || !device.hasFloats) return
    const reach = sight.halfWidthAt(state.stage.farthestZ)
    const open = this.addSamples(reach)
    if (open < THINNEST_METERS) return
    this.patches = this.addPatches(reach)
    this.drifts = this.addDrifts(reach, open)
    this.addPrints()
    this.records.upload()
    snowCover.deepest = device.uniforms.u_deepestSnow = 1.5 * open * (this.drifts > 0 ? 1 + HIGHEST_HEAP : 1)
    const step = tier.capped(MESH_STEP)
    vec2.set(this.mesh, Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    this.quads = this.mesh[0] * this.mesh[1]
  }

  drawMap(): void {
    if (this.quads === 0) return
    const { sight, tier, waters } = this.scene
    const { map, passes, patches, drifts } = this
    const first = LAYOUT.SNOW_SAMPLES / SNOW_MARK.texels
    const step = tier.capped(MAP_STEP)
    map.resize(Math.ceil(sight.width / step), Math.ceil(sight.height / step))
    passes.open(map)
    passes.patches(map, patches, first)
    passes.drifts(map, drifts, first + patches)
    passes.prints(map, this.records.size / SNOW_MARK.texels - first - patches - drifts, first + patches + drifts)
    passes.waters(map, waters.seen.count)
  }

  /** The depth in the open, on a lattice fixed to the world. Returns the greatest. */
  private addSamples(reach: number): number {
    const { state, sight } = this.scene
    const spacing = 2 ** Math.ceil(Math.log2((2 * Math.min(reach, 6 * sight.halfWidth)) / LAYOUT.SNOW_SAMPLES))
    const first = (Math.round(sight.x / spacing) - LAYOUT.SNOW_SAMPLES / 2) * spacing
    let deepest = 0
    vec2.set(this.samples, first - sight.x, spacing)
    for (let i = 0; i < LAYOUT.SNOW_SAMPLES; i++) {
      const depth = openWetnessAt(state, first + i * spacing, wet).snowMm * SNOW_METERS_PER_MM
      this.records.add(depth, 0, 0, 0)
      deepest = Math.max(deepest, depth)
    }
    return deepest
  }

  private addPatches(reach: number): number {
    const { state, sight } = this.scene
    const { shelter } = state.tables
    findSheltersOver(state, sight.x - reach, sight.x + reach, shelters)
    shelters.sort(oldestFirst)
    for (let i = 0; i < shelters.count; i++) {
      const { x, z, halfWidth, halfLength, softness, isRound } = patchOf(state, shelters.items[i])
      const depth = shelter.snowMm[rowOf(shelter, shelters.items[i].handle)] * SNOW_METERS_PER_MM
      const at = this.records.begin(SNOW_MARK)
      this.records.put4(at + FIELD.bounds, x - sight.x, z, halfWidth, halfLength)
      this.records.data[at + FIELD.depth] = depth
      this.records.data[at + FIELD.softness] = isRound ? -softness : softness
    }
    return shelters.count
  }

  private addDrifts(reach: number, depth: number): number {
    const { state, sight } = this.scene
    const drifts = findDrifts(state, sight.x - reach, sight.x + reach, depth / SNOW_METERS_PER_MM)
    for (let i = 0; i < drifts.count; i++) {
      const { x, z, windX, windZ, halfAlong, halfAcross, height, strength } = drifts.items[i]
      const at = this.records.begin(SNOW_MARK)
      this.records.put4(at + FIELD.bounds, x - sight.x, z, halfAlong, halfAcross)
      this.records.put2(at + FIELD.wind, windX, windZ)
      this.records.data[at + FIELD.height] = height
      this.records.data[at + FIELD.strength] = strength
    }
    return drifts.count
  }

  private addPrints(): void {
    const { state, sight } = this.scene
    const { x, z, radius, count } = state.pools.print
    for (let row = 0; row < count; row++) {
      if (Math.abs(x[row] - sight.x) > sight.halfWidthAt(z[row]) + 2) continue
      const at = this.records.begin(SNOW_MARK)
      this.records.put4(at + FIELD.bounds, x[row] - sight.x, z[row], 1.2 * radius[row], 1.5 * radius[row])
    }
  }
}
