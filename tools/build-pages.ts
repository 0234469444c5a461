// Writes the static site into `pages`.
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT } from './site/places.ts'
import { buildSite } from './site/site.ts'

const { base } = parseArgs({ options: { base: { type: 'string', default: '/' } } }).values
if (!/^\/([\w.~-]+\/)*$/.test(base)) {
  console.error(`--base ${base} is not a path with a slash at each end, such as /wetlight/.`)
  process.exit(1)
}
await buildSite(join(ROOT, 'pages'), base)
console.log(`The site is in pages. Serve that folder as ${base}`)
