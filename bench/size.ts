// What a small game downloads: the package as it is published, bundled and minified by Vite, and gzipped.
import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { type Rolldown, build } from 'vite'

const ROOT = join(import.meta.dirname, '..')
/** Inside the project, so that its dependencies are found. */
const DIST = mkdtempSync(join(ROOT, '.size-'))
const GAME = '\0game'

const SIMULATION = `import { createWorld } from '${DIST}/index.js'
const world = createWorld()
world.setWeather('downpour')
world.step()`

const PICTURE = `${SIMULATION}
import { createRenderer } from '${DIST}/render.js'
createRenderer(world, { canvas: document.querySelector('canvas') }).draw()`

async function gzippedKb(game: string, external: RegExp[] = []): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      { name: 'game', resolveId: (id) => (id === GAME ? id : null), load: (id) => (id === GAME ? game : null) },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: GAME, external } },
  })) as Rolldown.RolldownOutput
  return `${(gzipSync(output[0].code, { level: 9 }).length / 1000).toFixed(1)} kB`
}

try {
  execSync(`npx tsup --silent --no-dts --out-dir "${DIST}"`, { cwd: ROOT, stdio: 'inherit' })
  for (const [name, game] of Object.entries({ wetlight: SIMULATION, 'with renderer': PICTURE })) {
    const own = await gzippedKb(game, [/^(bitecs|regl|gl-matrix|seedrandom|fastest-levenshtein)/])
    console.log(`size       ${name}: ${await gzippedKb(game)}; without its dependencies, ${own}`)
  }
} finally {
  rmSync(DIST, { recursive: true })
}
