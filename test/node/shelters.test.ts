import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { errorOf } from '../support/errors'
import { expectWithin, mean, rowsOf } from '../support/numbers'

function rainy(weather = {}, options = {}) {
  const world = createWorld({ maxDrops: 12_000, ...options })
  world.setWeather({ rainMmPerHour: 15, gustiness: 0, ...weather })
  world.setCamera({ y: 3, height: 6, aspect: 2 })
  return world
}

/** Every row of a pool, over so many ticks. */
function watch(world, pool, ticks) {
  return Array.from({ length: ticks }, () => (world.step(), rowsOf(world.components[pool]))).flat()
}

const isDrip = ({ diameterMm }) => diameterMm === 4
const ROOF = { x: 0, y: 3, z: 2 }

test.each([
  ['flat', { width: 4, length: 3 }, () => 3],
  ['sloped along x', { width: 4, length: 3, slopeX: 0.6 }, (x) => 3 + 0.6 * x],
  ['sloped toward the eye', { width: 4, length: 3, slopeZ: -0.4 }, (x, z) => 3 - 0.4 * (z - 2)],
  [
    'gabled',
    {
      line: [
        [-2, 0],
        [0, 1.5],
        [2, 0],
      ],
      length: 3,
    },
    (x) => 4.5 - 0.75 * Math.abs(x),
  ],
  ['domed', { shape: 'dome', width: 6, length: 6, height: 1 }, (x, z) => 4 - (x * x + (z - 2) ** 2) / 9],
])('drops hit a %s roof on its surface, and none passes it even at 10 ticks a second', (_, shelter, heightAt) => {
  const world = rainy({ rainMmPerHour: 200 }, { tickRate: 10 })
  const roof = world.spawn({ position: ROOF, shelter })
  const under = watch(world, 'drop', 15).filter(
    ({ x, y, z }) => Math.abs(x) < 0.9 && Math.abs(z - 2) < 0.7 && y < heightAt(x, z),
  )
  expect(under).toEqual([])
  const impacts = watch(world, 'impact', 3)
  expect(impacts.length).toBeGreaterThan(100)
  for (const { target, x, y, z } of impacts) {
    expect(target).toBe(roof)
    expect(Math.abs(y - heightAt(x, z))).toBeLessThan(0.01)
  }
})

test('a roof that rises to meet the rain lets none through', () => {
  const world = rainy()
  const lift = world.spawn({ position: { y: 0.5, z: 2 }, shelter: { width: 4, length: 3 } })
  world.set(lift, { position: { y: 4.5 } }, { over: 0.5 })
  world.step(30)
  const under = rowsOf(world.components.drop).filter(
    ({ x, y, z }) => Math.abs(x) < 1.5 && Math.abs(z - 2) < 1 && y < 4.3,
  )
  expect(under).toEqual([])
})

test('rain falls through the gap between two roofs', () => {
  const world = rainy()
  for (const x of [-2.2, 2.2]) world.spawn({ position: { ...ROOF, x }, shelter: { width: 4, length: 3 } })
  expect([-0.3, 0, 0.3].map((x) => world.rainAt(x, 1, 2))).toEqual([0, 15, 0])
  expect(
    watch(world, 'drop', 40).filter(({ x, y, z }) => Math.abs(x) < 0.2 && y < 1 && z < 3 && z > 1).length,
  ).toBeGreaterThan(50)
})

test('the dry shadow of a roof far off screen leans into view', () => {
  const world = rainy({ windX: 5.2 / 0.9 }) // 45°
  world.spawn({ position: { x: -30, y: 31, z: 2 }, shelter: { width: 6, length: 30 } })
  expect([-4, 0, 4].map((x) => world.rainAt(x, 1, 2))).toEqual([15, 0, 15])
  const countAt = (middle) =>
    rowsOf(world.components.drop).filter(({ x, y }) => Math.abs(x + y - 1 - middle) < 1 && y > 2).length
  world.step(20)
  expect(countAt(0)).toBeLessThan(countAt(6) / 10)
})

