import { expect, test } from 'vitest'
import { createWorld, restoreWorld } from 'wetlight'
import { errorOf } from '../support/errors'
import { expectWithin, mean, rowsOf } from '../support/numbers'

const G = 9.81
const RADIANS = Math.PI / 180

/** A plate let go at 45° in still air, whose unit of time is 0.1 s. `read` gives its state in the model's units. */
function dropPlate(inertia) {
  const half = 0.01 * inertia * G
  const speed = Math.sqrt(inertia * G * half)
  const world = createWorld()
  const airBody = { width: 2 * half, gramsPerM2: (1000 * inertia * Math.PI * 1.2 * half) / 2 }
  const plate = world.spawn({ position: { y: 5000, rotationDeg: 45 }, airBody })
  function read() {
    const { position, airBody } = world.get(plate)
    const angle = position.rotationDeg * RADIANS
    const [x, y] = [airBody.velocityX / speed, airBody.velocityY / speed]
    const [u, v] = [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)]
    return { u, v, spin: airBody.spinDegPerSecond * RADIANS * 0.1, angle, y: position.y / half }
  }
  return { world, read }
}

/** Over 1,000 units of time, once the start is forgotten. */
function longRun(inertia) {
  const { world, read } = dropPlate(inertia)
  world.step(1200)
  const first = read()
  const states = Array.from({ length: 6000 }, () => (world.step(), read()))
  const angles = states.map(({ angle }) => angle)
  return {
    sink: (first.y - states.at(-1).y) / 1000,
    netSpin: Math.abs(states.at(-1).angle - first.angle) / 1000,
    meanSpin: mean(states.map(({ spin }) => Math.abs(spin))),
    swing: Math.max(...angles) - Math.min(...angles),
  }
}

function breezy(weather, options) {
  const world = createWorld(options)
  world.setWeather({ gustiness: 0, ...weather })
  world.set('ground', { wettable: { waterMm: 0 } })
  return world
}

test("a plate follows the model's published path", () => {
  const { world, read } = dropPlate(1.1)
  world.step(30)
  const { u, v, spin, angle } = read()
  for (const [i, value] of [u, v, spin, angle].entries())
    expect(value).toBeCloseTo([0.76, -0.372, -0.054, -1.602][i], 2)
})

test('a light plate flutters, a heavier one tumbles, and a heavy one only rocks', () => {
  const [flutter, tumble, rock] = [1.1, 1.4, 3.5].map(longRun)
  expectWithin(flutter.sink, 0.585, 0.02)
  expect(flutter.netSpin).toBeLessThan(0.01)
  expect(flutter.swing).toBeGreaterThan(2)
  expectWithin(tumble.sink, 0.327, 0.02)
  expectWithin(tumble.meanSpin, 0.489, 0.02)
  expect(tumble.netSpin).toBeGreaterThan(0.8 * tumble.meanSpin)
  expect(rock.swing).toBeLessThan(Math.PI)
})

test.each([0.3, 1.1, 1.4, 2.2])('a plate of inertia %s gains no energy in ten minutes', { tags: 'slow' }, (inertia) => {
  const { world, read } = dropPlate(inertia)
  const energies = Array.from({ length: 6000 }, () => {
    world.step(6)
    const { u, v, spin, y } = read()
    const moving = (inertia * u * u + (inertia + 1) * v * v + ((inertia + 0.5) / 4) * spin * spin) / 2
    return { moving, total: moving + y }
  })
  expect(energies.filter(({ total }, i) => i > 0 && !(total < energies[i - 1].total))).toEqual([])
  expect(Math.max(...energies.map(({ moving }) => moving))).toBeLessThan(10)
})

test('bodies go with the wind of their height, each in its own eddy', () => {
  const world = breezy({ windX: 5 })
  const [low, high] = [2, 60].map((y) => world.spawn({ position: { y }, airBody: { preset: 'petal' } }))
  world.step(120)
  // By the log law, 5 m/s at 10 m is 6.54 at 60 m, and 3.5 on the way down from 2 m.
  expectWithin(world.get(high).position.x, 2 * 6.54, 0.05)
  expectWithin(world.get(low).position.x, 2 * 3.5, 0.08)

  world.setWeather({ gustiness: 0.3 })
  const flock = Array.from({ length: 400 }, () => world.spawn({ position: { y: 10 }, airBody: { preset: 'petal' } }))
  world.step(600)
  const speeds = flock.map((leaf) => world.get(leaf).airBody.velocityZ)
  // Across the wind, 1.92 times the friction velocity of 0.344 m/s. The lag and the gust of the moment blur it.
  expectWithin(Math.sqrt(mean(speeds.map((speed) => (speed - mean(speeds)) ** 2))), 1.92 * 0.344, 0.3)
})

