// How files are read when the caller gives no `read`: from the disk in Node, and by address anywhere.
import { MOST_FILE_BYTES } from '../limits'

export type Contents = string | Uint8Array | ArrayBuffer

/** Two letters or more, since Windows has one before a path's colon. */
export const WHOLE_ADDRESS = /^[a-z][a-z\d+.-]+:/i

/** In a variable, so that no bundler for browsers looks for it. */
const DISK = ['node', 'fs/promises'].join(':')

async function readFromDisk(path: string): Promise<Contents> {
  const { readFile, stat } = (await import(
    /* @vite-ignore */ /* webpackIgnore: true */ DISK
  )) as typeof import('node:fs/promises')
  const file = WHOLE_ADDRESS.test(path) ? new URL(path) : path
  const facts = await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error('there is no such file') : error
  })
  // A device or a pipe may have no end.
  if (!facts.isFile()) throw new Error(facts.isDirectory() ? 'it is a folder' : 'it is not a plain file')
  if (facts.size > MOST_FILE_BYTES) throw new Error(`it has ${facts.size} bytes, and ${MOST_FILE_BYTES} is the most`)
  return readFile(file)
}

export async function readAnywhere(path: string): Promise<Contents> {
  if (!WHOLE_ADDRESS.test(path) || /^file:/i.test(path)) return readFromDisk(path)
  const response = await fetch(path)
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  return response.arrayBuffer()
}

/** In a page or a worker, a path is an address that counts from there. */
export function addressOf(path: string): string {
  const { location, process } = globalThis
  if (process?.versions?.node) return path
  return new URL(path, location.protocol === 'blob:' ? location.origin : location.href).href
}
