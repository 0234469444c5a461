import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin, mean } from '../support/numbers'

test('a new world has level asphalt, a dusk sky, and dry, calm, clear weather', () => {
  const world = createWorld()
  expect(world.weather).toMatchObject({ rainMmPerHour: 0, windX: 0, cloudCover: 0 })
  expect(world.get('ground').wettable).toMatchObject({ substance: 'asphalt', waterMm: 0 })
  expect(world.sky.sunAltitudeDeg).toBe(-3)
  expectWithin(world.visibilityAt(0, 1, 0), 20_000, 1e-9)
})

test('presets rain harder and see less far, in order', () => {
  const world = createWorld()
  const seen = ['clear', 'drizzle', 'rain', 'downpour'].map((preset) => {
    world.setWeather(preset)
    return [world.rainAt(0, 1, 0), world.visibilityAt(0, 1, 0)]
  })
  expect(seen.map(([rain]) => rain)).toEqual([0, 1, 6, 15])
  for (let i = 1; i < 4; i++) expect(seen[i][1]).toBeLessThan(seen[i - 1][1])
})

test('gusts vary the wind about its mean by what gustiness says', () => {
  const world = createWorld({ tickRate: 10 })
  world.setWeather({ windX: 8, gustiness: 0.5 })
  const speeds = Array.from({ length: 30_000 }, () => (world.step(), world.windAt(0, 10, 0).x))
  expectWithin(mean(speeds), 8, 0.04)
  expectWithin(Math.sqrt(mean(speeds.map((speed) => (speed - 8) ** 2))), 2, 0.1)
})

test('the wind slows toward the ground by the log law', () => {
  const world = createWorld()
  world.setWeather({ windX: 5, gustiness: 0 })
  expectWithin(world.windAt(0, 2, 0).x, 3.61, 0.003)
  expect(world.windAt(0, 0, 0).x).toBe(0)
})

test("the sky's light follows the sun down to the town's glow", () => {
  const world = createWorld()
  const luxAt = (sunAltitudeDeg) => (world.setSky({ sunAltitudeDeg }), world.sky.lux)
  expectWithin(luxAt(90), 123_800, 0.002)
  expectWithin(luxAt(0), 757 + 2, 0.002)
  expectWithin(luxAt(-6), 2.99 + 2, 0.002)
  expectWithin(luxAt(-40), 2, 0.002)
})

test('full cloud takes the beam and leaves a grey day', () => {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 30 })
  world.setWeather('overcast')
  world.spawn({ capsule: { height: 9, radius: 4 }, position: { z: 6 } })
  expectWithin(world.sky.lux, 51_260 / (1 + 0.1125 * 27), 0.002)
  expect(world.lightAt(0, 0, 0).lux).toBe(world.sky.lux)
})

test('with a date, the sun moves by world time', () => {
  const world = createWorld({ pace: 3600 })
  world.setSky({ utc: '2000-01-01T11:00+01:00', latitudeDeg: 0, longitudeDeg: 0 })
  world.step(120)
  expect(world.sky.utc).toBe('2000-01-01T12:00:00.000Z')
  expect(world.sky.sunAltitudeDeg).toBeCloseTo(66.95, 1)
})
