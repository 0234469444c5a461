// Lights, puddles, shelters, casters and whatever else can be spawned, given in pixels.
import { Capsule } from '../components/capsule'
import { Light } from '../components/light'
import { Shelter } from '../components/shelter'
import { TileKind } from '../components/tiles'
import { Water } from '../components/water'
import { type Data, checkKeys, checkValue, checked, isData } from '../ecs/check'
import type { Component } from '../ecs/fields'
import { quote } from '../errors'
import type { Points } from '../math/polygon'
import { stateOf } from '../world/surface'
import type { Core } from './core'
import type { HostLayer } from './layers'
import { SHELTER_HEIGHT, rowUnder } from './level/hanging'
import { LENGTH, PLACE, checkBaseY, pick, rowOf } from './options'
import type { Space } from './space'
import type { Placement } from './types'

/** For each kind, its component and the fields of that which are lengths. */
const KINDS = {
  light: { component: Light, lengths: ['range', 'sourceRadius', 'width', 'height'] },
  puddle: { component: Water, lengths: ['width', 'height'] },
  shelter: { component: Shelter, lengths: ['width', 'length', 'height'] },
  caster: { component: Capsule, lengths: ['height', 'radius'] },
} as const

const POINT_LISTS = { outline: Water.fields.outline, line: Shelter.fields.line }

type OneComponent = keyof typeof KINDS
export type Kind = OneComponent | 'spawn'

const PLACEMENT_KEYS = ['x', 'y', 'baseY', 'follow', 'name']

/** A light at a sheet's own depth would only graze it. */
const LIGHT_AHEAD_METERS = 1

/** What has one of these hangs there too, or the sheet would hide half of it. */
const AHEAD = ['light', 'flame', 'emitter', 'smoke']
/** A layer that is less wide than this many times a caster's height is a figure or a tree, perhaps the caster's own. */
const NARROWEST_WALL = 1.5

/** In metres. */
const SAME_DEPTH = 1e-6

/** What follows a hidden object waits this far along x. It keeps its entity and its fields, and reaches nothing. */
const AWAY_METERS = 1e6

function fieldsOf(kind: OneComponent): readonly string[] {
  const names = KINDS[kind].component.givenNames
  return kind === 'puddle' ? names.map((name) => (name === 'length' ? 'height' : name)) : names
}

/** Offsets in pixels as metres. `second` is what a pixel along y is worth beside one along x. */
function pointsInMeters(points: Points, second: number, { pixelsPerMeter }: Space): Points {
  return points.map(([x, y]) => [x / pixelsPerMeter, (y * second) / pixelsPerMeter])
}

function spanOf(line: Points = []): number | undefined {
  const xs = line.map(([x]) => x)
  const span = Math.max(...xs) - Math.min(...xs)
  return span > 0 ? span : undefined
}

function inMeters(kind: OneComponent, given: Data, space: Space): Data {
  const fields = pick(given, fieldsOf(kind))
  for (const name of KINDS[kind].lengths) {
    if (name in fields) fields[name] = (fields[name] as number) / space.pixelsPerMeter
  }
  if (typeof fields.aimY === 'number') fields.aimY *= -space.down
  if (fields.line) fields.line = pointsInMeters(fields.line as Points, -space.down, space)
  if (fields.outline) fields.outline = pointsInMeters(fields.outline as Points, space.down / space.slope, space)
  if (kind !== 'puddle' || !('height' in fields)) return fields
  const { height, ...others } = fields
  return { ...others, length: (height as number) / space.slope }
}

function kindsInMeters(kinds: Data, space: Space): Data {
  return Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, patchInMeters(TileKind, kind, space)]))
}

