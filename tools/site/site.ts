// The whole static site: the front page, the demos and the benchmarks, the manual, and the package.
import { join } from 'node:path'
import { build as buildPages } from 'vite'
import { build as buildManual } from 'vitepress'
import { writeApiPages } from './api-pages.ts'
import { DOCS, ROOT } from './places.ts'
import { packInto } from './tarball.ts'

/** `base` is the path under which the site will be served, with a slash at each end. Only the manual depends on it. */
export async function buildSite(outDir: string, base: string): Promise<void> {
  await buildPages({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn', build: { outDir, emptyOutDir: true } })
  await writeApiPages()
  await buildManual(DOCS, { outDir: join(outDir, 'manual'), base: `${base}manual/` })
  await packInto(outDir)
}
