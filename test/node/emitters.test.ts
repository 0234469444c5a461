import { expect, test } from 'vitest'
import { createWorld, loadScenario, restoreWorld, toScenario } from 'wetlight'
import { createMixer } from 'wetlight/audio'
import { expectWithin } from '../support/numbers'

function night() {
  const world = createWorld({ maxDrops: 0 })
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  return world
}

test.each([
  [{ emitter: { layers: Array(13).fill({}) } }, /emitter\.layers.*13 items, and 12 is the most/],
  [{ emitter: { layers: [{ colors: [{ at: 0.6 }, { at: 0.2 }] }] } }, /layers\[0\]\.colors.*out of order/],
  [{ emitter: { layers: [{ colors: Array(5).fill({}) }] } }, /colors.*4 is the most/],
  [{ emitter: { start: 5, stop: 2 } }, /emitter\.stop.*before its start/],
  [{ emitter: { layers: [{ rate: 1e9 }] } }, /layers\[0\]\.rate/],
  [{ emitter: { layers: [{}, { rate: 50_000, life: 60 }] } }, /3000000 particles alive in layer 1.*rate/],
  [{ emitter: { layers: [{ colour: 1 }] } }, /layers\[0\]\.colour/],
  [{ emitter: { preset: 'chimny' } }, /chimney/],
  [{ flame: { normalX: 1 } }, /flame\.normalX.*length of 1\.414/],
  [{ flame: { normalX: 1, normalY: 0 } }, /flame\.tangentX.*right angle/],
  [{ flame: { size: 0 } }, /flame\.size/],
  [{ position: { scale: -1 }, flame: {} }, /position\.scale/],
])('%j is refused by name, and changes nothing', (description, message) => {
  const world = night()
  const hash = world.hash()
  expect(() => world.spawn(description)).toThrow(message)
  expect(world.hash()).toBe(hash)
})

test('a later start is checked against the stop that it already has', () => {
  const world = night()
  const emitter = world.spawn({ emitter: { stop: 2 } })
  expect(() => world.set(emitter, { emitter: { start: 3 } })).toThrow(/emitter\.start/)
})

test('the chimney has its stated figures', () => {
  const world = night()
  const [layer] = world.get(world.spawn({ emitter: { preset: 'chimney' } })).emitter.layers
  expect(layer).toMatchObject({ rate: 6, life: 8, speed: 0.9, size: 0.26, endSize: 1.5 })
})

test('the order of keys in a layer changes no hash', () => {
  const hashOf = (layer) => loadScenario({ version: 1, entities: [{ emitter: { layers: [layer] } }] }).hash()
  expect(hashOf({ rate: 2, life: 3 })).toBe(hashOf({ life: 3, rate: 2 }))
  expect(hashOf({ rate: 2, life: 3 })).not.toBe(hashOf({ rate: 2, life: 4 }))
})

test('one that is fired once outlives its stop by its longest life, and then removes itself and its keys', () => {
  const world = night()
  world.step()
  const empty = world.snapshot().length
  world.spawn({ name: 'puff', emitter: { once: true, stop: 0.5, layers: [{ rate: 9, life: 2 }, { life: 1 }] } })
  world.step(149)
  expect(world.components.emitter.count).toBe(1)
  world.step(4)
  expect(() => world.get('puff')).toThrow(/no entity is named/)
  expect(world.snapshot().length).toBeLessThan(empty + 16)
})

test('one that is fired once waits for its switch, and leaves an entity that is more than the effect', () => {
  const world = night()
  world.spawn({ name: 'house', sprite: {}, emitter: { preset: 'chimney', on: false } })
  world.spawn({ name: 'fuse', light: {}, emitter: { preset: 'zap', on: false } })
  world.step(600)
  world.set('house', { emitter: { preset: 'zap', on: true } })
  world.set('fuse', { emitter: { on: true } })
  world.step()
  expect(['house', 'fuse'].map((name) => world.get(name).emitter.level)).toEqual([1, 1])
  world.step(600)
  expect([world.has('fuse'), world.has('house'), world.components.emitter.count]).toEqual([false, true, 0])
})

test('its history stays small, however it is moved and switched', () => {
  const world = night()
  const emitter = world.spawn({ emitter: { preset: 'chimney' } })
  world.step()
  const size = world.snapshot().length
  for (let tick = 0; tick < 900; tick++) {
    world.set(emitter, { position: { x: tick * 3 }, emitter: { on: tick % 4 < 2 } })
    world.step()
  }
  expect(world.snapshot().length).toBeLessThan(size + 2000)
})

test('a restored world goes on alike, whatever has been spawned and despawned', () => {
  const world = night()
  world.setWeather({ windX: 4 })
  const handles = ['chimney', 'zap', 'burner', 'sparks'].map((preset) => world.spawn({ emitter: { preset } }))
  world.step(20)
  world.despawn(handles[0])
  world.set(handles[2], { emitter: { preset: 'steam' }, position: { x: 9 } }, { over: 1 })
  const copy = restoreWorld(world.snapshot())
  for (const each of [world, copy]) each.step(100)
  expect(copy.hash('all')).toBe(world.hash('all'))
  expect(loadScenario(toScenario(world)).get(2).emitter.layers).toEqual(world.get(handles[2]).emitter.layers)
})

test('its light and its sound start and stop with it', () => {
  const world = night()
  const mixer = createMixer(world)
  const burner = world.spawn({ position: { y: 1 }, emitter: { preset: 'burner', on: false }, light: { lumens: 1000 } })
  const now = (on) => {
    world.set(burner, { emitter: { on } })
    world.step(60)
    return { lux: world.lightAt(2, 1.3, 0).lux - world.sky.lux, ...mixer.read().sources[0] }
  }
  expect(now(false)).toMatchObject({ lux: expect.closeTo(0, 2), gain: 0, sound: 'roar' })
  const running = now(true)
  expectWithin(running.lux, 1000 / (4 * Math.PI * 4), 0.02)
  expect(running.gain).toBeGreaterThan(0.3)
  expect(now(false)).toMatchObject({ lux: expect.closeTo(0, 2), gain: 0 })
  world.set(burner, { emitter: null })
  expect(mixer.read().sources).toEqual([])
})

test('beyond those it changes nothing that other systems read', () => {
  const [plain, smoky] = [{}, { emitter: { preset: 'campfire' }, flame: {} }].map((description) => {
    const world = createWorld({ maxDrops: 200 })
    world.setWeather('rain')
    world.spawn(description)
    world.step(60)
    return [
      world.lightAt(0, 1, 0),
      world.visibilityAt(0, 1, 0),
      world.groundAt(0, 0),
      Array.from(world.components.drop.y),
    ]
  })
  expect(smoky).toEqual(plain)
})

test("a flame's light shines from its heart, flickers about its lumens, and follows its heat", () => {
  const world = night()
  const flame = { size: 1, normalX: 1, normalY: 0, tangentX: 0, tangentY: 1 }
  const torch = world.spawn({ position: { y: 2 }, flame, light: { lumens: 1000 } })
  const lux = Array.from({ length: 1200 }, () => (world.step(), world.lightAt(3.15, 2.42, 0).lux))
  expectWithin(lux.reduce((sum, each) => sum + each) / lux.length, 1000 / (4 * Math.PI * 4), 0.04)
  expect(Math.max(...lux) / Math.min(...lux)).toBeGreaterThan(1.3)
  world.set(torch, { flame: { heat: 0 } })
  expect(world.lightAt(3.15, 2.42, 0).lux).toBeLessThan(0.01)
})