/** Of any component, by the units of its fields. What is wrong is left as it is, for the world to refuse. */
function patchInMeters({ fields }: Component, patch: unknown, space: Space): unknown {
  if (!isData(patch)) return patch
  const entries = Object.entries(patch).map(([name, value]) => {
    if (name === 'kinds' && isData(value)) return [name, kindsInMeters(value, space)]
    if (name === 'aimY' && typeof value === 'number') return [name, -space.down * value]
    if (!Object.hasOwn(fields, name) || fields[name].unit !== 'm') return [name, value]
    if (typeof value === 'number') return [name, value / space.pixelsPerMeter]
    const isPoints = Array.isArray(value) && value.every(Array.isArray)
    return [name, isPoints ? pointsInMeters(value as unknown as Points, -space.down, space) : value]
  })
  return Object.fromEntries(entries)
}

export class HostThing<Source, Followed> {
  readonly entity: number
  private placement: Placement<Followed> = {}
  private hasLength = false
  private hangsAhead = false
  /** Of a caster, in metres. */
  private radius = 0
  private heightPixels = 0
  /** What it follows has been seen in a frame. Something that never is serves only as an anchor. */
  private hasSeenFollowed = false
  private readonly pixel = { x: 0, y: 0 }
  private readonly placed = { x: NaN, y: NaN, z: NaN }

  constructor(
    private readonly core: Core<Source, Followed>,
    readonly kind: Kind,
    options: object,
    private readonly staysWhenHidden: boolean,
  ) {
    const given = this.check(options)
    this.entity = core.world.spawn(this.describe(given))
    if (kind === 'caster') this.radius = Number(Capsule.fields.radius.default)
    this.heightPixels = Number(Capsule.fields.height.default) * core.space.pixelsPerMeter
    core.things.add(this)
    this.adopt(given)
  }

  set(options: object): void {
    const given = this.check(options)
    this.core.world.set(this.entity, this.describe(given))
    this.adopt(given)
  }

  /** In every frame, if it can move. */
  update(): void {
    const { follow } = this.placement
    this.hasSeenFollowed ||= !!follow && this.core.host.isShown(follow)
    this.place()
  }

  place(): void {
    const { host, space, world, scroll } = this.core
    const { pixel, placed, kind } = this
    const { x = 0, y, baseY, follow } = this.placement
    if (!world.has(this.entity) || (follow && !host.locate(follow, pixel))) return this.remove()
    pixel.x = (follow ? pixel.x + scroll.x : 0) + x
    pixel.y = follow ? pixel.y + scroll.y + (y ?? 0) : (y ?? space.groundY)

    const isOnGround = kind === 'puddle' || (kind === 'caster' && !space.isSide && !follow && baseY === undefined)
    const isGuessed = space.isTop && baseY === undefined
    const z = isGuessed
      ? space.depthOf(this.hangsAhead ? rowUnder(this.core, pixel, follow) : pixel.y)
      : this.depthOn(isOnGround)
    if (isGuessed && kind === 'shelter') pixel.y -= space.down * SHELTER_HEIGHT * space.pixelsPerMeter
    const isAway =
      kind !== 'puddle' && !this.staysWhenHidden && !!follow && this.hasSeenFollowed && !host.isShown(follow)
    const worldX = pixel.x / space.pixelsPerMeter + (isAway ? AWAY_METERS : 0)
    const worldY = isOnGround ? 0 : space.heightOf(pixel.y, z)
    const worldZ = kind === 'caster' ? this.standClear(z) : z
    if (placed.x === worldX && placed.y === worldY && placed.z === worldZ) return
    world.move(this.entity, (placed.x = worldX), (placed.y = worldY), (placed.z = worldZ))
  }

  remove(): void {
    const { world, things, hosting } = this.core
    hosting.casterOwners.delete(this.entity)
    this.core.setMoving(this, false)
    if (things.delete(this) && world.has(this.entity)) world.despawn(this.entity)
  }

  private depthOn(isOnGround: boolean): number {
    const { space } = this.core
    const { baseY, follow } = this.placement
    const row = isOnGround ? this.pixel.y : rowOf(baseY ?? this.core.layerHolding(follow)?.baseY ?? space.groundY)
    return space.depthOf(row) + (this.hangsAhead && (space.isSide || baseY === undefined) ? LIGHT_AHEAD_METERS : 0)
  }

