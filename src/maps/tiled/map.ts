// A map of Tiled.
import { quote } from '../../errors'
import { Bounds, cellSizeFor, moved, unionOf } from '../geometry'
import { CellBudget } from '../limits'
import { type EditorMap, type Layer, type Rect, newLayer } from '../model'
import type { Notes } from '../notes'
import type { Entry } from '../read/entry'
import type { Files } from '../read/files'
import { repeated } from './repeat'
import { type Reading, readObjects } from './objects'
import { propertiesOf } from './shapes'
import { chunksOf, readTiles } from './tile-layer'
import { TilesetReader, wholeImageOf } from './tilesets'

const MOST_GROUPS = 64

/** A layer with what the groups round it hand down. */
function inherit(entry: Entry, group: Layer): Layer {
  const [tint, alpha] = entry.color('tintcolor') ?? ['#ffffff', 1]
  const { parallax } = group
  return {
    ...group,
    label: entry.label,
    names: [entry.text('name'), ...group.names],
    className: entry.text('class'),
    properties: { ...group.properties, ...propertiesOf(entry) },
    x: group.x + entry.number('offsetx', 0),
    y: group.y + entry.number('offsety', 0),
    isShown: group.isShown && entry.flag('visible', true),
    opacity: group.opacity * entry.number('opacity', 1) * alpha,
    tint: group.tint.map((share, i) => (share * parseInt(tint.slice(1 + 2 * i, 3 + 2 * i), 16)) / 255),
    parallax: {
      ...parallax,
      x: parallax.x * entry.number('parallaxx', 1),
      y: parallax.y * entry.number('parallaxy', 1),
    },
  }
}

function flatten(holder: Entry, group: Layer): [Entry, Layer][] {
  if (group.names.length > MOST_GROUPS) holder.fail('too-large', `groups may nest ${MOST_GROUPS} deep at most.`)
  return holder.list('layers').flatMap((given): [Entry, Layer][] => {
    const entry = given.labelled(`layer ${quote(given.text('name'))}`)
    const layer = inherit(entry, group)
    return entry.text('type') === 'group' ? flatten(entry, layer) : [[entry, layer]]
  })
}

/** Claims every layer's cells before any is unpacked, and returns the map's rectangle. */
function measure(map: Entry, tileLayers: Entry[]): Rect {
  const budget = new CellBudget()
  const areas = tileLayers.flatMap((layer) => {
    const chunks = chunksOf(map, layer)
    const area = unionOf(chunks)
    if (!area) return []
    budget.claim(area.width, area.height, layer.label)
    // Chunks that overlap have more cells than they span.
    const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0)
    budget.spend(Math.max(0, cells - area.width * area.height), layer.label)
    return area
  })
  const whole = { x: 0, y: 0, width: map.whole('width', 0), height: map.whole('height', 0) }
  const { x, y, width, height } = (map.flag('infinite') && unionOf(areas)) || whole
  const [across, down] = [map.whole('tilewidth', 1), map.whole('tileheight', 1)]
  return { x: x * across, y: y * down, width: Math.max(1, width) * across, height: Math.max(1, height) * down }
}

/** As Tiled's own picture does, this takes in the layers that are shifted and the images that stick out. */
class PictureBounds {
  private readonly images: Bounds
  private readonly shifts = new Bounds().addPoint(0, 0)

  constructor(private readonly map: Rect) {
    this.images = new Bounds().add(map)
  }

  addShift({ x, y }: Layer): void {
    this.shifts.addPoint(x, y)
  }

  addImage(image: Rect, [alongX, alongY]: boolean[]): void {
    const { x, y } = this.map
    this.images.add({ ...image, ...(alongX && { x, width: 0 }), ...(alongY && { y, height: 0 }) })
  }

  get rect(): Rect {
    const [area, shift] = [this.images.rect as Rect, this.shifts.rect as Rect]
    const [x, y] = [Math.floor(area.x + shift.x), Math.floor(area.y + shift.y)]
    const right = Math.ceil(area.x + area.width + shift.x + shift.width)
    return { x, y, width: right - x, height: Math.ceil(area.y + area.height + shift.y + shift.height) - y }
  }
}