test('a room keeps out rain, wind and fog, even in a gale', () => {
  const world = rainy({ windX: 25, windZ: -10, humidity: 1 })
  world.spawn({ position: { z: 2 }, shelter: { shape: 'indoor', width: 4, length: 3, height: 3 } })
  world.spawn({ fog: {} })
  expect(world.rainAt(-1.9, 0.1, 3.4)).toBe(0)
  expect(world.windAt(0, 2, 2)).toEqual({ x: 0, y: 0, z: -0 })
  expectWithin(world.visibilityAt(0, 1, 2), 20_000, 1e-9)
  expect(world.visibilityAt(5, 1, 2)).toBeLessThan(40)
  expect(
    watch(world, 'drop', 40).filter(({ x, y, z }) => Math.abs(x) < 1.99 && y < 2.99 && Math.abs(z - 2) < 1.49),
  ).toEqual([])
})

describe('things that stop rain', () => {
  test('a sprite is a box and a capsule is round, and without the flag neither is hit', () => {
    const world = rainy()
    const wettable = { substance: 'wood', stopsRain: true, thickness: 1 }
    const crate = world.spawn({ position: { x: -2, z: 2 }, sprite: { width: 2, height: 1.5 }, wettable })
    const post = world.spawn({ position: { x: 2, z: 2 }, capsule: { height: 2, radius: 0.5 }, wettable })
    world.spawn({ position: { z: 2 }, sprite: {}, capsule: {}, wettable: {} })
    const impacts = watch(world, 'impact', 60)
    expect(new Set(impacts.map(({ target }) => target))).toEqual(new Set([crate, post]))
    for (const { target, x, y, z } of impacts) {
      const off = target === crate ? y - 1.5 : Math.hypot(x - 2, Math.max(0, y - 1.5), z - 2) - 0.5
      expect(Math.abs(off)).toBeLessThan(0.02)
    }
  })

  function hitOn(substance, own) {
    const world = rainy({ windX: 4 })
    world.spawn({ position: { y: 2, z: 2 }, shelter: { width: 8, length: 3, substance }, substance: own })
    world.step(5)
    const onRoof = (rows) => rows.filter(({ x, y, z }) => Math.abs(x) < 3 && y > 2 && Math.abs(z - 2) < 1)
    const rebounds = onRoof(watch(world, 'drop', 20)).filter(({ velocityY }) => velocityY > 0)
    return { rebounds, droplets: onRoof(watch(world, 'droplet', 5)), impacts: watch(world, 'impact', 5) }
  }

  test('the substance decides how high drops rebound, and how many splash', () => {
    const [metal, cloth] = [hitOn('metal'), hitOn('cloth')]
    const fastest = Math.max(...metal.rebounds.map(({ velocityY }) => velocityY))
    expect(fastest).toBeGreaterThan(0.4 * 7)
    expect(fastest).toBeLessThan(0.4 * 9.4)
    expect(cloth.rebounds).toEqual([])
    expect(cloth.droplets.length).toBeLessThan(metal.droplets.length * 0.8)
    expect(hitOn('metal', { splashK: 1e6 }).droplets).toEqual([])
  })

  test.each([0.3, 0.9])('droplets keep the speed along the surface that a slip of %f leaves', (slip) => {
    const { droplets, impacts } = hitOn('metal', { slip, restitution: 0 })
    expectWithin(
      mean(droplets.map(({ velocityX }) => velocityX)),
      slip * mean(impacts.map(({ velocityX }) => velocityX)),
      0.08,
    )
  })
})

