import { describe, expect, test } from 'vitest'
import { createWorld, loadScenario } from 'wetlight'

describe('entities', () => {
  test('a patch merges, adds a component, and removes one with null', () => {
    const world = createWorld()
    world.spawn({ name: 'lamp', position: { x: 0.1 }, light: { lumens: 500, kelvin: 2700 }, capsule: {} })
    world.set('lamp', { light: { lumens: 900 }, shelter: { width: 3 }, capsule: null })
    expect(world.get('lamp')).toMatchObject({
      position: { x: 0.1 },
      light: { lumens: 900, kelvin: 2700 },
      shelter: { width: 3 },
    })
    expect(world.get('lamp').capsule).toBeUndefined()
  })

  test('what get returns can be spawned again', () => {
    const world = createWorld()
    const values = world.get(world.spawn({ sprite: { color: '#F80', flipX: true }, wettable: { substance: 'Brick' } }))
    expect(values).toMatchObject({ sprite: { color: '#ff8800', flipX: true }, wettable: { substance: 'brick' } })
    expect(world.get(world.spawn(values))).toEqual(values)
  })

  test('a leaf that lies and an emitter that runs are copied as they are', () => {
    const world = createWorld()
    const originals = [{ airBody: { preset: 'leaf' } }, { emitter: { preset: 'sparks' } }].map(world.spawn)
    world.step(5)
    const values = originals.map(world.get)
    expect(values).toMatchObject([{ airBody: { mode: 'lying' } }, { emitter: { level: 1 } }])
    expect(values.map(world.spawn).map(world.get)).toEqual(values)
  })

  test("a class's getters are read wherever fields are, and its methods are not", () => {
    const behindGetters = (data) => {
      const getters = Object.entries(data).map(([key, value]) => [key, { get: () => value }])
      return Object.create(Object.create({ scale() {} }, Object.fromEntries(getters)))
    }
    const [plain, classy] = [(data) => data, behindGetters].map((wrap) => {
      const world = createWorld(wrap({ seed: 's' }))
      world.apply(wrap({ spawn: wrap({ name: 'a', position: wrap({ x: 3, y: 4 }) }) }))
      world.apply({ move: 'a', path: [wrap({ z: 2 })] })
      world.setWeather(wrap({ windX: 4 }), wrap({ over: 1 }))
      world.defineEffect('e', wrap({ layers: [wrap({ kind: 'sparks', life: 2 })] }))
      return world
    })
    expect([classy.get('a').position, classy.hash()]).toEqual([
      { x: 3, y: 4, z: 2, scale: 1, rotationDeg: 0 },
      plain.hash(),
    ])
  })

  test('handles are never reused, and a new entity inherits nothing from an old one', () => {
    const world = createWorld()
    const first = world.spawn({ light: { lumens: 5 } })
    world.despawn(first)
    const second = world.spawn({ light: {} })
    expect(second).toBe(first + 1)
    expect([world.has(first), world.get(second).light.lumens]).toEqual([false, 800])
  })

  test('components and query read in bulk, through growth and removal', () => {
    const world = createWorld()
    const handles = Array.from({ length: 100 }, (_, i) =>
      world.spawn({ light: { lumens: i }, ...(i % 2 && { capsule: {} }) }),
    )
    for (const handle of handles.slice(0, 90)) world.despawn(handle)
    const { light, sprite } = world.components
    expect(world.query('light', 'capsule').map((handle) => light.lumens[light.rowOf(handle)])).toEqual([
      91, 93, 95, 97, 99,
    ])
    expect(light.lumens).toBeInstanceOf(Float64Array)
    expect([light.count, sprite.width.length]).toEqual([10, 0])
  })

  test("a child takes its parent's place, scale and rotation, and goes with it", () => {
    const world = createWorld()
    world.spawn({ name: 'arm', position: { x: 10, y: 1, scale: 2, rotationDeg: 90 } })
    world.spawn({ name: 'hand', parent: 'arm', position: { x: 1 } })
    world.spawn({
      name: 'roof',
      parent: 'hand',
      position: { x: 1, z: 1, rotationDeg: -90 },
      shelter: { width: 1, length: 1 },
    })
    world.setWeather({ rainMmPerHour: 5 })
    // The roof is 2 m square, 5 m up, over x = 10 and z = 2.
    const points = [
      [10.9, 4.9, 2.9],
      [11.1, 4.9, 2],
      [10, 5.1, 2],
      [10, 1, 0.9],
    ]
    expect(points.map((point) => world.rainAt(...point))).toEqual([0, 5, 5, 5])
    world.move('arm', 50, 1, 0)
    expect([world.rainAt(10, 1, 2), world.rainAt(50, 1, 2)]).toEqual([5, 0])
    world.despawn('arm')
    expect([world.has('roof'), world.rainAt(50, 1, 2), world.stats.entities]).toEqual([false, 5, 1])
  })
})

