import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin } from '../support/numbers'

/** A game second is a world minute. At night nothing is warmer than the air. */
function slowWorld(weather, pace = 60) {
  const world = createWorld({ pace, maxDrops: 0 })
  world.setSky({ sunAltitudeDeg: -30, townLux: 0 })
  world.setWeather(weather)
  return world
}

const minutes = (world, count) => world.step((count * 60 * 60) / world.pace)

test('in saturated air, every millimetre of rain is in the film or the pores', () => {
  const world = slowWorld({ rainMmPerHour: 6, humidity: 1 })
  const slab = world.spawn({ wettable: { substance: 'concrete', waterMm: 0 } })
  minutes(world, 10)
  const { waterMm, soakedMm } = world.get(slab).wettable
  expectWithin(waterMm + soakedMm, 1, 1e-6)
  expectWithin(soakedMm, 1 / 6, 1e-6) // concrete soaks 1 mm/h
})

test('each substance holds only so much', () => {
  const world = slowWorld({ rainMmPerHour: 30, humidity: 1 })
  const things = ['glass', 'brick'].map((substance) => world.spawn({ wettable: { substance, waterMm: 0 } }))
  minutes(world, 60)
  expect(things.map((thing) => world.get(thing).wettable)).toMatchObject([
    { waterMm: 0.2, soakedMm: 0 },
    { waterMm: 2, soakedMm: 1.2 },
  ])
})

test.each([60, 3600])("a film dries at Penman's rate at a pace of %i", (pace) => {
  const world = slowWorld({ temperatureC: 20, humidity: 0.5, windX: 2 / 0.72295 }, pace) // 2 m/s at 2 m
  const pane = world.spawn({ wettable: { substance: 'glass', waterMm: 0.2 } })
  minutes(world, 30)
  expectWithin(0.2 - world.get(pane).wettable.waterMm, 4.75 / 48, 0.003)
})

test('a wall gets less than the ground, more in a wind that drives at it, and nothing under a roof', () => {
  function wallAfterRain(windZ, roofed) {
    const world = slowWorld({ rainMmPerHour: 6, humidity: 1, windZ, gustiness: 0 })
    const wall = world.spawn({ sprite: { height: 2 }, wettable: { substance: 'brick', waterMm: 0 } })
    if (roofed) world.spawn({ position: { y: 2.5 }, shelter: {} })
    minutes(world, 10)
    const { waterMm, soakedMm } = world.get(wall).wettable
    return waterMm + soakedMm
  }
  expect(wallAfterRain(0)).toBeGreaterThan(0)
  expect(wallAfterRain(-6)).toBeGreaterThan(3 * wallAfterRain(0))
  expect(wallAfterRain(-6)).toBeLessThan(1)
  expect(wallAfterRain(0, true)).toBe(0)
})

test("wetness that is not given starts in balance with the weather of the entity's first tick", () => {
  const world = slowWorld('clear')
  const before = world.spawn({ water: {} })
  world.setWeather('rain')
  world.step()
  world.setWeather('clear')
  const after = world.spawn({ water: {} })
  world.step()
  expect(world.get(before).water.waterMm).toBeCloseTo(20, 2)
  expect(world.get('ground').wettable.waterMm).toBeCloseTo(1, 2)
  expect(world.get(after).water.waterMm).toBe(0)
})

test('a puddle gathers three times its rain, and outlasts the wet road', () => {
  const world = slowWorld({ rainMmPerHour: 6, humidity: 1 }, 3600)
  const puddle = world.spawn({ water: { waterMm: 0 } })
  minutes(world, 60)
  expectWithin(world.get(puddle).water.waterMm, 3 * 6 - 0.5, 1e-6)
  world.setWeather('clear')
  minutes(world, 8 * 60)
  expect(world.get('ground').wettable).toMatchObject({ waterMm: 0, soakedMm: 0 })
  expect(world.get(puddle).water.waterMm).toBeGreaterThan(10)
})

test('in a large level, things that take turns still get all their rain', () => {
  const world = slowWorld({ rainMmPerHour: 6, humidity: 1 })
  const slabs = Array.from({ length: 1000 }, (_, x) => world.spawn({ position: { x }, wettable: { waterMm: 0 } }))
  minutes(world, 10)
  for (const slab of slabs) {
    const { waterMm, soakedMm } = world.get(slab).wettable
    expectWithin(waterMm + soakedMm, 1, 0.015) // at most 8 of 600 ticks behind
  }
})

test.each([
  ['steps out from a roof', (world, isOut) => world.move('hero', isOut ? 9 : 0, 0, 0)],
  ['loses its roof', (world, isOut) => world.move('roof', isOut ? 9 : 0, 3, 0)],
])('among 10,000 wettables, a character that %s for half a second gains that much of a downpour', (_, expose) => {
  const world = slowWorld({ rainMmPerHour: 15 }, 1)
  for (let i = 0; i < 10_000; i++) world.spawn({ position: { x: 1000 + i }, wettable: {} })
  world.spawn({ name: 'roof', position: { y: 3 }, shelter: {} })
  world.spawn({ name: 'hero', sprite: {}, wettable: { preset: 'character', waterMm: 0 } })
  // The second time is at another point of the level's 79 turns.
  for (const times of [1, 2]) {
    world.step(10)
    expose(world, true)
    world.step(30)
    expose(world, false)
    expectWithin(world.get('hero').wettable.gainedMm, (times * 15 * 70 * 0.5) / 3600, 1e-9)
  }
})
