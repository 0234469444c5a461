// Fog, and the closed forms against numerical integration.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { luxAlong } from '../../src/physics/glow'
import { faceOnLux } from '../../src/physics/light'
import { bankDepth } from '../../src/queries/fog'
import { stateOf } from '../../src/world/surface'
import { errorOf } from '../support/errors'
import { expectWithin, mean } from '../support/numbers'

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000)
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 })

/** The integral of a function of place along a way, by 4,000 midpoints. */
function integrate({ x, y, z, alongX, alongY, alongZ }, valueAt) {
  const at = (share) => valueAt(x + alongX * share, y + alongY * share, z + alongZ * share)
  return mean(Array.from({ length: 4000 }, (_, i) => at((i + 0.5) / 4000))) * Math.hypot(alongX, alongY, alongZ)
}

function clearWorld() {
  const world = createWorld()
  world.setWeather({ hazeVisibility: 1e9 })
  return world
}

test('a bank lies past its edge, eases in, leans with height and ends at a soft top', () => {
  const world = clearWorld()
  world.spawn({ position: { x: 10 }, fog: { visibility: 20, hasEdge: true, ease: 4, lean: 2, top: 3, softness: 1 } })
  const density = (...point) => Number((20 / world.visibilityAt(...point)).toFixed(4))
  expect([9, 11, 14, 99].map((x) => density(x, 0, 0))).toEqual([0, 0.25, 1, 1])
  expect(density(14, 1, 0)).toBe(0.5)
  expect([2, 2.5, 3].map((y) => density(99, y, 0))).toEqual([1, 0.5, 0])
})

test('a bank can face away from the eye, and follows the ground', () => {
  const world = clearWorld()
  world.set('ground', {
    ground: {
      profile: [
        [0, 0],
        [10, 5],
      ],
    },
  })
  world.spawn({ position: { z: -5 }, fog: { hasEdge: true, edgeDeg: 90, ease: 1, top: 1 } })
  const isIn = (...point) => world.visibilityAt(...point) < 50
  expect([isIn(0, 0.2, -7), isIn(0, 0.2, -4), isIn(10, 5.2, -7), isIn(0, 5.2, -7)]).toEqual([true, false, true, false])
})

test('extinctions add, and a ninth bank is refused', () => {
  const world = clearWorld()
  for (let i = 0; i < 8; i++) world.spawn({ fog: { visibility: 80 } })
  expectWithin(world.visibilityAt(0, 1, 0), 10, 1e-6)
  expect(errorOf(() => world.spawn({ fog: {} }))).toMatchObject({ code: 'too-large', path: 'spawn.fog' })
})

test("the optical depth through any bank equals the integral of visibilityAt's extinction", () => {
  const fog = fc.record({
    hasEdge: fc.boolean(),
    edgeDeg: between(-180, 180),
    ease: between(0.1, 9),
    lean: between(-3, 3),
    top: between(0.5, 6),
    softness: between(0.05, 4),
  })
  const [place, rise] = [between(-12, 12), fc.oneof(between(-3, 3), fc.constant(0))]
  check(
    fog,
    fc.record({ x: place, y: between(3, 5), z: place, alongX: place, alongY: rise, alongZ: place }),
    (fog, way) => {
      const world = clearWorld()
      world.spawn({ fog })
      const sum = integrate(way, (...point) => 3.912 / world.visibilityAt(...point))
      expect(Math.abs(bankDepth(stateOf(world), way) - sum)).toBeLessThan(0.002 * sum + 1e-5)
    },
  )
})

function glowError(light, way) {
  const world = createWorld()
  const handle = world.spawn({ light })
  world.step()
  const source = stateOf(world).stage.lights.byHandle.get(handle)
  const sum = integrate(way, (...point) => faceOnLux(source, ...point))
  return { error: Math.abs(luxAlong(source, way) - sum), sum }
}

const SIGHT = fc.record({
  x: between(-6, 6),
  y: between(-6, 6),
  z: between(-15, 2),
  alongX: between(-2, 2),
  alongY: between(-2, 2),
  alongZ: between(3, 30),
})

test.each(['physical', 'smooth'])("a bulb's glow equals its %s falloff summed along the way", (falloff) => {
  check(between(3, 14), between(0.05, 1), SIGHT, (range, sourceRadius, way) => {
    const { error, sum } = glowError({ falloff, range, sourceRadius }, way)
    expect(error).toBeLessThan(0.005 * sum + 1e-6)
  })
})

test("a cone's glow is within 10 % of its sum, or 1 % of that through the middle of its beam", () => {
  check(between(30, 160), between(0.3, 1), SIGHT, (coneDeg, softness, way) => {
    const light = { shape: 'cone', coneDeg, softness }
    const { error, sum } = glowError(light, way)
    const middle = glowError(light, {
      x: 0,
      y: -Math.hypot(way.x, way.y, 0.3),
      z: -15,
      alongX: 0,
      alongY: 0,
      alongZ: 30,
    }).sum
    expect(error).toBeLessThan(0.1 * sum + 0.01 * middle + 1e-6)
  })
})

test('the thickest fog keeps light finite, and dims a lamp', () => {
  const world = clearWorld()
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  world.spawn({ position: { y: 2 }, light: {} })
  const clear = world.lightAt(5, 1, 0).lux
  world.spawn({ fog: { visibility: 0.5, top: 100_000, softness: 0.001, hasEdge: true, ease: 0.001 } })
  expect(world.lightAt(5, 1, 0).lux).toBeLessThan(clear / 10)
  expect(world.lightAt(5, 1, 0).lux).toBeGreaterThan(0)
  expect(Number.isFinite(world.lightAt(0, 2, 0).lux)).toBe(true)
})

test('fog outside does not dim a lamp indoors, and a bank spreads the sun rather than losing it', () => {
  const world = clearWorld()
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  world.spawn({ shelter: { shape: 'indoor', width: 9, length: 4, height: 3 } })
  world.spawn({ position: { y: 2 }, light: {} })
  const indoors = world.lightAt(3, 1, 0).lux
  world.spawn({ fog: { visibility: 20 } })
  expectWithin(world.lightAt(3, 1, 0).lux, indoors, 1e-6)
  world.setSky({ sunAltitudeDeg: 90 })
  world.spawn({ position: { x: 30, y: 1 }, block: { width: 4, length: 4 } })
  expect(world.lightAt(50, 0, 0).lux).toBeGreaterThan(0.55 * world.sky.lux)
  expectWithin(world.lightAt(30, 0, 0).lux, world.lightAt(50, 0, 0).lux, 0.01)
})
