import { expect, test } from 'vitest'
import { createWorld, loadScenario, verifyReplay } from 'wetlight'
import { MOST_BANKS } from '../../src/physics/fog'
import { errorOf } from '../support/errors'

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

test('inside a tick, a command that `has` guards is taken, though its entity went with a parent', () => {
  const world = createWorld()
  const child = world.spawn({ sprite: {}, parent: world.spawn({ name: 'parent', sprite: {} }) })
  inOneTick(world, () => {
    for (const entity of world.query('sprite')) if (world.has(entity)) world.despawn(entity)
    expect([world.has('parent'), world.has(child), world.get(child).parent]).toEqual([false, false, 'parent'])
  })
  expect(world.query('sprite')).toEqual([])
})

const times = (count, command) => Array.from({ length: count }, (_, i) => command(i))
const recipe = { layers: [{ kind: 'sparks' }] }

test.each([
  ['playEffect', [{ defineEffect: 'puff', recipe }, { playEffect: 'puff' }, { playEffect: 'explsion' }]],
  ['despawn', [{ despawn: 'ground' }]],
  ['move', [{ move: 'ground', to: { x: 1 } }]],
  ['to.light', [{ set: 'ground', to: { light: {} } }]],
  ['to.water', [{ spawn: { sprite: {} } }, { set: 2, to: { water: {} } }]],
  ['to.emitter.stop', [{ spawn: { emitter: { start: 5 } } }, { set: 2, to: { emitter: { stop: 1 } } }]],
  ['spawn.fog', times(MOST_BANKS + 1, () => ({ spawn: { fog: {} } }))],
  ['spawn.parent', times(257, (i) => ({ spawn: { parent: i + 1 } }))],
  ['strike', times(257, () => ({ strike: {} }))],
  ['defineEffect', times(257, (i) => ({ defineEffect: `e${i}`, recipe }))],
])('inside a tick, a wrong %s throws at its own call, and the step does not', (path, commands) => {
  const world = createWorld()
  inOneTick(world, () => {
    for (const command of commands.slice(0, -1)) world.apply(command)
    expect(errorOf(() => world.apply(commands.at(-1))).path).toBe(path)
  })
  expect(world.tick).toBe(1)
})

test('a command for an entity that removes itself later in the same tick is passed over, in a replay too', () => {
  const world = createWorld()
  const zap = world.spawn({ emitter: { once: true, age: 9, layers: [{ burst: 1, life: 0.1 }] } })
  const recording = world.record()
  const run = () =>
    world.has(zap) && [world.move(zap, 1, 0, 0), world.spawn({ parent: zap }), world.spawn({ name: 'b' })]
  world.addSystem({ name: 'early', after: 'script', run })
  world.step(2)
  expect([world.query('position'), verifyReplay(recording.stop()).ok]).toEqual([[1, 4], true])
})

test('a zap that one machine has claimed is gone on both', () => {
  const worlds = [createWorld(), createWorld()]
  const [zap] = worlds.map((world) => world.spawn({ emitter: { preset: 'zap' } }))
  worlds[0].claim(zap)
  for (const world of worlds) world.step(400)
  expect([worlds[0].has(zap), worlds[0].claimed, worlds[0].hash()]).toEqual([false, undefined, worlds[1].hash()])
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
