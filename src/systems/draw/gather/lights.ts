import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { SUN_DISTANCE, SUN_RADIUS } from '../../../physics/light'
import type { StageLight } from '../../../state/stage'
import { LAYOUT } from '../constants'
import type { Scene } from '../scene'
import { Casters } from './casters'
import { Pose, type Sight } from './sight'

const pose = new Pose()
const span = { low: 0, high: 0 }

/**
 * Where a sphere shows along one axis of the frame: between the two planes through the eye that touch it.
 * `center` is the sphere's place along that axis before the division by spread; `slope` is 0 for x.
 */
function spanOfSphere({ projection }: Sight, center: number, z: number, radius: number, slope: number): void {
  const spread = projection.spreadAt(z)
  const reach = radius * projection.convergence
  span.low = -Infinity
  span.high = Infinity
  if (spread <= reach) return // it reaches past the eye
  const a = spread * spread - reach * reach
  const b = center * spread - radius * reach * slope
  const root = Math.sqrt(Math.max(0, b * b - a * (center * center - radius * radius * (1 + slope * slope))))
  span.low = (b - root) / a
  span.high = (b + root) / a
}

/** The lights that reach anything in sight, in the order that shaders/lib/light.glsl reads. */
export class Lights {
  count = 0
  private readonly records: Records
  private readonly casters: Casters
  private readonly near = new List<StageLight>()

  constructor(private readonly scene: Scene) {
    this.records = new Records(scene.device, 'u_lights')
    this.casters = new Casters(scene)
  }

  update(): void {
    const { state, sight, counts } = this.scene
    const { records, casters, near } = this
    records.size = casters.records.size = counts.shadowsOverLimit = 0
    const widest = 2 * sight.halfWidthAt(state.stage.farthestZ)
    state.stage.lights.find(sight.x - widest, sight.x + widest, near)
    for (let i = 0; i < near.count; i++) this.addLamp(near.items[i])
    counts.lights = records.size / LAYOUT.LIGHT_TEXELS
    if (state.air.sunLux > 0) this.addSun()
    this.count = records.size / LAYOUT.LIGHT_TEXELS
    records.upload()
    casters.records.upload()
  }

  private addLamp(light: StageLight): void {
    const { state, sight } = this.scene
    const { records, casters } = this
    const { x, y, z, scale } = sight.pose(light.place, pose)
    const { range, color, place } = light
    if (light.roundCandela + light.beamCandela === 0 || Math.abs(x) - range > sight.halfWidthAt(z - range)) return
    spanOfSphere(sight, x, z, range, 0)
    const left = Math.max(span.low, -sight.halfWidth)
    const right = Math.min(span.high, sight.halfWidth)
    if (left >= right) return
    // One above or below the frame is kept, with no area, for its streak and for what it lights in the mirror.
    const { slope } = sight.projection
    spanOfSphere(sight, y - z * slope, z, range, slope)
    const bottom = Math.max(span.low, sight.bottom)
    const top = Math.max(bottom, Math.min(span.high, sight.top))

    const table = state.tables.light
    const row = rowOf(table, light.handle)
    const firstCaster = casters.count
    casters.addForLight(light)
    records.add(x, y, z, range)
    records.add(color[0] * sight.exposure, color[1] * sight.exposure, color[2] * sight.exposure, light.radius)
    records.add(light.aimX, light.aimY, light.aimZ, light.isArea ? LAYOUT.KIND_AREA : LAYOUT.KIND_BULB)
    records.add(light.roundCandela, light.beamCandela, light.cosOuter, light.cosInner)
    records.add(firstCaster, casters.count - firstCaster, table.glow[row], table.bulb[row])
    records.add(left, bottom, right, top)
    records.add((scale * table.width[row]) / 2, (scale * table.height[row]) / 2, place.cos, place.sin)
  }

  private addSun(): void {
    const { state, sight } = this.scene
    const { records, casters } = this
    const { sunX, sunY, sunZ, sunLux, sunColor } = state.air
    const firstCaster = casters.count
    casters.addForSun()
    records.add(sunX * SUN_DISTANCE, sunY * SUN_DISTANCE, sunZ * SUN_DISTANCE, 10 * SUN_DISTANCE)
    records.add(sunColor[0] * sight.exposure, sunColor[1] * sight.exposure, sunColor[2] * sight.exposure, SUN_RADIUS)
    records.add(0, 0, 0, LAYOUT.KIND_SUN)
    records.add(sunLux * SUN_DISTANCE * SUN_DISTANCE, 0, 0, 1)
    records.add(firstCaster, casters.count - firstCaster, 0, 1) // its glow in the air is the sky
    records.add(-sight.halfWidth, sight.bottom, sight.halfWidth, sight.top)
    records.add(0, 0, 1, 0)
  }
}
