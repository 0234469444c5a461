// Loads .glsl files as strings, with their `#include "file"` lines expanded: once for tsup, once for Vite and Vitest.
import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Options } from 'tsup'
import type { Plugin } from 'vite'

/** Each file is included once, and added to `files`. */
function expand(file: string, files: Set<string>): string {
  if (files.has(file)) return ''
  files.add(file)
  return readFileSync(file, 'utf8').replace(/^#include "(.+)"/gm, (_, name) =>
    expand(resolve(dirname(file), name), files),
  )
}

function asModule(file: string, files: Set<string>): string {
  const lines = expand(file, files).split('\n')
  const code = lines.map((line) => line.replace(/\/\/.*/, '').trim()).filter(Boolean)
  return `export default ${JSON.stringify(code.join('\n') + '\n')}`
}

export const glslForVite: Plugin = {
  name: 'glsl',
  load(id) {
    if (!id.endsWith('.glsl')) return undefined
    const files = new Set<string>()
    const code = asModule(id, files)
    for (const file of files) this.addWatchFile(file)
    return code
  },
}

export const glslForEsbuild: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'glsl',
  setup(build) {
    build.onLoad({ filter: /\.glsl$/ }, ({ path }) => {
      const files = new Set<string>()
      return { contents: asModule(path, files), watchFiles: [...files] }
    })
  },
}
