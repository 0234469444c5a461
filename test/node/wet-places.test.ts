// Wetness place by place, and standing water.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { deepWaterAlbedo } from '../../src/physics/water'
import { expectWithin, mean } from '../support/numbers'

function worldIn(weather, pace = 1) {
  const world = createWorld({ pace, maxDrops: 0 })
  world.setWeather(weather)
  return world
}

const along = (from, to, count) => Array.from({ length: count }, (_, i) => from + ((to - from) * (i + 0.5)) / count)

/** The share of a stretch of ground, 20 m deep, that is under water. */
function flooded(world, fromX, toX) {
  return mean(
    along(fromX, toX, 120).flatMap((x) => along(0, 20, 60).map((z) => Number(world.groundAt(x, z).standingMm > 0))),
  )
}

test.each([1, 60, 100_000])('the balance closes at a pace of %i, through rain, sun and dew', (pace) => {
  const world = worldIn('downpour', pace)
  const dry = { waterMm: 0 }
  world.set('ground', { wettable: { substance: 'soil', ...dry } })
  const things = ['brick', 'glass', 'cloth', 'mud'].map((substance) =>
    world.spawn({ sprite: {}, wettable: { substance, ...dry } }),
  )
  things.push('ground', world.spawn({ sprite: {}, wettable: { preset: 'character', ...dry } }))
  things.push(world.spawn({ wettable: { lie: 'hollow', ...dry }, substance: { holdsMm: 7, soaksMmPerHour: 40 } }))
  for (const weather of ['downpour', { rainMmPerHour: 0, humidity: 0.3, windX: 6 }, 'drizzle']) {
    world.setWeather(weather)
    world.step(200)
  }
  for (const thing of things) {
    const { waterMm, soakedMm, gainedMm, evaporatedMm, drainedMm, runOffMm } = world.get(thing).wettable
    expectWithin(waterMm + soakedMm + evaporatedMm + drainedMm + runOffMm, gainedMm, 1e-9)
    expect(drainedMm > 0).toBe(thing === 'ground')
  }
  expectWithin(world.get('ground').wettable.gainedMm, (16 * 199.3 * pace) / 60 / 3600, 0.01)
})

test('a hollow catches three times what level ground does', () => {
  const world = worldIn('rain')
  const [level, hollow] = ['level', 'hollow'].map((lie) => world.spawn({ wettable: { lie, waterMm: 0 } }))
  world.step(60)
  expectWithin(world.get(hollow).wettable.gainedMm / world.get(level).wettable.gainedMm, 3, 1e-9)
})

test('a character soaks in about ten seconds, dries in a few minutes under a roof, and drips meanwhile', () => {
  const world = createWorld({ maxDrops: 200 })
  world.setWeather('downpour')
  world.spawn({ position: { x: 5, y: 3 }, shelter: { width: 6, length: 4 } })
  world.spawn({
    name: 'walker',
    position: { x: -5 },
    sprite: { height: 1.7 },
    wettable: { preset: 'character', waterMm: 0 },
  })
  const secondsUntil = (isDone) => {
    let seconds = 0
    for (; !isDone(world.get('walker').wettable) && seconds < 999; seconds++) world.step(60)
    return seconds
  }
  expect(secondsUntil(({ soakedMm }) => soakedMm > 2.39)).toBeCloseTo(10, -1)
  world.move('walker', 5, 0, 0)
  let drips = 0
  const { drop } = world.components
  const drying = secondsUntil(({ soakedMm }) => {
    for (let row = 0; row < drop.count; row++) drips += Math.abs(drop.x[row] - 5) < 0.5 && Math.abs(drop.z[row]) < 0.1
    return soakedMm === 0
  })
  expect(drying).toBeGreaterThan(90)
  expect(drying).toBeLessThan(330)
  expect(drips).toBeGreaterThan(20)
})

