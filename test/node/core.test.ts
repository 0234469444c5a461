// The entry `wetlight/core`: the same scenes, with only the features that they need.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as whole from 'wetlight'
import * as core from 'wetlight/core'
import { FEATURE_BY_NAME, LOCAL_PARTS } from '../../src/commands/lacking'
import { FEATURES } from '../../src/world'
import { featureLists } from '../../tools/feature-lists'

const WINTER = {
  version: 1,
  pace: 600,
  maxDrops: 500,
  weather: { rainMmPerHour: 4, temperatureC: -5, windX: 6 },
  entities: [{ name: 'hero', capsule: {}, sprite: {}, wettable: {} }, { water: {} }, { position: { y: 3 }, light: {} }],
  timeline: [{ at: 0, move: 'hero', to: { x: 3 }, over: 2 }],
}

const NEEDS = {
  lightning: { strike: {} },
  fog: { spawn: { fog: {} } },
  windblown: { spawn: { sprite: {}, airBody: { preset: 'paper' } } },
  emitters: { spawn: { emitter: { preset: 'zap' }, light: {} } },
  flames: { spawn: { flame: {}, light: {} } },
  smokeField: { spawn: { smoke: {} } },
  effects: { playEffect: 'explosion' },
  tiles: { spawn: { position: { x: -2 }, tiles: { kinds: { '#': {} }, rows: ['####'] } } },
}

function run({ loadScenario }, scenario, features) {
  const world = loadScenario(scenario, { features })
  const recording = world.record()
  world.step(120)
  return { world, replay: recording.stop() }
}

test('a snowy scene has one hash through either entry, and each takes the files of the other', () => {
  const [full, base] = [run(whole, WINTER), run(core, WINTER)]
  expect(base.world.get('ground').wettable.snowMm).toBeGreaterThan(0.5)
  expect(base.world.hash()).toBe(full.world.hash())
  for (const [entry, other] of [
    [core, full],
    [whole, base],
  ]) {
    expect(entry.restoreWorld(other.world.snapshot()).hash()).toBe(full.world.hash())
    expect(entry.verifyReplay(other.replay)).toMatchObject({ ok: true, message: expect.stringMatching(/not compared/) })
  }
})

test.each(Object.entries(NEEDS))('%s works alone, and is asked for by name where it is missing', (name, command) => {
  const scenario = { ...WINTER, timeline: [{ at: 1.9, ...command }] }
  const full = run(whole, scenario)
  expect(run(core, scenario, [core[name]]).world.hash()).toBe(full.world.hash())
  const missing = new RegExp(`needs the feature "${name}"`)
  expect(() => core.loadScenario(scenario)).toThrow(missing)
  expect(() => core.createWorld().apply(command)).toThrow(missing)
  expect(() => core.restoreWorld(full.world.snapshot())).toThrow(missing)
})

test('weather that may bring strikes needs lightning, and so do the calls for it', () => {
  const world = core.createWorld()
  for (const weather of ['thunderstorm', { climate: 'tropical' }])
    expect(() => world.setWeather(weather)).toThrow(/"lightning"/)
  expect(() => world.playEffect('explosion', { x: 1 })).toThrow(/"effects"/)
  expect(() => world.query('fog')).toThrow(/"fog"/)
  expect(world.hash()).toBe(whole.createWorld().hash())
})

test('with every feature, in any order, it is the whole', () => {
  const spawn = { fog: {}, emitter: { preset: 'zap' }, flame: {}, name: 'all' }
  const patch = { flame: { size: 0.2 }, fog: { top: 3 }, emitter: { haze: 1 } }
  const scenario = { ...WINTER, entities: [spawn], timeline: [{ at: 0, set: 'all', to: patch, over: 5 }] }
  const features = FEATURES.map(({ name }) => core[name]).reverse()
  expect(run(core, scenario, features).world.hash('all')).toBe(run(whole, scenario).world.hash('all'))
})

test('the base knows by name all that a feature brings', () => {
  for (const { name, components = [], singletons = [], pools = [], verbs = {} } of FEATURES) {
    for (const part of [...components, ...singletons, ...pools]) {
      if (part.scope === 'local') expect(LOCAL_PARTS).toContain(part.name)
      else expect(FEATURE_BY_NAME.get(part.name), part.name).toBe(name)
    }
    for (const verb of Object.keys(verbs)) expect(FEATURE_BY_NAME.get(verb), verb).toBe(name)
  }
})

test('every other list of features follows from the one in src/world.ts, whose ranks count up', async () => {
  for (const [file, text] of await featureLists()) expect(readFileSync(file, 'utf8'), file).toBe(text)
  expect(FEATURES.map(({ rank }) => rank)).toEqual(FEATURES.map((_, i) => i + 1))
})
