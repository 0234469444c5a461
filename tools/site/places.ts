// Where the parts of the site come from.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')
export const DOCS = join(ROOT, 'docs')
export const API_FOLDER = join(DOCS, 'api')

const { name, version, exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** The file that `npm pack` makes. */
export const TARBALL = `${name}-${version}.tgz`

/** Each entry of the package, by the name that a game imports. */
export const ENTRIES = Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]) =>
  types ? [{ name: name + path.slice(1), source: types.replace('./dist', 'src').replace('.d.ts', '.ts') }] : [],
)
