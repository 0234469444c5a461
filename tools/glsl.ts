// Loads .glsl files as strings, with their `#include "file"` lines expanded: once for tsup, once for Vite and Vitest.
// Each file is a module of the pieces between its includes, so a bundle holds an include once however many use it.
import { readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Options } from 'tsup'
import type { Plugin } from 'vite'
import { createMinifier, withoutComments } from './glsl-minify.ts'

const SHADERS = fileURLToPath(new URL('../src/shaders', import.meta.url))

interface Piece {
  file: string
  index: number
}

/** Code is at the even places, and the names of includes at the odd ones. */
function partsOf(file: string): string[] {
  return readFileSync(file, 'utf8').split(/^#include "(.+)".*/m)
}

/** Each file is included once, and added to `files`. */
function piecesOf(file: string, files: Set<string>): Piece[] {
  if (files.has(file)) return []
  files.add(file)
  return partsOf(file).flatMap((part, index) => {
    if (index % 2 === 1) return piecesOf(resolve(dirname(file), part), files)
    return withoutComments(part) === '' ? [] : [{ file, index }]
  })
}

function asModule(file: string, files: Set<string>, shorten: (code: string) => string): string {
  const parts = partsOf(file)
  const pieces = piecesOf(file, files)
  const lines = pieces.map(({ file: owner, index }, i) => {
    const path = JSON.stringify(`./${relative(dirname(file), owner).replaceAll('\\', '/')}`)
    return owner === file
      ? `const p${i} = ${JSON.stringify(shorten(parts[index]))}; export { p${i} as piece${index} }`
      : `import { piece${index} as p${i} } from ${path}`
  })
  return [...lines, `export default /* @__PURE__ */ [${pieces.map((_, i) => `p${i}`)}].join('')`].join('\n')
}

let shortenForVite = withoutComments

/** Tests draw with the shaders that are published. The dev server keeps names and lines, so that errors can be read. */
export const glslForVite: Plugin = {
  name: 'glsl',
  configResolved({ command }) {
    const isMinified = (command === 'build' || process.env.VITEST) && !process.env.READABLE_SHADERS
    shortenForVite = isMinified ? createMinifier(SHADERS) : withoutComments
  },
  load(id) {
    if (!id.endsWith('.glsl')) return undefined
    const files = new Set<string>()
    const code = asModule(id, files, shortenForVite)
    for (const file of files) this.addWatchFile(file)
    return code
  },
}

export const glslForEsbuild: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'glsl',
  setup(build) {
    let minify: (code: string) => string
    build.onStart(() => void (minify = createMinifier(SHADERS)))
    build.onLoad({ filter: /\.glsl$/ }, ({ path }) => {
      const files = new Set<string>()
      return { contents: asModule(path, files, minify), watchFiles: [...files] }
    })
  },
}

/**
 * Shortens the names that shaders share with code, in both alike: uniforms, switches, and the keys of the tables of
 * constants. It works on the built text, so code must spell each of them out.
 */
export function shortSharedNames(): NonNullable<Options['plugins']>[number] {
  const constants = readFileSync(resolve(SHADERS, '../systems/draw/constants.ts'), 'utf8').match(
    /(?<=^ {2})[A-Z_]+(?=:)/gm,
  )
  const names = new RegExp(String.raw`(?<=\W|\\n)(u_\w+|HAS_\w+|IS_PAINTED|${constants?.join('|')})\b`, 'g')
  const short = new Map<string, string>()
  function shorten(name: string): string {
    // The digit keeps them apart from the names that the minifier gives.
    if (!short.has(name)) short.set(name, `u${short.size % 10}${Math.floor(short.size / 10).toString(36)}`)
    return short.get(name) as string
  }
  return { name: 'short-shared-names', renderChunk: (code) => ({ code: code.replace(names, shorten) }) }
}
