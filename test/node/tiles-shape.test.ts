// What is solid in a map, where its floors are, and where rain cannot come.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { CAVE, KINDS, leanIn, levelOf, mapOf } from '../support/levels'

const seed = Number(process.env.WETLIGHT_SEED ?? 3)
const RAIN = { rainMmPerHour: 10 }

/** The lower and upper end of what is solid in a cell, as shares of its height, at a share of its width. */
const SPANS = {
  '#': () => [0, 1],
  x: () => [0, 1],
  '=': () => [13 / 16, 1],
  '/': (along) => [0, along],
  '\\': (along) => [0, 1 - along],
  h: (along) => [0, 0.25 + along / 4],
}

/** The plain way: from the text, with no cache and no walk. */
function isIn({ x, y, size, rows }, atX, atY, passes = '') {
  const [u, v] = [(atX - x) / size, (y - atY) / size]
  const character = rows[Math.floor(v)]?.[Math.floor(u)]
  if (!SPANS[character] || passes.includes(character)) return false
  const [low, high] = SPANS[character](u % 1)
  return 1 - (v % 1) >= low && 1 - (v % 1) <= high
}

const between = (min, max) => fc.integer({ min: 0, max: 9972 }).map((n) => min + ((max - min) * (n + 0.37)) / 9973)
const grid = fc.record({
  x: between(-22, -8),
  y: between(0, 6),
  size: fc.constantFrom(0.5, 1, 1.3),
  rows: fc.array(fc.string({ unit: fc.constantFrom(...'..............~#=/\\hx'), minLength: 30, maxLength: 30 }), {
    minLength: 1,
    maxLength: 8,
    size: 'max',
  }),
})
const points = fc.array(fc.tuple(between(-20, 20), between(-8, 8)), { minLength: 30, maxLength: 30 })

function worldOf(grids, weather = {}) {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather({ gustiness: 0, ...weather })
  for (const { x, y, size, rows } of grids) world.spawn({ position: { x, y }, tiles: { size, rows, kinds: KINDS } })
  return world
}

describe('against sampling the text', () => {
  const check = (...parts) => fc.assert(fc.property(...parts), { seed, numRuns: 100 })
  const grids = fc.array(grid, { minLength: 1, maxLength: 3 })

  test('solidAt agrees, at any depth', () => {
    check(grids, points, (all, places) => {
      const world = worldOf(all)
      for (const [x, y] of places) expect(world.solidAt(x, y, 99 * y)).toBe(all.some((each) => isIn(each, x, y)))
    })
  })

  test('floorAt finds the first step down from air into something solid', () => {
    const STEP = 1 / 256
    check(grid, points, (one, places) => {
      const world = worldOf([one])
      for (const [x, from] of places) {
        const { y } = world.floorAt(x, from, 0)
        let sampled = from
        while (sampled > -12 && (isIn(one, x, sampled) || !isIn(one, x, sampled - STEP))) sampled -= STEP
        if (y > -Infinity) expect([isIn(one, x, y + 1e-5), isIn(one, x, y - 1e-5)]).toEqual([false, true])
        // Sampling can miss a sliver, but never finds a floor that is not there.
        if (sampled > -12) expect(y).toBeGreaterThanOrEqual(sampled - STEP)
        expect(y).toBeLessThanOrEqual(from + 1e-5)
      }
    })
  })

  test('rainAt is 0 just where the way up into the wind meets something', () => {
    check(grids, points, fc.constantFrom(0, 0.3, -2, 6, -14), (all, places, windX) => {
      const world = worldOf(all, { ...RAIN, windX })
      const meets = (x, y, step) => {
        for (let rise = 1e-4; y + rise < 6; rise += step)
          if (all.some((each) => isIn(each, x - leanIn(windX) * rise, y + rise, 'x'))) return true
        return false
      }
      for (const [x, y] of places) {
        const isDry = world.rainAt(x, y, 0) === 0
        expect(meets(x, y, 0.02) || (isDry && meets(x, y, 1e-4))).toBe(isDry)
      }
    })
  })
})

