// Decides, from what a map says, which tiles, values and objects are solid, and of what.
import { TILE_SHAPES, TileKind } from '../../components/tiles'
import { type Fault, didYouMean, fail, quote, suggest } from '../../errors'
import { SUBSTANCE_NAMES } from '../../physics/substances'
import { type Authored, type Layer, type MapObject, type Tile, hasParallax } from '../model'
import type { Kind } from './fit'
import { fieldsFrom, nameAmong, plainName, propertyOf, valueFor } from './properties'

/** The fields of a kind that a tile, a layer or a solid object can have as properties. */
export const KIND_FIELDS = ['substance', 'stopsRain', 'stopsLight', 'stopsWater', 'lightColor', 'emissiveNits', 'water']
/** From above, these too. */
export const HEIGHT_FIELDS = ['height', 'roof']
const SHAPE_FIELDS = ['shape', 'left', 'right']
export const SOLID_PROPERTIES = ['solid', 'collides']

/** Anywhere in a name, one of these says that all is solid. */
const SOLID_WORD = /^(solids?|collisions?|collide[sr]?|colliders|obstacles?)$/
const DENIAL = /^(no|non|not)$/
/** As a whole name, one of these says so only where no tile speaks for itself. */
const GROUND_NAME = /^(ground|terrain|walls?|floors?|platforms?|blocks?)\d*$/
/** From above, the ground is walked on, and only these are in the way. */
const WALL_NAME = /^(walls?|blocks?|buildings?|houses?)\d*$/
const FLOOR_WORD = /^(floors?|ground|paths?|roads?|grass|sand|soil|dirt|mud|gravel)$/
const OVERHEAD_WORD = /^(above|over|overhead|roofs?|treetops?|canopy)$/
const PASSABLE_WORD = /^(ladders?|ropes?|vines?|air|empty)$/
const PLATFORM_NAME = /^(oneway|platform|onewayplatform)s?$/

export interface Verdict {
  isSolid: boolean
  /** What it is of. Where it is not solid, this goes to whatever else is solid in its place. */
  fields: Kind
  /** Ends a line of the notes. */
  reason: string
}

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}]+/u)
}

function isNamedSolid(name: string): boolean {
  const words = wordsOf(name)
  return words.some((word) => SOLID_WORD.test(word)) && !words.some((word) => DENIAL.test(word))
}

/** What its `solid` or `collides` says, if it has one. Its class may say so too. */
function claimOf({ properties, className }: Authored): boolean | undefined {
  const said = SOLID_PROPERTIES.map((name) => valueFor('flag', propertyOf(properties, name))).find(
    (value) => value !== undefined,
  )
  return said === undefined ? isNamedSolid(className) || undefined : ![false, 0, '0', ''].includes(said as boolean)
}

/** From above: whether one walks under it. */
export function isOverhead({ properties, names }: Layer): boolean {
  const said = valueFor('flag', propertyOf(properties, 'overhead'))
  return said === undefined ? names.flatMap(wordsOf).some((word) => OVERHEAD_WORD.test(word)) : said === true
}

/** The properties that it has and that mean nothing here, each with a hint if it seems misspelt. */
export function unusedOf({ properties }: Authored, alsoKnown: string[] = []): string[] {
  const known = [...KIND_FIELDS, ...SOLID_PROPERTIES, ...alsoKnown, ...(hasShape(properties) ? SHAPE_FIELDS : [])]
  const hintOf = (key: string): string => didYouMean(key, known).replace(/^ D(.*)/, ' (d$1)')
  return Object.keys(properties).flatMap((key) => (nameAmong(known, key) ? [] : quote(key) + hintOf(key)))
}

/** Games use the word for their own ends too. */
function hasShape(properties: Authored['properties']): boolean {
  return !!nameAmong(TILE_SHAPES, String(propertyOf(properties, 'shape')))
}

export class SolidRules {
  private readonly chosen: string[] | undefined

  /** `chosen` is the option `solid`. */
  constructor(
    layers: Layer[],
    chosen: readonly string[] | undefined,
    private readonly isTop: boolean,
    private readonly faults: Fault[],
  ) {
    const names = new Set(layers.flatMap((layer) => (layer.role === 'decor' ? [] : layer.names)))
    for (const layer of chosen ? layers : [])
      if (layer.role === 'values') layer.eachStamp(({ tile }) => names.add(tile.valueName ?? ''))
    const known = [...names].filter(Boolean)
    const refuse = (name: string): never =>
      fail('unknown-name', 'solid', `no layer or IntGrid value is named ${quote(name)}.${suggest(name, known)}`)
    this.chosen = chosen?.map((name) => plainName(nameAmong(known, name) ?? refuse(name)))
  }

