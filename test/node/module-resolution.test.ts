// TypeScript's old "node" resolution knows nothing of `exports`, so package.json must name each entry's types twice.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { scratchFolder } from '../support/folder'

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc')

/** The real manifest, with types that only say which entry they are. Returns a line of a game for each entry. */
function install(folder) {
  const home = join(folder, 'node_modules/wetlight')
  mkdirSync(join(home, 'dist/core'), { recursive: true })
  writeFileSync(join(home, 'package.json'), JSON.stringify(manifest))
  const entries = Object.entries(manifest.exports).filter(([, { types }]) => types)
  return entries.map(([entry, { types }], i) => {
    writeFileSync(join(home, types), `export type Entry = '${entry}'`)
    return `export const entry${i}: import('wetlight${entry.slice(1)}').Entry = '${entry}'`
  })
}

test.each([
  ['node', 'esnext'],
  ['bundler', 'esnext'],
  ['nodenext', 'nodenext'],
])('moduleResolution "%s" finds the types of every entry', (resolution, module) => {
  const cwd = scratchFolder()
  const lines = install(cwd)
  writeFileSync(join(cwd, 'game.mts'), lines.join('\n'))
  const options = `--noEmit --strict --skipLibCheck --lib es5 --module ${module} --moduleResolution ${resolution}`
  const { stdout, status } = spawnSync(process.execPath, [TSC, ...options.split(' '), 'game.mts'], { cwd })
  expect([lines.length, String(stdout), status]).toEqual([13, '', 0])
})
