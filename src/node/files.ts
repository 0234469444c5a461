// Reads and writes files for the command line and for tests.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { WetlightError, about, fail } from '../errors'
import { MOST_REPLAY_BYTES } from '../replay/read'
import type { Replay } from '../world/recorder'

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
}

/** Runs some work on the disk, and says in plain words why it failed. */
export function onDisk<Result>(doing: 'read' | 'written', work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    if (error instanceof WetlightError) throw error
    return fail('bad-file', '', `It cannot be ${doing}: ${REASONS[code] ?? message}.`)
  }
}

/** Of a path or a file URL, which may be text, as `import.meta.resolve` gives it. */
export function pathOf(file: string | URL): string {
  if (typeof file === 'string' && !/^file:\/\//i.test(file)) return file
  return about(String(file), () => onDisk('read', () => fileURLToPath(file)))
}

export function readBytes(file: string): Uint8Array {
  const read = (): Uint8Array => {
    const { size } = statSync(file)
    if (size > MOST_REPLAY_BYTES) fail('too-large', '', `It has ${size} bytes, and ${MOST_REPLAY_BYTES} is the most.`)
    return readFileSync(file)
  }
  return about(file, () => onDisk('read', read))
}

/** A name beside a file's own, since only a rename within one disk happens all at once. */
export function draftOf(file: string): string {
  return join(dirname(file), `.${basename(file)}.${process.pid}.part`)
}

/** The file is written whole, or else left as it was. */
export function writeWhole(file: string, data: string | Uint8Array): void {
  const draft = draftOf(file)
  const write = (): void => {
    mkdirSync(dirname(file), { recursive: true })
    try {
      writeFileSync(draft, data, { flush: true })
      renameSync(draft, file)
    } finally {
      rmSync(draft, { force: true })
    }
  }
  about(file, () => onDisk('written', write))
}

/** One command or check to a line, so that version control shows what changed. */
export function textOfReplay(replay: Replay): string {
  const lines = Object.entries(replay).map(([key, value]) => {
    const items = Array.isArray(value) && value.map((item) => `\n    ${JSON.stringify(item)}`)
    return `  "${key}": ${items ? `[${items.join(',')}\n  ]` : JSON.stringify(value)}`
  })
  return `{\n${lines.join(',\n')}\n}\n`
}
