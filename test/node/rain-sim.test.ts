import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin, mean, rowsOf } from '../support/numbers'

function rainyWorld(weather = {}, camera = {}) {
  const world = createWorld({ maxDrops: 20_000 })
  world.setWeather({ rainMmPerHour: 15, gustiness: 0, ...weather })
  world.setCamera(camera)
  return world
}

const dropsOf = (world) => rowsOf(world.components.drop)

/** Counts drops in a 4 x 3 grid over the part of the frame above the street line, between z = 0 and 1. */
function expectEvenRain(world) {
  const { x, y, height } = world.camera
  const bottom = Math.max(0, y - height / 2)
  const cells = new Array(12).fill(0)
  for (const drop of dropsOf(world)) {
    const column = Math.floor(((drop.x - x) / (2 * height) + 0.5) * 4)
    const row = Math.floor(((drop.y - bottom) / (y + height / 2 - bottom)) * 3)
    if (drop.z >= 0 && drop.z < height / 5 && column >= 0 && column < 4 && row >= 0 && row < 3)
      cells[row * 4 + column]++
  }
  const expected = mean(cells)
  expect(expected).toBeGreaterThan(60)
  for (const count of cells) expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected))
}

test.each(['perspective', 'oblique'])('the air is full before the first tick, and stays as full (%s)', (projection) => {
  const world = rainyWorld({}, { projection })
  const atFirst = world.stats.drops
  expectEvenRain(world)
  world.step(300)
  expectEvenRain(world)
  expectWithin(world.stats.drops, atFirst, 0.04)
})

test.each([
  ['in a gale', (world) => (world.setWeather({ windX: 25, windZ: -8 }), world.step(200))],
  ['after a teleport', (world) => world.setCamera({ x: 1e6 })],
  ['after zooming out', (world) => world.setCamera({ height: 17 })],
  ['while the camera rises', (world) => (world.setCamera({ y: 12 }, { over: 1 }), world.step(40))],
])('rain is even %s', (_, change) => {
  const world = rainyWorld()
  world.step()
  change(world)
  world.step()
  expectEvenRain(world)
})

test.each([2, 40])('at %i mm/h sizes follow Marshall and Palmer, and drops stand for all there are', (rate) => {
  const world = rainyWorld({ rainMmPerHour: rate })
  world.step(240)
  const drops = dropsOf(world)
  const slope = 4.1 * rate ** -0.21
  expectWithin(mean(drops.map((drop) => drop.diameterMm - 1)), 1 / slope, 0.04)
  const inBlock = drops.filter(({ x, y, z }) => Math.abs(x) < 10 && y < 5 && z > 0 && z < 4)
  expectWithin((inBlock.length * inBlock[0].crowd) / 400, (8000 / slope) * Math.exp(-slope), 0.08)
})

test('drops fall at their terminal speed and drift with the wind', () => {
  const world = rainyWorld({ windX: -5 })
  world.step(200)
  for (const drop of dropsOf(world).slice(0, 500)) {
    expectWithin(-drop.velocityY, 9.65 - 10.3 * Math.exp(-0.6 * drop.diameterMm), 0.002)
    expect(drop.velocityX).toBeLessThan(-2.5)
    expect(drop.velocityX).toBeGreaterThan(-5.6)
  }
})

test.each(['flat', 'dome'])(
  'a %s shelter keeps a dry column even at 10 ticks a second, and drops bounce on it',
  (shape) => {
    const world = createWorld({ tickRate: 10, maxDrops: 20_000 })
    world.setWeather({ rainMmPerHour: 60 })
    world.spawn({ position: { y: 3, z: 2 }, shelter: { shape, width: 4, length: 3, substance: 'metal' } })
    const isUnder = ({ x, y, z }) => y < 2.95 && y > 2 && Math.abs(x) < 1 && Math.abs(z - 2) < 0.6
    let rising = 0
    for (let tick = 0; tick < 40; tick++) {
      expect(dropsOf(world).filter(isUnder)).toEqual([])
      world.step()
      rising += dropsOf(world).filter((drop) => drop.velocityY > 0 && drop.y >= 3).length
    }
    expect(rising).toBeGreaterThan(200)
  },
)

test('a dry column leans with the wind', () => {
  const world = rainyWorld({ windX: 6 })
  world.spawn({ position: { y: 4, z: 2 }, shelter: { width: 3, length: 3 } })
  expect([0, 4].map((x) => world.rainAt(x, 0, 2))).toEqual([15, 0])
})

test('splashes throw droplets up and downwind, fewer on soil than on asphalt', () => {
  const [asphalt, soil] = ['asphalt', 'soil'].map((substance) => {
    const world = rainyWorld({ windX: 4 })
    world.set('ground', { wettable: { substance } })
    world.step(60)
    return rowsOf(world.components.droplet)
  })
  expect(Math.max(...asphalt.map(({ y }) => y))).toBeGreaterThan(0.08)
  expect(Math.min(...asphalt.map(({ y }) => y))).toBeGreaterThanOrEqual(0)
  expect(mean(asphalt.map(({ velocityX }) => velocityX))).toBeGreaterThan(1)
  expect(soil.length).toBeLessThan(asphalt.length * 0.85)
})

test('the air empties after the rain, and a budget is never passed', () => {
  const world = createWorld({ maxDrops: 300 })
  world.setWeather('downpour')
  const roof = world.spawn({ position: { y: 3, z: 2 }, shelter: { width: 20, length: 3 } })
  world.step(120)
  expect(Math.max(world.stats.drops, world.stats.droplets)).toBeLessThanOrEqual(300)
  expect(world.stats.overBudget).toBeGreaterThan(0)
  world.setWeather('clear')
  world.despawn(roof) // it would drip on
  world.step(240)
  expect(world.stats).toMatchObject({ drops: 0, droplets: 0 })
})
