// A layer is a sprite, or the ground, whose images are the host's.
import type { EntityPatch } from '../commands/types'
import { Position } from '../components/position'
import { Sprite } from '../components/sprite'
import { Wettable } from '../components/wettable'
import { checkKeys, checkValue, checked } from '../ecs/check'
import { type Field, share, text } from '../ecs/fields'
import { fail, quote } from '../errors'
import { clamp } from '../math/scalar'
import { GROUND } from '../state/state'
import { stateOf } from '../world/surface'
import type { Core } from './core'
import type { Capture } from './host'
import { SWITCH, checkArea, checkBaseY, pick, rowOf } from './options'
import type { Space } from './space'
import type { Area, BaseY, LayerOptions } from './types'

const { emissiveNits, roundness, unlit, mirrored, shadow } = Sprite.fields
const LOOK = { emissiveNits, roundness, unlit, mirrored, shadow, haze: share('How much of a layer haze hides.', 0) }
const FIELDS: Record<string, Field> = {
  ...LOOK,
  name: text("A layer's name."),
  substance: Wettable.fields.substance,
  static: SWITCH,
  z: Position.fields.z,
}
const GROUND_KEYS = ['name', 'substance', 'normals', 'static', 'area']
const LAYER_KEYS = [...GROUND_KEYS, 'baseY', 'z', 'emissive', ...Object.keys(LOOK)]
const MAPS = ['normals', 'emissive'] as const
const IMAGE_FIELDS = { source: 'image', normals: 'normalImage', emissive: 'emissiveImage' }
const WINDOW_NITS = 50

/** A host takes a while to find the bounds of many objects, and wetness is slow to change. */
const FRAMES_PER_MEASURE = 30

function checkLayer<Source>(options: LayerOptions<Source>, isGround: boolean): LayerOptions<Source> {
  const path = isGround ? 'ground' : 'layer'
  return checked((faults) => {
    const given = checkKeys(options, isGround ? GROUND_KEYS : LAYER_KEYS, path, faults)
    for (const key in given) if (key in FIELDS) checkValue(FIELDS[key], given[key], `${path}.${key}`, faults)
    checkBaseY(given.baseY, `${path}.baseY`, faults)
    if (given.area === undefined) return given
    if (!given.static) {
      faults.push({ code: 'conflict', path: `${path}.area`, message: 'is for a static layer. Add static: true.' })
    }
    return { ...given, area: checkArea(given.area, `${path}.area`, faults) }
  })
}

export class HostLayer<Source, Followed> {
  readonly entity: number = GROUND
  private readonly options: LayerOptions<Source>
  readonly name: string
  private readonly pictures: { name: string; field: string; capture: Capture }[]
  /** The part of the level that its picture covers, unless that is live. */
  private area: Area | undefined
  /** Where the world was last told that its things are. */
  private extent: Area | undefined
  private knownWidth: number | undefined
  private frames = 0
  private isLive: boolean
  private isPlaced = false
  private placedOnRow = NaN
  private isStale = true

  constructor(
    private readonly core: Core<Source, Followed>,
    readonly source: Source,
    options: LayerOptions<Source>,
    readonly isGround: boolean,
  ) {
    const { host } = core
    this.options = options = checkLayer(options, isGround)
    this.isLive = !options.static
    this.name = options.name ?? (isGround ? 'ground' : core.nextLayerName())
    const maps = MAPS.filter((map) => options[map] !== undefined)
    host.checkSource(source, 'source')
    for (const map of maps) host.checkSource(options[map] as Source, map)
    if (core.layers.some((other) => other.name === this.name && !(isGround && other.isGround))) {
      fail('duplicate-name', 'name', `there is already a layer ${quote(this.name)}.`)
    }
    if (isGround) core.layers.find((other) => other.isGround)?.remove()
    else this.entity = this.spawn()
    // From above, a layer that has no foot of its own is the whole game's picture.
    const isWhole = core.space.isTop && this.isLive && options.baseY === undefined && options.z === undefined
    if (isWhole) core.hosting.pictures.add(this.entity)
    const role = isGround || isWhole ? 'ground' : 'layer'
    this.pictures = [
      { name: this.name, field: IMAGE_FIELDS.source, capture: host.capture(source, role) },
      ...maps.map((map) => ({
        name: `${this.name} ${map}`,
        field: IMAGE_FIELDS[map],
        capture: host.capture(options[map] as Source, map, source),
      })),
    ]
    // Until a static layer has an area it fills the frame too, so that an empty one is in sight and gets reported.
    this.patch({ layer: 'frame', ...Object.fromEntries(this.pictures.map(({ field, name }) => [field, name])) })
    if (options.substance) core.world.set(this.entity, { wettable: { substance: options.substance } })
    this.measure()
  }

