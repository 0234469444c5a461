import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, expect, test, vi } from 'vitest'
import { assertReplay, assertWorld, matchReplay, runScenario } from 'wetlight/testing'
import { scratchFolder } from '../support/folder'
import { SHORT_GAME, recordShortGame } from '../support/short-game'

const FILE = new URL('../fixtures/format-1/scenario.jsonc', import.meta.url)

afterEach(() => vi.unstubAllEnvs())

function recordGame({ lumens = 500, ticks = 30 } = {}) {
  const world = runScenario({ version: 1, entities: [{ name: 'lamp', light: {} }] })
  const recording = world.record()
  world.step(10)
  world.set('lamp', { light: { lumens } })
  world.step(1)
  world.set('lamp', { light: { lumens: 800 } })
  world.step(ticks - 11)
  return recording.stop()
}

function storedGame() {
  vi.stubEnv('CI', '')
  vi.stubEnv('WETLIGHT_UPDATE', '')
  const file = join(scratchFolder(), 'replays', 'game.json')
  matchReplay(recordGame(), file)
  return file
}

test('a scenario runs to a tick or a second, from its file or its text', () => {
  const worlds = [runScenario(FILE, { tick: 90 }), runScenario(readFileSync(FILE, 'utf8'), { at: 1.5 })]
  expect(worlds.map((world) => [world.tick, world.get('ліхтар').light.lumens])).toEqual([
    [90, 1500],
    [90, 1500],
  ])
  expect(() => runScenario('nowhere.json')).toThrow('nowhere.json: It cannot be read: there is no such file.')
})

test('a file may be named by a URL that is text', () => {
  expect(runScenario(FILE.href).hash()).toBe(runScenario(FILE).hash())
  assertReplay(pathToFileURL(storedGame()).href)
  expect(() => runScenario('file:///a%2Fb.json')).toThrow('file:///a%2Fb.json: It cannot be read')
})

test('an expectation may be spelt as its scenario was, and still fails on another value', () => {
  const lamp = { name: 'cafe\u0301', light: { color: '#FD9', shape: 'Cone' } }
  const smoke = { name: 'smoke', parent: lamp.name, emitter: { layers: [{ rate: 1, colors: [{ color: '#FD9' }] }] } }
  const sky = { utc: '2024-10-12T23:30+02:00', townColor: '#ABC' }
  const world = runScenario({ version: 1, sky, entities: [lamp, smoke] })
  assertWorld(world, { sky, entities: { [lamp.name]: lamp, smoke } })
  expect(() => assertWorld(world, { sky: { utc: '2024-10-12T23:30Z', townColor: 'red' } })).toThrow(
    /sky.utc is '2024-10-12T21:30:00.000Z', not.*\n.*sky.townColor is '#aabbcc', not 'red'/,
  )
  const position = new (class {
    get x() {
      return 3
    }
  })()
  expect(() => assertWorld(world, { entities: { smoke: { position } } })).toThrow('position.x is 0, not 3')
})

test('an assertion passes on what is so, and lists all that is not', () => {
  const world = runScenario(FILE, { at: 1 })
  const entities = { cart: { position: { x: 3.004 }, light: null }, puddle: null }
  assertWorld(
    world,
    { tick: 60, entities, stats: { drops: (drops) => drops > 0 }, hash: world.hash() },
    { tolerance: 0.01 },
  )

  const wrong = {
    weather: { rainMmPerHour: 7, windx: 1 },
    pace: (pace) => pace < 5,
    entities: { wall: null, crat: {}, roof: { parent: 'wall' } },
  }
  expect(() => assertWorld(world, wrong)).toThrow(
    [
      'The world is not as expected at tick 60:',
      'weather.rainMmPerHour is 6, not 7 ± 1e-9.',
      'weather.windx is not there. Did you mean "windX"?',
      'pace is 120, which fails (pace) => pace < 5.',
      'entities.wall is there, and should not be.',
      'entities.crat is not there. Did you mean "cart"?',
      "entities.roof.parent is 'cart', not 'wall'.",
    ].join('\n  '),
  )
})

test('a run that differs for one tick between two checks fails, with the tick, the field and the command', () => {
  const file = storedGame()
  const stored = readFileSync(file, 'utf8')
  matchReplay(recordGame(), file)
  expect(() => matchReplay(recordGame({ lumens: 400 }), file)).toThrow(
    /tick 11.*\n +"lamp" light.lumens: 500 ≠ 400\n[^]*stored: .*:500.*\n +this run: .*:400.*\n.*WETLIGHT_UPDATE=1/,
  )
  expect(() => matchReplay(recordGame({ ticks: 40 }), file)).toThrow('It has ticks 0 to 30, and this run 0 to 40.')
  expect(readFileSync(file, 'utf8')).toBe(stored)

  vi.stubEnv('WETLIGHT_UPDATE', '1')
  matchReplay(recordGame({ lumens: 400 }), file)
  expect(readFileSync(file, 'utf8')).toContain('"lumens":400')
})

test('a replay stored under an earlier version still passes, and still catches another run', () => {
  const file = storedGame()
  copyFileSync(new URL('../fixtures/simulation-2/replay.json', import.meta.url), file)
  assertReplay(file)
  matchReplay(recordShortGame(runScenario(SHORT_GAME)), file)
  expect(() => matchReplay(recordShortGame(runScenario(SHORT_GAME), 300), file)).toThrow('light.lumens: 400 ≠ 300')
})

test('in CI a missing replay fails, and is not written', () => {
  const file = `${storedGame()}.other`
  vi.stubEnv('CI', 'true')
  expect(() => matchReplay(recordGame(), file)).toThrow('There is no such file.')
  expect(existsSync(file)).toBe(false)
})

test('a stored replay that no longer plays fails, with the tick and the component', () => {
  const file = storedGame()
  assertReplay(file)
  writeFileSync(file, readFileSync(file, 'utf8').replace('"lumens":800', '"lumens":900'))
  for (const act of [() => assertReplay(file), () => matchReplay(recordGame(), file)])
    expect(act).toThrow(/at tick 30 .* in: light\b/)
})

test('an expectation that could never fail is not let by', () => {
  const world = runScenario({ version: 1, entities: [{ name: 'caf\u00e9', light: {} }] })
  const expecting = (expected) => () => assertWorld(world, expected)
  assertWorld(world, { entities: { 'cafe\u0301': { parent: null, sprite: null } } })
  expect(expecting({ entities: { café: { ligth: null } } })).toThrow('could never be there. Did you mean "light"?')
  expect(expecting({ weather: { rain: null } })).toThrow('weather.rain could never be there.')
  expect(expecting({ entities: { 'cafe\u0301': null } })).toThrow('is there, and should not be.')
  expect(expecting({ tick: async (tick) => tick > 5 })).toThrow('its test is async')
})

test('text with no version is not taken for the name of a file', () => {
  expect(() => runScenario('{ "weather": "rain" }')).toThrow('the scenario has no version')
})
