// The sky through days and years, the climates, and the eye.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { sunAndMoon } from 'wetlight/physics'
import { limitingMagnitude, starsBrighterThan } from '../../src/physics/night'
import { rainbowRadiusDeg } from '../../src/physics/rainbow'
import { stateOf } from '../../src/world/surface'
import { errorOf } from '../support/errors'
import { expectWithin, mean } from '../support/numbers'

function worldUnder(sky, weather = {}, options = {}) {
  const world = createWorld({ maxDrops: 0, ...options })
  world.setSky(sky)
  world.setWeather(weather)
  return world
}

const adapted = (world) => (world.stats.drops, stateOf(world).eye.adaptedLux)

test.each([90, -90])('at latitude %i the sun circles at its declination, with no jump at midnight', (latitudeDeg) => {
  const start = Date.parse('2024-06-20T12:00:00Z')
  const day = Array.from({ length: 1441 }, (_, minute) => sunAndMoon(start + minute * 60_000, latitudeDeg, 0))
  day.forEach((now, i) => {
    expect(now.sunAltitudeDeg).toBeCloseTo(Math.sign(latitudeDeg) * 23.44, 1)
    if (i === 0) return
    const turn = ((now.sunAzimuthDeg - day[i - 1].sunAzimuthDeg + 540) % 360) - 180
    expect(Math.abs(turn)).toBeCloseTo(0.25, 2)
    expect(Math.abs(now.moonAltitudeDeg - day[i - 1].moonAltitudeDeg)).toBeLessThan(0.01)
  })
})

test.each([
  [{ latitudeDeg: 95 }, 'sky.latitudeDeg'],
  [{ utc: '2023-02-29T12:00:00Z' }, 'sky.utc'],
])('the sky %j is refused by name', (sky, path) => {
  expect(errorOf(() => createWorld().setSky(sky)).path).toBe(path)
})

test('stars and the rainbow meet their check values', () => {
  ;[49, 172, 511, 1600, 4968].forEach((count, i) => expectWithin(starsBrighterThan(i + 2), count, 0.1))
  const nits = (perArcsecond) => 108_000 * 10 ** (-0.4 * perArcsecond)
  expect([22, 21, 18].map((b) => limitingMagnitude(nits(b)).toFixed(2))).toEqual(['6.62', '6.12', '3.97'])
  expect([1, 2].map((j) => rainbowRadiusDeg(1.331, j).toFixed(2))).toEqual(['42.37', '50.37'])
})

test('a high full moon gives about a quarter of a lux, and casts shadows', () => {
  const world = worldUnder({ utc: '2024-12-15T00:00:00Z', latitudeDeg: 28, townLux: 0 })
  expect(world.sky.moonAltitudeDeg).toBeGreaterThan(80)
  expectWithin(world.sky.lux, 0.25, 0.15)
  world.spawn({ position: { y: 1 }, block: { width: 3, length: 3 } })
  expect(world.lightAt(0, 0, 0).lux).toBeLessThan(world.lightAt(9, 0, 0).lux / 5)
})

test.each([
  ['full cloud', { cloudCover: 1 }],
  ['deep fog', { hazeVisibility: 25 }],
])('%s casts no hard shadow, and leaves a grey day', (_, weather) => {
  const world = worldUnder({ sunAltitudeDeg: 60 }, weather)
  world.spawn({ position: { y: 1 }, block: { width: 5, length: 5 } })
  expectWithin(world.lightAt(0, 0, 0).lux, world.lightAt(20, 0, 0).lux, 0.001)
  expect(world.sky.lux).toBeGreaterThan(15_000)
  expect(world.sky.lux).toBeLessThan(60_000)
})

