import { vec2 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { Records } from '../../../gpu/records'
import { length2, length3, smoothstep } from '../../../math/scalar'
import { CLEAR_EXTINCTION } from '../../../physics/air'
import type { Rgb } from '../../../physics/color'
import { SOURCE_KINDS, SUN_DISTANCE, SUN_RADIUS } from '../../../physics/light'
import { fallExtinction } from '../../../physics/snow'
import { isIndoors, rainThrough } from '../../../queries/cover'
import { WORLD_MASK, powerOf } from '../../../queries/light'
import type { Bearing } from '../../../state/air'
import type { StageLight } from '../../../state/parts'
import { LAYOUT } from '../constants'
import { LIGHT } from '../layouts/light'
import type { Outlines } from '../outlines'
import type { Scene } from '../scene'
import { Casters } from './casters'
import { FLASH_COLOR } from '../flash'
import type { Floors } from './floors'
import { Pose } from './pose'
import type { Sight } from './sight'
import type { Waters } from './waters'

type Needs = Scene & { floors: Floors; waters: Waters; outlines: Outlines }

/** Soft edges and mirrors take this many lights by their masks, one by one. */
const MOST_MASKED = 32

/** Where more lamps than this overlap, each one's shadows are faint, and the light buffer is half as fine. */
const MOST_SHARP_OVERLAP = 24

const EVERY_MASK = 255

/** As if 100 m away. */
const BOLT_RADIUS = 1.5

const FIELD = LIGHT.at

const pose = new Pose()
const bounds = { left: 0, bottom: 0, right: 0, top: 0 }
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
  if (!(spread > reach) || radius === Infinity) return // it reaches past the eye
  const a = spread * spread - reach * reach
  const b = center * spread - radius * reach * slope
  const root = Math.sqrt(Math.max(0, b * b - a * (center * center - radius * radius * (1 + slope * slope))))
  span.low = (b - root) / a
  span.high = (b + root) / a
}

/** Sets `bounds` to the part of the frame that a light at `pose` can reach. Returns whether it is worth drawing. */
function findBounds({ sight, floors, waters }: Needs, light: StageLight): boolean {
  const { x, y, z } = pose
  const isDistant = light.kind === SOURCE_KINDS.distant
  const reach = isDistant
    ? Infinity
    : light.range + (light.kind === SOURCE_KINDS.line ? length2(light.aimX, light.aimY) : 0)
  if (!isDistant && Math.abs(x) - reach > sight.halfWidthAt(z - reach)) return false
  spanOfSphere(sight, x, z, reach, 0)
  bounds.left = Math.max(span.low, -sight.halfWidth)
  bounds.right = Math.min(span.high, sight.halfWidth)
  spanOfSphere(sight, y - z * sight.projection.slope, z, reach, sight.projection.slope)
  bounds.bottom = Math.max(span.low, sight.bottom)
  bounds.top = Math.max(bounds.bottom, Math.min(span.high, sight.top))
  // One above the frame is kept, with no area, for its streak and for what it lights in the mirror.
  const isNear = !sight.projection.isTop || -z - y < sight.top
  const isMirrored = span.low >= sight.top && isNear && (sight.showsPlan || floors.count + waters.standing > 0)
  return bounds.left < bounds.right && (bounds.top > bounds.bottom || isMirrored)
}

/** The lights that reach anything in sight. */
export class Lights {
  count = 0
  /** Areas and lines that can be seen. */
  panes = 0
  /** Casters near the ground. */
  contacts = 0
  /** Pixels of the picture, along each axis, to one of the light buffer. */
  step = 1
  /** Of any one light. */
  mostCasters = 0

  /** How many lamps reach a pixel, on average. */
  private overlap = 0
  readonly records: Records
  private readonly casters: Casters
  private readonly near = new List<StageLight>()
  private readonly contactsUniform: Float32Array

  constructor(private readonly scene: Needs) {
    this.records = new Records(scene.device, 'u_lights')
    this.casters = new Casters(scene)
    this.contactsUniform = scene.device.vector('u_contacts', 2)
  }

  get isCrowded(): boolean {
    return this.overlap > MOST_SHARP_OVERLAP
  }

  update(): void {
    const { state, sight, exposure, counts, device, flash, hooks, tier } = this.scene
    const { records, casters, near } = this
    records.size = this.count = this.panes = this.mostCasters = this.overlap = 0
    casters.begin()
    const widest = 2 * sight.halfWidthAt(state.stage.farthestZ)
    state.stage.lights.find(sight.x - widest, sight.x + widest, near)
    for (let i = 0; i < near.count; i++) if (near.items[i].mask !== WORLD_MASK) this.addLamp(near.items[i])
    device.uniforms.u_maskedLights = Math.min(this.count, MOST_MASKED)
    for (let i = 0; i < near.count; i++) if (near.items[i].mask === WORLD_MASK) this.addLamp(near.items[i])
    for (let i = 0; i < hooks.lights.length; i++) this.addLamps(hooks.lights[i])
    counts.lights = this.count
    this.step = device.uniforms.u_lightStep = tier.lightStep * (this.isCrowded ? 2 : 1)
    device.uniforms.u_perLightStep = 1 / this.step
    const { air } = state
    if (air.beamLux > 0)
      this.addDistant(air.beam, air.beamColor, air.beamLux * exposure.sky, SUN_RADIUS, LAYOUT.FALLOFF_SKY)
    if (flash.boltLight > 0) this.addDistant(flash.toBolt, FLASH_COLOR, flash.boltLight, BOLT_RADIUS, 0)
    casters.addContacts()
    this.contacts = casters.capsules + casters.blocks
    vec2.set(this.contactsUniform, casters.first, casters.capsules)
    records.upload()
    casters.records.upload()
  }

