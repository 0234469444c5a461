// The layers of a level of LDtk. Auto-layers come with their tiles worked out, so no rule is run.
import type { Data } from '../../ecs/check'
import { quote } from '../../errors'
import { SUBSTANCE_NAMES } from '../../physics/substances'
import { UNIT_SQUARE, pointIn } from '../geometry'
import { CellBudget } from '../limits'
import { type Layer, type MapObject, type Rect, type Stamp, newLayer, newStamp, newTile } from '../model'
import type { Notes } from '../notes'
import type { Entry } from '../read/entry'
import type { Files } from '../read/files'

/** A field that has been given no value is left out. */
export function fieldsOf(entry: Entry): Data {
  const fields = entry.list('fieldInstances').filter((field) => field.has('__value'))
  return Object.fromEntries(fields.map((field) => [field.text('__identifier'), field.data.__value]))
}

function byUid(entries: Entry[]): Map<number, Entry> {
  return new Map(entries.map((entry) => [entry.number('uid'), entry]))
}

function objectOf(entity: Entry, levelLabel: string): MapObject {
  const className = entity.text('__identifier')
  const [x, y] = entity.numbers('px', 2)
  const [u, v] = entity.has('__pivot') ? entity.numbers('__pivot', 2) : [0, 0]
  const [width, height] = [entity.number('width', 0), entity.number('height', 0)]
  const box = { x: x - u * width, y: y - v * height, width, height, rotationDeg: 0 }
  const { name, ...others } = fieldsOf(entity)
  return {
    ...{ className, box, name: typeof name === 'string' ? name : '', properties: others },
    label: `${levelLabel}, ${entity.label}, entity ${quote(className)} at ${x}, ${y}`,
    shapes: [UNIT_SQUARE.map((corner) => pointIn(box, corner))],
  }
}

/** A tile has no fields, so the enum values that it is tagged with stand for them. */
function propertiesOfTile(tileset: Entry, id: number): Data {
  const tags = tileset.list('enumTags').filter(({ data }) => Array.isArray(data.tileIds) && data.tileIds.includes(id))
  const names = tags.map((tag) => tag.text('enumValueId').toLowerCase())
  const isSubstance = (name: string): boolean => (SUBSTANCE_NAMES as string[]).includes(name) && name !== 'water'
  return Object.fromEntries(
    names.map((name) => (isSubstance(name) ? ['substance', name] : [name === 'solid' ? name : `tag ${name}`, true])),
  )
}

/** With scaling, the editor shrinks a far layer about the level's corner. Without, it lines up the middles. */
function parallaxOf(definition: Entry | undefined, { x, y, width, height }: Rect): Layer['parallax'] {
  const [factorX, factorY] = ['X', 'Y'].map((axis) => 1 - (definition?.number(`parallaxFactor${axis}`, 0) ?? 0))
  const isScaled = definition?.flag('parallaxScaling', true)
  const origin = isScaled ? ([x, y] as const) : ([x + width / 2, y + height / 2] as const)
  return { x: factorX, y: factorY, origin, scale: isScaled ? Math.max(0.01, factorX) : 1 }
}

export class LayerReader {
  private readonly definitions: Map<number, Entry>
  private readonly tilesets: Map<number, Entry>
  private readonly stamps = new Map<string, Stamp>()
  private readonly budget = new CellBudget()

  constructor(
    definitions: Entry,
    private readonly files: Files,
    private readonly notes: Notes,
  ) {
    this.definitions = byUid(definitions.list('layers'))
    this.tilesets = byUid(definitions.list('tilesets'))
  }

