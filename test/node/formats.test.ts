import Ajv from 'ajv'
import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { createPlayer, kindOfFile, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import schema from '../../scenario.schema.json'
import { assemble } from '../../src/features/assemble'
import { addComponents } from '../../src/scenario/schema'
import { SIMULATION_VERSION } from '../../src/state/hash'
import { gameComponentsOf } from '../../src/state/kit'
import { FEATURES } from '../../src/world'
import { scenarioSchema } from '../../tools/scenario-schema'
import { command, tolerate } from '../support/commands'
import { DEMOS, FIXTURES, featuresOf } from '../support/pins'

function expectOneSecondIn(world) {
  // Halfway along 3 m and 3 m, and halfway from 3000 lm to 1000.
  expect(world.get('cart').position).toMatchObject({ x: 3, z: 2 })
  expect(world.get('ліхтар').light).toMatchObject({ shape: 'cone', lumens: 2000 })
  expect([world.get('wall').wettable.substance, world.get('roof').parent]).toEqual(['brick', 'cart'])
  expect([world.tick, world.has('puddle'), world.claimed, world.possessed]).toEqual([60, false, 4, 4])
}

function expectThreeSecondsIn(world) {
  expect(world.get('cart').position).toMatchObject({ x: 3, z: 5 })
  expect([world.get('ліхтар').light.lumens, world.weather.windX, world.query('water').length]).toEqual([1000, -4, 3])
}

test.each([
  ['scenario', () => loadScenario(FIXTURES.scenario)],
  ['snapshot', () => restoreWorld(FIXTURES.snapshot)],
  ['replay', () => createPlayer(FIXTURES.replay).world],
])('the %s of format 1 opens and plays on', (kind, open) => {
  expect(kindOfFile(Buffer.from(FIXTURES[kind]))).toBe(kind)
  const world = open()
  world.step(60 - world.tick)
  expectOneSecondIn(world)
  world.step(120)
  expectThreeSecondsIn(world)
})

test('the replay of format 1 gives its commands, and verifies unless the version of the simulation differs', () => {
  const { world } = createPlayer(FIXTURES.replay)
  world.step(120)
  expect([world.get(world.possessed), world.weather.rainMmPerHour]).toMatchObject([
    { name: 'ball', position: { x: 6 } },
    20,
  ])
  const { simulation, message } = verifyReplay(FIXTURES.replay)
  const words = simulation.recorded === SIMULATION_VERSION ? /^All 3 checks match[^.]*\.$/ : /version differs/
  expect(message, 'a change to the simulation needs a higher SIMULATION_VERSION').toMatch(words)
})

test('a replay is known as one in UTF-16 too', () => {
  const bytes = Buffer.from(`\ufeff${FIXTURES.replay.replaceAll('\n', '\r\n')}`, 'utf16le')
  expect([kindOfFile(bytes), createPlayer(bytes).endTick]).toEqual(['replay', 180])
})

const stored = JSON.parse(FIXTURES.replay)

test.each(Object.keys(stored))('a replay whose first key is %s is known as one, whole or cut short', (first) => {
  const { wetlight, ...rest } = stored
  const text = JSON.stringify({ [first]: stored[first], ...rest, wetlight })
  expect([text, text.slice(0, 5000)].map((each) => kindOfFile(Buffer.from(each)))).toEqual(['replay', 'replay'])
})

test.each([
  '// "wetlight": "replay"\n{ "version": 1 }',
  '{ "version": 1, "images": { "wetlight": "replay" } }',
  '{ "start": 5, "version": 1, "weather": "rain" }',
])('%j is taken for a scenario', (text) => {
  expect(kindOfFile(Buffer.from(text))).toBe('scenario')
})

const validate = new Ajv({ strictTypes: true }).compile(schema)

/** As `wetlight schema --features` gives it. */
function validatorWith(features) {
  const components = gameComponentsOf(assemble(FEATURES, features))
  return new Ajv({ strictTypes: true }).compile(addComponents(structuredClone(schema), components))
}

test('the schema on disk is the one that the field tables give', () => {
  expect(schema, 'run `npm run schema`').toEqual(scenarioSchema())
})

test.each(Object.entries({ ...DEMOS, fixture: FIXTURES.scenario }))(
  'the schema takes %s, and what is written from it',
  (name, source) => {
    const features = featuresOf(name)
    const takes = features.length > 0 ? validatorWith(features) : validate
    const given = parse(typeof source === 'string' ? source : JSON.stringify(source))
    for (const scenario of [given, toScenario(loadScenario(source, { features }))])
      expect(takes(scenario) || takes.errors).toBe(true)
  },
)

test('the schema takes every command that the loader takes', () => {
  const entities = [{ name: 'a' }, { name: 'b' }]
  const scenarios = fc
    .sample(command, { seed: 1, numRuns: 400 })
    .map((each) => ({ version: 1, entities, timeline: [{ at: 1, ...each }] }))
  const loadable = scenarios.filter((scenario) => tolerate(() => loadScenario(scenario)))
  expect(loadable.length).toBeGreaterThan(100)
  expect(loadable.filter((scenario) => !validate(scenario))).toEqual([])
})

test.each([
  { version: 2 },
  { weather: 'monsoon?' },
  { weather: { humidity: 80 } },
  { sky: { utc: '2024-10-12T21:30' } },
  { sky: { lux: 5 } },
  { entities: [{ light: { lumen: 5 } }] },
  { entities: [{ sprite: { color: 'red' } }] },
  { timeline: [{ weather: 'rain' }] },
  { timeline: [{ at: 1, weather: 'rain', pace: 2 }] },
  { timeline: [{ at: 1, times: 2, pace: 2 }] },
  { timeline: [{ at: 1, set: 'ground' }] },
])('the schema and the loader both refuse %j', (mistake) => {
  const scenario = { version: 1, ...mistake }
  expect([validate(scenario), tolerate(() => loadScenario(scenario))]).toEqual([false, false])
})