test('a lying body lifts when drag beats friction, and a wet one holds on', () => {
  const lifts = (share, wetness) => {
    // Drag at 10 cm, where 0.207 of the wind blows, against the friction of 80 g/m².
    const threshold = Math.sqrt((createWorld().frictionAt(0, 0) * 0.08 * G) / (0.5 * 1.2 * 0.25)) / 0.207
    const world = breezy({ windX: share * threshold })
    const leaf = world.spawn({ position: { y: -1 }, airBody: { wetness } })
    world.step(2)
    expect(world.get(leaf).position.y).toBeLessThan(0.1)
    const { x } = world.get(leaf).position
    world.step(120)
    return world.get(leaf).position.x > x
  }
  expect([lifts(0.95, 0), lifts(1.05, 0), lifts(2, 1), lifts(5, 1)]).toEqual([false, true, false, true])
})

test('a body at rest can be moved or thrown, and one with a parent is held', () => {
  const world = breezy({})
  const [moved, thrown] = [0, 1].map(() => world.spawn({ airBody: {} }))
  const held = world.spawn({ parent: world.spawn({}), position: { y: 3 }, airBody: {} })
  world.step(5)
  expect(world.get(moved).airBody.mode).toBe('lying')
  world.move(moved, 0, 5, 0)
  world.set(thrown, { airBody: { velocityY: 3 } })
  world.step(2)
  expect(world.get(thrown).position.y).toBeGreaterThan(0.01)
  world.step(60)
  expect(world.get(moved).position.y).toBeLessThan(4.9)
  expect(world.get(held).position.y).toBe(3)
})

test("on water a body sails at 0.035 of the wind's speed, as far as the bank", () => {
  const world = breezy({ windX: 6 })
  world.spawn({ water: { kind: 'pond', shape: 'rectangle', ragged: 0, width: 12, length: 4, capacityMm: 500 } })
  const leaf = world.spawn({ position: { x: -3, y: 0.1 }, airBody: {} })
  world.step(120)
  const { position, airBody } = world.get(leaf)
  expect(airBody).toMatchObject({ mode: 'floating', wetness: 1 })
  world.step(600)
  expectWithin(world.get(leaf).position.x - position.x, 10 * 0.035 * 6, 1e-6)
  world.step(3600)
  expect(world.get(leaf).position.x).toBeCloseTo(6, 1)
})

test('on ice a body lies dry and still; it floats in the thaw, and stops when the water freezes again', () => {
  const world = breezy({ windX: 1, temperatureC: -2 })
  const pond = world.spawn({ water: { kind: 'pond', shape: 'rectangle', width: 40, length: 9, capacityMm: 500 } })
  const leaf = world.spawn({ position: { y: 0.1 }, airBody: {} })
  const drift = () => {
    world.step(120)
    const { x } = world.get(leaf).position
    world.step(120)
    return [world.get(leaf).airBody.mode, Number((world.get(leaf).position.x - x).toFixed(4))]
  }
  expect([...drift(), world.get(leaf).airBody.wetness < 0.01]).toEqual(['lying', 0, true])
  world.set(pond, { water: { iceMm: 0 } })
  expect(drift()).toEqual(['floating', 2 * 0.035])
  world.set(pond, { water: { iceMm: 5 } })
  expect(drift()).toEqual(['lying', 0])
})

test('rain wets a body but not one under a roof, and dry air dries it', () => {
  const world = breezy({ rainMmPerHour: 6, humidity: 0.95 }, { pace: 60, maxDrops: 0 })
  world.spawn({ position: { x: 10, y: 2 }, shelter: { width: 4, length: 4 } })
  const leaves = [0, 10].map((x) => world.spawn({ position: { x }, airBody: {} }))
  const wetness = () => leaves.map((leaf) => world.get(leaf).airBody.wetness)
  world.step(120)
  expect(wetness()).toEqual([1, 0])
  world.setWeather({ rainMmPerHour: 0, humidity: 0.3, temperatureC: 20 })
  world.step(120 * 60)
  expect(wetness()).toEqual([0, 0])
})

