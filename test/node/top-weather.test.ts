// Rain, water and snow on a map that is seen from above.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { stateOf } from '../../src/world/surface'
import { expectWithin, rowsOf } from '../support/numbers'
import { COURT, GRASS, PATH, POND, ROOM, YARDS, planOf, townOf } from '../support/towns'

const RAIN = { rainMmPerHour: 10, temperatureC: 15, humidity: 0.6 }
const SNOW = { rainMmPerHour: 3, temperatureC: -5 }
/** A tick is a minute. */
const FAST = { pace: 3600 }
const DROPS = { maxDrops: 1500 }
const ROOF = [3.5, 2.5, 3.5]

/** Each row of a pool, in each of so many ticks. */
function watch(world, pool, ticks) {
  return Array.from({ length: ticks }, () => (world.step(), rowsOf(world.components[pool]))).flat()
}

describe('rain', () => {
  test('wets paths, grass, roofs and a courtyard, and leaves a room dry', () => {
    const world = townOf(YARDS, { ...RAIN, windX: 6 }, FAST)
    world.step(60)
    const isWet = (point) => world.floorAt(...point).waterMm > 0.5
    expect([PATH, GRASS, ROOF, COURT].map(isWet)).toEqual([true, true, true, true])
    expect(world.floorAt(...ROOM).waterMm).toBe(0)
  })

  test.each(['stone', 'grass', 'sand', 'metal', 'soil'])('wets and dries %s as it does a street of it', (substance) => {
    const [world, street] = [0, 1].map(() => createWorld({ maxDrops: 0, ...FAST }))
    for (const each of [world, street]) each.set('ground', { ground: { hollows: 0 } })
    world.spawn(planOf(['a'], { kinds: { a: { height: 0, substance } } }))
    street.set('ground', { wettable: { substance } })
    const films = [
      [0, 1],
      [60, 1],
      [60, 30],
      [0, 10],
      [0, 2000],
    ].map(([rainMmPerHour, ticks]) => {
      for (const each of [world, street]) {
        each.setWeather({ ...RAIN, rainMmPerHour })
        each.step(ticks)
      }
      const { waterMm } = world.floorAt(0.5, 0, 0.5)
      expect(waterMm).toBeCloseTo(street.get('ground').wettable.waterMm, 6)
      return waterMm
    })
    expect([films[0], films[2] > 0, films[4]]).toEqual([0, true, 0])
  })

  test('gathers in puddles on part of a path, not on grass, walls or indoors, and they dry', () => {
    const deepShare = (world, y) => {
      const depths = Array.from({ length: 1600 }, (_, i) => world.floorAt((i % 40) + 0.5, y, i / 40).waterMm)
      return depths.filter((mm) => mm > 2.01).length / depths.length // grass holds a film of 2 mm
    }
    const [path, ...others] = [...'pg#i'].map((cell) => {
      const world = townOf(Array(40).fill(cell.repeat(40)), { ...RAIN, rainMmPerHour: 30 }, FAST)
      world.step(120)
      return world
    })
    expect(deepShare(path, 0)).toBeGreaterThan(0.03)
    expect(deepShare(path, 0)).toBeLessThan(0.7)
    expect([0, 2.5, 0].map((y, i) => deepShare(others[i], y))).toEqual([0, 0, 0])
    path.setWeather({ rainMmPerHour: 0, humidity: 0.3 })
    path.step(6000)
    expect(deepShare(path, 0)).toBe(0)
  })

  test('soaks a character in a courtyard, and not in a room', () => {
    const world = townOf(YARDS, RAIN)
    const heroes = [COURT, ROOM].map(([x, y, z]) =>
      world.spawn({ position: { x, y, z }, sprite: { width: 0.5, height: 1.7 }, wettable: { preset: 'character' } }),
    )
    world.step(600)
    const [outside, inside] = heroes.map((hero) => world.get(hero).wettable)
    expect([outside.waterMm + outside.soakedMm > 0.5, inside.waterMm + inside.soakedMm]).toEqual([true, 0])
  })
})