describe('floorAt', () => {
  test('gives the height and substance of blocks, slopes and platforms, and nothing over a pit', () => {
    const world = levelOf(['=.....', '......', '.g/\\h.', '#####.'])
    const floors = [0.5, 1.5, 2.25, 3.25, 4.5].map((x) => world.floorAt(x, 9, 0))
    expect(floors.map(({ y }) => y)).toEqual([3, 1, 0.25, 0.75, 0.375])
    expect(floors.map(({ substance }) => substance)).toEqual(['wood', 'grass', 'stone', 'stone', 'stone'])
    expect([3, 2.9].map((y) => world.floorAt(0.5, y, 0).y)).toEqual([3, 0])
    expect(world.floorAt(5.5, 9, 0)).toEqual({ y: -Infinity, substance: '', waterMm: 0, snowMm: 0, friction: 0 })
  })

  test('finds a platform under one that rock lies on', () => {
    expect(levelOf(['#', '=', '=', '#']).floorAt(0.5, 1.5, 0).y).toBe(1)
  })

  test('a point on a floor is not in it, at any size and height', () => {
    const world = worldOf([{ x: 0.1, y: 499.7, size: 0.3, rows: ['./', '##'] }])
    for (let x = 0.11; x < 0.7; x += 0.013) {
      const { y } = world.floorAt(x, 600, 0)
      expect([world.solidAt(x, y, 0), world.solidAt(x, y - 1e-3, 0), world.floorAt(x, y, 0).y]).toEqual([
        false,
        true,
        y,
      ])
    }
  })

  test('serves the street and its roofs as groundAt and frictionAt do', () => {
    const world = createWorld({ maxDrops: 0 })
    world.setWeather(RAIN)
    world.spawn({ position: { x: 9, y: 3 }, shelter: { width: 2, length: 2, substance: 'metal' } })
    expect(world.floorAt(0, 5, 0)).toMatchObject({ y: 0, substance: 'asphalt', friction: world.frictionAt(0, 0) })
    expect(world.floorAt(9, 5, 0)).toMatchObject({ y: expect.closeTo(3, 1), substance: 'metal' })
    expect([world.floorAt(9, 2, 0).y, world.floorAt(9, 5, 4).y, world.floorAt(0, -1, 0).y]).toEqual([0, 0, -Infinity])
    expect([world.solidAt(0, -0.1, 0), world.solidAt(0, 0.1, 0)]).toEqual([true, false])
  })

  test("the street's ground is gone while there is a map, and comes back", () => {
    const world = levelOf(['#'])
    const street = () => [world.solidAt(5, -1, 0), world.floorAt(5, 1, 0).y]
    expect(street()).toEqual([false, -Infinity])
    world.despawn('level')
    expect(street()).toEqual([true, 0])
  })

  test('follows a map as it and its parent move and are scaled', () => {
    const world = levelOf(['########'])
    world.spawn({ name: 'crane', position: { x: 1, y: 2, scale: 2 } })
    world.spawn({ parent: 'crane', position: { y: 1 }, tiles: { size: 0.5, kinds: KINDS, rows: ['mm'] } })
    const heights = () => [0.9, 1.1, 2.9, 3.1, 5].map((x) => world.floorAt(x, 9, 0).y)
    expect(heights()).toEqual([0, 4, 4, 0, 0])
    world.move('crane', 4, 3, 0)
    expect(heights()).toEqual([0, 0, 0, 0, 5])
  })
})

