import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { flakeSpeed, snowExtinction, snowShare, visibility } from 'wetlight/physics'
import { expectWithin, mean, rowsOf } from '../support/numbers'

function wintry(weather, options) {
  const world = createWorld({ maxDrops: 3000, ...options })
  world.setSky({ sunAltitudeDeg: -30, townLux: 0 })
  world.setWeather('snow')
  world.setWeather({ windX: 0, ...weather })
  return world
}

const isFlake = ({ meltsBelow }) => meltsBelow > 0

test('the formulas meet their check values', () => {
  for (const [celsius, humidity, share] of [
    [0, 1, 0.739],
    [2, 0.9, 0.293],
    [3, 0.5, 0.788],
  ]) {
    expect(snowShare(celsius, humidity)).toBeCloseTo(share, 2)
  }
  expect([snowShare(8, 0.9), snowShare(-5, 0.9)]).toEqual([0, 1])
  expect([2, 10].map((mm) => flakeSpeed(mm).toFixed(3))).toEqual(['0.894', '1.156'])
  expectWithin(visibility(snowExtinction(1)), 1020, 0.01)
})

test.each([10, 60])('flakes sink at about 1 m/s, wander, and never splash, at %i ticks a second', (tickRate) => {
  const world = wintry({ temperatureC: -6 }, { tickRate })
  world.step(2 * tickRate)
  const flakes = rowsOf(world.components.drop)
  expect(flakes.every(isFlake)).toBe(true)
  for (const { velocityY } of flakes) expect(Math.abs(velocityY + 1.02)).toBeLessThan(0.14)
  const before = new Map(flakes.map(({ meltsBelow, x }) => [meltsBelow, x]))
  world.step(tickRate / 10)
  const stayed = rowsOf(world.components.drop).filter(({ meltsBelow }) => before.has(meltsBelow))
  expectWithin(mean(stayed.map(({ meltsBelow, x }) => 10 * Math.abs(x - before.get(meltsBelow)))), 0.45 / 2, 0.15)
  expect(world.stats.droplets).toBe(0)
})

test('there is sleet near freezing, and flakes melt as they fall into warm air', () => {
  const sleet = rowsOf(wintry({ temperatureC: 1.4 }).components.drop)
  expectWithin(sleet.filter(isFlake).length / sleet.length, 0.5, 0.12)
  const world = wintry({ temperatureC: 8, lapseCPerKm: 2000 })
  world.step(400)
  const shareAt = (low, high) =>
    mean(
      rowsOf(world.components.drop)
        .filter(({ y }) => y > low && y < high)
        .map((drop) => Number(isFlake(drop))),
    )
  expect([shareAt(0, 1), shareAt(5.5, 7)]).toEqual([0, 1])
})

test('snow lies in the open and not under a roof, and melts into the balance', () => {
  const world = wintry({ temperatureC: -6 }, { pace: 3600, maxDrops: 0 })
  world.set('ground', { wettable: { snowMm: 0 } })
  world.spawn({ position: { x: 9, y: 2 }, shelter: { width: 4 } })
  world.step(121)
  expectWithin(world.groundAt(0, 0).snowMm, 3, 0.01)
  expect([world.groundAt(9, 0).snowMm, world.frictionAt(0, 0)]).toEqual([0, 0.25])
  world.setWeather({ rainMmPerHour: 0, temperatureC: 5 })
  world.step(120)
  const { snowMm, waterMm, soakedMm, gainedMm, evaporatedMm, drainedMm, runOffMm } = world.get('ground').wettable
  expectWithin(snowMm, 1, 0.03)
  expectWithin(snowMm + waterMm + soakedMm + evaporatedMm + drainedMm + runOffMm, gainedMm, 1e-9)
})

test('water is conserved through snowing, freezing and thawing, and friction follows', () => {
  const world = wintry({ temperatureC: 5, rainMmPerHour: 5 }, { pace: 3600, maxDrops: 0 })
  world.set('ground', { ground: { hollows: 0 }, wettable: { waterMm: 0 } })
  const puddle = world.spawn({ position: { x: 9 }, water: { waterMm: 20 } })
  const frictions = [
    {},
    { rainMmPerHour: 0, temperatureC: -5 },
    { rainMmPerHour: 2 },
    { rainMmPerHour: 0, temperatureC: 30, humidity: 0.2 },
  ].map((weather) => {
    world.setWeather(weather)
    world.step(240)
    const { snowMm, iceMm, waterMm, soakedMm, gainedMm, evaporatedMm, drainedMm, runOffMm } =
      world.get('ground').wettable
    expectWithin(snowMm + iceMm + waterMm + soakedMm + evaporatedMm + drainedMm + runOffMm, gainedMm, 1e-9)
    expect(world.get(puddle).water.iceMm > 5).toBe(world.weather.temperatureC < 0)
    return Number(world.frictionAt(0, 0).toFixed(2))
  })
  expect(frictions).toEqual([0.55, 0.1, 0.25, 0.85])
})