test('an awning keeps a patch dry, with a soft edge, downwind of it, and with more grip', () => {
  const world = worldIn({ rainMmPerHour: 6, windX: 0.5 * (5.2 / 0.9) })
  world.spawn({ position: { y: 2, z: 1 }, shelter: { width: 4, length: 2 } })
  world.step(5)
  const films = [-2, -1, 1, 3, 4].map((x) => world.groundAt(x, 1).waterMm)
  films.forEach((film, i) => expect(film).toBeCloseTo([1, 0.5, 0, 0.5, 1][i], 6))
  expect(world.groundAt(2.9, 1).waterMm).toBeGreaterThan(0.05)
  expect(world.frictionAt(1, 1)).toBe(0.85)
  expect(world.frictionAt(9, 1)).toBeLessThanOrEqual(0.55)
})

/** Sixty shelters of 1 m, from x = 0. Each has its place, and what else makes it differ. */
const ROOFS = {
  'in a row': (i) => [{ x: i + 0.5 }, { length: 6 }],
  'in a grid': (i) => [{ x: (i % 10) + 0.5, z: Math.floor(i / 10) - 2.5 }, { length: 1 }],
  'that overlap': (i) => [{ x: 0.9 * i + 0.5 }, { length: 6 }],
  'of two lengths': (i) => [{ x: i + 0.5 }, { length: i % 2 ? 4 : 6 }],
  'that are staggered': (i) => [{ x: i + 0.5, z: i % 2 }, { length: 6 }],
  'that are rooms': (i) => [
    { x: i + 0.5, y: 0 },
    { shape: 'indoor', height: 3, length: 6 },
  ],
}

function underRoofs(roofOf, windX = 0) {
  const world = worldIn({ rainMmPerHour: 15, windX })
  const roofs = Array.from({ length: 60 }, (_, i) => {
    const [position, shelter] = roofOf(i)
    return world.spawn({ position: { y: 3, ...position }, shelter: { width: 1, ...shelter } })
  })
  world.step(5)
  return { world, roofs }
}

const wettest = (world, xs, zs) => Math.max(...xs.flatMap((x) => zs.map((z) => world.groundAt(x, z).waterMm)))

test.each(Object.keys(ROOFS))('the ground under sixty shelters %s is dry at their seams', (name) => {
  for (const windX of [0, 2])
    expect(wettest(underRoofs(ROOFS[name], windX).world, along(2, 9, 175), along(-1, 1, 25))).toBeLessThan(1e-9)
})

test('roofs of two heights leave no seam in still air, and their outer edges stay where rain lands', () => {
  const { world } = underRoofs((i) => [{ x: i + 0.5, y: 3 + (i % 2) }, { length: i % 2 ? 2 : 6 }])
  expect(wettest(world, along(2, 9, 175), [0])).toBeLessThan(1e-9)
  const edges = [
    [0, 0],
    [60, 0],
    [4.5, 3],
    [5, 2],
    [5.5, 2],
  ]
  edges.forEach(([x, z], i) => expect(world.groundAt(x, z).waterMm).toBeCloseTo(i < 4 ? 0.5 : 1, 6))
})

test('an umbrella brings no water from a seam, and patches follow the roofs, the wind and the ground', () => {
  const { world, roofs } = underRoofs(ROOFS['in a row'])
  world.spawn({ position: { x: 5, y: 2 }, shelter: { shape: 'dome', width: 0.5, length: 0.5 } })
  world.step()
  const films = () => [5, 10, 20].map((x) => Number(world.groundAt(x, 0).waterMm.toFixed(6)))
  expect(films()).toEqual([0, 0, 0])
  world.despawn(roofs[10])
  expect(films()).toEqual([0, 0.5, 0])
  world.move(roofs[20], 20.5, 3, 50)
  expect(films()).toEqual([0, 0.5, 0.5])
  // The gap at x = 10.5 then lies a metre downwind for each 3 m that the rain falls.
  world.setWeather({ windX: 5.2 / 0.9 / 3 })
  expect(world.groundAt(11.5, 0).waterMm).toBeCloseTo(1, 6)
  world.set('ground', {
    ground: {
      profile: [
        [0, -3],
        [1, -3],
      ],
    },
  })
  expect([11.5, 12.5].map((x) => Math.round(world.groundAt(x, 0).waterMm))).toEqual([0, 1])
})

