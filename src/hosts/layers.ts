// A layer is a sprite, or the ground, whose images are the host's.
import type { EntityPatch } from '../commands/types'
import { Position } from '../components/position'
import { Sprite } from '../components/sprite'
import { Wettable } from '../components/wettable'
import { checkKeys, checkValue, checked } from '../ecs/check'
import { type Field, text } from '../ecs/fields'
import { fail, quote } from '../errors'
import { GROUND } from '../state/state'
import type { Core } from './core'
import type { Capture } from './host'
import { SWITCH, checkArea, checkBaseY, pick, rowOf } from './options'
import type { Area, BaseY, LayerOptions } from './types'

const { emissiveNits, roundness, unlit, mirrored } = Sprite.fields
const LOOK = { emissiveNits, roundness, unlit, mirrored }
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
  private readonly name: string
  private readonly pictures: { name: string; field: string; capture: Capture }[]
  private area: Area | undefined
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
    this.name = options.name ?? (isGround ? 'ground' : core.nextLayerName())
    const maps = MAPS.filter((map) => options[map] !== undefined)
    host.checkSource(source, 'source')
    for (const map of maps) host.checkSource(options[map] as Source, map)
    if (core.layers.some((other) => other.name === this.name && !(isGround && other.isGround))) {
      fail('duplicate-name', 'name', `there is already a layer ${quote(this.name)}.`)
    }
    if (isGround) core.layers.find((other) => other.isGround)?.remove()
    else this.entity = this.spawn()
    this.pictures = [
      { name: this.name, field: IMAGE_FIELDS.source, capture: host.capture(source) },
      ...maps.map((map) => ({
        name: `${this.name} ${map}`,
        field: IMAGE_FIELDS[map],
        capture: host.capture(options[map] as Source, source),
      })),
    ]
    // Until a static layer has an area it fills the frame too, so that an empty one is in sight and gets reported.
    this.patch({ layer: 'frame', ...Object.fromEntries(this.pictures.map(({ field, name }) => [field, name])) })
    if (options.substance) core.world.set(this.entity, { wettable: { substance: options.substance } })
  }

  get baseY(): BaseY {
    return this.options.baseY ?? this.core.space.groundY
  }

  refresh(): void {
    this.isStale = true
  }

  /** Has the host draw its pictures, and stands them where they belong. */
  update(): void {
    const { pictures, options, core } = this
    if (!core.world.has(this.entity) || pictures.some(isGone)) return this.remove()
    if (this.isStale && options.static && !this.findArea()) return
    if (this.isStale || !options.static) for (let i = 0; i < pictures.length; i++) pictures[i].capture.take(this.area)
    if (this.isStale) {
      for (const { name, capture } of pictures) core.renderer.setImage(name, capture.image, { live: !options.static })
    }
    const row = rowOf(this.baseY)
    if (this.isStale || row !== this.placedOnRow) this.place(row)
    this.isStale = false
  }

  remove(): void {
    const { core } = this
    if (!core.layers.includes(this)) return
    core.layers = core.layers.filter((other) => other !== this)
    for (const { name, capture } of this.pictures) {
      core.renderer.setImage(name, null)
      capture.release?.()
    }
    if (this.isGround) this.patch({ image: '', normalImage: '', layer: 'none', ...(this.area && { farZ: 0 }) })
    else if (core.world.has(this.entity)) core.world.despawn(this.entity)
  }

  private spawn(): number {
    const { options } = this
    const sprite = { emissiveNits: options.emissive ? WINDOW_NITS : 0, ...pick({ ...options }, Object.keys(LOOK)) }
    return this.core.world.spawn({ name: options.name, sprite, wettable: {} })
  }

  private patch(fields: EntityPatch['sprite'] & EntityPatch['ground']): void {
    this.core.world.set(this.entity, { [this.isGround ? 'ground' : 'sprite']: fields })
  }

  /** A source that is still empty, such as an image that is loading, is looked at again in the next frame. */
  private findArea(): boolean {
    const area = this.options.area ?? this.pictures[0].capture.bounds()
    const isFound = !!area && area.width > 0 && area.height > 0
    if (isFound) this.area = area
    else for (const { name } of this.pictures) this.core.renderer.setImage(name, NOTHING)
    return isFound
  }

  private place(row: number): void {
    const { space, world } = this.core
    const { area, options } = this
    const perMeter = space.pixelsPerMeter
    this.placedOnRow = row
    if (this.isGround) {
      if (!area) return
      const farZ = space.depthOf(space.topOf(area))
      const length = area.height / perMeter / space.slope
      return this.patch({ layer: 'placed', x: area.x / perMeter, width: area.width / perMeter, farZ, length })
    }
    const z = options.z ?? space.depthOf(row)
    if (options.z !== undefined) this.patch({ mirrorY: space.heightOf(row, z) })
    if (!area) return world.move(this.entity, 0, 0, z)
    world.move(this.entity, (area.x + area.width / 2) / perMeter, space.heightOf(space.bottomOf(area), z), z)
    this.patch({ layer: 'placed', width: area.width / perMeter, height: area.height / perMeter })
  }
}

/** Stands in for a picture of no size, which the renderer reports once and leaves out. */
const NOTHING = { texture: {}, width: 0, height: 0 }

function isGone({ capture }: { capture: Capture }): boolean {
  return capture.isGone?.() ?? false
}