describe('when its cover changes, a floor', () => {
  const roof = planOf(['rr', 'rr'], {}, { name: 'roof', position: { x: 2, z: 2 } })
  const filmOf = (world) => world.floorAt(3.5, 0, 3.5).waterMm

  /** A tick is a second. Stone holds a film of 0.8 mm. */
  function begun(...entities) {
    const world = townOf(Array(8).fill('p'.repeat(8)), RAIN, { pace: 60 })
    world.set('ground', { ground: { hollows: 0 } })
    for (const entity of entities) world.spawn(entity)
    world.step(2)
    return world
  }

  test.each([
    ['edited away', (world) => world.setTiles('roof', { rows: ['..', '..'] })],
    ['despawned', (world) => world.despawn('roof')],
    ['emptied', (world) => world.set('roof', { tiles: { rows: ['..'] } })],
  ])('wets at the rate of the rain once its roof is %s', (_, remove) => {
    const world = begun(roof)
    remove(world)
    expect(filmOf(world)).toBeLessThan(0.01)
    world.step(100)
    expectWithin(filmOf(world), (100 * 10) / 3600, 0.15)
    world.step(400)
    expect(filmOf(world)).toBe(0.8)
  })

  test.each([
    [
      'laid by an edit',
      [{ ...roof, tiles: { ...roof.tiles, rows: ['..', '..'] } }],
      (world) => world.setTiles('roof', { rows: ['rr', 'rr'] }),
    ],
    ['spawned', [], (world) => world.spawn(roof)],
  ])('dries by degrees under a roof that is %s', (_, entities, cover) => {
    const world = begun(...entities)
    cover(world)
    world.step(300)
    expect([filmOf(world) > 0.6, filmOf(world) < 0.8]).toEqual([true, true])
    world.setPace(36_000)
    world.step(600)
    expect(filmOf(world)).toBe(0)
  })

  test('stays dry when a second roof comes over the first, and when that goes again', () => {
    const world = begun(roof)
    world.spawn({ ...roof, name: 'upper', position: { ...roof.position, y: 2 } })
    world.step(5)
    expect(filmOf(world)).toBe(0)
    world.despawn('upper')
    world.step(5)
    expect(filmOf(world)).toBe(0)
  })
})

describe('snow', () => {
  test('lies as deep as has fallen on ground, walls, roofs and trees, not under them, and melts', () => {
    const world = townOf(YARDS, { ...SNOW, rainMmPerHour: 0 }, FAST)
    world.spawn(planOf(['H'], { overhead: true }, { name: 'tree', position: { x: 14, z: 7 } }))
    world.step()
    world.setWeather(SNOW)
    world.step(120)
    const open = [PATH, GRASS, COURT, ROOF, [1.5, 2.5, 1.5], [14.5, 4, 7.5]]
    const snow = () => [...open, ROOM, [14.5, 0, 7.5]].map((point) => world.floorAt(...point).snowMm)
    expect(snow()).toEqual([...open.map(() => expect.closeTo(2 * 3, 0.5)), 0, 0])
    world.setWeather({ rainMmPerHour: 0, temperatureC: 10 })
    world.step(600)
    expect(Math.max(...snow())).toBe(0)
  })

  test.each([0, 500])('takes the prints of feet on a path and a wall, not indoors or in the air, at z = %i', (far) => {
    const world = townOf(YARDS, SNOW)
    world.move('town', 0, 0, far)
    world.setCamera({ z: far + 4 })
    for (const [x, y, z] of [PATH, [1.5, 2.5, 1.5], ROOM, [9.5, 2, 3.5]])
      world.spawn({ position: { x, y, z: far + z }, capsule: {} })
    world.step(3)
    const { x, y, z, count } = stateOf(world).pools.print
    expect(rowsOf({ x, y, z, count })).toEqual([
      { x: 6.5, y: 0, z: far + 7.5 },
      { x: 1.5, y: 2.5, z: far + 1.5 },
    ])
  })
})

test('grip falls with water and more with snow in the open, and stays as it is indoors', () => {
  const [dry, wet, snowy] = [{ rainMmPerHour: 0, humidity: 0.3 }, RAIN, SNOW].map((weather) => {
    const world = townOf(YARDS, weather)
    return [PATH, GRASS, ROOM].map((point) => world.floorAt(...point).friction)
  })
  expect(dry[0]).toBeGreaterThan(dry[1])
  for (const i of [0, 1]) expect([wet[i] < dry[i], snowy[i] < wet[i]]).toEqual([true, true])
  expect([wet[2], snowy[2]]).toEqual([dry[2], dry[2]])
})