test('the ground under an umbrella that walks is as wet as the rest, and dries if it stands', () => {
  const world = worldIn({ rainMmPerHour: 15, humidity: 0.5 })
  const umbrella = world.spawn({ position: { y: 2 }, shelter: { shape: 'dome', width: 1.2, length: 1.2 } })
  world.set(umbrella, { position: { x: 4 } }, { over: 3 })
  world.step(180)
  expect(world.groundAt(4, 0).waterMm).toBeGreaterThan(0.95)
  world.setPace(3600)
  world.step(600)
  expect([4, 6].map((x) => world.groundAt(x, 0).waterMm)).toEqual([0, 1])
})

test('eight times the water makes a puddle twice as wide', () => {
  const [narrow, wide] = [2, 16].map((waterMm) => {
    const world = worldIn('clear')
    world.spawn({ water: { width: 10, length: 6, waterMm, ragged: 0 } })
    expectWithin(world.groundAt(0, 0).standingMm, waterMm, 1e-9)
    return along(-5, 5, 2000).filter((x) => world.groundAt(x, 0).standingMm > 0).length / 200
  })
  expectWithin(narrow, 10 * 0.1 ** (1 / 3), 0.005)
  expectWithin(wide / narrow, 2, 0.005)
})

test('a water keeps within its shape, and a natural edge wanders inside it', () => {
  const areaOf = (water) => {
    const world = worldIn('clear')
    world.spawn({ position: { z: 10 }, water: { kind: 'pond', width: 8, length: 6, ...water } })
    return flooded(world, -10, 10) * 400
  }
  const outline = [
    [0, 0],
    [8, 0],
    [8, 2],
    [2, 2],
    [2, 8],
    [0, 8],
  ]
  for (const [water, area] of [
    [{}, Math.PI * 12],
    [{ shape: 'rectangle' }, 48],
    [{ outline }, 28],
  ]) {
    expectWithin(areaOf({ ...water, ragged: 0 }), area, 0.03)
    expect(areaOf(water)).toBeLessThan(0.98 * area)
    expect(areaOf(water)).toBeGreaterThan(0.6 * area)
  }
})

test('a film wets the ground and has no depth, and a puddle on it takes its place', () => {
  const world = worldIn('clear')
  world.spawn({ water: { kind: 'film', width: 10, length: 10, waterMm: 1 } })
  world.spawn({ position: { x: 1.5 }, water: { width: 1, waterMm: 20 } })
  expect(world.groundAt(0, 0)).toMatchObject({ waterMm: 1, standingMm: 0 })
  expect(world.groundAt(1.5, 0).standingMm).toBe(20)
})

test('puddles gather by themselves on sealed ground, and not on gravel, slopes or crowns', () => {
  const world = worldIn('downpour')
  expectWithin(flooded(world, -60, 60), 0.15, 0.25)
  world.set('ground', {
    ground: {
      profile: [
        [-40, 0],
        [-20, 3],
        [-19, 3],
        [0, 0],
        [1, 0],
        [20, 3],
      ],
    },
  })
  expect(flooded(world, -38, -1)).toBe(0)
  expect(flooded(world, 0, 1)).toBeGreaterThan(0.3)
  const gravel = worldIn('downpour')
  gravel.set('ground', { wettable: { substance: 'gravel' } })
  expect(flooded(gravel, -60, 60)).toBe(0)
})

test('natural puddles outlast the film, and a flat roof has them where a sloped one has none', () => {
  const world = worldIn('downpour', 3600)
  const [flat, sloped] = [0, 0.2].map((slopeX) =>
    world.spawn({ position: { x: 99 + 99 * slopeX, y: 3 }, shelter: { slopeX }, wettable: {} }),
  )
  world.step()
  expect([flat, sloped].map((roof) => world.get(roof).wettable.pooledMm)).toEqual([20, 0])
  world.setWeather('clear')
  world.step(300)
  expect(world.get('ground').wettable.waterMm).toBe(0)
  expect(flooded(world, -60, 60)).toBeGreaterThan(0.05)
})

