// The water of side maps, against hydraulics.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createWorld, restoreWorld, verifyReplay } from 'wetlight'
import { createMixer } from 'wetlight/audio'
import { stateOf } from '../../src/world/surface'

const G = 9.81
const KINDS = {
  '#': {},
  '=': { shape: 'platform' },
  '/': { shape: 'slope', left: 0, right: 1 },
  '`': { shape: 'slope', left: 1, right: 0 },
  '~': { shape: 'empty', water: 1 },
  '-': { shape: 'empty', water: 0.5 },
  r: { shape: 'slope', left: 0, right: 1, water: 1 },
  l: { shape: 'slope', left: 1, right: 0, water: 1 },
}

/** The map's bottom left corner is at the origin. The weather stands still unless a pace is given. */
function lake(rows, size = 1, options = {}, weather = {}) {
  const world = createWorld({ maxDrops: 0, pace: 0, ...options })
  world.setWeather(weather)
  world.spawn({ name: 'level', position: { y: rows.length * size }, tiles: { kinds: KINDS, size, rows } })
  return world
}

const times = (count, row) => Array(count).fill(row)
const surface = (world, x, y = 100) => world.waterAt(x, y, 0).surfaceY
const volume = (world) => world.get('level').tiles.waterCubicMeters
const awake = (world) => [...stateOf(world).mapWaters.values()].reduce((sum, water) => sum + water.awake.count, 0)

/** All that was ever put in. */
function account(world) {
  const { waterCubicMeters, evaporatedCubicMeters, drainedCubicMeters, squeezedCubicMeters, rainedCubicMeters } =
    world.get('level').tiles
  return waterCubicMeters + evaporatedCubicMeters + drainedCubicMeters + squeezedCubicMeters - rainedCubicMeters
}

function expectWithin(actual, expected, share) {
  expect(Math.abs(actual / expected - 1), `${actual} for ${expected}`).toBeLessThan(share)
}

describe('hydraulics', () => {
  test('a lake at rest stays at rest, on any bed and under any roof, and sleeps', () => {
    const world = lake([
      '#....##......#',
      '#----##------#',
      '#l~~~##~~#~~~#',
      '##l~~~~~~~~~r#',
      '####~~~##~r###',
      '##############',
    ])
    const before = volume(world)
    world.step()
    expect(awake(world)).toBe(0)
    world.step(600)
    for (const [x, y] of [
      [1.5, 9],
      [4.5, 9],
      [5.5, 2],
      [9.5, 2.5],
      [12.5, 9],
    ])
      expect(surface(world, x, y)).toBeCloseTo(4.5, 9)
    expect([before, volume(world)]).toEqual([28, 28])
  })

  test.each([1, 0.25])('vessels that are joined under water end level, and sleep, on cells of %d m', (size) => {
    const world = lake([...times(6, '#~~#####..#'), '#~~~~~~~~~#', '###########'], size)
    world.step(60 * 90)
    // Twelve cells above the passage, shared by four columns.
    for (const x of [1.5, 9.5]) expect(surface(world, x * size) / size).toBeCloseTo(5, 2)
    expect(awake(world)).toBe(0)
  })

  test.each([1, 4])('a small wave on %d m of water travels at the root of gh', (depth) => {
    const world = lake([...times(4 * depth, '~'.repeat(200))], 0.25)
    world.pour({ x: 25.1, y: 9, cubicMeters: 0.01 })
    world.step(180)
    const places = Array.from({ length: 98 }, (_, i) => 25.375 + i / 4)
    const crest = places.reduce((best, x) => (surface(world, x) > surface(world, best) ? x : best))
    expectWithin(crest - 25.125, 3 * Math.sqrt(G * depth), 0.15)
  })

  test("a dam that breaks gives Ritter's depth at the gate, and his front", () => {
    const world = lake([...times(8, `${'~'.repeat(80)}#${'.'.repeat(139)}`), '#'.repeat(220)], 0.25)
    world.setTiles('level', { column: 80, rows: times(8, '.') })
    world.step(180)
    expectWithin(surface(world, 20) - 0.25, (4 * 2) / 9, 0.15)
    let front = 54.9
    while (surface(world, front) < 0.27) front -= 0.25
    expectWithin(front - 20, 22.6, 0.15)
  })

  test.each([0.3, 1.5])('a broad weir passes %d m²/s under the head of the formula', (flow) => {
    const world = lake(
      [
        ...times(8, `#${'.'.repeat(49)}`),
        ...times(12, `#${'~'.repeat(32)}${'#'.repeat(12)}.....`),
        `${'#'.repeat(45)}.....`,
      ],
      0.25,
    )
    world.spawn({ position: { x: 0.4, y: 9 }, spring: { litersPerSecond: 1000 * flow } })
    world.step(60 * 60)
    expectWithin(1.705 * (surface(world, 5) - 3.25) ** 1.5, flow, 0.15)
  })

  test.each([1, 3])('water leaves a hole %d m down at the root of 2gh', (head) => {
    const world = lake([...times(16, `${'~'.repeat(200)}#...`), `${'#'.repeat(201)}...`], 0.25)
    world.setTiles('level', { column: 200, row: 4 * head, rows: ['.'] })
    world.step(120)
    const y = 4.25 - head - 0.125
    const before = volume(world)
    world.step(60)
    const speed = Math.sqrt(2 * G * (surface(world, 48) - y))
    expectWithin((before - volume(world)) / 0.25, speed, 0.15)
    expectWithin(world.waterAt(50.125, y, 0).flowX, speed, 0.15)
  })
})

