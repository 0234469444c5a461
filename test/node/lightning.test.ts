import { expect, test } from 'vitest'
import { createWorld, restoreWorld } from 'wetlight'
import { errorOf } from '../support/errors'
import { expectWithin, mean } from '../support/numbers'

function heard(world, type) {
  const events = []
  world.on(type, (event) => events.push(event))
  return events
}

function strikesIn(minutes, weather, prepare = () => {}, seed = 'storm') {
  const world = createWorld({ seed, tickRate: 10, maxDrops: 0 })
  world.setWeather('thunderstorm')
  world.setWeather(weather)
  prepare(world)
  const strikes = heard(world, 'lightning')
  world.step(600 * minutes)
  return strikes
}

test('a thunderstorm strikes several times a minute, one in four to the ground, and a drizzle never', () => {
  const strikes = strikesIn(40, {})
  expectWithin(strikes.length / 40, 8, 0.2)
  expectWithin(mean(strikes.map(({ reachesGround }) => Number(reachesGround))), 0.25, 0.25)
  expect(strikesIn(20, { rainMmPerHour: 1 })).toEqual([])
})

test('it strikes alike for one seed, wherever the camera is', () => {
  const ticks = (...more) => strikesIn(2, {}, ...more).map(({ tick }) => tick)
  expect(ticks((world) => world.setCamera({ x: 900 }))).toEqual(ticks())
  expect(ticks(undefined, 'other')).not.toEqual(ticks())
})

test('a storm cell strikes more often, and near itself', () => {
  const cell = (world) => world.spawn({ position: { x: 5000 }, cloud: { rainMmPerHour: 40, width: 100 } })
  const strikes = strikesIn(10, { rainMmPerHour: 0 }, cell)
  expectWithin(strikes.length / 10, 16, 0.25)
  for (const { x } of strikes) expect(Math.abs(x - 5000)).toBeLessThanOrEqual(50)
})

test('thunder from 686 m comes 2 s later at 20 °C, from where it struck, and a snapshot keeps it', () => {
  const world = createWorld()
  world.setWeather({ temperatureC: 20 })
  world.possess(world.spawn({ position: { x: 7 } }))
  const strikes = heard(world, 'lightning')
  world.strike({ x: 7, z: -686 })
  world.step(60)
  world.setCamera({ x: 3000 })
  const restored = restoreWorld(world.snapshot())
  const thunders = heard(restored, 'thunder')
  restored.step(200)
  expect(strikes).toEqual([{ tick: 1, distance: 686, x: 7, z: -686, reachesGround: true }])
  expect(thunders).toEqual([{ tick: 121, strikeTick: 1, distance: 686, x: 7, z: -686 }])
})

test('a bad strike and an unknown event are refused by name', () => {
  expect(errorOf(() => createWorld().strike({ z: NaN })).path).toBe('strike.z')
  expect(errorOf(() => createWorld().on('thundre', () => {})).message).toMatch(/"thunder"/)
})

test.each([{ windX: 80, windZ: -80, gustiness: 1 }, { temperatureC: -60 }, { rainMmPerHour: 300, temperatureC: 1 }])(
  'a storm with %j keeps every drop finite',
  (weather) => {
    const world = createWorld({ maxDrops: 1000 })
    world.setWeather('thunderstorm')
    world.setWeather(weather)
    world.step(120)
    const { count, x, y, crowd } = world.components.drop
    expect(count).toBeGreaterThan(300)
    for (const column of [x, y, crowd]) expect(column.slice(0, count).every(Number.isFinite)).toBe(true)
  },
)
