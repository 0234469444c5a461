// A game's own components and systems get all that wetlight's get.
import { describe, expect, test } from 'vitest'
import {
  createPlayer,
  createWorld,
  defineComponent,
  defineFeature,
  diffWorlds,
  field,
  loadScenario,
  restoreWorld,
  toScenario,
  verifyReplay,
} from 'wetlight'
import { assertWorld, runScenario } from 'wetlight/testing'
import { RUST_PER_MM_TICK, Rust, features, rusting } from '../support/rusting'

const GATE = { name: 'gate', sprite: {}, wettable: { substance: 'metal' }, rust: { share: 0.99 } }

function rustyWorld() {
  const world = createWorld({ features, maxDrops: 200 })
  world.setWeather('downpour')
  world.spawn(GATE)
  return world
}

const withSystem = (run, more = {}) => defineFeature({ name: 'test', systems: [{ name: 'test', run }], ...more })
const noting = (order, name, after) => ({ name, after, run: () => order.push(name) })

describe("a game's component", () => {
  test('has defaults, checks, get and set', () => {
    const world = createWorld({ features })
    const gate = world.spawn({ rust: { grade: 'deep' } })
    expect(world.get(gate).rust).toEqual({
      share: 0,
      flakes: 0,
      grade: 'deep',
      isPainted: false,
      color: '#884422',
      note: '',
    })
    expect(() => world.set(gate, { rust: { share: 2 } })).toThrow(/rust\.share/)
    expect(() => world.set(gate, { rust: { shar: 1 } })).toThrow(/share/)
    world.set(gate, { rust: null })
    expect(world.query('rust')).toEqual([])
  })

  test("travels in a transition, even in a field that is named as one of wetlight's", () => {
    const Oven = defineComponent('oven', { kelvin: field.number() })
    const world = createWorld({ features: [defineFeature({ name: 'baking', components: [Oven] })] })
    const oven = world.spawn({ oven: {} })
    world.set(oven, { oven: { kelvin: 600 } }, { over: 1 })
    world.step(15)
    expect(world.get(oven).oven.kelvin).toBeCloseTo(150)
  })

  test('changes no hash until it is used, and then shows in a diff', () => {
    const [plain, rusty] = [createWorld(), createWorld({ features })]
    for (const world of [plain, rusty]) {
      world.spawn({ name: 'gate' })
      world.step(5)
    }
    expect(rusty.hash('all')).toBe(plain.hash('all'))
    rusty.set('gate', { rust: {} })
    expect(diffWorlds(plain, rusty)).toEqual([{ entity: 'gate', component: 'rust', a: 'absent', b: 'present' }])
  })

  test('goes through snapshots, late join and scenarios', () => {
    const world = rustyWorld()
    world.set('gate', { rust: { note: 'old', grade: 'deep', isPainted: true } })
    world.step(30)
    const copy = restoreWorld(world.snapshot(), { features })
    const joiner = restoreWorld(world.snapshot('shared'), { features, maxDrops: 50 })
    joiner.setCamera({ x: 500 })
    expect(loadScenario(JSON.stringify(toScenario(world)), { features }).get('gate').rust).toEqual(
      world.get('gate').rust,
    )
    for (const each of [world, copy, joiner]) each.step(60)
    expect(world.query('rust').length).toBeGreaterThan(5)
    expect([copy.hash('all'), joiner.hash()]).toEqual([world.hash('all'), world.hash()])
  })

  test('can be scripted and tested', () => {
    const timeline = [{ at: 1, set: 'gate', to: { rust: { color: '#F00' } } }]
    const world = runScenario({ version: 1, entities: [GATE], timeline }, { at: 2, features })
    assertWorld(world, { entities: { gate: { rust: { color: '#F00' } }, ground: { rust: null } } })
    expect(() => assertWorld(world, { entities: { gate: { rust: { flakes: 3 } } } })).toThrow(/rust\.flakes is 0/)
  })

  test('keeps what a system wrote beyond its range, and a snapshot refuses what it could not open', () => {
    let share = 7
    const writer = withSystem(({ components }) => (components.rust.share[0] = share), { components: [Rust] })
    const world = createWorld({ features: [writer] })
    world.spawn({ rust: {} })
    world.step()
    expect(restoreWorld(world.snapshot(), { features: [writer] }).hash()).toBe(world.hash())
    share = NaN
    world.step()
    expect(() => world.snapshot()).toThrow(/rust\.share.*NaN for entity 2/)
  })
})