  get baseY(): BaseY {
    return this.options.baseY ?? this.core.space.groundY
  }

  /** The ground has no one depth. */
  get z(): number {
    return this.isGround ? NaN : (this.options.z ?? this.core.space.depthOf(rowOf(this.baseY)))
  }

  /** Of what is in it, in pixels, as last measured. Where the host cannot tell, it has no end. */
  get width(): number {
    const { capture } = this.pictures[0]
    if (capture.isGone?.()) return 0
    const isKnown = !!capture.isShown || !!this.options.static
    return (this.knownWidth ??= (this.options.area ?? (isKnown ? capture.bounds() : undefined))?.width ?? Infinity)
  }

  /** Whether its `baseY`, and no `z` of its own, puts it beyond a depth. */
  standsBehind(z: number): boolean {
    return this.options.baseY !== undefined && this.options.z === undefined && this.z < z - 1e-6
  }

  refresh(): void {
    this.isStale = true
  }

  /** Has the host draw its pictures, and stands them where they belong. */
  update(): void {
    const { pictures, core } = this
    if (!core.world.has(this.entity) || pictures.some(isGone)) return this.remove()
    const { capture } = pictures[0]
    if (capture.isShown?.() === false) return void core.hosting.hidden.add(this.entity)
    core.hosting.hidden.delete(this.entity)
    const isLive = !this.options.static || !!capture.isAltered?.()
    if (isLive !== this.isLive) this.isStale = true
    this.isLive = isLive
    if (isLive) this.area = undefined
    else if (this.isStale && !this.findArea()) return
    if (this.isStale || isLive) this.take()
    const row = rowOf(this.baseY)
    if (this.isStale || row !== this.placedOnRow) this.place(row)
    if (this.isStale || ++this.frames % FRAMES_PER_MEASURE === 0) {
      this.knownWidth = undefined
      this.measure()
    }
    if (this.isStale) core.placeCasters()
    this.isStale = false
  }

  /** Tells the world where a live layer's things are, so that it stays dry if they are all under cover. */
  measure(): void {
    const { space, world, view } = this.core
    if (this.isGround || this.area || stateOf(world).tables.shelter.count === 0 || !world.has(this.entity)) return
    const { capture } = this.pictures[0]
    if (capture.isGone?.()) return
    const extent =
      (this.options.static && this.options.area) || ((capture.isShown || this.options.static) && this.bounds()) || view
    if (!(extent.width > 0 && extent.height > 0) || (this.extent && isSameArea(extent, this.extent))) return
    this.extent = { ...extent }
    this.patch({ width: metersOf(extent.width, space), height: metersOf(extent.height, space) })
    this.place(rowOf(this.baseY))
  }

  remove(): void {
    const { core } = this
    if (!core.layers.includes(this)) return
    core.layers = core.layers.filter((other) => other !== this)
    core.placeCasters()
    core.hosting.hidden.delete(this.entity)
    core.hosting.sortedAs.delete(this.entity)
    core.hosting.pictures.delete(this.entity)
    for (const { name, capture } of this.pictures) {
      core.renderer.setImage(name, null)
      capture.release?.()
    }
    if (this.isGround) this.patch({ image: '', normalImage: '', layer: 'none', ...(this.isPlaced && { farZ: 0 }) })
    else if (core.world.has(this.entity)) core.world.despawn(this.entity)
  }

