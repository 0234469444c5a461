import { FLAME_MATERIAL_LIST } from '../../../components/flame'
import { List } from '../../../ecs/list'
import type { Pass, Surface } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { NOISE_SIZE } from '../../../math/noise'
import { RADIANS_PER_DEGREE, clamp, wrap } from '../../../math/scalar'
import { FLAME, FLAME_RISE_SPEED, type Vector } from '../../../physics/flame'
import { windShare } from '../../../queries/air'
import { flickerOf, turnedAxis } from '../../../queries/flames'
import { seedOf } from '../../../queries/seeds'
import { gustAt } from '../../../queries/wind'
import flameShader from '../../../shaders/flame.glsl'
import bodyShader from '../../../shaders/torch-body.glsl'
import type { FlameState } from '../../../state/features'
import { Pose } from '../gather/pose'
import { TORCH } from '../layouts/torch'
import { refractionOf } from '../refraction'
import type { Scene } from '../scene'
import type { Sorted } from '../hooks'

/** Six facets round, on each of nine bands. */
const BODY_QUADS = 54

/** A gale lays a flame over no further than this tangent. */
const FLATTEST_LEAN = 3

const FIELD = TORCH.at

const pose = new Pose()
const normal: Vector = [0, 0, 0]
const tangent: Vector = [0, 0, 0]

/** Torches in sight, far to near. */
export class Flames implements Sorted {
  private readonly records: Records
  private readonly seen = new List<number>()
  private readonly passes: Record<'surface' | 'body' | 'volume' | 'shape' | 'mirroredBody' | 'mirroredFlame', Pass>
  private flame: Pass | undefined = undefined
  private bodyQuads = 0

  constructor(private readonly scene: Scene<FlameState>) {
    const { device } = scene
    this.records = new Records(device, 'u_torches')
    this.passes = {
      surface: device.pass(bodyShader, { depth: 'write', variant: 'SURFACE' }),
      body: device.pass(bodyShader, { depth: 'test' }),
      volume: device.pass(flameShader, { depth: 'test', blend: 'over', variant: 'VOLUME' }),
      shape: device.pass(flameShader, { depth: 'test', blend: 'over', variant: 'SHAPE' }),
      mirroredBody: device.pass(bodyShader, { depth: 'write', variant: 'MIRROR' }),
      mirroredFlame: device.pass(flameShader, { depth: 'test', blend: 'over', variant: 'MIRROR' }),
    }
  }

  get count(): number {
    return this.seen.count
  }

  update(): void {
    const { state, sight, counts } = this.scene
    const { flame } = state.tables
    const { seen } = this
    seen.clear()
    for (let row = 0; row < flame.count; row++) {
      const { x, z, scale } = sight.pose(state.stage.placeOf(flame.entity[row]), pose)
      const reach = 3 * scale * flame.size[row]
      if (z + reach < sight.nearestZ && Math.abs(x) - reach < sight.halfWidthAt(z - reach)) seen.push(row)
    }
    seen.sort(this.farthestFirst)
    this.records.size = this.bodyQuads = 0
    counts.flames = seen.count
    for (let i = 0; i < seen.count; i++) this.add(seen.items[i])
    this.records.upload()
  }

  drawSurfaces(): void {
    this.passes.surface(this.scene.surfaces, this.bodyQuads)
  }

  drawBodies(): void {
    this.passes.body(this.scene.picture, this.bodyQuads)
  }

  drawMirroredBodies(surface: Surface): void {
    this.passes.mirroredBody(surface, this.bodyQuads)
  }

  zOf(index: number): number {
    const { stage, tables } = this.scene.state
    return stage.placeOf(tables.flame.entity[this.seen.items[index]]).z
  }

  drawSome(surface: Surface, isMirror: boolean, first: number, end: number): void {
    if (isMirror) return this.passes.mirroredFlame(surface, end - first, first)
    const wanted = this.scene.tier.hasVolumes ? this.passes.volume : this.passes.shape
    // A change of tier must not put the flames out while the other kind compiles.
    if (wanted.prepare()) this.flame = wanted
    this.flame?.(surface, end - first, first)
  }

  private readonly farthestFirst = (a: number, b: number): number => {
    const { stage, tables } = this.scene.state
    const { entity } = tables.flame
    return stage.placeOf(entity[a]).z - stage.placeOf(entity[b]).z || entity[a] - entity[b]
  }

  private add(row: number): void {
    const { state, sight } = this.scene
    const { flame } = state.tables
    const { records } = this
    const place = state.stage.placeOf(flame.entity[row])
    const { x, y, z, scale, rotationDeg } = sight.pose(place, pose)
    const cos = Math.cos(rotationDeg * RADIANS_PER_DEGREE)
    const sin = Math.sin(rotationDeg * RADIANS_PER_DEGREE)
    turnedAxis(flame.normalX[row], flame.normalY[row], flame.normalZ[row], cos, sin, normal)
    turnedAxis(flame.tangentX[row], flame.tangentY[row], flame.tangentZ[row], cos, sin, tangent)
    const size = scale * flame.size[row]
    const heat = flame.heat[row]
    const body = flame.body[row] * FLAME.BODY * size
    const at = records.begin(TORCH)
    const { data } = records
    records.put3(at + FIELD.origin, x, y, z)
    data[at + FIELD.groundY] = state.stage.terrain.heightAt(place.x) - sight.baseY
    records.put(at + FIELD.normal, normal)
    records.put(at + FIELD.tangent, tangent)
    data[at + FIELD.bodyLength] = body
    data[at + FIELD.flameHeight] = size * Math.sqrt(heat) * flickerOf(state, row, sight.seconds)
    data[at + FIELD.seed] = seedOf(state, flame.seed[row], flame.entity[row]) % NOISE_SIZE

    const wind = (windShare(state, place.x, place.y + body, place.z) * gustAt(state, place.x)) / FLAME_RISE_SPEED
    const leanX = clamp(wind * state.air.windX, -FLATTEST_LEAN, FLATTEST_LEAN)
    records.put2(at + FIELD.lean, leanX, clamp(0.3 * wind * state.air.windZ, -1, 1))
    data[at + FIELD.phase] = wrap(sight.seconds * FLAME.RISE, NOISE_SIZE)

    const { root, edge, core, nits, soot } = FLAME_MATERIAL_LIST[flame.material[row]]
    records.put(at + FIELD.rootColor, root)
    records.put(at + FIELD.edgeColor, edge)
    records.put(at + FIELD.coreColor, core)
    data[at + FIELD.brightness] = nits * this.scene.exposure.fire
    data[at + FIELD.soot] = soot
    data[at + FIELD.heat] = heat
    if (body > 0) this.bodyQuads = this.seen.count * BODY_QUADS
    const rootY = y + body * normal[1]
    refractionOf(this.scene).addHaze(
      x + body * normal[0],
      rootY,
      z + body * normal[2],
      1.4 * size,
      3 * size,
      flame.haze[row] * heat,
    )
  }
}