  /** The properties that only this view takes. */
  get alsoKnown(): string[] {
    return this.isTop ? HEIGHT_FIELDS : []
  }

  /** Judges the tiles of a layer together, since one that speaks for itself silences a name such as "ground". */
  judgeTiles(layer: Layer, tiles: Tile[]): Verdict[] {
    if (layer.role === 'values') return tiles.map((tile) => this.judgeValue(layer, tile))
    const isSpoken = tiles.some((tile) => tile.shapes.length > 0 || claimOf(tile) !== undefined)
    return tiles.map((tile) => this.judge(layer, tile, tile.shapes.length > 0, isSpoken))
  }

  /** An object of some class is the game's own, such as a coin, even in a layer named "ground". */
  judgeObject(layer: Layer, object: MapObject): Verdict {
    return this.judge(layer, object, !!object.stamp?.tile.shapes.length, object.className !== '')
  }

  private judge(layer: Layer, thing: Authored, hasShapes: boolean, isSpoken: boolean): Verdict {
    const own = this.fieldsOf(thing, thing.label.includes(layer.label) ? thing.label : `${layer.label}, ${thing.label}`)
    const isWater = layer.names.some((name) => plainName(name) === 'water')
    const fields = { ...(isWater && { water: 1 }), ...this.fieldsOf(layer, layer.label), ...own }
    const verdict = (isSolid: boolean, reason: string): Verdict => ({ isSolid, fields, reason })
    if (this.chosen) return verdict(this.isChosen(...layer.names), 'by the option `solid`')
    const [ofLayer, ofThing] = [claimOf(layer), claimOf(thing)]
    if (ofLayer === false || ofThing === false || fields.shape === 'empty') return verdict(false, 'by a property')
    if (this.isTop && (fields.water || fields.substance === 'water' || fields.height === 0))
      return verdict(false, 'as it is level with the ground')
    if (ofLayer) return verdict(true, "by the layer's property")
    if (hasParallax(layer)) return { isSolid: false, fields: {}, reason: 'as it has parallax' }
    if (layer.names.some(isNamedSolid)) return verdict(true, "by the layer's name")
    if (!layer.isShown) return { isSolid: false, fields: {}, reason: 'as it is hidden' }
    if (hasShapes) return verdict(true, 'by collision shapes')
    if (ofThing || fields.shape || fields.height) return verdict(true, 'by a property')
    if (!isSpoken && (this.isTop ? WALL_NAME : GROUND_NAME).test(plainName(layer.names[0])))
      return verdict(true, "by the layer's name")
    return verdict(false, 'as nothing says so')
  }

  private judgeValue(layer: Layer, { valueName = '' }: Tile): Verdict {
    const words = wordsOf(valueName)
    const named = words.map((word) => nameAmong(SUBSTANCE_NAMES, word === 'dirt' ? 'soil' : word)).find(Boolean)
    const fields = {
      ...(named && { substance: named }),
      ...(PLATFORM_NAME.test(plainName(valueName)) && { shape: 'platform' }),
    } as Kind
    const verdict = (isSolid: boolean, reason: string): Verdict => ({ isSolid, fields, reason })
    if (this.isChosen(valueName)) return verdict(true, 'by the option `solid`')
    if (words.includes('water')) return { isSolid: false, fields: { water: 1 }, reason: 'by its name' }
    if (this.isTop && words.some((word) => FLOOR_WORD.test(word))) return verdict(false, 'by its name')
    if (words.some((word) => PASSABLE_WORD.test(word))) return { isSolid: false, fields: {}, reason: 'by its name' }
    if (this.chosen)
      return this.isChosen(...layer.names)
        ? verdict(true, 'by the option `solid`')
        : { isSolid: false, fields: {}, reason: 'by the option `solid`' }
    if (hasParallax(layer)) return { isSolid: false, fields: {}, reason: 'as it has parallax' }
    return verdict(true, named || fields.shape ? 'by its name' : 'as an IntGrid value')
  }

  private isChosen(...names: string[]): boolean {
    return names.some((name) => this.chosen?.includes(plainName(name)))
  }

  private fieldsOf({ properties }: Authored, label: string): Kind {
    const water = valueFor('flag', propertyOf(properties, 'water'))
    const entries = Object.entries(properties).map(([key, value]) => [
      key,
      plainName(key) === 'water' && typeof water === 'boolean' ? Number(water) : value,
    ])
    const names = [...KIND_FIELDS, ...this.alsoKnown, ...(hasShape(properties) ? SHAPE_FIELDS : [])]
    return fieldsFrom(TileKind, Object.fromEntries(entries), label, this.faults, names)
  }
}