describe('time', () => {
  test('a transition goes evenly, lands exactly, and yields to a later word on its field', () => {
    const world = createWorld()
    world.setWeather({ rainMmPerHour: 12, windX: 6 }, { over: 2 })
    world.step(30)
    expect(world.weather).toMatchObject({ rainMmPerHour: 3, windX: 1.5 })
    world.setWeather({ windX: -1 })
    world.step(90)
    expect(world.weather).toMatchObject({ rainMmPerHour: 12, windX: -1 })
  })

  test('colours travel by channel, with easing; choices change at once', () => {
    const world = createWorld()
    const lamp = world.spawn({ light: { color: '#ff0000' } })
    world.set(lamp, { light: { color: '#0000ff', shape: 'cone' } }, { over: 1, ease: 'in' })
    world.step(30)
    expect(world.get(lamp).light).toMatchObject({ color: '#bf0040', shape: 'cone' })
  })

  test('a transition ends with its entity', () => {
    const world = createWorld()
    const [doomed, other] = [world.spawn({ light: {} }), world.spawn({ light: { lumens: 7 } })]
    world.set(doomed, { light: { lumens: 0 } }, { over: 1 })
    world.despawn(doomed)
    world.step(70)
    expect(world.get(other).light.lumens).toBe(7)
  })

  test('advance keeps the remainder, and lets a long stall go', () => {
    const world = createWorld()
    expect([0.01, 0.01, 0.01, 600].map((seconds) => world.advance(seconds))).toEqual([0, 1, 0, 15])
  })

  test('a timeline does what the same calls would', () => {
    const lamp = { name: 'lamp', light: { lumens: 6000 } }
    const timeline = [
      { at: 2, despawn: 'lamp' },
      { at: 0.5, set: 'lamp', to: { light: { dimmer: 0 } }, over: 1 },
    ]
    const scripted = loadScenario(
      JSON.stringify({ version: 1, seed: 's', weather: 'rain', entities: [lamp], timeline }),
    )
    scripted.step(60)
    expect(scripted.get('lamp').light.dimmer).toBe(0.5)
    scripted.step(70)

    const called = createWorld({ seed: 's' })
    called.setWeather('rain')
    called.spawn(lamp)
    called.step(30)
    called.set('lamp', { light: { dimmer: 0 } }, { over: 1 })
    called.step(90)
    called.despawn('lamp')
    called.step(10)
    expect(scripted.hash('all')).toBe(called.hash('all'))
  })
})

describe('systems and listeners', () => {
  test('they run in order, and can be removed', () => {
    const world = createWorld()
    const log = []
    const off = world.on('tick', ({ tick }) => log.push(tick))
    const system = (name, after) => world.addSystem({ name, after, run: () => log.push(name) })
    const remove = system('last')
    system('early', 'weather')
    system('next', 'weather')
    world.step()
    off()
    remove()
    world.step()
    expect(log).toEqual(['early', 'next', 'last', 1, 'early', 'next'])
  })

  test("their commands apply at the tick's end, in order", () => {
    const world = createWorld()
    let handle, seenInside
    const remove = world.addSystem({
      name: 'spawner',
      run() {
        handle = world.spawn({ name: 'new' })
        world.move(handle, 4, 0, 0)
        world.spawn({ name: 'child', parent: 'new' })
        seenInside = world.has('new')
        remove()
      },
    })
    world.step()
    expect([seenInside, world.get(handle).position.x, world.get('child').parent]).toEqual([false, 4, 'new'])
  })

  test('one that throws does not spoil the tick', () => {
    const [world, calm] = [createWorld(), createWorld()]
    for (const each of [world, calm]) each.setWeather('rain')
    world.addSystem({ name: 'faulty', after: 'weather', run: () => world.step() })
    expect(() => world.step()).toThrow(/inside a tick/)
    calm.step()
    expect([world.tick, world.hash('all')]).toEqual([1, calm.hash('all')])
  })
})
