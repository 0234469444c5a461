// Loads .glsl files as strings, with their `#include "file"` lines expanded: once for tsup, once for Vite and Vitest.
// Each file is a module of the pieces between its includes, so a bundle holds an include once however many use it.
import { readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build as esbuild } from 'esbuild'
import type { Options } from 'tsup'
import type { Plugin } from 'vite'
import { createMinifier, withoutComments } from './glsl-minify.ts'

const SHADERS = fileURLToPath(new URL('../src/shaders', import.meta.url))

/** In the package, the base's GLSL lies together in this module. Spread among the JavaScript, it gzips an eighth worse. */
const POOL = 'glsl-pool'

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

const keyOf = ({ file, index }: Piece): string => `${file}:${index}`

/** `pooled` has the keys of the pieces that are in the module `POOL`, in its order. */
function asModule(file: string, files: Set<string>, shorten: (code: string) => string, pooled: string[] = []): string {
  const parts = partsOf(file)
  const pieces = piecesOf(file, files).map((piece, i) => ({
    ...piece,
    name: `p${i}`,
    at: pooled.indexOf(keyOf(piece)),
  }))
  const lines = pieces
    .filter(({ at }) => at < 0)
    .map(({ file: owner, index, name }) => {
      const path = JSON.stringify(`./${relative(dirname(file), owner).replaceAll('\\', '/')}`)
      return owner === file
        ? `const ${name} = ${JSON.stringify(shorten(parts[index]))}; export { ${name} as piece${index} }`
        : `import { piece${index} as ${name} } from ${path}`
    })
  const list = pieces.map(({ name, at }) => (at < 0 ? name : at))
  if (lines.length === pieces.length) return [...lines, `export default /* @__PURE__ */ [${list}].join('')`].join('\n')
  return [`import { joined } from '${POOL}'`, ...lines, `export default /* @__PURE__ */ joined(${list})`].join('\n')
}

/** What every renderer has, whatever its features. */
async function basePieces(): Promise<Piece[]> {
  const { metafile } = await esbuild({
    absWorkingDir: SHADERS,
    entryPoints: ['../renderer/index.ts'],
    ...{ bundle: true, packages: 'external', loader: { '.glsl': 'empty' }, metafile: true, write: false },
  })
  const files = new Set<string>()
  const shaders = Object.keys(metafile.inputs).filter((name) => name.endsWith('.glsl'))
  return shaders.flatMap((name) => piecesOf(resolve(SHADERS, name), files))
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
    let pool: Piece[]
    build.onStart(async () => {
      minify = createMinifier(SHADERS)
      pool = await basePieces()
    })
    build.onResolve({ filter: new RegExp(`^${POOL}$`) }, () => ({ path: POOL, namespace: POOL }))
    build.onLoad({ filter: /./, namespace: POOL }, () => ({
      contents: `const pieces = ${JSON.stringify(pool.map(({ file, index }) => minify(partsOf(file)[index])))}
export const joined = (...parts) => parts.map((part) => (typeof part === 'number' ? pieces[part] : part)).join('')`,
    }))
    build.onLoad({ filter: /\.glsl$/ }, ({ path }) => {
      const files = new Set<string>()
      return { contents: asModule(path, files, minify, pool.map(keyOf)), watchFiles: [...files] }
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