test('water in a hollow stands level, up to where it would spill', () => {
  const world = worldIn('clear')
  world.set('ground', {
    ground: {
      profile: [
        [-4, 1],
        [0, -1],
        [4, 3],
      ],
    },
  })
  world.spawn({ water: { kind: 'pond', shape: 'rectangle', ragged: 0, width: 6, length: 4 } })
  // Its left end is at a height of 0.5, which the right bank reaches at x = 1.5.
  expect([-2.9, 1.4, 1.6].map((x) => world.groundAt(x, 0).standingMm > 0)).toEqual([true, true, false])
})

test("deep water's albedo meets the check value", () => {
  expectWithin(deepWaterAlbedo(0.9, 0.1), Math.PI * 0.00544, 0.002)
})

test('an umbrella brings no wet spot under a roof, and dries nothing by being opened', () => {
  const world = worldIn({ rainMmPerHour: 15, windX: 0 })
  const shelter = { shape: 'dome', width: 1, length: 1 }
  world.spawn({ position: { y: 3 }, shelter: { width: 10, length: 6 } })
  world.set(world.spawn({ position: { x: -8, y: 2 }, shelter }), { position: { x: 0 } }, { over: 3 })
  world.step(180)
  for (const x of [3, 9]) world.spawn({ position: { x, y: 2 }, shelter })
  world.step()
  ;[0, 3, 9].forEach((x, i) => expect(world.groundAt(x, 0).waterMm).toBeCloseTo([0, 0, 1][i], 3))
})

test.each([-8, 8])('on ground that rises by %i m in 20, the dry patch is where no rain lands', (rise) => {
  const world = worldIn({ rainMmPerHour: 15, windX: 8 })
  const profile = [
    [0, 0],
    [20, rise],
  ]
  world.set('ground', { ground: { profile } })
  world.spawn({ position: { y: 3 }, shelter: { width: 3, length: 6 } })
  world.step(2)
  const places = along(0, 20, 200)
  const covered = places.filter((x) => world.rainAt(x, world.groundAt(x, 0).y + 0.01, 0) === 0)
  const dry = places.filter((x) => world.groundAt(x, 0).waterMm < 0.5)
  expectWithin(mean(dry), mean(covered), 0.1)
  expectWithin(dry.length, covered.length, 0.15)
})

test('a small roof over its position does not keep a wide thing dry', () => {
  const world = worldIn({ rainMmPerHour: 15, windX: 0 })
  world.spawn({ position: { y: 3 }, shelter: { width: 1, length: 1 } })
  const puddle = world.spawn({ water: { width: 10, length: 5 } })
  const wall = world.spawn({ sprite: { width: 20, height: 2 }, wettable: {} })
  const line = [
    [4, 0],
    [8, 0],
  ]
  const roof = world.spawn({ position: { y: 2 }, shelter: { line }, wettable: {} })
  world.step(2)
  expect(world.get(puddle).water.waterMm).toBe(20)
  for (const thing of [wall, roof]) expect(world.get(thing).wettable.waterMm).toBeGreaterThan(0)
})

test('a gale outside does not dry a puddle indoors', () => {
  const [calm, gale] = [0, 15].map((windX) => {
    const world = worldIn({ rainMmPerHour: 0, humidity: 0.5, windX }, 3600)
    world.spawn({ shelter: { shape: 'indoor', width: 10, length: 10, height: 3 } })
    const puddle = world.spawn({ water: { waterMm: 20 } })
    world.step(300)
    return world.get(puddle).water.waterMm
  })
  expect(calm).toBeLessThan(20)
  expect(gale).toBe(calm)
})

test('rain is heard on a lake far from its middle, and on a pond whose middle is land', () => {
  const outline = [
    [0, 0],
    [8, 0],
    [8, 2],
    [2, 2],
    [2, 8],
    [0, 8],
  ]
  for (const [water, x] of [
    [{ width: 100, length: 40 }, 30],
    [{ outline }, 1],
  ]) {
    const world = worldIn('downpour')
    world.spawn({ water: { kind: 'pond', ...water } })
    expect(world.loudnessAt(x, 1, 1).water).toBeGreaterThan(0.15)
  }
})