  /** An IntGrid with rules gives two: its values, which are then not drawn, and its tiles. */
  read(given: Entry, bounds: Rect): Layer[] {
    const name = given.text('__identifier')
    const entry = given.labelled(`layer ${quote(name)}`)
    const definition = this.definitions.get(entry.number('layerDefUid', -1))
    const parallax = parallaxOf(definition, bounds)
    const layer = newLayer({
      ...{ label: entry.label, names: [name], role: 'decor', parallax, cellSize: entry.whole('__gridSize', 1) },
      x: bounds.x + entry.number('__pxTotalOffsetX', 0) * parallax.scale,
      y: bounds.y + entry.number('__pxTotalOffsetY', 0) * parallax.scale,
      ...{ isShown: entry.flag('visible', true), opacity: entry.number('__opacity', 1) },
      clip: parallax.scale === 1 ? bounds : undefined,
    })
    const type = entry.text('__type')
    if (type === 'Entities')
      return [
        {
          ...layer,
          role: 'objects',
          objects: entry.list('entityInstances').map((each) => objectOf(each, given.label)),
        },
      ]
    const tiles = this.tilesOf(entry, type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles')
    const art: Layer[] = tiles ? [{ ...layer, role: type === 'Tiles' ? 'tiles' : 'decor', eachStamp: tiles }] : []
    if (type !== 'IntGrid') return art
    const eachStamp = this.valuesOf(entry, definition)
    return [{ ...layer, role: 'values', opacity: tiles ? 0 : layer.opacity, eachStamp }, ...art]
  }

  private valuesOf(layer: Entry, definition: Entry | undefined): Layer['eachStamp'] {
    const [columns, rows, side] = [layer.whole('__cWid', 1), layer.whole('__cHei', 1), layer.number('__gridSize')]
    this.budget.claim(columns, rows, layer.label)
    const values = layer.numbers('intGridCsv', columns * rows)
    const defined = new Map(definition?.list('intGridValues').map((each) => [each.number('value'), each]))
    const stampOf = (value: number): Stamp => {
      const valueName = defined.get(value)?.text('identifier') ?? ''
      const label = `value ${valueName ? quote(valueName) : value}`
      const [color] = defined.get(value)?.color('color') ?? ['#808080']
      return newStamp(newTile({ label, valueName, color }), { width: side, height: side })
    }
    const stamps = new Map([...new Set(values)].map((value) => [value, stampOf(value)]))
    return (visit) =>
      values.forEach((value, at) => {
        if (value > 0) visit(stamps.get(value) as Stamp, (at % columns) * side, Math.floor(at / columns) * side)
      })
  }

  private tilesOf(layer: Entry, key: string): Layer['eachStamp'] | undefined {
    const tiles = layer.list(key)
    const tileset = this.tilesets.get(
      layer.number(layer.has('overrideTilesetUid') ? 'overrideTilesetUid' : '__tilesetDefUid', -1),
    )
    if (!tileset?.has('relPath')) {
      if (tiles.length > 0)
        this.notes.add('Passed over', `the tiles of ${layer.label}, whose tileset has no image file`)
      return undefined
    }
    const placed = tiles.map((tile) => [this.stampOf(tile, tileset), tile.numbers('px', 2)] as const)
    return (visit) => placed.forEach(([stamp, [x, y]]) => visit(stamp, x, y))
  }

  private stampOf(entry: Entry, tileset: Entry): Stamp {
    const [[x, y], flips, opacity] = [entry.numbers('src', 2), entry.number('f', 0), entry.number('a', 1)]
    const key = `${tileset.number('uid')} ${x} ${y} ${flips} ${opacity}`
    const known = this.stamps.get(key)
    if (known) return known
    const [side, id] = [tileset.whole('tileGridSize', 1), entry.number('t', -1)]
    const size = { width: side, height: side }
    const tile = newTile({
      label: `tileset ${quote(tileset.text('identifier'))}, tile ${id}`,
      frames: [{ image: this.files.imageOf(tileset, 'relPath'), x, y, ...size, seconds: 0 }],
      properties: propertiesOfTile(tileset, id),
    })
    const stamp = newStamp(tile, { ...size, flipX: (flips & 1) > 0, flipY: (flips & 2) > 0, opacity })
    this.stamps.set(key, stamp)
    return stamp
  }
}
