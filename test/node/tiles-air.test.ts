// Drops, wind, leaves and sound among tiles.
import { describe, expect, test } from 'vitest'
import { createMixer } from 'wetlight/audio'
import { stateOf } from '../../src/world/surface'
import { CAVE, KINDS, levelOf } from '../support/levels'
import { rowsOf } from '../support/numbers'

const RAIN = { rainMmPerHour: 30, temperatureC: 15 }
const DROPS = { maxDrops: 1500 }
const HILL = [
  '..===...........',
  '................',
  '........../#####',
  '........./#....#',
  '......../##....#',
  '#####.##########',
]

/** Each row of a pool, in each of so many ticks. */
function watch(world, pool, ticks) {
  return Array.from({ length: ticks }, () => (world.step(), rowsOf(world.components[pool]))).flat()
}

describe('drops', () => {
  test.each([
    ['rain', RAIN],
    ['driven rain', { ...RAIN, windX: 15, gustiness: 0.4 }],
    ['driven snow', { rainMmPerHour: 4, temperatureC: -5, windX: -8, gustiness: 0.4 }],
  ])('of %s are never in rock or in a sealed cave', (_, weather) => {
    const world = levelOf(HILL, weather, DROPS)
    const drops = watch(world, 'drop', 90)
    expect(drops.length).toBeGreaterThan(10_000)
    expect(drops.filter(({ x, y }) => world.solidAt(x, y, 0))).toEqual([])
    // Its roof drips at no lip.
    expect(drops.filter(({ x, y }) => x > 11 && x < 15 && y > 0 && y < 2)).toEqual([])
  })

  test('do not fall under a roof that is far above the frame', () => {
    const world = levelOf(['#'.repeat(16)], RAIN, DROPS)
    world.spawn({ position: { x: 4, y: 300 }, tiles: { kinds: KINDS, rows: ['####'] } })
    const drops = watch(world, 'drop', 30)
    expect(drops.filter(({ x }) => x > 4.01 && x < 7.99)).toEqual([])
    expect(drops.filter(({ x }) => x > 8 && x < 12).length).toBeGreaterThan(500)
  })

  test('splash on platforms, slopes and ledges, and leave by a pit', () => {
    const world = levelOf(HILL, RAIN, DROPS)
    const spray = watch(world, 'droplet', 90)
    const isOver = (left, right, heightAt) =>
      spray.some(({ x, y }) => x > left && x < right && Math.abs(y - heightAt(x)) < 0.1)
    expect([isOver(2.2, 4.8, () => 5), isOver(8.2, 10.8, (x) => x - 8), isOver(12, 15, () => 3)]).toEqual([
      true,
      true,
      true,
    ])
    expect(isOver(12, 14, () => 0)).toBe(false)
    expect(watch(world, 'drop', 30).some(({ x, y }) => x > 5 && x < 6 && y < -0.5)).toBe(true)
  })

  test('drip from the two lips of a platform after the rain, and then stop', () => {
    const world = levelOf(['..===...', '........', '........', '########'], RAIN, DROPS)
    world.step()
    world.setWeather({ rainMmPerHour: 0 })
    world.step(180)
    const drips = watch(world, 'drop', 300).filter(({ y }) => y > 1)
    expect([...new Set(drips.map(({ x }) => Math.round(x)))].sort()).toEqual([2, 5])
    expect(Math.max(...drips.map(({ y }) => y))).toBeLessThan(3 - 3 / 16)
    world.setPace(36_000)
    world.step(200)
    expect(world.stats.drops).toBe(0)
  })

  test('a walker kicks up water in the open, and none in a cave', () => {
    const kicksFrom = (x) => {
      const world = levelOf(CAVE, RAIN)
      const { kicks } = stateOf(world)
      const next = kicks.next.bind(kicks)
      let count = 0
      kicks.next = () => (count++, next())
      world.apply({ move: world.spawn({ position: { x }, capsule: {} }), to: { x: x + 3 }, over: 1 })
      world.step(60)
      return count
    }
    expect([kicksFrom(2) >= 4, kicksFrom(11.5)]).toEqual([true, 0])
  })
})

describe('wind', () => {
  test('is still in a cave, weak behind a wall, and whole before it and far behind it', () => {
    expect(levelOf(CAVE, { windX: 10 }).windAt(13, 1, 0).x).toBe(0)
    for (const windX of [10, -10]) {
      const world = levelOf([...Array(3).fill(`${'.'.repeat(50)}#${'.'.repeat(50)}`), '#'.repeat(101)], { windX })
      const open = levelOf(['#'.repeat(101)], { windX }).windAt(50, 1, 0).x
      const shares = [-3, 2, 10, 45].map((behind) => world.windAt(50.5 + Math.sign(windX) * behind, 1, 0).x / open)
      expect([shares[0], shares[1] < 0.3, shares[2] > shares[1] && shares[2] < 1, shares[3]]).toEqual([
        1,
        true,
        true,
        1,
      ])
    }
  })

  test.each([500, -500])('and fog are the same in a level that is moved by %i m', (shift) => {
    const [here, there] = [0, shift].map((by) => {
      const world = levelOf(HILL, { windX: 8 })
      world.move('level', 0, HILL.length - 1 + by, 0)
      world.spawn({ fog: { top: 3 } })
      world.step(2)
      const places = [
        [1, 0.5],
        [1, 9],
        [5.5, -3],
        [13, 1],
        [13, 4],
        [30, 20],
      ]
      return places.flatMap(([x, y]) => [world.windAt(x, y + by, 0).x, world.visibilityAt(x, y + by, 0)])
    })
    expect(there).toEqual(here.map((value) => expect.closeTo(value, 6)))
    expect(here[1]).toBeLessThan(here[3] / 10)
  })
})