describe('in a level', () => {
  test('it overflows into the basin below, and drains off the map when that is dug through', () => {
    const world = lake(['#.........', '#~~#......', '####.....#', '####.....#', '##########'])
    world.pour({ x: 1.5, y: 9, cubicMeters: 5 })
    world.step(60 * 120)
    expect(surface(world, 1.5)).toBeLessThan(4.01)
    expect(surface(world, 6)).toBeCloseTo(1 + (volume(world) - 2 * (surface(world, 1.5) - 3)) / 5, 2)
    expect(surface(world, 6)).toBeGreaterThan(1.6)
    world.setTiles('level', { column: 6, row: 4, rows: ['.'] })
    world.step(60 * 60)
    expect(volume(world)).toBeLessThan(2.1)
    expect(account(world)).toBeCloseTo(7, 9)
  })

  test('a great pour stays in its basin, and rain fills a hollow that was dry', () => {
    const world = lake([...times(8, `#${'.'.repeat(40)}#`), '#'.repeat(42)], 0.25, { pace: 600 }, { humidity: 1 })
    world.pour({ x: 3, y: 3, cubicMeters: 12 })
    for (const x of [0.3, 3, 10]) expect(surface(world, x)).toBeCloseTo(0.25 + 12 / 10, 6)
    world.step(600)
    expect(volume(world)).toBeCloseTo(12, 2)
    world.pour({ x: 3, y: 3, cubicMeters: -99 })
    world.setWeather({ rainMmPerHour: 50.2 })
    world.step(360)
    expectWithin(volume(world), 0.5, 0.06)
  })

  test('over a hole in its bed a lake is still water, until it has run out', () => {
    const world = lake([...times(4, '#~~~~~~~~~#'), '###########', '...........'])
    world.setTiles('level', { column: 5, row: 4, rows: ['.'] })
    world.step(10)
    expect(world.waterAt(5.5, 2.5, 0).depth).toBeGreaterThan(1)
    world.step(60 * 60)
    expect(world.waterAt(5.5, 2.5, 0).depth).toBe(0)
    expect(volume(world)).toBeLessThan(0.01 * 36)
  })

  test('an edge holds the water that was laid against it, and no more', () => {
    const world = lake(['....', '~~~~'])
    world.pour({ x: 2, y: 5, cubicMeters: 0.4 })
    world.step(60 * 60)
    expect(surface(world, 2)).toBeCloseTo(1, 1)
    expect(world.get('level').tiles.drainedCubicMeters).toBeGreaterThan(0.35)
  })

  test('a tile pushes it aside, and a sealed tank has no room for that', () => {
    const [open, sealed] = ['#...#', '#####'].map((lid) => lake([lid, lid, '#~~~#', '#~~~#', '#####']))
    for (const world of [open, sealed]) {
      world.setTiles('level', { column: 2, row: 3, rows: ['#'] })
      world.step(60 * 40)
    }
    expect(surface(open, 2.5)).toBeCloseTo(3 + 1 / 3, 2)
    expect(
      [volume(open), volume(sealed), sealed.get('level').tiles.squeezedCubicMeters].map((each) => +each.toFixed(6)),
    ).toEqual([6, 5, 1])
  })

  test('bailing takes from all of a lake, pouring into rock is squeezed out, and beside every map it does nothing', () => {
    const world = lake(['#~~~~#~#', '########'])
    world.pour({ x: 1.5, y: 1.5, cubicMeters: -9 })
    expect(volume(world)).toBe(1)
    world.pour({ x: 0.5, y: 0.5, cubicMeters: 2 })
    world.pour({ x: -3, y: 1, cubicMeters: 2 })
    expect([volume(world), world.get('level').tiles.squeezedCubicMeters]).toEqual([1, 2])
    expect(() => world.pour({ cubicMeters: NaN })).toThrow(/cubicMeters/)
  })

  test('it gathers the rain of the ground that slopes to it, by the pace, and evaporates', () => {
    const rows = ['.#`....../#.', '.##`..../##.', '.####--####.', '############']
    const world = lake(rows, 1, { pace: 600 }, { rainMmPerHour: 20.2, temperatureC: 15, humidity: 1 })
    world.step(360)
    // In an hour, on the two rims' inner halves or wholes and all between, less the 0.2 mm/h that stone soaks up.
    const { rainedCubicMeters } = world.get('level').tiles
    expect(rainedCubicMeters).toBeGreaterThan(8 * 0.02)
    expect(rainedCubicMeters).toBeLessThan(10 * 0.0202)
    world.setWeather({ rainMmPerHour: 0, temperatureC: 30, humidity: 0.2 })
    world.step(3600)
    expect(world.get('level').tiles.evaporatedCubicMeters).toBeGreaterThan(0.002)
    expect(account(world)).toBeCloseTo(1, 9)
  })

  test('it freezes into a floor, and thaws', () => {
    const world = lake(['#~~~#', '#####'], 1, { pace: 3600 }, { temperatureC: 5, humidity: 1 })
    const floor = (temperatureC, ticks) => (
      world.setWeather({ temperatureC }),
      world.step(ticks),
      world.floorAt(2.5, 3, 0)
    )
    expect(floor(5, 1)).toMatchObject({ y: 1, substance: 'stone', waterMm: expect.closeTo(1000, 0) })
    expect(floor(-8, 60)).toMatchObject({ y: expect.closeTo(2, 3), substance: 'ice' })
    expect(floor(10, 120).y).toBe(1)
  })

  test('a capsule splashes going in and coming out, makes waves, and is soaked', () => {
    const world = lake(['#~~~~~~~#', '#~~~~~~~#', '#########'])
    const hero = world.spawn({ position: { x: 4.5, y: 3.05 }, capsule: {}, wettable: { substance: 'cloth' } })
    const splashes = []
    world.on('splash', (event) => splashes.push(event))
    for (const y of [3.05, 2.95, 2.85, 2.75]) {
      world.move(hero, 4.5, y, 0)
      world.step()
    }
    expect(splashes).toMatchObject([{ entity: hero, x: 4.5, y: 3, speed: expect.closeTo(6, 6) }])
    world.step(15)
    expect(surface(world, 4.5)).toBeLessThan(2.98)
    expect(Math.max(surface(world, 2.5), surface(world, 3.5))).toBeGreaterThan(3.01)
    world.move(hero, 4.5, 3.5, 0)
    world.step()
    expect(splashes).toHaveLength(2)
    expect(world.get(hero).wettable.soakedMm).toBeGreaterThan(0.1)
  })

  test('a fall and a splash are heard, and all is muffled under water', () => {
    const world = lake(
      ['#.........', '###......#', '###......#', '###~~~~~~#', '###~~~~~~#', '##########'],
      1,
      {},
      { rainMmPerHour: 10 },
    )
    const hero = world.spawn({ position: { x: 7, y: 3.1 }, capsule: {} })
    const mixer = createMixer(world)
    const heard = () => Object.fromEntries(mixer.read().water.map(({ sound, gain }) => [sound, gain > 0.05]))
    world.setCamera({ projection: 'side', x: 6, y: 5 })
    world.step(2)
    expect(heard()).toEqual({})
    world.move(hero, 7, 2.95, 0)
    world.step(2)
    expect(heard()).toEqual({ splash: true })
    world.spawn({ position: { x: 1.5, y: 6 }, spring: { litersPerSecond: 200 } })
    world.step(120)
    expect(heard()).toEqual({ waterfall: true })
    world.possess(hero)
    const [above, under] = [4, 1].map((y) => (world.move(hero, 7, y, 0), world.step(), structuredClone(mixer.read())))
    expect(under.cutoffHz).toBeLessThan(above.cutoffHz / 5)
    expect(under.water[0].gain).toBeLessThan(above.water[0].gain / 2)
  })

  test('a leaf floats and goes with the current, a flame goes out, and no rain falls under water', () => {
    const world = lake(['#.........', '#~~~~~~~~~'], 1, {}, { rainMmPerHour: 5, windX: 0, gustiness: 0 })
    const leaf = world.spawn({ position: { x: 3, y: 1.1 }, sprite: {}, airBody: { preset: 'leaf' } })
    const [low, high] = [0.2, 3].map((y) => world.spawn({ position: { x: 5, y }, flame: { body: false } }))
    world.step(120)
    const { x, y } = world.get(leaf).position
    expect(y).toBe(1)
    world.spawn({ position: { x: 1.5, y: 2 }, spring: { litersPerSecond: 300 } })
    world.step(300)
    expect(world.get(leaf).position.x - x).toBeGreaterThan(0.8)
    expect([low, high].map((flame) => world.get(flame).flame.heat)).toEqual([0, 1])
    expect([0.5, 2].map((height) => world.rainAt(5, height, 0))).toEqual([0, 5])
  })
})