/** In mm of ice, with its conductivity of 2.2 W/(m K), its 917 kg/m³ and its 334 kJ/kg. */
const stefanMm = (frostC, days) => 1000 * Math.sqrt((2 * 2.2 * frostC * days * 86_400) / (917 * 334_000))

test.each([
  [10, 10, 86_400],
  [10, 10, 21_600],
  [30, 40, 86_400],
])("in %i degrees of frost for %i days, at a pace of %i, ice grows by Stefan's law", (frostC, days, pace) => {
  const world = wintry({ temperatureC: -frostC, rainMmPerHour: 0, humidity: 1 }, { pace, tickRate: 10, maxDrops: 0 })
  const pond = world.spawn({ water: { kind: 'pond', capacityMm: 3000, waterMm: 3000 } })
  const tub = world.spawn({
    wettable: { substance: 'glass', waterMm: 1000 },
    substance: { holdsMm: 1000, porosity: 0 },
  })
  world.step((days * 86_400 * 10) / pace)
  const thicknessMm = world.get(pond).water.iceMm / 0.917
  expect(thicknessMm).toBeLessThan(stefanMm(frostC, days))
  expectWithin(thicknessMm, stefanMm(frostC, days), 0.015)
  expectWithin(world.get(tub).wettable.iceMm, Math.min(1000, 0.917 * thicknessMm), 0.001)
})

test('frost grows on a clear, calm, damp night, and not under cloud, in wind or in dry air', () => {
  const frost = (weather) => {
    const world = wintry(
      { rainMmPerHour: 0, cloudCover: 0, temperatureC: 2, humidity: 0.92, ...weather },
      { pace: 3600, maxDrops: 0 },
    )
    const roof = world.spawn({ wettable: { substance: 'metal', waterMm: 0 } })
    world.step(480)
    return world.get(roof).wettable.iceMm
  }
  expect(frost({})).toBeGreaterThan(0.03)
  expect([{ cloudCover: 1 }, { windX: 6 }, { humidity: 0.4 }].map(frost)).toEqual([0, 0, 0])
})

function drifted(windX, wall = { block: { width: 0.3, height: 1.5, length: 6 } }) {
  const world = createWorld({ pace: 3600, maxDrops: 0 })
  world.setWeather({ rainMmPerHour: 3, temperatureC: -8, windX })
  world.spawn(wall)
  world.step()
  const gainAt = (x) => world.groundAt(x, 0).snowMm / world.groundAt(100, 0).snowMm
  return { world, gainAt }
}

test.each([7, -7])('in a wind of %d m/s snow drifts behind a wall, thins before it, and none is lost', (windX) => {
  const { gainAt } = drifted(windX)
  const lee = Math.sign(windX)
  expect(gainAt(lee)).toBeGreaterThan(2)
  expect(gainAt(-lee)).toBeLessThan(0.3)
  expect(gainAt(6 * lee)).toBe(1)
  const gains = Array.from({ length: 3000 }, (_, i) => gainAt(i / 100 - 15))
  expectWithin(gains.reduce((sum, gain) => sum + gain) / gains.length, 1, 0.01)
})

test('a drift outlasts its wind, and turns in a gale from the other side', () => {
  const { world, gainAt } = drifted(7)
  world.setWeather({ rainMmPerHour: 0, windX: -2 })
  world.step(300)
  expect(gainAt(1)).toBeGreaterThan(2)
  world.setWeather({ windX: -15 })
  world.step(300)
  expect(gainAt(-1)).toBeGreaterThan(2)
})

test('a solid sprite is a wall; still air, a tuft and what hangs in the air make no drift', () => {
  expect(drifted(7, { sprite: { width: 0.3, height: 1.5 }, wettable: { stopsRain: true } }).gainAt(1)).toBeGreaterThan(
    2,
  )
  expect(drifted(0).gainAt(1)).toBe(1)
  expect(drifted(7, { block: { height: 0.2 } }).gainAt(0.7)).toBe(1)
  expect(drifted(7, { position: { y: 2 }, block: {} }).gainAt(1)).toBe(1)
})

test('snow settles under what is lower than a metre, and not under what is higher', () => {
  const under = (y) => drifted(0, { position: { y }, shelter: { width: 3, length: 3 } }).gainAt(0)
  expectWithin(under(0.4), 1, 0.01)
  expect(under(1.1)).toBe(0)
})

test('meltwater fills a puddle and the hollows as the same rain would', () => {
  // At 10 °C, 0.2 mm/h for each degree melts 2 mm/h.
  const [thaw, rain] = [
    [100, 0],
    [0, 2],
  ].map(([snowMm, rainMmPerHour]) => {
    const world = wintry({ temperatureC: 10, rainMmPerHour }, { pace: 3600, maxDrops: 0 })
    world.set('ground', { wettable: { snowMm, waterMm: 0, pooledMm: 0 } })
    const puddle = world.spawn({ water: { waterMm: 0 } })
    world.step(121)
    return [world.get(puddle).water.waterMm, world.get('ground').wettable.pooledMm]
  })
  expect(Math.min(...rain)).toBeGreaterThan(3)
  thaw.forEach((mm, i) => expectWithin(mm, rain[i], 0.02))
})
