// What `lightAt` gives among tiles.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { stateOf } from '../../src/world/surface'
import { tracerOf } from '../support/level-tracer'

const KINDS = {
  '#': {},
  '=': { shape: 'platform' },
  w: { stopsLight: false },
  r: { stopsLight: false, lightColor: '#f00' },
}
const NIGHT = { sunAltitudeDeg: -90, townLux: 0 }

/** The last row's bottom is at y = 0. Under full cloud, all daylight is the sky's. */
function level(rows, { sky = { sunAltitudeDeg: 60 }, cloudCover = 1, ...tiles } = {}) {
  const world = createWorld({ maxDrops: 0 })
  world.setSky(sky)
  world.setWeather({ cloudCover })
  world.spawn({ name: 'level', position: { y: rows.length }, tiles: { kinds: KINDS, rows, ...tiles } })
  return world
}

const shareAt = (world, x, y) => world.lightAt(x, y, 0).lux / world.lightAt(x, 1000, 0).lux
const ROOM = ['#####', '#...#', '#...#', '#####']

describe('daylight', () => {
  test.each([
    [2, 1],
    [2, 4],
    [1, 6],
    [8, 3],
  ])('the floor of a trench %i wide and %i deep gets what the formula says', (width, depth) => {
    const rows = [...Array(depth).fill(`##${'.'.repeat(width)}##`), '#'.repeat(width + 4)]
    const expected = width / 2 / Math.hypot(width / 2, depth)
    expect(Math.abs(shareAt(level(rows), 2 + width / 2, 1) - expected)).toBeLessThan(0.01)
  })

  test('a sealed room gets none, until its roof is dug or `skyLight` lets it in', () => {
    const world = level(ROOM, { cloudCover: 0 })
    expect(shareAt(world, 2.5, 1.5)).toBeLessThan(0.001)
    world.set('level', { tiles: { skyLight: 0.25 } })
    expect(shareAt(world, 2.5, 1.5)).toBeCloseTo(0.25)
    world.set('level', { tiles: { skyLight: 0 } })
    world.setTiles('level', { column: 1, row: 0, rows: ['...'] })
    expect(shareAt(world, 2.5, 3.9)).toBeGreaterThan(0.9)
  })

  test('among ledges and at a mouth it is what a path tracer finds', () => {
    const rows = ['....###.......', '..............', '#######...####', '#.........#..#', '##############']
    const [world, tracer] = [level(rows), tracerOf(rows, KINDS)]
    for (const [x, y] of [
      [5.5, 3.2],
      [8.5, 1.1],
      [6, 1.2],
      [11, 3.5],
      [12, 1.5],
    ])
      expect(Math.abs(shareAt(world, x, y) - tracer.skyShare(x, y)), `${x}, ${y}`).toBeLessThan(0.03)
  })

  test('a roof 300 m up keeps the sun off', () => {
    const rows = ['#'.repeat(3000), ...Array(300).fill('.'.repeat(3000))]
    expect(shareAt(level(rows, { cloudCover: 0 }), 1500, 1)).toBeLessThan(0.01)
  })
})

describe('a lamp', () => {
  function sharePast(rows, lamp, [x, y]) {
    const [among, alone] = [rows, ['#']].map((each) => {
      const world = level(each, { sky: NIGHT, skyLight: 1 })
      const dark = world.lightAt(x, y, 0).lux
      world.spawn({ position: { ...lamp, z: 1 }, light: { lumens: 5000 } })
      return world.lightAt(x, y, 0).lux - dark
    })
    return among / alone
  }

  test.each([
    ['a wall one tile thick', '#', 0],
    ['clear glass', 'w', 1],
    ['red glass, as the luminance of red', 'r', 0.2126],
  ])('gives its share through %s', (_, cell, share) => {
    expect(sharePast([`...${cell}...`, '.......'], { x: 1.5, y: 1.5 }, [5.5, 1.5])).toBeCloseTo(share, 4)
  })

  test('is stopped by a thin platform and by a diagonal joint', () => {
    expect(sharePast(['...', '===', '...'], { x: 1.5, y: 2.5 }, [1.5, 1.2])).toBe(0)
    const stairs = ['...#', '..#.', '.#..', '#...']
    for (const off of [-0.01, 0, 0.01]) expect(sharePast(stairs, { x: 1, y: 3 }, [3 + off, 1])).toBe(0)
  })

  test('lights the floor under it, and is shadowed by every one of 200 tiles', () => {
    expect(sharePast(['....', '####'], { x: 1.5, y: 1.8 }, [2.5, 1])).toBeCloseTo(1)
    const rows = ['.'.repeat(400), '#.'.repeat(200), '.'.repeat(400)]
    const world = level(rows, { sky: NIGHT, size: 0.05 })
    world.spawn({ position: { x: 10, y: 103 }, light: { lumens: 1e7, range: 200 } })
    const isLit = (column) => world.lightAt((column + 0.5) * 0.05, 2.899, 0).lux > 1
    expect(Array.from({ length: 400 }, (_, column) => (isLit(column) ? '.' : '#')).join('')).toBe(rows[1])
  })
})

test('the eye adapts on entering a cave', () => {
  const rows = ['#'.repeat(40), ...Array(10).fill(`#${'.'.repeat(38)}#`), '#'.repeat(40)]
  const world = level(rows)
  world.setCamera({ projection: 'side', x: 20, y: 30, height: 8 })
  world.step(60)
  const outside = stateOf(world).eye.adaptedLux
  world.setCamera({ y: 6 })
  world.step(600)
  expect(stateOf(world).eye.adaptedLux).toBeLessThan(outside / 100)
})

test('a room has the daylight of the open air, times its `skyLight`', () => {
  const world = createWorld({ maxDrops: 0 })
  world.setSky({ sunAltitudeDeg: 40 })
  const room = world.spawn({ shelter: { shape: 'indoor', width: 4, length: 4, height: 3 } })
  const open = world.lightAt(0, 1, 0).lux
  expect(open).toBe(world.lightAt(9, 1, 0).lux)
  world.set(room, { shelter: { skyLight: 0.02 } })
  expect(world.lightAt(0, 1, 0).lux).toBeCloseTo(0.02 * open)
  expect(world.lightAt(0, 3.5, 0).lux).toBe(open)
})
