// Rewrites test/fixtures/pins.json: the hashes that every engine must reach.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { createServer } from 'vite'
import { writeWhole } from '../src/node/files'
import { SIMULATION_VERSION } from '../src/state/hash'

const ROOT = join(import.meta.dirname, '..')
const FILE = join(ROOT, 'test/fixtures/pins.json')

const server = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  server: { middlewareMode: true, ws: false, watch: null },
})
const { pinnedRuns } = await server.ssrLoadModule('/test/support/pins.ts').finally(() => server.close())
const runs = pinnedRuns()
const old = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : { runs: {} }
writeWhole(FILE, `${JSON.stringify({ simulation: SIMULATION_VERSION, runs }, null, 2)}\n`)

const changed = Object.keys(runs).filter((name) => !isDeepStrictEqual(runs[name], old.runs[name]))
console.log(changed.map((name) => `Pinned ${name}`).join('\n') || 'No hash has changed.')
// A demo may have been edited, but the fixtures never are.
if (old.simulation === SIMULATION_VERSION && changed.some((name) => name.startsWith('format-'))) {
  console.log(
    `The simulation has changed. If version ${SIMULATION_VERSION} is out, raise SIMULATION_VERSION and pin again.`,
  )
}
