// Shapes of light, their switches, and the shadows of blocks and of the sun.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin, mean } from '../support/numbers'

function dark(options) {
  const world = createWorld(options)
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  world.setWeather({ hazeVisibility: 1e9 })
  return world
}

const lux = (world, ...point) => world.lightAt(...point).lux - world.sky.lux
const along = (from, to, count) => Array.from({ length: count }, (_, i) => from + ((to - from) * (i + 0.5)) / count)
const CANDELA = 4 * Math.PI

test('a tube is the sum of the bulbs along it', () => {
  const world = dark()
  world.spawn({
    position: { rotationDeg: 30 },
    light: { shape: 'line', width: 4, lumens: 100 * CANDELA, range: 50, sourceRadius: 0.001 },
  })
  for (const [x, y, z] of [
    [0, 0, 0.3],
    [1, 2, 1],
    [4, 2.3, 0.1],
    [-9, 1, 3],
  ]) {
    const bulbs = along(-2, 2, 2000).map((s) => 100 / ((x - s * Math.cos(Math.PI / 6)) ** 2 + (y - s / 2) ** 2 + z * z))
    expectWithin(lux(world, x, y, z), mean(bulbs), 0.001)
  }
})

test('a directional light is as strong everywhere, and casts parallel shadows', () => {
  const world = dark()
  world.spawn({ light: { shape: 'directional', lux: 30, aimX: 1, aimY: -1 } })
  world.spawn({ position: { x: 500 }, capsule: { height: 3 } })
  for (const x of [0, -1e6, 498]) expectWithin(lux(world, x, 0, 0), 30, 1e-6)
  expect(lux(world, 502, 0, 0)).toBeCloseTo(0, 6)
})

test('the smooth falloff equals the inverse square at a third of the range, and has no spike', () => {
  const world = dark()
  world.spawn({ light: { falloff: 'smooth', lumens: 90 * CANDELA, range: 9, sourceRadius: 0.001 } })
  expectWithin(lux(world, 3, 0, 0), 10, 1e-4)
  expect(lux(world, 0.01, 0, 0)).toBeLessThan(13)
  expect(lux(world, 9, 0, 0)).toBeCloseTo(0, 9)
})

test('flicker follows the seed, and takes no more than its share', () => {
  const series = (seed) => {
    const world = dark({ seed })
    world.spawn({ light: { lumens: 100 * CANDELA, sourceRadius: 0.001, flicker: 0.3 } })
    return Array.from({ length: 600 }, () => (world.step(), lux(world, 1, 0, 0)))
  }
  const values = series('a')
  expect(series('a')).toEqual(values)
  expect(series('b')).not.toEqual(values)
  expect(Math.min(...values)).toBeGreaterThan(69.9)
  expect(Math.max(...values)).toBeLessThan(100)
  expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(20)
})

test('a sensor switches a lamp on as the sky dims', () => {
  const world = dark()
  world.spawn({ light: { lumens: 100 * CANDELA, sourceRadius: 0.001, onBelowLux: 40 } })
  const shines = [100, 50, 30, 1].map((fixedLux) => (world.setSky({ fixedLux }), Math.round(lux(world, 1, 0, 0))))
  expect(shines).toEqual([0, 0, 100, 100])
})

test('a light without bit 1 does not light the world', () => {
  const world = dark()
  world.spawn({ light: { mask: 2 } })
  expect(lux(world, 1, 0, 0)).toBeCloseTo(0, 9)
})

test.each([
  [{ width: 2, height: 1 }, 0, 1],
  [{ width: 2, height: 0.002 }, 0, 1],
  [{ width: 0.5, height: 1.5 }, -90, 1.5],
  [
    {
      outline: [
        [-1, 0],
        [0.7, 0],
        [0, 0.9],
      ],
    },
    0,
    0.7,
  ],
])('the shadow of the block %j has the edge and the penumbra that geometry gives', (block, rotationDeg, reach) => {
  const world = dark()
  world.spawn({ position: { y: 9 }, light: { lumens: 1e5, sourceRadius: 0.2, range: 99 } })
  const open = (x) => (lux(world, x, -3, 5) * (x * x + 169.04)) / (x * x + 144.04)
  world.spawn({ position: { y: 3, rotationDeg }, block: { ...block, length: 1 } })
  const share = (x) => lux(world, x, -3, 0) / open(x)
  // Its widest corner is this far below the lamp, and the points 12 m.
  const below = block.outline ? 6 : rotationDeg ? 5.75 : 6 - block.height
  const edge = (reach * 12) / below
  const penumbra = (0.2 * (12 - below)) / below
  expect(share(edge)).toBeCloseTo(0.5, 1)
  expect(share(edge - 1.3 * penumbra)).toBeLessThan(0.01)
  expect(share(edge + 1.3 * penumbra)).toBeGreaterThan(0.99)
  expect(share(edge + 0.4 * penumbra)).toBeLessThan(0.85)
})

test('a caster does not shade a point inside itself', () => {
  const world = dark()
  world.spawn({ position: { x: 4, y: 0.5 }, light: {} })
  const open = lux(world, 0, 0.5, 0)
  world.spawn({ block: {}, capsule: {} })
  expect(lux(world, 0, 0.5, 0)).toBe(open)
  expect(lux(world, -1, 0.5, 0)).toBeCloseTo(0, 6)
})

test.each([
  ['capsule', { capsule: { height: 12, radius: 0.3 } }],
  ['block', { block: { height: 12, width: 0.6, length: 0.6 } }],
])("the sun's shadow of a %s is sharp at the foot, and half a degree soft farther off", (_, caster) => {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 30, sunAzimuthDeg: 180 })
  world.spawn(caster)
  const penumbraAt = (z) => {
    const [shade, sun] = [0, 5].map((x) => world.lightAt(x, 0.3, z).lux)
    expect(shade).toBeLessThan(sun / 4)
    const shares = along(0, 1, 2000).map((x) => (world.lightAt(x, 0.3, z).lux - shade) / (sun - shade))
    return shares.filter((share) => share > 0.001 && share < 0.999).length / 2000
  }
  expect(penumbraAt(-0.35)).toBeLessThan(0.04)
  expectWithin(penumbraAt(-15), (15 / Math.cos(Math.PI / 6)) * 0.0088, 0.2)
})
