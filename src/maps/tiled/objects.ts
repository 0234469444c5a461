// The objects of Tiled's object layers, with their templates filled in.
import { quote } from '../../errors'
import { boxAbout } from '../geometry'
import type { MapObject, Stamp } from '../model'
import { Entry } from '../read/entry'
import type { Files } from '../read/files'
import { boxOf, classOf, pivotOf, propertiesOf, shapesOf } from './shapes'
import type { TilesetList, TilesetReader } from './tilesets'

export interface Reading {
  files: Files
  reader: TilesetReader
  tilesets: TilesetList
  tileHeight: number
}

/** An object with all that it inherits, and the tilesets that its id counts in. */
async function resolve(object: Entry, tilesets: TilesetList, reading: Reading): Promise<[Entry, TilesetList]> {
  if (!object.has('template')) return [object, tilesets]
  const file = await reading.files.open(object, 'template', 'template')
  if (!file.has('object')) file.fail('bad-file', 'this is not a Tiled template. Choose the template again in Tiled.')
  const own = await reading.reader.listOf(file.has('tileset') ? [file.child('tileset')] : [])
  const [base, inherited] = await resolve(file.child('object'), own, reading)
  const properties = { ...propertiesOf(base), ...propertiesOf(object) }
  const data = { ...base.data, ...object.data, type: classOf(object) || classOf(base), properties }
  return [new Entry(data, object.source, object.label), object.has('gid') ? tilesets : inherited]
}

/** The point of a tile object that its place is, in shares of its size. */
function anchorOf(alignment: string): [number, number] {
  if (alignment === 'unspecified') return [0, 1]
  const along = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5
  return [along('left', 'right'), along('top', 'bottom')]
}

function stampOf(object: Entry, tilesets: TilesetList): Stamp | undefined {
  const gid = object.whole('gid', 0, 0)
  const [stamp, tileset] = tilesets.find(gid, object) ?? []
  if (!stamp || !tileset) return undefined
  const [width, height] = [object.number('width', 0) || stamp.width, object.number('height', 0) || stamp.height]
  const [u, v] = anchorOf(tileset.entry.text('objectalignment', 'unspecified'))
  const fitted = tileset.fit(stamp, { x: -u * width, y: -v * height, width, height }, gid)
  const box = boxAbout(fitted, object.number('rotation', 0), pivotOf(object))
  // At its own size it keeps to whole pixels, as in Tiled's picture, where it would otherwise blur.
  const isCrisp = box.rotationDeg === 0 && box.width === stamp.width && box.height === stamp.height
  const place = isCrisp ? { ...box, x: Math.round(box.x), y: Math.round(box.y) } : box
  return {
    ...fitted,
    ...place,
    rotationDeg: box.rotationDeg + fitted.rotationDeg,
    opacity: object.number('opacity', 1),
  }
}

function objectOf(object: Entry, tilesets: TilesetList, tileHeight: number): MapObject {
  const name = object.text('name')
  const label = `${object.label}, object ${object.number('id', 0)}${name && ` ${quote(name)}`}`
  const stamp = stampOf(object.labelled(label), tilesets)
  return {
    name,
    label,
    className: classOf(object) || (stamp?.tile.className ?? ''),
    properties: { ...stamp?.tile.properties, ...propertiesOf(object) },
    box: stamp ?? boxOf(object),
    shapes: stamp ? [] : shapesOf(object, tileHeight),
    stamp,
  }
}

/** Returns them all in the file's order, and the stamps of those that show in the order of drawing. */
export async function readObjects(layer: Entry, reading: Reading): Promise<[MapObject[], Stamp[]]> {
  const objects: MapObject[] = []
  const shown: [y: number, stamp: Stamp][] = []
  for (const given of layer.list('objects')) {
    const [entry, tilesets] = await resolve(given, reading.tilesets, reading)
    const object = objectOf(entry, tilesets, reading.tileHeight)
    objects.push(object)
    if (object.stamp && entry.flag('visible', true)) shown.push([entry.number('y', 0), object.stamp])
  }
  if (layer.text('draworder') !== 'index') shown.sort(([a], [b]) => a - b)
  return [objects, shown.map(([, stamp]) => stamp)]
}
