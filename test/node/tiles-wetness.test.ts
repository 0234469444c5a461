// The water, snow and ice on tiles.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { SUBSTANCE_NAMES } from '../../src/physics/substances'
import { EXPOSURES, floorRow, sharedRow } from '../../src/queries/tiles/wetness'
import { stateOf } from '../../src/world/surface'
import { CAVE, KINDS, leanIn, levelOf, mapOf } from '../support/levels'
import { rowsOf } from '../support/numbers'

const RAIN = { rainMmPerHour: 10, temperatureC: 15, humidity: 0.6 }
const SNOW = { rainMmPerHour: 3, temperatureC: -5 }
/** A tick is a minute. */
const FAST = { pace: 3600 }
const FLAT = '#'.repeat(16)

/** The balance that a floor goes by, without its puddles and drifts. */
function balanceAt(world, x, y = 0) {
  world.solidAt(x, y, 0) // brings the stage up to date
  const state = stateOf(world)
  state.stage.level.floorY(x, y)
  const { map, column, row } = state.stage.level.met
  const at = floorRow(state, map, column, row, 0.5)
  const { waterMm, snowMm, icicleMeters } = state.pools.tileWetness
  return { waterMm: waterMm[at], snowMm: snowMm[at], icicleMeters: icicleMeters[at] }
}

const filmAt = (world, x, y = 0) => balanceAt(world, x, y).waterMm

function ownRows(world) {
  const { target, count } = stateOf(world).pools.tileWetness
  return target.slice(0, count).filter(Boolean).length
}

describe('rain', () => {
  test('wets open floors, and leaves a cave dry', () => {
    const world = levelOf(CAVE, RAIN, FAST)
    world.step(60)
    expect([filmAt(world, 5), filmAt(world, 13, 4), world.floorAt(13, 1, 0).waterMm]).toEqual([0.8, 0.8, 0])
  })

  test.each(['stone', 'grass', 'sand', 'ice', 'metal'])('%s wets and dries as a street of it does', (substance) => {
    const [world, street] = [createWorld({ maxDrops: 0, ...FAST }), createWorld({ maxDrops: 0, ...FAST })]
    world.spawn({ tiles: { kinds: { '#': { substance } }, rows: [FLAT] } })
    street.set('ground', { wettable: { substance } })
    for (const [rainMmPerHour, ticks] of [
      [0, 1],
      [60, 1],
      [60, 30],
      [0, 10],
      [0, 2000],
    ]) {
      for (const each of [world, street]) {
        each.setWeather({ ...RAIN, rainMmPerHour })
        each.step(ticks)
      }
      expect(filmAt(world, 3)).toBeCloseTo(street.get('ground').wettable.waterMm, 6)
    }
    expect(filmAt(world, 3)).toBe(0)
  })

  test('gathers in puddles on part of a flat stone floor, and not on slopes or sand', () => {
    const deepShare = (character) => {
      const world = levelOf([character.repeat(100)], RAIN)
      const depths = Array.from({ length: 1000 }, (_, i) => world.floorAt(i / 10, 1, 0).waterMm)
      return depths.filter((mm) => mm > 1).length / 1000
    }
    expect(deepShare('#')).toBeGreaterThan(0.1)
    expect(deepShare('#')).toBeLessThan(0.9)
    expect([deepShare('/'), deepShare('s')]).toEqual([0, 0])
  })

  test('wets walls sooner in a wind', () => {
    const [calm, windy] = [0, 5].map((windX) => {
      const world = levelOf(CAVE, { ...RAIN, rainMmPerHour: 0 }, FAST)
      world.step()
      world.setWeather({ ...RAIN, windX })
      world.step(3)
      const state = stateOf(world)
      return state.pools.tileWetness.waterMm[sharedRow(state, SUBSTANCE_NAMES.indexOf('stone'), EXPOSURES.wall)]
    })
    expect(windy).toBeGreaterThan(3 * calm)
  })

  test('the dry wedge lies downwind, also in a level that is spawned late', () => {
    const world = createWorld({ maxDrops: 0 })
    world.setWeather({ ...RAIN, windX: 6, gustiness: 0 })
    world.step(5)
    world.spawn(mapOf(['..##............', ...Array(5).fill('.'.repeat(16)), FLAT]))
    for (const ticks of [0, 3]) {
      world.step(ticks)
      expect([3, 3 + 5.5 * leanIn(6)].map((x) => world.floorAt(x, 1, 0).waterMm > 0)).toEqual([true, false])
    }
  })

  test('when the wind turns, the old wedge wets and the new one dries, with no jump', () => {
    const world = levelOf(
      ['.......##.......', ...Array(5).fill('.'.repeat(16)), FLAT],
      { ...RAIN, windX: 3 },
      { pace: 60 },
    )
    const films = () => [1, -1].map((side) => filmAt(world, 8 + 5.5 * leanIn(3 * side)))
    world.step(3)
    const seen = [films()]
    world.setWeather({ windX: -3 })
    // 1.5 mm at 10 mm/h is 9 minutes, and a tick is a second.
    for (let tick = 0; tick < 545; tick++) seen.push((world.step(), films()))
    expect([seen[0], seen.at(-1)]).toEqual([
      [0, 0.8],
      [0.8, 0],
    ])
    expect(seen[270][0]).toBeCloseTo(0.4, 2)
    for (const side of [0, 1])
      expect(Math.max(...seen.slice(1).map((now, i) => Math.abs(now[side] - seen[i][side])))).toBeLessThan(0.01)
  })

  test('dew forms in the open, and not in a cave', () => {
    const world = levelOf(
      CAVE.map((row, i) => (i === 4 ? 'm'.repeat(16) : row)),
      { temperatureC: 10, humidity: 1, cloudCover: 0, rainMmPerHour: 0 },
      FAST,
    )
    world.setSky({ sunAltitudeDeg: -30 })
    world.set('ground', { wettable: { warmthC: -3 } })
    world.step()
    world.setTiles('level', { column: 13, row: 3, rows: ['.'] }) // gives some floors rows of their own
    world.step(100)
    expect(ownRows(world)).toBeGreaterThan(0)
    expect([1.5, 11.5, 13.5].map((x) => filmAt(world, x) > 0)).toEqual([true, false, false])
  })

  test('a character gets wet in the open, and dries in a cave as under a roof on the street', () => {
    const [world, street] = [levelOf(CAVE, RAIN), levelOf(CAVE, RAIN)]
    street.despawn('level')
    street.spawn({ position: { x: 13, y: 4 }, shelter: { width: 6, length: 6 } })
    const [soaked, onStreet] = [world, street].map((each) => {
      const sprite = { width: 0.5, height: 1.7 }
      each.spawn({ name: 'hero', position: { x: 13 }, sprite, wettable: { preset: 'character' } })
      return [13, 4, 13].map((x) => {
        each.move('hero', x, 0, 0)
        each.step(1200)
        const { waterMm, soakedMm } = each.get('hero').wettable
        return waterMm + soakedMm
      })
    })
    expect([soaked[0], soaked[1] > 1, soaked[2] < soaked[1]]).toEqual([0, true, true])
    expect(soaked).toEqual(onStreet)
  })
})