  /**
   * Returns a caster's own z. It stands just behind its row, where it cannot shade the layer that it stands for. If a wall
   * is there too, it stands just before that, and its own layer is spared by name.
   */
  private standClear(z: number): number {
    const { core, radius } = this
    const own = this.ownLayerAt(z)
    let wallZ = -Infinity
    for (let i = 0; i < core.layers.length; i++) {
      const layer = core.layers[i]
      const isOnRow = layer !== own && layer.z <= z + SAME_DEPTH && layer.z > z - 2 * radius
      if (isOnRow && layer.width > NARROWEST_WALL * this.heightPixels) wallZ = Math.max(wallZ, layer.z)
    }
    if (own && wallZ > -Infinity) core.hosting.casterOwners.set(this.entity, own.entity)
    else core.hosting.casterOwners.delete(this.entity)
    return Math.max(z - radius, wallZ + radius)
  }

  /** A host that cannot say which layer holds an object is taken to have it in the foremost on its row. */
  private ownLayerAt(z: number): HostLayer<Source, Followed> | undefined {
    const { core } = this
    const { follow } = this.placement
    if (!follow || core.host.holds) return core.layerHolding(follow)
    for (let i = core.layers.length - 1; i >= 0; i--)
      if (Math.abs(core.layers[i].z - z) < SAME_DEPTH) return core.layers[i]
    return undefined
  }

  private check(options: object): Data {
    const { kind } = this
    const placementKeys = PLACEMENT_KEYS.filter((key) => kind !== 'puddle' || key !== 'baseY')
    return checked((faults) => {
      const keys = kind === 'spawn' ? this.componentNames() : fieldsOf(kind)
      const given = checkKeys(options, [...placementKeys, ...keys], kind, faults)
      for (const key of ['x', 'y']) if (key in given) checkValue(PLACE, given[key], `${kind}.${key}`, faults)
      for (const key of kind === 'spawn' ? [] : KINDS[kind].lengths)
        if (key in given) checkValue(LENGTH, given[key], `${kind}.${key}`, faults)
      for (const [key, field] of Object.entries(POINT_LISTS)) {
        if (key in given) checkValue(field, given[key], `${kind}.${key}`, faults)
      }
      checkBaseY(given.baseY, `${kind}.baseY`, faults)
      if ('follow' in given && !this.core.host.canFollow(given.follow)) {
        const message = `${quote(given.follow)} is not an object of this host that has a place.`
        faults.push({ code: 'bad-value', path: `${kind}.follow`, message })
      }
      return given
    })
  }

  private componentNames(): string[] {
    return stateOf(this.core.world).kit.componentNames.filter((name) => name !== 'position' && name !== 'ground')
  }

  private describe(given: Data): Data {
    if (this.kind === 'spawn') {
      const { components } = stateOf(this.core.world).kit
      const patches = this.componentNames().map((name) => [
        name,
        patchInMeters(components[name], given[name], this.core.space),
      ])
      return { name: given.name, ...Object.fromEntries(patches) }
    }
    const fields = inMeters(this.kind, given, this.core.space)
    if (this.kind === 'shelter' && !this.hasLength) fields.length ??= spanOf(fields.line as Points) ?? fields.width
    return { name: given.name, [KINDS[this.kind].component.name]: fields }
  }

  private adopt(given: Data): void {
    if ('follow' in given && given.follow !== this.placement.follow) this.hasSeenFollowed = false
    this.placement = { ...this.placement, ...pick(given, PLACEMENT_KEYS) }
    this.hangsAhead ||= this.kind === 'light' || AHEAD.some((name) => !!given[name])
    this.hasLength ||= 'length' in given
    if ('height' in given) this.heightPixels = given.height as number
    if ('radius' in given) this.radius = (given.radius as number) / this.core.space.pixelsPerMeter
    // Only what can move is looked at in every frame, so a level full of lamps costs nothing here.
    this.core.setMoving(this, !!this.placement.follow || typeof this.placement.baseY === 'function')
    this.place()
  }
}
