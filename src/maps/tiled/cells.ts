// Decodes the tile ids of a layer or a chunk. Nothing is unpacked beyond the size that it declares.
import { WetlightError, quote, suggest } from '../../errors'
import type { Entry } from '../read/entry'
import { UNPACKERS } from './unpack'

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64)
  const bytes = new Uint8Array(text.length)
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i)
  return bytes
}

/** These decoders stop at one id more than `count`, which is enough to tell that there are too many. */
function fromBase64(layer: Entry, text: string, count: number): Uint32Array {
  const compression = layer.text('compression')
  const names = Object.keys(UNPACKERS)
  if (compression && !names.includes(compression))
    layer.fail('bad-value', `${quote(compression)} is not a compression.${suggest(compression, names)}`)
  const packed = bytesOf(text)
  const bytes = compression ? new Uint8Array(4 * count + 4) : packed
  const length = compression ? UNPACKERS[compression](packed, bytes) : bytes.length
  return new Uint32Array(bytes.buffer, 0, Math.min(count + 1, length >> 2))
}

function isId(value: unknown): boolean {
  return value === (value as number) >>> 0
}

function fromCsv(layer: Entry, text: string, count: number): Uint32Array {
  const ids = new Uint32Array(count + 1)
  let length = 0
  for (let at = 0, end; at < text.length && length <= count; at = end + 1) {
    end = text.indexOf(',', at)
    if (end < 0) end = text.length
    const id = Number(text.slice(at, end))
    if (!isId(id)) layer.fail('bad-value', `${quote(text.slice(at, end).trim())} is not a tile's id.`)
    ids[length++] = id
  }
  return ids.subarray(0, length)
}

function decode(layer: Entry, data: unknown, count: number): Uint32Array {
  const encoding = layer.text('encoding')
  if (Array.isArray(data)) {
    if (!data.every(isId)) layer.fail('bad-value', `${quote(data.find((id) => !isId(id)))} is not a tile's id.`)
    return new Uint32Array(data)
  }
  if (typeof data !== 'string') return new Uint32Array()
  if (encoding === 'csv') return fromCsv(layer, data, count)
  if (encoding !== 'base64') layer.fail('bad-value', `${quote(encoding)} is not an encoding. Use one of: csv, base64.`)
  return fromBase64(layer, data, count)
}

export function readIds(layer: Entry, data: unknown, columns: number, rows: number): Uint32Array {
  const mend = 'Restore the file, or save it again from Tiled.'
  const count = columns * rows
  let ids: Uint32Array
  try {
    ids = decode(layer, data, count)
  } catch (error) {
    if (error instanceof WetlightError) throw error
    layer.fail('damaged', `its data cannot be unpacked into its ${columns} x ${rows} cells. ${mend}`)
  }
  if (ids.length > count) layer.fail('too-large', `its data has more than its ${columns} x ${rows} cells. ${mend}`)
  if (ids.length < count) layer.fail('damaged', `its data has ${ids.length} of its ${columns} x ${rows} cells. ${mend}`)
  return ids
}