describe('when its cover changes, a floor', () => {
  const roof = (more = {}) => ({
    name: 'roof',
    position: { x: 2, y: 5 },
    tiles: { kinds: KINDS, rows: ['mmm'] },
    ...more,
  })
  const SLOW = { pace: 60 }
  /** 10 mm/h for one second, in which a little evaporates and soaks in. */
  const GAIN_MM = 10 / 3600

  function expectWetting(world, x, y = 0) {
    expect(filmAt(world, x, y)).toBeLessThan(2 * GAIN_MM)
    world.step(100)
    expect(filmAt(world, x, y) / (100 * GAIN_MM)).toBeCloseTo(0.92, 0.5)
    world.step(400)
    expect(filmAt(world, x, y)).toBe(0.8)
  }

  function expectDrying(world, x, y = 0) {
    expect(filmAt(world, x, y)).toBeGreaterThan(0.79)
    world.step(300)
    expect(filmAt(world, x, y)).toBeGreaterThan(0.6)
    expect(filmAt(world, x, y)).toBeLessThan(0.79)
    world.setPace(36_000)
    world.step(600)
    expect(filmAt(world, x, y)).toBe(0)
  }

  function begun(rows, ...entities) {
    const world = levelOf(rows, RAIN, SLOW)
    for (const entity of entities) world.spawn(entity)
    world.step(2)
    return world
  }

  test('wets at the rate of the rain once its roof is dug away', () => {
    const world = begun(CAVE)
    world.setTiles('level', { column: 12, rows: ['..', '..'] })
    expectWetting(world, 12.5)
  })

  test('begins dry if it has just been dug or laid', () => {
    for (const [edit, x, y] of [
      [{ column: 12, rows: ['.'] }, 12.5, 3],
      [{ column: 3, row: 3, rows: ['#'] }, 3.5, 1],
    ]) {
      const world = begun(CAVE)
      world.setTiles('level', edit)
      expectWetting(world, x, y)
    }
  })

  test('dries by degrees under a tile that is laid, and then needs no row of its own', () => {
    const world = begun(CAVE)
    world.setTiles('level', { column: 3, rows: ['==='] })
    expect(ownRows(world)).toBeGreaterThan(0)
    expectDrying(world, 4.5)
    expect(ownRows(world)).toBe(0)
  })

  test('dries under a map that is spawned', () => {
    const world = begun([FLAT])
    world.spawn(roof())
    world.step()
    expectDrying(world, 3.5)
  })

  test.each([
    ['despawned', (world) => world.despawn('roof')],
    ['emptied', (world) => world.set('roof', { tiles: { rows: ['...'] } })],
    ['moved far in one tick', (world) => (world.move('roof', 10, 5, 0), world.step())],
  ])('wets by degrees where a map is %s', (_, remove) => {
    const world = begun([FLAT], roof())
    remove(world)
    expectWetting(world, 3.5)
  })

  test('dries under a lift that has come, cell by cell though its cells are larger', () => {
    const world = levelOf([FLAT.repeat(4)], RAIN, SLOW)
    world.set('level', { tiles: { size: 0.25 } })
    world.spawn(roof())
    world.apply({ move: 'roof', to: { x: 10 }, over: 0.1 })
    world.step(7)
    for (let x = 10.1; x < 13; x += 0.25) expect(filmAt(world, x)).toBeGreaterThan(0.79)
    expect(world.rainAt(11, 0, 0)).toBe(0)
    expectDrying(world, 11.1)
  })

  test('on a lift dries by degrees as that goes into a cave', () => {
    const world = begun(CAVE, roof({ position: { x: 2, y: 1 }, tiles: { kinds: KINDS, rows: ['#'] } }))
    world.move('roof', 12, 1, 0)
    world.step()
    expectDrying(world, 12.5, 1)
  })
})