describe('whatever is done to it', () => {
  const cell = fc.constantFrom(...'....~~~-##=/`rl')
  const grid = fc.array(
    fc.array(cell, { minLength: 8, maxLength: 8 }).map((cells) => cells.join('')),
    { minLength: 6, maxLength: 6 },
  )
  const edit = fc.record({ column: fc.nat(7), row: fc.nat(5), rows: fc.constantFrom(...'.#=/`').map((name) => [name]) })
  const pouring = fc.record({ u: fc.nat(7), v: fc.nat(6), cells: fc.constantFrom(0.001, 0.7, 5, 100) })
  const deeds = fc.array(fc.tuple(fc.oneof(edit, pouring), fc.nat(12)), { maxLength: 8 })
  const setting = fc.record({
    size: fc.constantFrom(0.001, 0.25, 1, 100),
    tickRate: fc.constantFrom(10, 60, 1000),
    temperatureC: fc.constantFrom(-10, 20),
  })

  /** Returns what it poured. */
  function perform(world, size, [deed, ticks]) {
    const cubicMeters = 'cells' in deed ? deed.cells * size * size : 0
    if ('rows' in deed) world.setTiles('level', deed)
    else world.pour({ x: (deed.u + 0.5) * size, y: (deed.v + 0.5) * size, cubicMeters })
    world.step(ticks)
    return cubicMeters
  }

  const worldOf = (rows, { size, tickRate, temperatureC }) =>
    lake(rows, size, { tickRate, pace: 600 }, { temperatureC, rainMmPerHour: 20 })

  test('its volume is kept, and nothing blows up, at any cell size or tick rate', () => {
    fc.assert(
      fc.property(grid, setting, deeds, (rows, given, all) => {
        const world = worldOf(rows, given)
        const put = all.reduce((sum, deed) => sum + perform(world, given.size, deed), volume(world))
        world.step(60)
        const scale = put + world.get('level').tiles.rainedCubicMeters
        expect(Math.abs(account(world) - put)).toBeLessThanOrEqual(1e-9 * scale)
        const { columns, count } = stateOf(world).pools.waterRun
        for (const column of columns)
          expect([...column.slice(0, count)].every((value) => Math.abs(value) < 1e9)).toBe(true)
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test('a late joiner and a replay agree with it, bit for bit, whatever was asked of it', () => {
    fc.assert(
      fc.property(grid, setting, deeds, deeds, (rows, given, first, then) => {
        const world = worldOf(rows, given)
        world.spawn({ position: { x: 3.5 * given.size, y: 2.5 * given.size }, capsule: {} })
        const recording = world.record()
        for (const deed of first) {
          perform(world, given.size, deed)
          surface(world, 3 * given.size, given.size)
        }
        const joiner = restoreWorld(world.snapshot('shared'))
        for (const each of [world, joiner]) {
          for (const deed of then) perform(each, given.size, deed)
          each.step(30)
        }
        expect(joiner.hash()).toBe(world.hash())
        expect(verifyReplay(recording.stop()).ok).toBe(true)
      }),
      { seed: 1, numRuns: 40 },
    )
  })
})