describe('leaves', () => {
  const drop = (world, x, y) => world.spawn({ position: { x, y }, sprite: {}, airBody: { preset: 'leaf' } })

  test('land on a ledge, a slope and a shelter, and fall on when the ledge is dug away', () => {
    const world = levelOf(['..======........', '.'.repeat(16), '........./......', '#'.repeat(16)])
    world.spawn({ position: { x: 13, y: 2 }, shelter: { width: 5, length: 5 } })
    const leaves = [drop(world, 5, 3.3), drop(world, 9.5, 0.6), drop(world, 13, 2.3)]
    const places = () => leaves.map((leaf) => world.get(leaf).position)
    world.step(240)
    expect(leaves.map((leaf) => world.get(leaf).airBody.mode)).toEqual(['lying', 'lying', 'lying'])
    expect(places().map(({ y }) => y)).toEqual([3, expect.closeTo(places()[1].x - 9, 6), expect.closeTo(2, 1)])
    world.setTiles('level', { column: 2, rows: ['......'] })
    world.step(900)
    expect(places()[0].y).toBe(0)
  })

  test.each([12, -25])('never enter rock or a sealed cave in a wind of %i m/s', (windX) => {
    const world = levelOf(HILL, { windX, gustiness: 0.5 })
    const leaves = Array.from({ length: 40 }, (_, i) => drop(world, 0.2 + 0.39 * i, 5.5 - (i % 2) * 2))
    const trespasses = []
    for (let tick = 0; tick < 300; tick++) {
      world.step()
      const { position } = world.components
      for (const row of leaves.map(position.rowOf)) {
        const [x, y] = [position.x[row], position.y[row]]
        if (world.solidAt(x, y, 0) || (x > 11 && x < 15 && y > -0.5 && y < 2)) trespasses.push({ tick, x, y })
      }
    }
    expect(trespasses.slice(0, 3)).toEqual([])
  })

  test('ride on a lift', () => {
    const world = levelOf(['########'])
    world.spawn({ name: 'lift', position: { x: 1, y: 1 }, tiles: { kinds: KINDS, rows: ['======'] } })
    const leaf = drop(world, 4, 1.1)
    world.step(120)
    const offset = () => ['x', 'y'].map((axis) => world.get(leaf).position[axis] - world.get('lift').position[axis])
    const [along] = offset()
    world.apply({
      move: 'lift',
      path: [
        { x: 3, y: 9 },
        { x: -2, y: 2 },
      ],
      over: 2,
    })
    for (let tick = 0; tick < 130; tick++) {
      world.step()
      expect(offset()).toEqual([expect.closeTo(along, 9), 0])
    }
  })

  test('that a gale raises stay out of rock and caves, though they leave the frame and come in again', () => {
    const world = levelOf([...Array(3).fill('.'.repeat(16) + '#'.repeat(16)), '#'.repeat(32)], { windX: -22 }, DROPS)
    world.setCamera({ aspect: 1.5 })
    const pieces = Array.from({ length: 300 }, () => {
      world.step(2)
      const { x, y, isDust, count } = stateOf(world).pools.litter
      return rowsOf({ x, y, isDust, count })
    })
    const leaves = pieces.flat().filter(({ isDust }) => !isDust)
    expect(leaves.length).toBeGreaterThan(300)
    expect(leaves.filter(({ x, y }) => world.solidAt(x, y, 0)).slice(0, 3)).toEqual([])
  })
})

test('rain is fainter and duller in a cave, and so is a fire outside it', () => {
  const [open, cave] = [4, 13].map((x) => {
    const world = levelOf(CAVE, RAIN)
    world.possess(world.spawn({ position: { x }, capsule: {} }))
    const mixer = createMixer(world)
    mixer.addSource({ entity: world.spawn({ position: { x: 8.5, y: 1.5 } }), sound: 'fire', range: 100 })
    return { ...mixer.read(), loudness: world.loudnessAt(x, 1.5, 0).stone }
  })
  expect([open.cover < 0.3, cave.cover]).toEqual([true, 1])
  expect(cave.layers.heavyRain).toBeLessThan(open.layers.heavyRain / 2)
  expect(cave.cutoffHz).toBeLessThan(open.cutoffHz / 2)
  expect(cave.loudness).toBeLessThan(open.loudness / 2)
  expect(cave.sources[0].gain).toBeLessThan(open.sources[0].gain)
})
