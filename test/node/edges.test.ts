import { expect, test } from 'vitest'
import { createWorld, loadScenario } from 'wetlight'

function inOneTick(world, give) {
  const stop = world.on('tick', give)
  world.step()
  stop()
}

test.each([
  ['a name in use', () => ({ name: 'a' })],
  ['a name given earlier in the tick', () => ({ name: 'b' })],
  ['an unknown parent', () => ({ parent: 'nobody' })],
  ['a parent that went with its own parent', () => ({ parent: 'child' })],
])('inside a tick, a spawn with %s is refused at once and changes no hash', (_, description) => {
  function run(extra) {
    const world = createWorld()
    world.spawn({ name: 'a' })
    world.spawn({ name: 'child', parent: world.spawn({ name: 'old' }) })
    inOneTick(world, () => {
      world.spawn({ name: 'b' })
      world.despawn('old')
      extra(world)
      world.spawn({ parent: 'b' })
    })
    return world.hash()
  }
  expect(run((world) => expect(() => world.spawn(description())).toThrow(/^spawn\./))).toBe(run(() => {}))
})

test('inside a tick, a name means the entity that will have it', () => {
  const world = createWorld()
  world.spawn({ name: 'a' })
  world.spawn({ name: 'b' })
  inOneTick(world, () => {
    world.despawn('a')
    world.spawn({ name: 'a' })
    world.move('a', 1, 2, 3)
    world.set('b', { name: 'c' })
    world.move(world.spawn({ name: 'b' }), 4, 0, 0)
    world.move('c', 5, 0, 0)
  })
  expect(['a', 'b', 'c'].map((name) => world.get(name).position.x)).toEqual([1, 4, 5])
})

test('a system with a misspelt key is refused', () => {
  expect(() => createWorld().addSystem({ name: 'mine', afer: 'weather', run() {} })).toThrow('Did you mean "after"?')
})

test('a puddle spawned in the rain is full at once, and a transition drains it from there', () => {
  const drain = { set: 'puddle', to: { water: { waterMm: 0 } }, over: 1 }
  const spawn = { spawn: { name: 'puddle', water: { capacityMm: 20 } } }
  const called = loadScenario({ version: 1, weather: 'rain' })
  called.step(60)
  called.apply(spawn)
  expect(called.get('puddle').water.waterMm).toBe(20)
  called.apply(drain)
  const scripted = loadScenario({ version: 1, weather: 'rain', timeline: [spawn, drain].map((c) => ({ at: 1, ...c })) })
  for (const world of [called, scripted]) {
    world.step(90 - world.tick)
    expect(world.get('puddle').water.waterMm).toBeCloseTo(10, 2)
  }
})

test('a field that is off at 0 travels from the value that looks the same', () => {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 60 })
  world.set(world.spawn({ name: 'lamp', light: {} }), { light: { kelvin: 2500 } }, { over: 1 })
  world.setCamera({ exposureLux: 50_000 }, { over: 1 })
  world.step(30)
  expect(world.get('lamp').light.kelvin).toBeCloseTo(4500)
  expect(world.camera.exposureLux).toBeGreaterThan(50_000)
  world.set('lamp', { light: { kelvin: 0 } }, { over: 1 })
  world.step(30)
  expect(world.get('lamp').light.kelvin).toBeCloseTo(5500)
  world.step(30)
  expect(world.get('lamp').light.kelvin).toBe(0)
})

test('scales that multiply beyond all measure leave the world finite', () => {
  const world = createWorld()
  let parent
  for (let i = 0; i < 120; i++)
    parent = world.spawn({ parent, position: { x: 1e9, scale: 1000 }, light: {}, water: {} })
  world.step(2)
  expect(world.lightAt(0, 1, 0).lux).toBeLessThan(Infinity)
})

test('the ticks after one that throws are still owed', () => {
  const world = createWorld()
  world.on('tick', ({ tick }) => {
    if (tick === 2) throw new Error('mine')
  })
  expect(() => world.advance(0.1)).toThrow('mine')
  world.advance(0)
  expect(world.tick).toBe(6)
})