test('a gust travels with the air, and averages out along the street', () => {
  const world = createWorld()
  world.setWeather({ windX: 8, gustiness: 0.8 })
  const along = (from, count, apart) => Array.from({ length: count }, (_, i) => world.windAt(from + apart * i, 10, 0).x)
  const shapeFrom = (from) => along(from, 1792, 1).map((speed, _, all) => speed / all[0])
  const before = shapeFrom(0)
  const carried = Array.from({ length: 30 }, () => (world.step(), mean(along(0, 1792, 1)) / 60))
  const gap = (shape) => mean(shape.map((share, i) => Math.abs(share - before[i])))
  const downwind = carried.reduce((sum, way) => sum + way)
  expect(gap(shapeFrom(downwind))).toBeLessThan(0.5 * gap(shapeFrom(0)))
  expect(Math.max(...before) / Math.min(...before)).toBeGreaterThan(1.3)
})

test('a gale raises litter by itself, which no other machine need know of', () => {
  const blown = (windX, ground = {}, x = 0) => {
    const world = breezy({ windX, gustiness: 0.4 })
    world.set('ground', ground)
    world.setCamera({ x })
    world.spawn({ position: { y: 3 }, airBody: {} })
    world.step(480)
    return world
  }
  const gale = blown(18)
  expectWithin(gale.stats.litter, 100, 0.2)
  expect(blown(7).stats.litter).toBe(0)
  expect(blown(18, { ground: { litter: 0 } }).stats.litter).toBe(0)
  expect(blown(18, {}, 500).hash()).toBe(gale.hash())
  gale.setWeather({ windX: 0 })
  gale.step(400)
  expect(gale.stats.litter).toBe(0)
})

test.each([10, 60])(
  'a hurricane at %s Hz leaves every build of body finite, and a snapshot goes on alike',
  (tickRate) => {
    const world = createWorld({ tickRate, maxDrops: 200 })
    world.setWeather({ windX: 80, windZ: -80, gustiness: 1, rainMmPerHour: 300 })
    world.spawn({ foliage: {}, sprite: {} })
    for (const width of [0.005, 0.08, 2]) {
      for (const gramsPerM2 of [5, 80, 5000]) {
        world.spawn({ position: { y: 20 }, airBody: { width, gramsPerM2, velocityX: -500, spinDegPerSecond: 1e6 } })
      }
    }
    world.step(20 * tickRate)
    const rows = [...rowsOf(world.components.airBody), ...rowsOf(world.components.position)]
    expect(rows.flatMap(Object.values).filter((value) => !Number.isFinite(value))).toEqual([])
    expect(Math.max(...rowsOf(world.components.airBody).map(({ velocityY }) => Math.abs(velocityY)))).toBeLessThan(200)
    const copy = restoreWorld(world.snapshot())
    for (const each of [world, copy]) each.step(50)
    expect(copy.hash('all')).toBe(world.hash('all'))
  },
)

test('values past their ranges are refused by name', () => {
  const world = createWorld()
  expect(errorOf(() => world.spawn({ airBody: { gramsPerM2: 0 } })).path).toContain('airBody.gramsPerM2')
  expect(errorOf(() => world.spawn({ foliage: { part: 'twig' } })).path).toContain('foliage.part')
  expect(errorOf(() => world.setWeather({ windX: 81 })).path).toContain('windX')
})

test('flakes go faster in a gust than in the lull beside it, by as much as the wind does', () => {
  const world = createWorld()
  world.setWeather('snow')
  world.setWeather({ windX: 4, gustiness: 0.8, temperatureC: -10 })
  world.step(120)
  const flakes = rowsOf(world.components.drop)
    .filter(({ y }) => y > 3 && y < 4)
    .map(({ x, velocityX }) => ({ velocityX, wind: world.windAt(x, 3.5, 0).x }))
    .sort((a, b) => a.wind - b.wind)
  const gustOverLull = (name) =>
    mean(flakes.slice(-40).map((f) => f[name])) / mean(flakes.slice(0, 40).map((f) => f[name]))
  expect(gustOverLull('wind')).toBeGreaterThan(1.1)
  expectWithin(gustOverLull('velocityX'), gustOverLull('wind'), 0.04)
})
