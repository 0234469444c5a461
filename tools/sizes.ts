// What a small game downloads: the package as it is published, bundled and minified by Vite, and gzipped.
import { gzipSync } from 'node:zlib'
import { type Rolldown, build } from 'vite'

const GAME = '\0game'

function gameOf(dist: string, entry: string, renderEntry?: string): string {
  const simulation = `import { createWorld } from '${dist}/${entry}.js'
const world = createWorld()
world.setWeather('downpour')
world.step()`
  const picture = `import { createRenderer } from '${dist}/${renderEntry}.js'
createRenderer(world, { canvas: document.querySelector('canvas') }).draw()`
  return renderEntry ? `${simulation}\n${picture}` : simulation
}

/** Of a game that uses an entry of the built package in `dist` and, if given, an entry that draws. */
export async function gzippedKb(dist: string, entry: string, renderEntry?: string): Promise<number> {
  const game = gameOf(dist, entry, renderEntry)
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      { name: 'game', resolveId: (id) => (id === GAME ? id : null), load: (id) => (id === GAME ? game : null) },
    ],
    build: { write: false, modulePreload: false, chunkSizeWarningLimit: 2000, rolldownOptions: { input: GAME } },
  })) as Rolldown.RolldownOutput
  return gzipSync(output[0].code, { level: 9 }).length / 1000
}