describe("a feature's system", () => {
  test('sees the water of this very tick', () => {
    const world = rustyWorld()
    world.set('gate', { rust: { share: 0 } })
    let expected = 0
    for (let tick = 0; tick < 20; tick++) {
      world.step()
      expected += world.get('gate').wettable.waterMm * RUST_PER_MM_TICK
    }
    expect(expected).toBeGreaterThan(0)
    expect(world.get('gate').rust.share).toBeCloseTo(expected, 12)
  })

  test('runs in its place, and in order of name, however the list is ordered', () => {
    const order = []
    const list = [
      defineFeature({
        name: 'one',
        systems: [noting(order, 'b', 'wetness'), noting(order, 'last'), noting(order, 'z', 'a')],
      }),
      defineFeature({ name: 'two', systems: [noting(order, 'a', 'wetness'), noting(order, 'first', 'script')] }),
    ]
    for (const features of [list, [...list].reverse()]) {
      const world = createWorld({ features })
      world.addSystem(noting(order, 'added', 'a'))
      world.step()
      expect(order.splice(0)).toEqual(['first', 'a', 'added', 'z', 'b', 'last'])
    }
  })

  test('the order of the list changes no hash, with transitions in both features', () => {
    const list = ['b', 'a'].map((name) =>
      defineFeature({ name, components: [defineComponent(name, { x: field.number() })] }),
    )
    const hashes = [list, [...list].reverse()].map((features) => {
      const world = createWorld({ features })
      world.set(world.spawn({}), { a: { x: 1 }, b: { x: 2 } }, { over: 1 })
      return world.hash()
    })
    expect(hashes[0]).toBe(hashes[1])
  })

  test('has its commands applied before the next system', () => {
    const seen = []
    const look = (world) => seen.push(world.query('light').length, world.lightAt(0, 1, 0).lux > 500)
    const light = (world) => (world.spawn({ position: { y: 2 }, light: { lumens: 100_000 } }), look(world))
    const systems = [
      { name: 'a', run: light },
      { name: 'b', run: look },
    ]
    createWorld({ features: [defineFeature({ name: 'lamps', systems })] }).step()
    expect(seen).toEqual([0, false, 1, true])
  })

  test("runs in playback, is not recorded, and keeps its turn for handles with the game's own spawns", () => {
    const world = rustyWorld()
    const spawnBy = (name) => () => world.spawn({ position: { x: world.tick }, rust: { note: name } })
    world.addSystem({ name: 'early', after: 'script', run: spawnBy('early') })
    world.on('tick', spawnBy('late'))
    const recording = world.record({ checkEvery: 1 })
    world.step(60)
    const replay = JSON.parse(JSON.stringify(recording.stop()))
    expect(world.get('gate').rust.flakes).toBeGreaterThan(3)
    expect(replay.commands).toHaveLength(120)
    expect(verifyReplay(replay, { features })).toMatchObject({ ok: true })
    const player = createPlayer(replay, { features })
    for (const tick of [40, 10, 60]) player.seek(tick)
    expect(player.world.hash('all')).toBe(world.hash('all'))
    const idle = defineFeature({ name: 'rusting', components: [Rust] })
    expect(verifyReplay(replay, { features: [idle] })).toMatchObject({
      ok: false,
      components: expect.arrayContaining(['rust']),
    })
  })

  test('goes on with the new arrays after a rewind', () => {
    const world = rustyWorld()
    const start = world.snapshot()
    world.step(60)
    const hash = world.hash('all')
    restoreWorld(start, { into: world }).step(60)
    expect(world.hash('all')).toBe(hash)
  })

  test.each([
    ['camera', (world) => world.camera],
    ['claimed', (world) => world.claimed],
    ['stats', (world) => world.stats],
    ['drop', (world) => world.components.drop],
    ['viewpoint', (world) => world.query('viewpoint')],
    ['viewpoint', (world) => world.get('ground').viewpoint],
  ])('cannot read %s', (name, read) => {
    expect(() => createWorld({ features: [withSystem(read)] }).step()).toThrow(
      new RegExp(`${name}: this differs between machines`),
    )
  })

  test('cannot give commands once it has returned', () => {
    let kept
    createWorld({ features: [withSystem((world) => (kept = world))] }).step()
    expect(() => kept.spawn({})).toThrow(/only while the system runs/)
  })

  test('gets a cached list in order of handle, and anyone else an array of their own', () => {
    const lists = []
    const world = createWorld({ features: [withSystem((world) => lists.push(world.query('light')))] })
    const [a, b, c] = [1, 2, 3].map(() => world.spawn({}))
    for (const entity of [c, a]) world.set(entity, { light: {} })
    world.step()
    world.query('light').reverse()
    world.step()
    world.set(b, { light: {} })
    world.despawn(a)
    world.step()
    expect(lists[1]).toBe(lists[0])
    expect(lists).toEqual([
      [a, c],
      [a, c],
      [b, c],
    ])
  })

  test('draws evenly spread numbers, which differ by tick and by seed', () => {
    const drawn = (seed) => {
      const numbers = []
      createWorld({
        seed,
        maxDrops: 0,
        features: [withSystem((world) => numbers.push(world.random(), world.random()))],
      }).step(1000)
      return numbers
    }
    const numbers = drawn(1)
    expect(new Set([...numbers, ...drawn(2)]).size).toBe(4000)
    // Four standard deviations of the mean of 2,000 uniform numbers.
    expect(Math.abs(numbers.reduce((a, b) => a + b) / 2000 - 0.5)).toBeLessThan(4 / Math.sqrt(12 * 2000))
  })

  test("addSystem still takes the names of wetlight's features", () => {
    const world = createWorld()
    const order = []
    for (const name of ['snow', 'fog', 'flames']) world.addSystem(noting(order, name))
    world.step()
    expect(order).toEqual(['snow', 'fog', 'flames'])
  })
})

