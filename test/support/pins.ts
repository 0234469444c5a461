// The runs whose hashes are pinned. It needs no Node, so that every engine runs this very code.
import { createPlayer, loadScenario, restoreWorld, verifyReplay } from 'wetlight'
import replay from '../fixtures/format-1/replay.json?raw'
import scenario from '../fixtures/format-1/scenario.jsonc?raw'
import snapshot from '../fixtures/format-1/snapshot.bin?inline'
import { playStreet } from './street'
import { YARDS, planOf } from './towns'

const SECONDS = 20

const texts = import.meta.glob('../../demos/*/scenario.json*', { eager: true, query: '?raw', import: 'default' })
const modules = import.meta.glob('../../demos/*/scenario.ts', { eager: true })
const nameOf = (file) => file.replace('../../', '')

/** Every demo's `scenario.json` or `scenario.jsonc`, and every scenario that a `scenario.ts` exports. */
export const DEMOS = Object.fromEntries([
  ...Object.entries(texts).map(([file, text]) => [nameOf(file), text]),
  ...Object.entries(modules).flatMap(([file, exported]) =>
    Object.entries(exported).flatMap(([key, value]) => (value?.version ? [[`${nameOf(file)} ${key}`, value]] : [])),
  ),
])

/** The game's own features that a demo's `scenario.ts` exports beside it. */
export const featuresOf = (name) => modules[`../../${name.split(' ')[0]}`]?.features ?? []

export const FIXTURES = {
  scenario,
  snapshot: Uint8Array.from(atob(snapshot.split(',')[1]), (letter) => letter.charCodeAt(0)),
  replay,
}

/** From above, far down a map: rain that turns to snow, a walker, a leaf, a treetop, and a roof that is taken off. */
const TOWN = {
  version: 1,
  pace: 300,
  maxDrops: 300,
  weather: { rainMmPerHour: 12, windX: 3, windZ: -2, gustiness: 0.4, temperatureC: 6 },
  camera: { projection: 'top', x: 8, y: 0, z: 504 },
  entities: [
    planOf(YARDS, {}, { position: { z: 500 } }),
    planOf(['HH'], { overhead: true }, { name: 'tree', position: { x: 12, z: 506 } }),
    { name: 'walker', position: { x: 1, z: 507 }, capsule: {}, sprite: {}, wettable: { preset: 'character' } },
    { position: { x: 3, y: 4, z: 503 }, sprite: {}, airBody: { preset: 'leaf' } },
  ],
  timeline: [
    { at: 0, move: 'walker', to: { x: 15 }, over: 19 },
    { at: 5, setTiles: 'town', column: 2, row: 2, rows: ['pp', 'g~'] },
    { at: 10, weather: { rainMmPerHour: 4, temperatureC: -6 }, over: 2 },
  ],
}

function hashesAfter(world, seconds) {
  world.step(seconds * world.tickRate)
  return { shared: world.hash(), all: world.hash('all') }
}

export function pinnedRuns() {
  return {
    ...Object.fromEntries(
      Object.entries(DEMOS).map(([name, demo]) => [
        name,
        hashesAfter(loadScenario(demo, { features: featuresOf(name) }), SECONDS),
      ]),
    ),
    'the street with its walker': hashesAfter(playStreet(), 7),
    'a town from above': hashesAfter(loadScenario(TOWN), SECONDS),
    'format-1 scenario': hashesAfter(loadScenario(FIXTURES.scenario), SECONDS),
    'format-1 snapshot': hashesAfter(restoreWorld(FIXTURES.snapshot), SECONDS),
    'format-1 replay': hashesAfter(createPlayer(FIXTURES.replay).world, SECONDS),
  }
}

/** Verifies another engine's recording, and makes one of its own. */
export function tradeReplays(theirs) {
  const world = playStreet({ maxDrops: 300 })
  world.step(50)
  const recording = world.record({ checkEvery: 10 })
  world.step(150)
  return { verdict: theirs && verifyReplay(theirs), replay: recording.stop() }
}
