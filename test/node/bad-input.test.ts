import { expect, test } from 'vitest'
import { createWorld, loadScenario } from 'wetlight'
import { errorOf } from '../support/errors'

function scene() {
  const world = createWorld()
  world.setWeather('rain')
  world.spawn({ name: 'walker', sprite: {} })
  world.spawn({ name: 'lantern', parent: 'walker', light: {} })
  world.despawn(world.spawn({}))
  world.step(3)
  return world
}

test.each([
  ['NaN', (w) => w.spawn({ position: { x: NaN } }), 'bad-value', 'spawn.position.x', 'NaN'],
  ['NaN in a move', (w) => w.move('walker', 1, NaN, 0), 'bad-value', 'y', 'NaN'],
  ['a Map of fields', (w) => w.spawn({ position: new Map([['x', 1]]) }), 'bad-value', 'spawn.position', 'no fields'],
  ['a promise', (w) => w.spawn(Promise.resolve({})), 'bad-value', 'spawn', 'no fields'],
  ['a name that composes too long', (w) => w.spawn({ name: '\u0958'.repeat(200) }), 'bad-value', 'spawn.name', '256'],
  ['a missing coordinate', (w) => w.move('walker', 1, 2), 'bad-value', 'z', 'undefined'],
  ['infinity', (w) => w.setCamera({ x: 1, height: Infinity }), 'bad-value', 'camera.height', 'Infinity'],
  [
    'a negative size',
    (w) => w.spawn({ name: 'a', sprite: { width: -2 } }),
    'bad-value',
    'spawn.sprite.width',
    /-2 .* from 0.001/,
  ],
  ['a number as text', (w) => w.setWeather({ windX: '3' }), 'bad-value', 'weather.windX', '"3"'],
  ['a percentage', (w) => w.setWeather({ windX: 1, humidity: 80 }), 'bad-value', 'weather.humidity', 'give 0.8'],
  [
    'an unknown field',
    (w) => w.set('lantern', { light: { lumen: 1 } }),
    'unknown-field',
    'to.light.lumen',
    'Did you mean "lumens"',
  ],
  [
    'a field without its unit',
    (w) => w.setWeather({ rain: 1 }),
    'unknown-field',
    'weather.rain',
    'Did you mean "rainMmPerHour"',
  ],
  ['an unknown component', (w) => w.spawn({ sprit: {} }), 'unknown-field', 'spawn.sprit', 'Did you mean "sprite"'],
  ['a computed field', (w) => w.setSky({ moonFraction: 1 }), 'unknown-field', 'sky.moonFraction', 'moonFraction'],
  ['an unknown preset', (w) => w.setWeather('downpoor'), 'unknown-name', 'weather', 'Did you mean "downpour"'],
  ['an inherited name as a preset', (w) => w.setWeather('constructor'), 'unknown-name', 'weather', 'drizzle'],
  [
    'an unknown substance',
    (w) => w.spawn({ wettable: { substance: 'brik' } }),
    'unknown-name',
    'spawn.wettable.substance',
    '"brick"',
  ],
  ['an unknown name', (w) => w.despawn('lantren'), 'unknown-name', 'despawn', 'Did you mean "lantern"'],
  ['an unknown parent', (w) => w.spawn({ parent: 'waker' }), 'unknown-name', 'spawn.parent', 'Did you mean "walker"'],
  ['a stale handle', (w) => w.move(4, 0, 0, 0), 'stale-handle', 'move', 'despawned'],
  ['a handle never given', (w) => w.get(99), 'bad-value', 'get', '99'],
  ['a name in use', (w) => w.spawn({ name: 'walker' }), 'duplicate-name', 'spawn.name', '"walker"'],
  [
    'a parent loop',
    (w) => w.set('walker', { position: { x: 5 }, parent: 'lantern' }),
    'parent-loop',
    'to.parent',
    'lantern',
  ],
  ['its own parent', (w) => w.set('walker', { parent: 'walker' }), 'parent-loop', 'to.parent', 'walker'],
  ['two drawables', (w) => w.spawn({ sprite: {}, water: {} }), 'conflict', 'spawn.water', /sprite and a water/],
  ['a second drawable later', (w) => w.set('walker', { water: {} }), 'conflict', 'to.water', /sprite and a water/],
  ['despawning the ground', (w) => w.despawn('ground'), 'conflict', 'despawn', 'ground'],
  ['a bad colour', (w) => w.spawn({ light: { color: 'red' } }), 'bad-value', 'spawn.light.color', '#ffd9a0'],
  ['a date with no zone', (w) => w.setSky({ utc: '2024-10-12T21:30' }), 'bad-value', 'sky.utc', 'zone'],
  ['30 February', (w) => w.setSky({ utc: '2024-02-30T21:30Z' }), 'bad-value', 'sky.utc', '2024-02-30'],
  [
    'two suns',
    (w) => w.setSky({ utc: '2024-10-12T21:30Z', sunAltitudeDeg: 3 }),
    'conflict',
    'sky.utc',
    'one or the other',
  ],
  ['negative time', (w) => w.setWeather('clear', { over: -1 }), 'bad-value', 'over', '-1'],
  ['a misspelt verb', (w) => w.apply({ wether: 'rain' }), 'bad-value', '', 'Did you mean "weather"'],
  ['half a tick', (w) => w.step(0.5), 'bad-value', 'step', 'whole'],
  ['a frame of NaN', (w) => w.advance(NaN), 'bad-value', 'advance', 'NaN'],
  ['a query at NaN', (w) => w.lightAt(0, NaN, 0), 'bad-value', 'point', 'NaN'],
  [
    'an unknown system',
    (w) => w.addSystem({ name: 'a', after: 'rainsim', run() {} }),
    'unknown-name',
    'after',
    '"rainSim"',
  ],
])('%s is refused by name and changes nothing', (_, act, code, path, words) => {
  const world = scene()
  const error = errorOf(() => act(world))
  expect([error.code, error.path]).toEqual([code, path])
  expect(error.message).toMatch(words)

  const untouched = scene()
  expect(world.hash('all')).toBe(untouched.hash('all'))
  for (const each of [world, untouched]) each.step(3)
  expect(world.hash('all')).toBe(untouched.hash('all'))
})

test('bad options are refused, all at once', () => {
  const { faults } = errorOf(() => createWorld({ tickrate: 30, pace: -1 }))
  expect(faults.map(({ path }) => path)).toEqual(['tickrate', 'pace'])
})

test.each([
  ['{ "version": 1, ', 'bad-syntax', ''],
  [{ version: 2 }, 'bad-version', 'version'],
  [{ version: 1, entities: [{}, { light: { range: -1 } }] }, 'bad-value', 'entities[1].light.range'],
  [{ version: 1, timeline: [{ weather: 'rain' }] }, 'bad-value', 'timeline[0].at'],
  [
    {
      version: 1,
      entities: [{ name: 'lamp' }],
      timeline: [
        { at: 9, set: 'lamp', to: {} },
        { at: 2, despawn: 'lamp' },
      ],
    },
    'unknown-name',
    'timeline[0].set',
  ],
])('the scenario %j is refused when it loads', (scenario, code, path) => {
  expect(errorOf(() => loadScenario(scenario))).toMatchObject({ code, path })
})
