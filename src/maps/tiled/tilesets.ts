// Tiled's tilesets, and the tile that a global id stands for.
import { quote } from '../../errors'
import type { Point } from '../../math/polygon'
import { type Frame, type Rect, type Stamp, type Tile, newStamp } from '../model'
import type { Entry } from '../read/entry'
import type { Files } from '../read/files'
import { classOf, propertiesOf, shapesOf } from './shapes'

const FLIP_X = 0x8000_0000
const FLIP_Y = 0x4000_0000
const SWAP_AXES = 0x2000_0000
/** The fourth bit turns hexagons. It may be left set in any map. */
const ID_BITS = 0x0fff_ffff

type Size = Pick<Rect, 'width' | 'height'>

/** All of the image that an entry names, if it names one. */
export async function wholeImageOf(entry: Entry, files: Files): Promise<Frame | undefined> {
  if (entry.flag('isEmbedded'))
    entry.fail('bad-file', 'its image is embedded. Save it as a file, and choose that in Tiled.')
  if (!entry.has('image')) return undefined
  const image = files.imageOf(entry, 'image')
  const given = { width: entry.number('imagewidth', 0), height: entry.number('imageheight', 0) }
  const { width, height } = given.width > 0 && given.height > 0 ? given : await files.sizeOf(image)
  return { image, x: 0, y: 0, width, height, seconds: 0 }
}

export class Tileset {
  /** Those that the file has an entry for. */
  private readonly entries = new Map<number, Entry>()
  /** In a collection, each tile has an image of its own. */
  private readonly frames = new Map<number, Frame>()
  private readonly tiles = new Map<number, [Tile, Size]>()
  private sheet: Frame | undefined

  private constructor(readonly entry: Entry) {}

  static async read(entry: Entry, files: Files): Promise<Tileset> {
    const tileset = new Tileset(entry.labelled(`tileset ${quote(entry.text('name'))}`))
    tileset.sheet = await wholeImageOf(tileset.entry, files)
    for (const tile of tileset.entry.list('tiles')) {
      const id = tile.whole('id', 0)
      const whole = await wholeImageOf(tile, files)
      tileset.entries.set(id, tile)
      if (!whole) continue
      const [x, y] = [tile.number('x', 0), tile.number('y', 0)]
      const size = { width: tile.whole('width', 1, whole.width), height: tile.whole('height', 1, whole.height) }
      tileset.frames.set(id, { ...whole, x, y, ...size })
    }
    return tileset
  }

  /** The tile with the flips of a global id, at its own size. */
  stampOf(id: number, gid: number): Stamp | undefined {
    const known = this.tiles.get(id) ?? this.makeTile(id)
    if (!known) return undefined
    this.tiles.set(id, known)
    return newStamp(known[0], { ...known[1], flipX: (gid & FLIP_X) !== 0, flipY: (gid & FLIP_Y) !== 0 })
  }

  /** Stretches or fits a stamp into a rectangle, and adds the tileset's offset. */
  fit(stamp: Stamp, { x, y, width, height }: Rect, gid: number): Stamp {
    const offset = this.entry.child('tileoffset')
    let [scaleX, scaleY] = [width / stamp.width, height / stamp.height]
    if (this.entry.text('fillmode') === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY)
    const size = { width: stamp.width * scaleX, height: stamp.height * scaleY }
    const isSwapped = (gid & SWAP_AXES) !== 0
    // With its axes swapped, it keeps its bottom left corner.
    const shift = isSwapped ? (height - width) / 2 : 0
    return {
      ...stamp,
      ...size,
      x: x + (width - size.width) / 2 + offset.number('x', 0) * scaleX + shift,
      y: y + (height - size.height) / 2 + offset.number('y', 0) * scaleY + shift,
      ...(isSwapped && { rotationDeg: 90, flipX: stamp.flipY, flipY: !stamp.flipX }),
    }
  }

  private frameOf(id: number): Frame | undefined {
    const { sheet, entry } = this
    if (!sheet) return this.frames.get(id)
    const [width, height] = [entry.whole('tilewidth', 1), entry.whole('tileheight', 1)]
    const [margin, spacing] = [entry.whole('margin', 0, 0), entry.whole('spacing', 0, 0)]
    const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing))
    const x = margin + (id % columns) * (width + spacing)
    const y = margin + Math.floor(id / columns) * (height + spacing)
    return columns > 0 && y + height <= sheet.height ? { ...sheet, x, y, width, height } : undefined
  }

  private makeTile(id: number): [Tile, Size] | undefined {
    const frame = this.frameOf(id)
    if (!frame) return undefined
    const { width, height } = frame
    const entry = this.entries.get(id)
    const steps = (entry?.list('animation') ?? []).flatMap((step) => {
      const shown = this.frameOf(step.whole('tileid', 0))
      return shown ? { ...shown, seconds: step.number('duration') / 1000 } : []
    })
    const shapes = (entry?.child('objectgroup').list('objects') ?? []).flatMap((object) => shapesOf(object, height))
    const tile = {
      label: `${this.entry.label}, tile ${id}`,
      className: entry ? classOf(entry) : '',
      properties: { ...propertiesOf(this.entry), ...(entry && propertiesOf(entry)) },
      frames: steps.length > 0 ? steps : [frame],
      shapes: shapes.map((shape) => shape.map(([x, y]): Point => [x / width, y / height])),
    }
    return [tile, { width, height }]
  }
}

/** Reads the tilesets that maps and templates name, each file once. */
export class TilesetReader {
  private readonly byPath = new Map<string, Tileset>()

  constructor(private readonly files: Files) {}

  async listOf(entries: Entry[]): Promise<TilesetList> {
    const ranges: [number, Tileset][] = []
    for (const entry of entries) ranges.push([entry.whole('firstgid', 1), await this.read(entry)])
    return new TilesetList(ranges.sort(([a], [b]) => b - a))
  }

  private async read(entry: Entry): Promise<Tileset> {
    if (!entry.has('source')) return Tileset.read(entry, this.files)
    const file = await this.files.open(entry, 'source', 'tileset')
    if (!file.has('source') && (file.text('type', 'tileset') !== 'tileset' || !file.has('tilewidth')))
      file.fail('bad-file', 'this is not a Tiled tileset. Choose the tileset again in Tiled.')
    const tileset = this.byPath.get(file.source.path) ?? (await this.read(file))
    this.byPath.set(file.source.path, tileset)
    return tileset
  }
}

export class TilesetList {
  /** By their first global ids, from the greatest down. */
  constructor(private readonly ranges: [first: number, tileset: Tileset][]) {}

  /** Nothing, for an empty cell. `user` is what an error names. */
  find(gid: number, user: Entry): [Stamp, Tileset] | undefined {
    const id = gid & ID_BITS
    if (id === 0) return undefined
    const range = this.ranges.find(([first]) => first <= id)
    const stamp = range?.[1].stampOf(id - range[0], gid)
    if (range && stamp) return [stamp, range[1]]
    const problem = range ? `tile ${id - range[0]} of ${range[1].entry.label}, which has no such tile` : 'in no tileset'
    return user.fail('bad-value', `the id ${id} is ${problem}. In Tiled, erase it or mend the tileset.`)
  }
}
