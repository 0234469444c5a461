import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin } from '../support/numbers'

function darkWorld(...entities) {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  for (const entity of entities) world.spawn(entity)
  return world
}

test('a bulb follows the inverse square, and ends at its range', () => {
  const world = darkWorld({ position: { y: 5 }, light: { lumens: 4000 * Math.PI, kelvin: 2000, range: 20 } })
  expectWithin(world.lightAt(2, 5, 0).lux, 250, 0.002)
  expectWithin(world.lightAt(0, 5, 10).lux, 10, 0.002)
  expect(world.lightAt(20, 5, 0).lux).toBeLessThan(0.001)
})

test.each([
  { shape: 'point' },
  { shape: 'cone', coneDeg: 40, softness: 0.1 },
  { shape: 'cone', coneDeg: 150, softness: 1, spill: 0.3, aimX: 1, aimY: 2, aimZ: -1 },
  { shape: 'area', width: 1, height: 1.5 },
])('%j emits its lumens in total', (light) => {
  const world = darkWorld({ light: { ...light, lumens: 50_000, range: 100 } })
  const [points, radius] = [20_000, 20]
  let lumens = 0
  for (let i = 0; i < points; i++) {
    const y = 1 - (2 * i + 1) / points
    const [ring, turn] = [Math.sqrt(1 - y * y), i * 2.399963229728653]
    const { lux } = world.lightAt(radius * ring * Math.cos(turn), radius * y, radius * ring * Math.sin(turn))
    lumens += (lux * 4 * Math.PI * radius * radius) / points
  }
  expectWithin(lumens, 50_000, 0.005)
})

test('a cone aims down and a window at the eye, and both turn with their entity', () => {
  const isLit = (entity, ...point) => darkWorld(entity).lightAt(...point).lux > 1
  expect([-2, 2].map((y) => isLit({ light: { shape: 'cone' } }, 0, y, 0))).toEqual([true, false])
  expect([-2, 2].map((z) => isLit({ light: { shape: 'area' } }, 0, 0, z))).toEqual([false, true])
  expect([-2, 2].map((x) => isLit({ position: { rotationDeg: 90 }, light: { shape: 'cone' } }, x, 0, 0))).toEqual([
    false,
    true,
  ])
})

test("a capsule's shadow has the edge and the penumbra that geometry gives", () => {
  const lamp = { position: { y: 1 }, light: { lumens: 1e5, sourceRadius: 0.2, range: 30 } }
  const [open, shaded] = [darkWorld(lamp), darkWorld(lamp, { position: { x: 4 }, capsule: { height: 2, radius: 0.3 } })]
  const share = (z) => shaded.lightAt(8, 1, z).lux / open.lightAt(8, 1, z).lux
  // Twice as far as the caster, its edge is at 0.6 m, and the source's radius blurs that by 0.2 m either way.
  expect(share(0.38)).toBeLessThan(0.001)
  expect(share(0.6)).toBeCloseTo(0.5, 1)
  expect(share(0.82)).toBe(1)
  expect(shaded.lightAt(4, 1, 0).lux).toBe(open.lightAt(4, 1, 0).lux) // it does not shade itself
})

test('the order in which lights moved leaves no trace in their sum', () => {
  const lamps = Array.from({ length: 30 }, (_, i) => ({
    position: { x: i * 0.7 - 10, y: 3 },
    light: { lumens: 100 + i / 7 },
  }))
  const [still, stirred] = [darkWorld(...lamps), darkWorld(...lamps)]
  for (const [i, handle] of [...stirred.query('light').entries()].reverse()) {
    stirred.move(handle, 5000, 0, 0)
    stirred.step()
    stirred.move(handle, lamps[i].position.x, 3, 0)
  }
  expect(stirred.lightAt(1, 0, 1).lux).toBe(still.lightAt(1, 0, 1).lux)
})