/** A view may be wider than a small map, and parallax shifts a layer. So a repeat reaches this far beyond, in tiles. */
const REPEAT_MARGIN = 64

class MapReader {
  readonly picture: PictureBounds

  constructor(
    private readonly map: Entry,
    private readonly bounds: Rect,
    private readonly reading: Reading,
  ) {
    this.picture = new PictureBounds(bounds)
  }

  async contentsOf(entry: Entry, layer: Layer): Promise<Partial<Layer>> {
    const { map, reading } = this
    const type = entry.text('type')
    if (type === 'imagelayer') return this.imageOf(entry, layer)
    if (type === 'objectgroup') {
      const [objects, stamps] = await readObjects(entry, reading)
      return { role: 'objects', objects, eachStamp: (visit) => stamps.forEach((stamp) => visit(stamp, 0, 0)) }
    }
    if (type !== 'tilelayer')
      entry.fail('bad-value', `${quote(type)} is not a type of layer. Save the map again from Tiled.`)
    this.picture.addShift(layer)
    const cellSize = cellSizeFor(map.number('tilewidth'), map.number('tileheight'))
    return { role: 'tiles', cellSize, eachStamp: readTiles(map, entry, reading.tilesets) }
  }

  private async imageOf(entry: Entry, layer: Layer): Promise<Partial<Layer>> {
    const frame = await wholeImageOf(entry, this.reading.files)
    if (!frame) return {}
    const axes = [entry.flag('repeatx'), entry.flag('repeaty')]
    this.picture.addImage(moved(frame, layer.x, layer.y), axes)
    return repeated(frame, this.seenOf(layer), axes, entry.label)
  }

  /** The part of a layer that shows from anywhere in the map. */
  private seenOf({ x, y, parallax }: Layer): Rect {
    const { bounds } = this
    const margin = REPEAT_MARGIN * this.reading.tileHeight
    const around = (share: number): Rect => ({
      x: parallax.x * (bounds.x + share * bounds.width) + (1 - parallax.x) * parallax.origin[0] - x - margin,
      y: parallax.y * (bounds.y + share * bounds.height) + (1 - parallax.y) * parallax.origin[1] - y - margin,
      width: 2 * margin,
      height: 2 * margin,
    })
    return unionOf([around(0), around(1), moved(bounds, -x, -y)]) as Rect
  }
}

export async function readTiled(map: Entry, files: Files, notes: Notes): Promise<EditorMap> {
  const orientation = map.text('orientation', 'orthogonal')
  if (orientation !== 'orthogonal') {
    const name = orientation === 'staggered' ? 'staggered isometric' : orientation
    map.fail(
      'bad-file',
      `this map is ${quote(name)}, and only orthogonal ones can be opened. Draw it on a square grid.`,
    )
  }
  const root = newLayer({ label: '', role: 'decor' })
  root.parallax.origin = [map.number('parallaxoriginx', 0), map.number('parallaxoriginy', 0)]
  const flat = flatten(map, root)
  const bounds = measure(
    map,
    flat.map(([entry]) => entry).filter((entry) => entry.text('type') === 'tilelayer'),
  )
  const reader = new TilesetReader(files)
  const tilesets = await reader.listOf(map.list('tilesets'))
  const contents = new MapReader(map, bounds, { files, reader, tilesets, tileHeight: map.number('tileheight') })
  const layers: Layer[] = []
  for (const [entry, layer] of flat) {
    layers.push({ ...layer, ...(await contents.contentsOf(entry, layer)) })
    const mode = entry.text('mode', 'normal')
    if (mode !== 'normal') notes.add('Passed over', `the blend mode ${quote(mode)} of ${entry.label}`)
  }
  const level = { label: 'the map', className: map.text('class'), properties: propertiesOf(map), bounds, layers }
  const [background, alpha = 0] = map.color('backgroundcolor') ?? []
  return {
    ...{ levels: [level], first: level, bounds: contents.picture.rect, background: alpha > 0 ? background : undefined },
    tileSize: map.number('tilewidth'),
    cellSize: cellSizeFor(map.number('tilewidth'), map.number('tileheight')),
  }
}