describe('drops', () => {
  const HEAVY = { ...RAIN, rainMmPerHour: 30 }

  function yardsAt(z, weather) {
    const world = townOf(YARDS, weather, DROPS)
    world.move('town', 0, 0, z)
    world.setCamera({ z: z + 4 })
    return world
  }

  test.each([
    ['rain', HEAVY],
    ['driven rain', { ...HEAVY, windX: 12, windZ: -8, gustiness: 0.4 }],
    ['driven snow', { ...SNOW, windX: -8, windZ: 5, gustiness: 0.4 }],
  ])('of %s are never in a wall or a room', (_, weather) => {
    const world = yardsAt(0, weather)
    const drops = watch(world, 'drop', 60)
    expect(drops.length).toBeGreaterThan(10_000)
    expect(drops.filter(({ x, y, z }) => x > 1 && x < 6 && z > 1 && z < 6 && y < 2.49)).toEqual([])
  })

  test.each([0, 500, -500])('fill the frame, and splash on roofs and the ground, at z = %i', (far) => {
    const world = yardsAt(far, HEAVY)
    // The frame is 16 m by 12, and a point shows at (x, y - z). These are its sixteenths.
    const counts = Array(16).fill(0)
    for (const { x, y, z } of watch(world, 'drop', 60)) {
      const [column, row] = [Math.floor(x / 4), Math.floor((z - far - y + 2) / 3)]
      if (Math.min(column, row) >= 0 && Math.max(column, row) < 4) counts[4 * row + column]++
    }
    expect(Math.min(...counts)).toBeGreaterThan(Math.max(500, Math.max(...counts) / 2.5))

    const spray = watch(world, 'droplet', 90)
    const isAt = ([atX, atY, atZ]) =>
      spray.some(({ x, y, z }) => Math.abs(x - atX) < 1 && Math.abs(y - atY) < 0.1 && Math.abs(z - far - atZ) < 1)
    expect([ROOF, COURT, PATH, ROOM].map(isAt)).toEqual([true, true, true, false])
  })

  test('keep up with a viewpoint that runs down the map', () => {
    const world = townOf(YARDS, HEAVY, DROPS)
    const hero = world.spawn({ position: { x: 8, z: 4 }, viewpoint: { followSeconds: 0 } })
    world.apply({ claim: hero })
    world.apply({ move: hero, to: { z: 104 }, over: 2 })
    world.step(130)
    expect(world.camera.z).toBeCloseTo(104, 1)
    const drops = rowsOf(world.components.drop)
    expect(drops.length).toBeGreaterThan(500)
    expect(drops.filter(({ z }) => Math.abs(z - 104) > 25)).toEqual([])
  })

  test.each([0, 500])('drip from the near eave after the rain, not from a fence, and then stop, at z = %i', (far) => {
    const world = townOf(['pppppppppppp', 'pHHHHppffffp', 'pHHHHppppppp', 'pppppppppppp'], HEAVY, DROPS)
    world.move('town', 0, 0, far)
    world.setCamera({ z: far + 2 })
    world.step()
    world.setWeather({ rainMmPerHour: 0 })
    world.step(240)
    const drips = watch(world, 'drop', 300)
    expect([...new Set(drips.map(({ x }) => Math.floor(x)))].sort()).toEqual([1, 2, 3, 4])
    expect(drips.filter(({ y, z }) => y > 4 || z < far + 3 || z > far + 3.3)).toEqual([])
    world.setPace(36_000)
    world.step(200)
    expect(world.stats.drops).toBe(0)
  })
})

test('a wader makes a ring with each stride in a pond, and none on dry ground', () => {
  const ringsAlong = (z) => {
    const world = townOf(YARDS, { rainMmPerHour: 0, temperatureC: 15 })
    const { kicks } = stateOf(world)
    const next = kicks.next.bind(kicks)
    let count = 0
    kicks.next = () => (count++, next())
    world.apply({ move: world.spawn({ position: { x: 13.1, z }, capsule: {} }), to: { x: 14.9 }, over: 1 })
    world.step(60)
    return count
  }
  expect([ringsAlong(POND[2]) >= 2, ringsAlong(PATH[2])]).toEqual([true, 0])
})

test('a leaf lands on a roof, and falls on when the house is taken away', () => {
  const world = townOf(Array(12).fill('H'.repeat(12)))
  const leaf = world.spawn({ position: { x: 6, y: 5, z: 6 }, sprite: {}, airBody: { preset: 'leaf' } })
  world.step(300)
  expect(world.get(leaf).position.y).toBeCloseTo(4, 1)
  world.setTiles('town', { rows: Array(12).fill('p'.repeat(12)) })
  world.step(1200)
  expect(world.get(leaf).position.y).toBeCloseTo(0, 1)
})
