import { expect, test } from 'vitest'
import { createWorld, loadScenario, toScenario } from 'wetlight'
import { MOST_BANKS } from '../../src/physics/fog'
import { BUSY } from '../support/commands'

const load = (timeline) => loadScenario({ version: 1, entities: [{ name: 'cart' }], timeline })

function placeAt(world, tick) {
  world.step(tick - world.tick)
  const { x, y, z } = world.get('cart').position
  return [x, y, z].map((meters) => Math.round(meters * 1e9) / 1e9)
}

test('a mover keeps an even speed along its path and ends on the last point', () => {
  // Legs of 3 m and 5 m, at 4 m/s.
  const world = load([{ at: 1, move: 'cart', path: [{ x: 3 }, { y: 3, z: 4 }], over: 2 }])
  const places = [60, 90, 105, 120, 180, 200].map((tick) => placeAt(world, tick))
  expect(places).toEqual([
    [0, 0, 0],
    [2, 0, 0],
    [3, 0, 0],
    [3, 0.6, 0.8],
    [3, 3, 4],
    [3, 3, 4],
  ])
})

test.each([
  ['linear', 2],
  ['in', 0.5],
  ['out', 3.5],
  ['inOut', 1.25],
])('eased %s, a quarter of the time covers %d m of 8', (ease, x) => {
  for (const way of [{ to: { x: 8 } }, { path: [{ x: 1 }, { x: 8 }] }]) {
    expect(placeAt(load([{ at: 0, move: 'cart', ...way, over: 1, ease }]), 15)).toEqual([x, 0, 0])
  }
})

test('a move takes an entity off its path', () => {
  const world = load([{ at: 0, move: 'cart', path: [{ x: 8 }], over: 1 }])
  world.step(10)
  world.move('cart', -1, 0, 0)
  expect(placeAt(world, 70)).toEqual([-1, 0, 0])
})

test('a repeat plays its rounds on time, and without `times` for ever', () => {
  const world = load([
    { at: 0.5, every: 0.1, times: 3, spawn: { light: {} } },
    { at: 0, every: 1, spawn: { capsule: {} } },
  ])
  const counts = [30, 31, 36, 37, 43, 601].map((tick) => (world.step(tick - world.tick), world.query('light').length))
  expect(counts).toEqual([0, 1, 1, 2, 3, 3])
  expect(world.query('capsule')).toHaveLength(11)
})

test('a repeat passes over the rounds in which its entity is gone', () => {
  const world = load([
    { at: 0, every: 1, move: 'cart', to: { x: 5 } },
    { at: 0.5, despawn: 'cart' },
    { at: 1.5, spawn: { name: 'cart' } },
  ])
  expect([placeAt(world, 120), placeAt(world, 121)]).toEqual([
    [0, 0, 0],
    [5, 0, 0],
  ])
})

test('an entry whose entity has removed itself, or was despawned by the game, is passed over', () => {
  const world = load([
    { at: 0, spawn: { name: 'zap', emitter: { preset: 'zap' } } },
    { at: 5, move: 'zap', to: { x: 1 } },
    { at: 5, move: 'cart', to: { x: 1 } },
    { at: 5, pace: 7 },
  ])
  world.despawn('cart')
  world.step(301)
  expect([world.has('zap'), world.pace]).toEqual([false, 7])
})

test('a repeat passes over the rounds that there is no room for', () => {
  const world = load([{ at: 0, every: 0.05, spawn: { fog: {} } }])
  world.move('cart', 1, 0, 0)
  world.step(4 * MOST_BANKS + 6)
  expect(world.query('fog')).toHaveLength(MOST_BANKS)
})

test('a game that has taken the name of what the timeline spawns is told', () => {
  const world = load([{ at: 0, spawn: { name: 'boss' } }])
  world.spawn({ name: 'boss' })
  expect(() => world.step()).toThrow('timeline[at 0].spawn.name: another entity is already named "boss"')
})

test('claims, possession and pace can stand in a timeline', () => {
  const world = load([
    { at: 0, claim: 'cart' },
    { at: 0, possess: 'cart' },
    { at: 0, pace: 61, over: 1 },
    { at: 0.5, release: 'cart' },
  ])
  world.step(30)
  expect([world.claimed, world.possessed, world.pace]).toEqual([2, 2, 31])
  world.step()
  expect(world.claimed).toBeUndefined()
})

test('a fresh world, written out and loaded, is the same world', () => {
  const [world, again] = [loadScenario(BUSY), loadScenario(JSON.stringify(toScenario(loadScenario(BUSY))))]
  for (const each of [world, again]) each.step(90)
  expect(again.hash('all')).toBe(world.hash('all'))
})

test('a world written out midway goes on to the same ends at the same times', () => {
  const world = load([
    { at: 0, move: 'cart', path: [{ x: 3 }, { y: 3, z: 4 }], over: 2 },
    { at: 0, weather: { rainMmPerHour: 8 }, over: 2 },
    { at: 0.25, every: 1, times: 3, spawn: { light: {} } },
  ])
  world.step(30)
  const again = loadScenario(toScenario(world))
  expect(placeAt(again, 30)).toEqual([3, 0.6, 0.8])
  expect(again.weather.rainMmPerHour).toBeCloseTo(4, 9)
  again.step(600)
  expect(again.query('light')).toHaveLength(3)
})

test('writing leaves out defaults, and puts a younger parent before its child', () => {
  const world = createWorld()
  const child = world.spawn({ light: { lumens: 800, kelvin: 2700 } })
  world.set(child, { parent: world.spawn({ name: 'post', position: { y: 4 } }) })
  expect(toScenario(world).entities).toEqual([
    { name: 'post', position: { y: 4 } },
    { parent: 'post', light: { kelvin: 2700 } },
  ])
})

test('a repeat passes over the rounds in which the parent that it names is gone', () => {
  const world = load([
    { at: 0, every: 0.1, spawn: { parent: 'cart', light: {} } },
    { at: 0.55, despawn: 'cart' },
    { at: 0.85, spawn: { name: 'cart' } },
  ])
  world.step(58)
  expect(world.query('light')).toHaveLength(1)
})

test.each([4.5, 5])('a repeat written out while its entity is away goes on when that is back, at %d s', (back) => {
  const world = load([
    { at: 0, every: 1, times: 7, move: 'cart', to: { x: 3 } },
    { at: 1.5, despawn: 'cart' },
    { at: back, spawn: { name: 'cart' } },
  ])
  world.step(120)
  const scenario = toScenario(world)
  expect(scenario.timeline[0]).toMatchObject(back === 5 ? { at: 4, times: 1 } : { at: 3, times: 2 })
  expect(placeAt(loadScenario(scenario), 250)).toEqual([3, 0, 0])
})
