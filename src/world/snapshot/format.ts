// The bytes of a snapshot: a fixed prefix, a JSON header that names every column, then the columns.
// docs/formats.md describes them. Numbers are little-endian, as typed arrays are wherever JavaScript runs.
import { fail, quote } from '../../errors'
import { Hasher } from '../../math/hasher'
import type { RandomState } from '../../math/random'
import type { Progress } from '../../state/timeline'

const SNAPSHOT_FORMAT = 1
const MOST_SNAPSHOT_BYTES = 256 * 1024 * 1024
export const MOST_ROWS = 2_000_000

const MAGIC = 'wetlight'
const AT = { format: 8, length: 12, checksum: 16, headerLength: 32, header: 36 }

export const ARRAYS = { f64: Float64Array, f32: Float32Array, u32: Uint32Array, u8: Uint8Array }
export const BYTES = { f64: 8, f32: 4, u32: 4, u8: 1 }
export type NumberArray = Float64Array | Float32Array | Uint32Array | Uint8Array

/** `length` is 1 where every row has the same value. With `words`, the numbers are places in that list. */
export type ColumnHeader = [field: string, type: keyof typeof ARRAYS, length: number, words?: string[]]
export type SectionHeader = [component: string, rows: number, columns: ColumnHeader[]]

export interface Header {
  simulation: number
  /** The game's own, if it has any. */
  features?: string[]
  /** Those of wetlight's features with local state that the world was without, if any. */
  without?: string[]
  sections: SectionHeader[]
  streams: [name: string, state: RandomState][]
  timeline: Progress[]
  images: Record<string, string>
}

export function damaged(what: string): never {
  return fail('damaged', '', `The snapshot is damaged: ${what}.`)
}

/** Columns start on a multiple of 8 bytes, so that typed arrays can lie over them. */
function padded(length: number): number {
  return Math.ceil(length / 8) * 8
}

export function bytesOf(column: ColumnHeader): number {
  return padded(column[2] * BYTES[column[1]])
}

function checksumOf(bytes: Uint8Array): string {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + AT.headerLength, (bytes.length - AT.headerLength) / 4)
  return new Hasher().words(words).digest()
}

function textAt(bytes: Uint8Array, start: number, end: number): string {
  return new TextDecoder().decode(bytes.subarray(start, end))
}

function refuseSize(length: number): void {
  if (length <= MOST_SNAPSHOT_BYTES) return
  fail('too-large', '', `A snapshot of ${length} bytes is too large: ${MOST_SNAPSHOT_BYTES} is the most.`)
}

/** The header may already be JSON. */
export function pack(header: Header | string, columns: NumberArray[]): Uint8Array {
  const encoder = new TextEncoder()
  const json = encoder.encode(typeof header === 'string' ? header : JSON.stringify(header))
  let at = padded(AT.header + json.length)
  const length = columns.reduce((sum, column) => sum + padded(column.byteLength), at)
  refuseSize(length)
  const bytes = new Uint8Array(length)
  const view = new DataView(bytes.buffer)
  encoder.encodeInto(MAGIC, bytes)
  view.setUint32(AT.format, SNAPSHOT_FORMAT, true)
  view.setUint32(AT.length, length, true)
  view.setUint32(AT.headerLength, json.length, true)
  bytes.set(json, AT.header)
  for (const column of columns) {
    bytes.set(new Uint8Array(column.buffer, column.byteOffset, column.byteLength), at)
    at += padded(column.byteLength)
  }
  encoder.encodeInto(checksumOf(bytes), bytes.subarray(AT.checksum))
  return bytes
}

/** Also takes the arrays of another realm, such as a test runner's sandbox. */
export function asBytes(input: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
  return Object.prototype.toString.call(input) === '[object ArrayBuffer]'
    ? new Uint8Array(input as ArrayBuffer)
    : undefined
}

export function isSnapshot(bytes: Uint8Array): boolean {
  return textAt(bytes, 0, MAGIC.length) === MAGIC
}

/** Checks the prefix and the checksum. The header is only known to be JSON. */
export function unpack(input: unknown): { header: unknown; body: Uint8Array } {
  const given = asBytes(input) ?? fail('bad-value', '', `${quote(input)} is not a snapshot. Give its bytes.`)
  refuseSize(given.length)
  if (!isSnapshot(given)) fail('bad-file', '', `This is not a snapshot: it does not begin with "${MAGIC}".`)
  if (given.length < AT.header) damaged(`it is cut short, at ${given.length} bytes`)
  const view = new DataView(given.buffer, given.byteOffset)
  const [format, length, headerLength] = [AT.format, AT.length, AT.headerLength].map((at) => view.getUint32(at, true))
  if (format !== SNAPSHOT_FORMAT) {
    fail(
      'bad-version',
      '',
      `This snapshot has format ${format}, and this release reads ${SNAPSHOT_FORMAT}. Update wetlight.`,
    )
  }
  if (length !== given.length || length % 8 !== 0)
    damaged(`it has ${given.length} bytes, and says that it has ${length}`)
  const bytes = given.byteOffset % 8 === 0 ? given : given.slice()
  if (checksumOf(bytes) !== textAt(bytes, AT.checksum, AT.headerLength)) damaged('its checksum does not match')
  try {
    const end = AT.header + headerLength
    return { header: JSON.parse(textAt(bytes, AT.header, end)), body: bytes.subarray(padded(end)) }
  } catch {
    return damaged('its header is not JSON')
  }
}
