// What `lightAt` gives among the walls and roofs of a map that is seen from above.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { COURT, KINDS, ROOM, YARDS, planOf } from '../support/towns'

const NIGHT = { sunAltitudeDeg: -90, townLux: 0 }

/** Under full cloud, all daylight is the sky's. */
function town(rows, { sky = { sunAltitudeDeg: 60 }, cloudCover = 1, ...tiles } = {}) {
  const world = createWorld({ maxDrops: 0 })
  world.setSky(sky)
  world.setWeather({ cloudCover })
  world.spawn(planOf(rows, tiles))
  return world
}

const shareAt = (world, x, y, z) => world.lightAt(x, y, z).lux / world.lightAt(-1000, y, z).lux
const turned = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(''))

describe('the sky', () => {
  test.each([
    [2, 1],
    [2, 4],
    [1, 6],
    [8, 3],
  ])('gives an alley %i m wide and %i m deep what it gives an endless trench, along z and along x', (width, height) => {
    const rows = Array(200).fill(`#${'p'.repeat(width)}#`)
    const [kinds, middle] = [{ ...KINDS, '#': { height } }, 1 + width / 2]
    const expected = width / 2 / Math.hypot(width / 2, height)
    expect(Math.abs(shareAt(town(rows, { kinds }), middle, 0, 100) - expected)).toBeLessThan(0.03)
    expect(Math.abs(shareAt(town(turned(rows), { kinds }), 100, 0, middle) - expected)).toBeLessThan(0.03)
  })

  test('gives a courtyard the view factor of its opening, and the top of a wall all', () => {
    // From a point under the middle of a square whose half side is `a` times its height. The sky is 96 rays, so 0.04 is four.
    const a = 1.5 / 2.5
    const slant = a / Math.hypot(1, a)
    const world = town(YARDS)
    expect(Math.abs(shareAt(world, ...COURT) - (4 / Math.PI) * slant * Math.atan(slant))).toBeLessThan(0.04)
    expect(shareAt(world, 7.5, 2.5, 3.5)).toBeCloseTo(1)
  })

  test('and the sun give a sealed room nothing, until `skyLight` lets them in or its roof is taken off', () => {
    const world = town(YARDS, { cloudCover: 0 })
    expect(shareAt(world, ...ROOM)).toBeLessThan(0.001)
    world.set('town', { tiles: { skyLight: 0.25 } })
    expect(shareAt(world, ...ROOM)).toBeCloseTo(0.25)
    world.set('town', { tiles: { skyLight: 0 } })
    world.setTiles('town', { column: 2, row: 2, rows: ['ppp', 'ppp', 'ppp'] })
    expect(shareAt(world, 3.5, 2.4, 3.5)).toBeGreaterThan(0.9)
  })
})

test.each([20, 45, 60])("a sun %i° up throws a wall's shadow for height / tan(altitude)", (sunAltitudeDeg) => {
  const rows = Array(81).fill('H')
  const length = 4 / Math.tan((sunAltitudeDeg * Math.PI) / 180)
  const sides = [90, 270].map((sunAzimuthDeg) => {
    const world = town(rows, { sky: { sunAltitudeDeg, sunAzimuthDeg }, cloudCover: 0 })
    const isShaded = (x) => shareAt(world, x, 0, 40) < 0.6
    return [0.98, 1.02].flatMap((share) => [isShaded(-share * length), isShaded(1 + share * length)])
  })
  expect(sides).toContainEqual([true, false, false, false])
  expect(sides).toContainEqual([false, true, false, false])
})

