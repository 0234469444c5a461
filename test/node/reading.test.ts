// Looking at a world never changes it, wherever in a tick the game looks.
import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { PLACES } from '../../src/systems/tick/schedule'
import { addEverything } from '../support/everything'

const BLOWN = { airBody: { preset: 'paper' }, sprite: { width: 0.3, height: 0.3 } }

/** Air bodies that carry each kind of thing that a later system reads, and a timeline that stirs the rest. */
const SCENARIO = {
  version: 1,
  maxDrops: 200,
  entities: [
    { ...BLOWN, position: { y: 6 }, emitter: { preset: 'sparks' }, light: { lumens: 100 } },
    { ...BLOWN, position: { x: 1, y: 6 }, name: 'kite' },
    { parent: 'kite', emitter: { preset: 'steam' } },
    { ...BLOWN, position: { x: -1, y: 6 }, block: {}, shelter: {} },
    { position: { y: 4 }, emitter: { preset: 'chimney' } },
    { name: 'cart', shelter: {}, position: { y: 2 }, cloud: {} },
  ],
  timeline: [
    { at: 0.55, move: 'cart', to: { x: 9 }, over: 1 },
    { at: 0.6, every: 0.1, spawn: { wettable: {}, water: {}, emitter: { preset: 'zap' } } },
    { at: 0.7, weather: 'downpour', over: 0.5 },
    { at: 0.8, sky: { sunAltitudeDeg: 20 } },
    { at: 0.9, set: 'ground', to: { ground: { hollows: 0.5 } } },
  ],
}

function hashesWith(systems) {
  const world = addEverything(loadScenario(SCENARIO))
  const look = () => [world.lightAt(0, 1, 0), world.groundAt(0, 0), world.windAt(0, 1, 0), world.get('kite')]
  for (const after of systems) world.addSystem({ name: `look after ${after}`, after, run: look })
  world.step(90)
  return [world.hash(), world.hash('all')]
}

test.each(PLACES)('a system that only reads, placed after %s, changes no hash', (name) => {
  expect(hashesWith([name])).toEqual(hashesWith([]))
})