describe('drips', () => {
  test('a roof drips from its low edge, goes on after the rain, and stops in the end', () => {
    const world = rainy()
    world.spawn({ position: ROOF, shelter: { width: 2, length: 2, slopeX: -0.5 } })
    const drips = watch(world, 'drop', 60).filter(isDrip)
    expect(drips.length).toBeGreaterThan(50)
    for (const { x } of drips) expect(x).toBeCloseTo(1.015, 2)
    world.setWeather('clear')
    world.step(60 * 60)
    expect(watch(world, 'drop', 60).filter(isDrip).length).toBeGreaterThan(30)
    world.setPace(3600)
    world.step(120)
    expect(world.stats.drops).toBe(0)
  })

  test('a valley drips from its front end, and an eave just over another roof does not drip', () => {
    const world = rainy()
    world.spawn({
      position: { ...ROOF, x: -3 },
      shelter: {
        line: [
          [-1, 1],
          [0, 0],
          [1, 1],
        ],
      },
    })
    world.spawn({ position: { ...ROOF, x: 3 }, shelter: { width: 1, length: 1 } })
    world.spawn({ position: { x: 3, y: 2.5, z: 2 }, shelter: { width: 3, length: 3 } })
    const drips = watch(world, 'drop', 60).filter(isDrip)
    expect(new Set(drips.map(({ x, z }) => (x < 0 ? `${x.toFixed(1)} ${z.toFixed(1)}` : z.toFixed(1))))).toEqual(
      new Set(['-3.0 3.0', '3.5']),
    )
  })

  test('an umbrella drips all round its rim', () => {
    const world = rainy()
    world.spawn({ position: ROOF, shelter: { shape: 'dome', width: 1.2, length: 1.2 } })
    const drips = watch(world, 'drop', 120).filter(isDrip)
    for (const { x, z } of drips) expect(Math.hypot(x, z - 2)).toBeCloseTo(0.62, 1)
    expect(new Set(drips.map(({ x, z }) => `${x},${z}`)).size).toBeGreaterThan(5)
  })

  test.each([
    [0.8, false],
    [1.3, true],
  ])('an edge %f m up drips: %s', (y, drips) => {
    for (const thing of [{ shelter: {} }, { sprite: { width: 3 }, wettable: { substance: 'metal' } }]) {
      const world = rainy()
      world.spawn({ position: { y, z: 2 }, ...thing })
      expect(watch(world, 'drop', 90).some(isDrip)).toBe(drips)
    }
  })
})

test('rain is louder on tin than on canvas, louder when heavier, and dull indoors', () => {
  const heard = (substance, rainMmPerHour = 15, shape = 'flat') => {
    const world = rainy({ rainMmPerHour })
    world.spawn({
      position: { y: shape === 'flat' ? 2.5 : 0 },
      shelter: { shape, substance, width: 4, length: 4, height: 2.5 },
    })
    return world.loudnessAt(0, 1.7, 0)
  }
  expectWithin(heard('canvas').canvas / heard('metal').metal, 0.7, 1e-9)
  expectWithin(heard('metal', 16).metal / heard('metal', 4).metal, 2, 1e-9)
  expect(heard('metal').metal).toBeGreaterThan(2 * heard('metal').asphalt)
  expect(heard('metal', 15, 'indoor').asphalt).toBeLessThan(heard('metal').asphalt / 2)
  expect(heard('metal', 0)).toEqual({})
})

test.each([
  [
    {
      water: {
        outline: [
          [0, 0],
          [1, 0],
        ],
      },
    },
    'spawn.water.outline',
    /at least 3/,
  ],
  [
    {
      water: {
        outline: [
          [0, 0],
          [1, 1],
          [2, 2],
        ],
      },
    },
    'spawn.water.outline',
    /no area/,
  ],
  [
    {
      water: {
        outline: [
          [0, 0],
          [2, 2],
          [2, 0],
          [0, 3],
        ],
      },
    },
    'spawn.water.outline',
    /crosses itself/,
  ],
  [
    {
      water: {
        outline: [
          [0, 0],
          [1, NaN],
          [0, 1],
        ],
      },
    },
    'spawn.water.outline[1]',
    /finite/,
  ],
  [
    {
      shelter: {
        line: [
          [0, 0],
          [0, 0],
        ],
      },
    },
    'spawn.shelter.line',
    /same place/,
  ],
  [
    {
      block: {
        outline: [
          [0, 0],
          [2, 0],
          [1, 0.2],
          [1, 2],
        ],
      },
    },
    'spawn.block.outline',
    /not convex/,
  ],
  [{ wettable: { preset: 'charcter' } }, 'spawn.wettable.preset', /character/],
])('%j is refused by name', (description, path, message) => {
  const world = createWorld()
  const hash = world.hash()
  expect(errorOf(() => world.spawn(description))).toMatchObject({ path, message: expect.stringMatching(message) })
  expect(world.hash()).toBe(hash)
})

test('a ground profile that turns back is refused by name', () => {
  const error = errorOf(() =>
    createWorld().set('ground', {
      ground: {
        profile: [
          [0, 0],
          [5, 1],
          [4, 2],
        ],
      },
    }),
  )
  expect(error).toMatchObject({ path: 'to.ground.profile', message: expect.stringMatching(/point 2 \(x = 4\)/) })
})