describe('errors', () => {
  const feature = (name, more) => defineFeature({ name, ...more })
  const system = (name, after) => ({ name, after, run() {} })
  function inCircle() {
    const needs = []
    const hen = feature('hen', { needs })
    needs.push(feature('egg', { needs: [hen] }))
    return [hen]
  }

  test.each([
    [/two features are named "rusting"/, () => [rusting, feature('rusting')]],
    [/wetlight uses "snow" itself/, () => [feature('snow')]],
    [/wetlight uses "fog" itself/, () => defineComponent('fog', {})],
    [
      /two components are named "rust": in "other" and in "rusting"/,
      () => [rusting, feature('other', { components: [Rust] })],
    ],
    [/two components are named "light"/, () => [feature('a', { components: [defineComponent('light', {})] })]],
    [/two systems are named "rust"/, () => [rusting, feature('a', { systems: [system('rust')] })]],
    [/no system "wetnes".*"wetness"/, () => [feature('a', { systems: [system('a', 'wetnes')] })]],
    [/circle of `after`: "a", "b"/, () => [feature('a', { systems: [system('a', 'b'), system('b', 'a')] })]],
    [/in a circle: "hen", "egg", "hen"/, inCircle],
    [/features\[0\].*defineFeature/, () => [Rust]],
    [/not a list of features/, () => rusting],
    [/systems\[0\]\.run/, () => [feature('a', { systems: [{ name: 'a' }] })]],
    [/"count" itself/, () => defineComponent('a', { count: field.integer() })],
    [/a\.x.*not a field/, () => defineComponent('a', { x: 3 })],
    [/"a b" is not a name/, () => defineComponent('a b', {})],
    [/default/, () => field.number({ default: 2, max: 1 })],
    [/each of them once/, () => field.choice(['a', 'a'])],
  ])('%s', (message, make) => {
    expect(() => createWorld({ features: make() })).toThrow(message)
  })

  test('a feature that is given twice, or also needed, counts once', () => {
    const world = createWorld({ features: [rusting, feature('peeling', { needs: [rusting] }), rusting] })
    expect(toScenario(world).features).toEqual(['peeling', 'rusting'])
  })

  test('a file that needs a missing feature is refused by its name, and nothing changes', () => {
    const world = rustyWorld()
    const replay = world.record().stop()
    const plain = createWorld()
    const before = plain.hash('all')
    const opens = [
      () => restoreWorld(world.snapshot()),
      () => restoreWorld(world.snapshot(), { into: plain }),
      () => restoreWorld(world.snapshot(), { into: plain, features }),
      () => loadScenario(toScenario(world)),
      () => verifyReplay(replay),
      () => createPlayer(replay, { into: plain }),
    ]
    for (const open of opens) expect(open).toThrow(/feature "rusting"/)
    expect(plain.hash('all')).toBe(before)
  })

  test('a snapshot opens once its component has gained a field, and is refused once it has lost one', () => {
    const bytes = rustyWorld().snapshot()
    const version = (fields) => [feature('rusting', { components: [defineComponent('rust', fields)] })]
    const grown = restoreWorld(bytes, { features: version({ depth: field.number({ default: 2 }), ...Rust.fields }) })
    expect(grown.get('gate').rust).toMatchObject({ depth: 2, share: 0.99 })
    expect(() => restoreWorld(bytes, { features: version({ share: field.number() }) })).toThrow(
      /"rust\.flakes".*no place/,
    )
  })
})