test.each([0.25, 0.6])(
  'a cover of %f shades that share of the ground, and the shadows drift with the wind',
  (cloudCover) => {
    const world = worldUnder({ sunAltitudeDeg: 80 }, { cloudCover, windX: 6, gustiness: 0 })
    const luxes = Array.from({ length: 4000 }, (_, i) => world.lightAt((i % 80) * 41, 0, Math.floor(i / 80) * 43).lux)
    const [shade, sun] = [Math.min(...luxes), Math.max(...luxes)]
    expect(Math.abs(mean(luxes.map((lux) => (sun - lux) / (sun - shade))) - cloudCover)).toBeLessThan(0.06)
    world.step(120)
    luxes.slice(0, 80).forEach((lux, i) => expectWithin(world.lightAt(i * 41 + 12, 0, 0).lux, lux, 1e-6))
  },
)

test('a game can give the sky outright', () => {
  const world = worldUnder({ sunAltitudeDeg: 45, fixedLux: 300 })
  expect([world.sky.lux, world.lightAt(0, 0, 0).lux]).toEqual([300, 300])
})

test('the temperate climate rains about a fifth of the time, now and then from an open sky, and is warmer by day', () => {
  const world = worldUnder({ utc: '2024-01-01T00:00:00Z' }, { climate: 'temperate' }, { pace: 36_000, tickRate: 10 })
  const hours = Array.from({ length: 2 * 8760 }, () => (world.step(), { ...world.weather }))
  const rainy = hours.filter(({ rainMmPerHour }) => rainMmPerHour > 0.1)
  expectWithin(rainy.length / hours.length, 0.2, 0.2)
  expect(rainy.filter(({ cloudCover }) => cloudCover < 0.5).length).toBeGreaterThan(50)
  const meanC = (keep) => mean(hours.filter((_, i) => keep(i + 1)).map(({ temperatureC }) => temperatureC))
  expect(meanC((hour) => hour % 24 === 15) - meanC((hour) => hour % 24 === 3)).toBeGreaterThan(4)
  expect(meanC((hour) => hour > 4400 && hour < 5200) - meanC((hour) => hour < 800)).toBeGreaterThan(10)
})

test('a climate follows its seed, and not the pace', () => {
  const after = (seed, pace, ticks) => {
    const world = worldUnder({}, { climate: 'tropical' }, { seed, pace })
    world.step(ticks)
    return world.weather.temperatureC
  }
  expect(after('a', 60_000, 10)).toBeCloseTo(after('a', 6000, 100), 6)
  expect(after('b', 60_000, 10)).not.toBeCloseTo(after('a', 60_000, 10), 2)
})

test('the eye adapts four times more slowly toward the dark', () => {
  const ticksToCross = (from, to) => {
    const world = worldUnder({ fixedLux: from })
    world.step()
    world.setSky({ fixedLux: to })
    world.step(20) // every probe has been read again
    const gap = Math.log(to / adapted(world))
    let ticks = 0
    for (; Math.log(to / adapted(world)) / gap > 0.5; ticks++) world.step()
    return ticks
  }
  expectWithin(ticksToCross(10_000, 100) / ticksToCross(100, 10_000), 4, 0.05)
})

test('one distant bulb leaves the night dark, a lit pavement sets the level, and glow in fog counts', () => {
  const level = (lamps, light, weather) => {
    const world = worldUnder({ sunAltitudeDeg: -30 }, weather)
    for (const x of lamps)
      world.spawn({
        position: { x, y: 4, z: light.z ?? 1.5 },
        light: { lumens: light.lumens, range: light.range ?? 12 },
      })
    return adapted(world)
  }
  expect(level([0], { lumens: 800, z: -20 })).toBe(15)
  const street = level([-6, 0, 6], { lumens: 6000 })
  expect(street).toBeGreaterThan(50)
  expect(street).toBeLessThan(300)
  // These light no probe, only the air before them.
  const high = { lumens: 20_000, z: 6, range: 4 }
  expect(level([-2, 0, 2], high)).toBeLessThan(level([-2, 0, 2], high, { hazeVisibility: 20 }) / 3)
})
