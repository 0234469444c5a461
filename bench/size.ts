// What a small game downloads, through each entry.
import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gzippedKb } from '../tools/sizes'

const ROOT = join(import.meta.dirname, '..')
/** Inside the project, so that its dependencies are found. */
const DIST = mkdtempSync(join(ROOT, '.size-'))

try {
  execSync(`npx tsup --silent --no-dts --out-dir "${DIST}"`, { cwd: ROOT, stdio: 'inherit' })
  for (const [entry, renderEntry] of Object.entries({ index: 'render', core: 'core/render' })) {
    const [alone, drawn] = [await gzippedKb(DIST, entry), await gzippedKb(DIST, entry, renderEntry)]
    console.log(`size       ${entry}: ${alone.toFixed(1)} kB; with its renderer, ${drawn.toFixed(1)} kB`)
  }
} finally {
  rmSync(DIST, { recursive: true })
}