describe('snow', () => {
  const WALLED = ['#..............#', FLAT]

  test('lies on every open ledge as on the street, not in a cave, and melts', () => {
    const world = levelOf(CAVE, { ...SNOW, rainMmPerHour: 0 }, FAST)
    world.step()
    world.setWeather(SNOW)
    world.step(120)
    const snow = () =>
      [
        [4, 0],
        [13, 4],
        [13, 0],
      ].map(([x, y]) => world.floorAt(x, y, 0).snowMm)
    expect(snow()).toEqual([expect.closeTo(6, 1), expect.closeTo(6, 1), 0])
    world.setWeather({ rainMmPerHour: 0, temperatureC: 10 })
    world.step(600)
    expect(snow()).toEqual([0, 0, 0])
  })

  test('drifts against walls, and most against the one that the wind blows at', () => {
    const world = levelOf(WALLED, { ...SNOW, windX: 2 })
    const [lee, middle, near, against] = [1.5, 8, 14, 14.5].map((x) => world.floorAt(x, 0, 0).snowMm)
    expect([middle < lee, lee < against, middle < near, near < against]).toEqual([true, true, true, true])
  })

  test('takes the prints of feet at the height of each ledge, but not of feet in the air or in a cave', () => {
    const world = levelOf(CAVE, SNOW)
    for (const [x, y] of [
      [3, 0],
      [13, 4],
      [13, 0],
      [6, 2],
    ])
      world.spawn({ position: { x, y }, capsule: {} })
    world.step(3)
    const { x, y, count } = stateOf(world).pools.print
    expect(rowsOf({ x, y, count })).toEqual([
      { x: 3, y: 0 },
      { x: 13, y: 4 },
    ])
  })

  test('feeds icicles by about a centimetre an hour, which outlast an edit beside them, and thaw', () => {
    const world = levelOf(CAVE, { ...SNOW, rainMmPerHour: 0 }, FAST)
    world.step()
    world.setWeather(SNOW)
    world.step(600)
    const length = () => balanceAt(world, 10.5, 4).icicleMeters
    const grown = length()
    expect(grown).toBeCloseTo(0.11, 1)
    expect(balanceAt(world, 13, 0).icicleMeters).toBe(0)
    world.setTiles('level', { column: 11, rows: ['.'] })
    expect(length()).toBe(grown)
    world.setWeather({ rainMmPerHour: 0, temperatureC: 8 })
    world.step(120)
    expect(length()).toBe(0)
  })
})

test('grip is that of the substance, and falls with water, snow and ice', () => {
  const gripsIn = (weather) => {
    const world = levelOf(['/gsi'], weather)
    return [0.5, 1.5, 2.5, 3.5].map((x) => world.floorAt(x, 1, 0).friction)
  }
  const [stone, grass, sand, ice] = gripsIn({ rainMmPerHour: 0, humidity: 0.3 })
  expect([stone > grass, grass > sand, ice <= 0.1]).toEqual([true, true, true])
  const [wet, snowy] = [gripsIn(RAIN), gripsIn(SNOW)]
  expect([wet[0] < stone, wet[1] < grass, wet[2] >= sand, snowy[0] < wet[0]]).toEqual([true, true, true, true])
})
