// A tile layer of Tiled, whole or in chunks.
import { unionOf } from '../geometry'
import type { Layer, Rect, Stamp } from '../model'
import type { Entry } from '../read/entry'
import { readIds } from './cells'
import type { TilesetList } from './tilesets'

/** In cells. */
export interface Chunk extends Rect {
  data: unknown
}

export function chunksOf(map: Entry, layer: Entry): Chunk[] {
  const chunkOf = (entry: Entry): Chunk => ({
    ...{ x: Math.round(entry.number('x', 0)), y: Math.round(entry.number('y', 0)), data: entry.data.data },
    ...{ width: entry.whole('width', 0), height: entry.whole('height', 0) },
  })
  const chunks = layer.list('chunks')
  return chunks.length > 0 || map.flag('infinite') ? chunks.map(chunkOf) : [chunkOf(layer)]
}

function idsOf(layer: Entry, chunks: Chunk[], area: Rect): Uint32Array {
  const read = ({ data, width, height }: Chunk): Uint32Array => readIds(layer, data, width, height)
  if (chunks.length === 1) return read(chunks[0])
  const all = new Uint32Array(area.width * area.height)
  for (const chunk of chunks) {
    const ids = read(chunk)
    for (let at = 0, row = chunk.y - area.y; at < ids.length; at += chunk.width, row++)
      all.set(ids.subarray(at, at + chunk.width), row * area.width + chunk.x - area.x)
  }
  return all
}

/** From its cell's top left corner. A tile that is larger than the cell stands on the bottom left one. */
function stampOf(gid: number, map: Entry, layer: Entry, tilesets: TilesetList): Stamp | undefined {
  const [stamp, tileset] = tilesets.find(gid, layer) ?? []
  if (!stamp || !tileset) return undefined
  const cell = { width: map.number('tilewidth'), height: map.number('tileheight') }
  const { width, height } = tileset.entry.text('tilerendersize') === 'grid' ? cell : stamp
  return tileset.fit(stamp, { x: 0, y: cell.height - height, width, height }, gid)
}

export function readTiles(map: Entry, layer: Entry, tilesets: TilesetList): Layer['eachStamp'] {
  const chunks = chunksOf(map, layer)
  const area = unionOf(chunks) ?? { x: 0, y: 0, width: 0, height: 0 }
  const cells = idsOf(layer, chunks, area)
  // Each id gives way to its place in this list, so that it is looked up only once.
  const stamps: (Stamp | undefined)[] = [undefined]
  const places = new Map<number, number>()
  for (let at = 0; at < cells.length; at++) {
    const gid = cells[at] | 0
    if (gid === 0) continue
    let place = places.get(gid)
    if (!place) places.set(gid, (place = stamps.push(stampOf(gid, map, layer, tilesets)) - 1))
    cells[at] = place
  }
  const [tileWidth, tileHeight] = [map.number('tilewidth'), map.number('tileheight')]
  const [isLeftward, isUpward] = ['left', 'up'].map((way) => map.text('renderorder').includes(way))
  // V8 keeps what `Bounds` gives as fractions, which it would box for each call of `visit`.
  const [left, top, columns, rows] = [area.x, area.y, area.width, area.height].map(Math.round)
  return (visit) => {
    for (let j = 0; j < rows && columns > 0; j++) {
      const row = isUpward ? rows - 1 - j : j
      for (let i = 0; i < columns; i++) {
        const column = isLeftward ? columns - 1 - i : i
        const stamp = stamps[cells[row * columns + column]]
        if (stamp) visit(stamp, (left + column) * tileWidth, (top + row) * tileHeight)
      }
    }
  }
}