  private spawn(): number {
    const { options } = this
    const sprite = { emissiveNits: options.emissive ? WINDOW_NITS : 0, ...pick({ ...options }, Object.keys(LOOK)) }
    // In a level it is tiles and actors that get wet, unless a layer is given a substance.
    return this.core.world.spawn({ name: options.name, sprite, wettable: this.core.level ? undefined : {} })
  }

  private patch(fields: EntityPatch['sprite'] & EntityPatch['ground']): void {
    this.core.world.set(this.entity, { [this.isGround ? 'ground' : 'sprite']: fields })
  }

  private take(): void {
    const { pictures, area, core } = this
    const onHost = area && { ...area, x: area.x - core.scroll.x, y: area.y - core.scroll.y }
    for (let i = 0; i < pictures.length; i++) pictures[i].capture.take(onHost)
    if (!this.isStale) return
    for (const { name, capture } of pictures) core.renderer.setImage(name, capture.image, { live: this.isLive })
  }

  /** In the level. Only a host that draws the source itself has moved it by the scroll. */
  private bounds(): Area | undefined {
    const { capture } = this.pictures[0]
    const { scroll } = this.core
    const bounds = capture.bounds()
    return bounds && capture.isShown ? { ...bounds, x: bounds.x + scroll.x, y: bounds.y + scroll.y } : bounds
  }

  /** A source that is still empty, such as an image that is loading, is looked at again in the next frame. */
  private findArea(): boolean {
    const area = this.options.area ?? this.bounds()
    if (!area)
      fail(
        'bad-value',
        'area',
        `the host cannot tell the bounds of ${quote(this.name)}. Give that static layer an area.`,
      )
    const isFound = area.width > 0 && area.height > 0
    if (isFound) this.area = area
    else for (const { name } of this.pictures) this.core.renderer.setImage(name, NOTHING)
    return isFound
  }

  private place(row: number): void {
    this.placedOnRow = row
    if (this.isGround) return this.placeGround()
    const { space, world } = this.core
    const { area, z } = this
    if (this.options.z !== undefined) this.patch({ mirrorY: space.heightOf(row, z) })
    const stand = area ?? this.extent
    if (!stand) world.move(this.entity, 0, 0, z)
    else
      world.move(
        this.entity,
        (stand.x + stand.width / 2) / space.pixelsPerMeter,
        space.heightOf(space.bottomOf(stand), z),
        z,
      )
    if (area)
      this.patch({
        layer: 'placed',
        width: area.width / space.pixelsPerMeter,
        height: area.height / space.pixelsPerMeter,
      })
    else if (this.isPlaced) this.patch({ layer: 'frame' })
    if (area) this.extent = area
    this.isPlaced = !!area
  }

  private placeGround(): void {
    const { space } = this.core
    const { area } = this
    const perMeter = space.pixelsPerMeter
    if (!area && this.isPlaced) this.patch({ layer: 'frame', farZ: 0 })
    this.isPlaced = !!area
    if (!area) return
    const farZ = space.depthOf(space.topOf(area))
    const length = area.height / perMeter / space.slope
    this.patch({ layer: 'placed', x: area.x / perMeter, width: area.width / perMeter, farZ, length })
  }
}

function metersOf(pixels: number, { pixelsPerMeter }: Space): number {
  return clamp(pixels / pixelsPerMeter, Sprite.fields.width.min, Sprite.fields.width.max)
}

function isSameArea(a: Area, b: Area): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height
}

/** Stands in for a picture of no size, which the renderer reports once and leaves out. */
const NOTHING = { texture: {}, width: 0, height: 0 }

function isGone({ capture }: { capture: Capture }): boolean {
  return capture.isGone?.() ?? false
}