describe('a lamp', () => {
  /** What each point gets, as a share of what it would with no walls. */
  function sharesPast(rows, [x, y, z], points, tiles = {}) {
    const [among, alone] = [rows, ['.']].map((each) => {
      const world = town(each, { sky: NIGHT, ...tiles })
      const dark = points.map((point) => world.lightAt(...point).lux)
      world.spawn({ position: { x, y, z }, light: { lumens: 50_000, range: 100 } })
      return points.map((point, i) => world.lightAt(...point).lux - dark[i])
    })
    return among.map((lux, i) => Math.round((1000 * lux) / alone[i]) / 1000)
  }
  const along = (xs, y = 0, z = 0.5) => xs.map((x) => [x, y, z])

  test('is stopped for good by a wall that is taller, but lights its face and passes glass', () => {
    expect(sharesPast(['pppHppp'], [0.5, 3, 0.5], along([2.9, 3, 4.1, 8, 30]))).toEqual([1, 1, 0, 0, 0])
    expect(sharesPast(['pppwppp'], [0.5, 2, 0.5], along([4.1]))).toEqual([1])
  })

  test.each([1.5, 2, 5])('%d m up throws the shadow of a low fence as far as similar triangles say', (y) => {
    // The far edge of the fence is 1 m up, and 3.5 m from the lamp.
    const end = 0.5 + (3.5 * y) / (y - 1)
    const points = along([4.05, end - 0.05, end + 0.05])
    expect(sharesPast(['pppfppp'], [0.5, y, 0.5], points)).toEqual([0, 0, 1])
    const alongZ = points.map((point) => point.toReversed())
    expect(sharesPast(turned(['pppfppp']), [0.5, y, 0.5], alongZ)).toEqual([0, 0, 1])
  })

  test('in a room shines out of its door in a wedge, and not through its roof', () => {
    const rows = ['#####', '#iii#', '#iii#', '##i##']
    // The door is 1 m wide at 2.5 m from the lamp, so the wedge is 3 m wide at 7.5 m.
    const points = [...along([0.95, 1.05, 2.5, 3.95, 4.05], 0, 9), [2.5, 3, 1.5]]
    expect(sharesPast(rows, [2.5, 1.5, 1.5], points)).toEqual([0, 1, 1, 1, 0, 0])
  })

  test('does not reach into a room from over its roof, or through a diagonal joint', () => {
    expect(sharesPast(YARDS, [3.5, 5, 3.5], [ROOM, [3.5, 2.5, 3]])).toEqual([0, 1])
    const points = [-0.01, 0, 0.01].map((off) => [3 + off, 0, 3])
    expect(sharesPast(['pppH', 'ppHp', 'pHpp', 'Hppp'], [1, 1, 1], points)).toEqual([0, 0, 0])
  })

  test('that is set in a wall shines out of it, as far as the next wall', () => {
    expect(sharesPast(['HppHp'], [0.9, 2, 0.5], along([2, 4.5]))).toEqual([1, 0])
  })

  test('shines under what is overhead, and not down through it', () => {
    const points = along([1.5, 6])
    expect(sharesPast(['.H.'], [-2, 2, 0.5], points, { overhead: true })).toEqual([1, 1])
    expect(sharesPast(['.H.'], [1.5, 6, 0.5], points, { overhead: true })).toEqual([0, 1])
  })

  test('is stopped just where a march in small steps meets a wall or a roof', () => {
    const rows = ['pfp#pppH', 'ppppipfp', 'Hpippppp', 'pppp#pip', 'pfpppppp', 'ppHppf#p']
    const lamp = [3.3, 3.1, 2.4]
    function isReached(point) {
      let last = point[1]
      for (let t = 0.0001; t < 1; t += 0.0002) {
        const [x, y, z] = point.map((from, i) => from + t * (lamp[i] - from))
        const { height = 2.5, roof = 0 } = KINDS[rows[Math.floor(z)]?.[Math.floor(x)] ?? 'p']
        if (y < height || (last < roof && y >= roof)) return 0
        last = y
      }
      return 1
    }
    const points = Array.from({ length: 300 }, (_, i) => [
      ((i * 0.7549) % 1) * 14 - 3,
      0.1,
      ((i * 0.5698) % 1) * 12 - 3,
    ])
    const expected = points.map(isReached)
    expect(new Set(expected).size).toBe(2)
    expect(sharesPast(rows, lamp, points)).toEqual(expected)
  })
})