  private addLamps({ items, count }: List<StageLight>): void {
    for (let i = 0; i < count; i++) this.addLamp(items[i])
  }

  private addLamp(light: StageLight): void {
    const { state, sight, exposure } = this.scene
    const { records, casters } = this
    const { color, place, kind } = light
    const { scale } = sight.pose(place, pose)
    const x = (pose.x += light.x - place.x)
    const y = (pose.y += light.y - place.y)
    const z = (pose.z += light.z - place.z)
    const power = powerOf(state, light, sight.seconds) * exposure.lamps
    if (power * (light.roundCandela + light.beamCandela) === 0 || !findBounds(this.scene, light)) return
    const { mayShine } = this.scene.hooks
    for (let i = 0; light.isDriven && i < mayShine.length; i++) if (!mayShine[i](light)) return

    const table = state.tables.light
    const row = rowOf(table, light.handle)
    const bulb = row < 0 || light.isDriven ? 0 : table.bulb[row] * state.camera.bulb // an effect's light has no entity
    if (kind === SOURCE_KINDS.distant) casters.addForDistant(-light.aimX, -light.aimY, -light.aimZ)
    else casters.addForLamp(light)
    const at = this.begin(kind, light.mask, light.range, light.radius)
    const { data } = records
    records.put3(at + FIELD.position, x, y, z)
    records.put3(at + FIELD.color, color[0] * power, color[1] * power, color[2] * power)
    records.put3(at + FIELD.aim, light.aimX, light.aimY, light.aimZ)
    data[at + FIELD.roundCandela] = light.roundCandela
    data[at + FIELD.beamCandela] = light.beamCandela
    data[at + FIELD.cosOuter] = light.cosOuter
    data[at + FIELD.cosInner] = light.cosInner
    data[at + FIELD.glow] = this.glowOf(light)
    data[at + FIELD.bulb] = bulb
    data[at + FIELD.falloff] = light.isSmooth ? LAYOUT.FALLOFF_SMOOTH : 0
    data[at + FIELD.extinction] = this.extinctionRound(light)
    records.put4(at + FIELD.bounds, bounds.left, bounds.bottom, bounds.right, bounds.top)
    this.overlap +=
      ((bounds.right - bounds.left) * (bounds.top - bounds.bottom)) / (4 * sight.halfWidth * sight.halfHeight)
    if (row >= 0) records.put2(at + FIELD.halfSize, (scale * table.width[row]) / 2, (scale * table.height[row]) / 2)
    records.put2(at + FIELD.rotation, row < 0 ? 1 : place.cos, row < 0 ? 0 : place.sin)
    if (bulb > 0 && (kind === SOURCE_KINDS.area || kind === SOURCE_KINDS.line)) this.panes++
  }

  /** A lamp at the eye itself would wash the whole frame with its glow. */
  private glowOf({ glow, kind, mask, x, y, z }: StageLight): number {
    const { state, sight } = this.scene
    if (kind === SOURCE_KINDS.distant || !(mask & WORLD_MASK)) return 0
    const fromEye = length3(x - sight.x, y - sight.baseY - sight.horizonY, z - sight.eyeZ)
    return glow * state.camera.glow * (sight.projection.convergence > 0 ? smoothstep(0, sight.eyeZ / 3, fromEye) : 1)
  }

  private extinctionRound({ x, y, z }: StageLight): number {
    const { state } = this.scene
    const { air, stage } = state
    if (isIndoors(state, x, y, z)) return CLEAR_EXTINCTION
    return (
      air.haze + (stage.clouds.isEmpty ? air.rainExtinction : fallExtinction(rainThrough(state, x, y), air.snowShare))
    )
  }

  /** The sun, the moon or a bolt. Its glow in the air is the sky, and only the first two have a streak. */
  private addDistant(toward: Bearing, color: Rgb, light: number, radius: number, falloff: number): void {
    const { sight } = this.scene
    const { records, casters } = this
    casters.addForDistant(toward.x, toward.y, toward.z)
    const at = this.begin(SOURCE_KINDS.distant, EVERY_MASK, SUN_DISTANCE, radius)
    const { data } = records
    records.put(at + FIELD.color, color)
    records.put3(at + FIELD.aim, -toward.x, -toward.y, -toward.z)
    data[at + FIELD.roundCandela] = light
    data[at + FIELD.cosInner] = data[at + FIELD.rotation] = 1
    data[at + FIELD.bulb] = Number(falloff === LAYOUT.FALLOFF_SKY)
    data[at + FIELD.falloff] = falloff
    records.put4(at + FIELD.bounds, -sight.halfWidth, sight.bottom, sight.halfWidth, sight.top)
  }

  /** Adds a light that is shadowed by the casters last written. */
  private begin(kind: number, mask: number, range: number, radius: number): number {
    const at = this.records.begin(LIGHT)
    const { data } = this.records
    data[at + FIELD.kind] = kind
    data[at + FIELD.mask] = mask
    data[at + FIELD.range] = range
    data[at + FIELD.radius] = radius
    data[at + FIELD.firstCaster] = this.casters.first
    data[at + FIELD.capsules] = this.casters.capsules
    data[at + FIELD.blocks] = this.casters.blocks
    this.mostCasters = Math.max(this.mostCasters, this.casters.capsules + this.casters.blocks)
    this.count++
    return at
  }
}