describe('rainAt', () => {
  test.each([0, 4, -4])('the wedge under a platform leans with a wind of %i m/s', (windX) => {
    const world = levelOf(['.....===.....', ...Array(4).fill('.............'), '#############'], { ...RAIN, windX })
    // The slab's lower corner widens the shadow on the side that the wind comes from.
    const shifts = [5, 5 - 3 / 16].map((height) => height * leanIn(windX))
    const [left, right] = [5 + Math.min(...shifts), 8 + Math.max(...shifts)]
    const rains = [left - 0.01, left + 0.01, right - 0.01, right + 0.01].map((x) => world.rainAt(x, 0, 0))
    expect(rains).toEqual([10, 0, 0, 10])
  })

  test('a cave is dry in any wind, and a grating is not', () => {
    for (const windX of [-30, 0, 30]) expect(levelOf(CAVE, { ...RAIN, windX }).rainAt(13, 0.5, 0)).toBe(0)
    expect(levelOf(['x', '.', '#'], RAIN).rainAt(0.5, 0, 0)).toBe(10)
  })

  test('a roof 400 m up shelters the place that its wedge comes down on', () => {
    const world = levelOf(['#'], { ...RAIN, windX: 5 })
    world.spawn(mapOf(['####'], { name: 'roof', position: { y: 400 } }))
    expect([2, 2 + 399.5 * leanIn(5)].map((x) => world.rainAt(x, 0, 0))).toEqual([10, 0])
  })
})

describe('an edit', () => {
  test('shows at once between ticks, and at the end of the tick that it is given in', () => {
    const world = levelOf(CAVE, RAIN)
    const seen = () => [world.solidAt(12.5, 3.5, 0), world.floorAt(12.5, 9, 0).y, world.rainAt(12.5, 0, 0)]
    world.setTiles('level', { column: 12, rows: ['.', '.'] })
    expect(seen()).toEqual([false, 0, 10])
    world.on('tick', () => world.setTiles('level', { column: 12, rows: ['#'] }))
    world.step()
    expect(seen()).toEqual([true, 4, 0])
  })

  test('leaves the same cells and hash as spawning the result, across the ends of chunks', () => {
    const edit = fc.record({
      column: fc.nat(690),
      row: fc.nat(3),
      rows: fc.array(fc.string({ unit: fc.constantFrom(...'.#=/'), minLength: 10, maxLength: 10 }), {
        minLength: 1,
        maxLength: 3,
      }),
    })
    const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      const rows = Array.from({ length: 6 }, (_, row) => (row < 3 ? '.' : '#').repeat(700))
      const world = levelOf([...rows])
      for (const each of edits) {
        world.setTiles('level', each)
        each.rows.forEach((part, i) => {
          const line = rows[each.row + i]
          rows[each.row + i] = line.slice(0, each.column) + part + line.slice(each.column + 10)
        })
      }
      const fresh = levelOf(rows)
      const skyline = (each) => Array.from({ length: 700 }, (_, x) => each.floorAt(x + 0.5, 9, 0).y)
      expect([world.hash(), skyline(world)]).toEqual([fresh.hash(), skyline(fresh)])
    })
    fc.assert(property, { seed, numRuns: 20 })
  })

  test('rows, numbers and a packed text are the same map', () => {
    const forms = [
      { rows: ['. 1', '220'] },
      { columns: 3, cells: [0, 0, 1, 2, 2, 0] },
      { columns: 3, cells: Uint16Array.of(0, 0, 1, 2, 2, 0) },
      { columns: 3, cells: ' 0*2 1\n2*2 . ' },
    ]
    const hashes = forms.map((form) => {
      const world = createWorld()
      world.spawn({ tiles: { kinds: { 1: {}, 2: {} }, ...form } })
      return world.hash()
    })
    expect(new Set(hashes).size).toBe(1)
  })

  test('new kinds change the cells that are there', () => {
    const world = levelOf(['#'])
    world.floorAt(0.5, 1, 0)
    world.set('level', { tiles: { kinds: { '#': { shape: 'slope', substance: 'ice' } } } })
    expect(world.floorAt(0.5, 1, 0)).toMatchObject({ y: -0.5, substance: 'ice' })
  })
})
