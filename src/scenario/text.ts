import { fail } from '../errors'
import { asBytes, isSnapshot } from '../world/snapshot/format'

/** JSON begins with an ASCII character, so its first two bytes tell UTF-16 even without a byte-order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be'
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8'
}

function decode(bytes: Uint8Array, what: string): string {
  if (isSnapshot(bytes)) fail('bad-file', '', `This is a snapshot, not a ${what}.`)
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return fail('bad-file', '', `The ${what} is not text in UTF-8 or UTF-16. Save it as UTF-8.`)
  }
}

/** The text of a string or of a file's bytes. For anything else, undefined. */
export function textOf(source: unknown, what: string, mostBytes: number): string | undefined {
  const given = typeof source === 'string' ? source : asBytes(source)
  if (given === undefined) return undefined
  if (given.length > mostBytes)
    fail('too-large', '', `The ${what} has ${given.length} bytes, and ${mostBytes} is the most.`)
  if (typeof given !== 'string') return decode(given, what)
  if (given.slice(0, 4).includes('\0')) {
    fail('bad-file', '', `The ${what} is UTF-16 that was read as UTF-8. Give the file's bytes in place of its text.`)
  }
  return given.replace(/^\ufeff/, '')
}
