// Tile maps as wetlight draws them by itself, from above.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { studio } from './studio'

const [WIDTH, HEIGHT, PER_METER] = [192, 128, 16]
const KINDS = {
  p: { height: 0, color: '#909090' },
  g: { height: 0, substance: 'grass', color: '#30a030' },
  '#': { height: 2, color: '#c03020' },
}
/** The frame is x from 0 to 12 and z from 0 to 8. A house stands on x from 5 to 7 and z from 4 to 6. */
const ROWS = Array.from({ length: 8 }, (_, row) => (row === 4 || row === 5 ? 'ppppp##ppppg' : 'pppppppppppg'))

function town(sky, far = 0) {
  const world = createWorld({ maxDrops: 600 })
  world.setSky(sky)
  world.setWeather({ cloudCover: 0, windX: 0, windZ: 0, gustiness: 0 })
  world.setCamera({ projection: 'top', x: 6, y: 0, z: far + 4, height: 8, aspect: 1.5, aperture: 0 })
  world.spawn({ name: 'town', position: { z: far }, tiles: { plane: 'top', kinds: KINDS, rows: ROWS } })
  return world
}

/** A point shows at (x, y - z). */
function rgbAt({ bytes }, x, y, z) {
  const at = 4 * (Math.floor(HEIGHT + (y - z) * PER_METER) * WIDTH + Math.floor(x * PER_METER))
  return [...bytes.subarray(at, at + 3)]
}

function hueAt(...place) {
  const [red, green] = rgbAt(...place)
  return red > 1.6 * green ? 'red' : green > 1.6 * red ? 'green' : 'grey'
}

describe.each([
  ['painted', { look: 'painted' }],
  ['painted, on a pixel grid', { look: 'painted', pixelGrid: PER_METER / 2 }],
  ['physical', {}],
  ['physical, on a pixel grid', { pixelGrid: PER_METER / 2 }],
])('%s', (_, options) => {
  const open = (world) => studio(world, { width: WIDTH, height: HEIGHT, ...options })

  test.each([0, 500])('a house shows its front and its top, as high as it is, and an edit shows, at z = %i', (far) => {
    const world = town({ sunAltitudeDeg: 60 }, far)
    const { shoot } = open(world)
    const picture = shoot()
    // From its near foot, up its front, over its top, to the ground behind.
    expect([6.2, 5.8, 4.2, 3.8, 2.2, 1.8].map((z) => hueAt(picture, 6, 0, z)).join(' ')).toBe(
      'grey red red red red grey',
    )
    expect([4.8, 5.2, 6.8, 7.2, 11.5].map((x) => hueAt(picture, x, 1, 6)).join(' ')).toBe('grey red red grey green')
    world.setTiles('town', { column: 5, row: 4, rows: ['gg', 'pp'] })
    const edited = shoot()
    expect([5.5, 4.5, 3].map((z) => hueAt(edited, 6, 0, z))).toEqual(['grey', 'green', 'grey'])
  })

  test.each([35, 55])(
    "a sun %i° up throws the house's shadow for height / tan(altitude), where `lightAt` has it",
    (sunAltitudeDeg) => {
      const world = town({ sunAltitudeDeg, sunAzimuthDeg: 90 })
      const picture = open(world).shoot()
      const side = world.lightAt(7.3, 0, 5).lux < world.lightAt(4.7, 0, 5).lux ? 1 : -1
      const end = 1 + 2 / Math.tan((sunAltitudeDeg * Math.PI) / 180)
      const [inside, past, opposite] = [end - 0.4, end + 0.4, -end - 0.4].map(
        (by) => rgbAt(picture, 6 + side * by, 0, 5)[1],
      )
      expect(inside).toBeLessThan(0.85 * past)
      expect(Math.abs(past - opposite)).toBeLessThan(6)
    },
  )

  test('by night a lamp lights the ground and the front that faces it, and not the ground behind the house', () => {
    const world = town({ sunAltitudeDeg: -90, townLux: 0 })
    world.setCamera({ exposureLux: 30 })
    const { shoot } = open(world)
    const dark = shoot()
    const lamp = world.spawn({ position: { x: 4, y: 1.5, z: 5 }, light: { lumens: 3000, glow: 0, bulb: 0 } })
    const gain = (picture, ...point) => rgbAt(picture, ...point)[0] - rgbAt(dark, ...point)[0]
    const beside = shoot()
    expect(gain(beside, 0.4, 0, 5)).toBeGreaterThan(30)
    expect(gain(beside, 7.6, 0, 5)).toBeLessThan(gain(beside, 0.4, 0, 5) / 3)
    world.move(lamp, 4, 1.5, 7.5)
    expect(gain(shoot(), 6, 1, 6)).toBeGreaterThan(gain(beside, 6, 1, 6) + 30)
  })

  test('a lamp in a room lights nothing on top of its roof, wherever it hangs', () => {
    const world = town({ sunAltitudeDeg: -90, townLux: 0 })
    world.setCamera({ exposureLux: 30 })
    const room = { '#': { height: 2 }, _: { height: 0, roof: 2 } }
    world.spawn({
      position: { x: 7, z: 3 },
      tiles: { plane: 'top', kinds: room, rows: ['####', '#__#', '#__#', '####'] },
    })
    const roof = { r: { height: 0, roof: 2, color: '#c0c0c0' } }
    world.spawn({
      position: { x: 7, z: 3 },
      tiles: { plane: 'top', overhead: true, kinds: roof, rows: Array(4).fill('rrrr') },
    })
    const { shoot } = open(world)
    const dark = shoot()
    const lamp = world.spawn({ position: {}, light: { lumens: 3000, bulb: 0 } })
    const onRoof = Array.from({ length: 48 * 48 }, (_, i) => [7.5 + (i % 48) / 16, 2, 3.5 + Math.floor(i / 48) / 16])
    for (const place of [
      [9, 1.4, 5],
      [8.5, 0.5, 4.5],
    ]) {
      world.move(lamp, ...place)
      const lit = shoot()
      expect(Math.max(...onRoof.map((point) => rgbAt(lit, ...point)[0] - rgbAt(dark, ...point)[0]))).toBeLessThan(12)
    }
  })

  test('wet ground shows a lamp as far before its foot as it hangs above it, and dry ground does not', () => {
    /** How much brighter the ground is there than at the same distance to the side. */
    function streakAfter(rainMmPerHour) {
      const world = town({ sunAltitudeDeg: -90, townLux: 0 })
      world.setCamera({ exposureLux: 60 })
      world.setWeather({ rainMmPerHour })
      world.set('ground', { ground: { hollows: 0 } })
      world.spawn({ position: { x: 2.5, y: 2, z: 2.5 }, light: { lumens: 1500, glow: 0 } })
      world.step()
      world.setWeather({ rainMmPerHour: 0 })
      world.step(90)
      const picture = open(world).shoot()
      const round = (x, z) =>
        Array.from({ length: 40 }, (_, i) => rgbAt(picture, x - 0.1 + (i % 4) / 16, 0, z - 0.3 + (i >> 2) / 16)[0])
      const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length
      return meanOf(round(2.5, 4.5)) - meanOf(round(0.5, 2.5))
    }
    expect(streakAfter(10)).toBeGreaterThan(20)
    expect(Math.abs(streakAfter(0))).toBeLessThan(6)
  })

  test('where the shadows of a house and of a capsule cross, it is no darker than in one', () => {
    const world = town({ sunAltitudeDeg: 35, sunAzimuthDeg: 90 })
    const side = world.lightAt(7.3, 0, 5).lux < world.lightAt(4.7, 0, 5).lux ? 1 : -1
    const { shoot } = open(world)
    const inOne = shoot()
    world.spawn({ position: { x: 6, y: 2, z: 5 }, capsule: { radius: 0.9, height: 2 } })
    const inBoth = shoot()
    const change = (by) => rgbAt(inBoth, 6 + side * by, 0, 5)[1] / rgbAt(inOne, 6 + side * by, 0, 5)[1]
    expect(change(4.6)).toBeLessThan(0.85)
    expect(change(3.2)).toBeCloseTo(1, 1)
  })

  test('a shadow keeps to the ground, pixel for pixel, as the camera pans', () => {
    const world = town({ sunAltitudeDeg: 25, sunAzimuthDeg: 130 })
    const { shoot } = open(world)
    const points = Array.from({ length: 160 * 96 }, (_, i) => [1.03 + (i % 160) / 16, 1.03 + Math.floor(i / 160) / 16])
    const before = shoot()
    world.setCamera({ x: 6 + 2 / PER_METER, z: 4 + 4 / PER_METER })
    const after = shoot()
    const changes = points.map(
      ([x, z]) => rgbAt(after, x - 2 / PER_METER, 0, z - 4 / PER_METER)[1] - rgbAt(before, x, 0, z)[1],
    )
    expect(changes.filter((change) => Math.abs(change) > 4).length).toBeLessThan(10)
  })

  if (options.pixelGrid)
    test('a rainy night is made of whole pixels of the art', () => {
      const world = town({ sunAltitudeDeg: -20 })
      world.setWeather({ rainMmPerHour: 20, cloudCover: 1 })
      world.spawn({ position: { x: 4, y: 2, z: 7 }, light: { lumens: 3000 } })
      world.step(30)
      const pixels = new Uint32Array(open(world).shoot().bytes.buffer)
      const cornerOf = (i) => (Math.floor(i / WIDTH) & ~1) * WIDTH + ((i % WIDTH) & ~1)
      expect(pixels.filter((pixel, i) => pixel !== pixels[cornerOf(i)]).length).toBe(0)
      expect(new Set(pixels).size).toBeGreaterThan(100)
    })
})

describe('painted ground', () => {
  const GROUNDS = { p: ['stone', '#b09060'], g: ['grass', '#30a030'], s: ['stone', '#2050d0'], v: ['stone', '#000000'] }
  const kinds = Object.fromEntries(
    Object.entries(GROUNDS).map(([key, [substance, color]]) => [key, { height: 0, substance, color }]),
  )

  /** A strip of 3 m each: a path, grass, a sea that is only painted, and the void. Returns the colours of each. */
  function stripsUnder(weather, wettable = {}) {
    const world = createWorld({ maxDrops: 0 })
    world.setSky({ sunAltitudeDeg: 60 })
    world.setWeather(weather)
    world.setCamera({ projection: 'top', x: 6, y: 0, z: 4, height: 8, aspect: 1.5, aperture: 0 })
    world.spawn({ tiles: { plane: 'top', kinds, rows: Array(8).fill('pppgggsssvvv') } })
    world.set('ground', { ground: { hollows: 0.6 }, wettable })
    world.step()
    world.setWeather({ rainMmPerHour: 0, cloudCover: 0, humidity: 0.5 })
    world.step()
    const picture = studio(world, { width: WIDTH, height: HEIGHT, look: 'painted' }).shoot()
    const points = Array.from({ length: 120 }, (_, i) => [0.5 + (i % 8) / 4, 0.25 + (i >> 3) / 2])
    return [0, 3, 6, 9].map((left) => points.map(([x, z]) => rgbAt(picture, left + x, 0, z)))
  }

  const shareOf = (colors, holds) => colors.filter(holds).length / colors.length

  test('has puddles, which mirror the blue sky, on the path alone', () => {
    const [path, grass, sea, nothing] = stripsUnder('downpour')
    expect(shareOf(path, ([red, , blue]) => blue > red)).toBeGreaterThan(0.2)
    expect(shareOf(path, ([red, , blue]) => red > blue)).toBeGreaterThan(0.1)
    expect(shareOf(grass, ([, green, blue]) => green > 1.5 * blue)).toBe(1)
    expect(shareOf(sea, ([red, , blue]) => blue > 2.5 * red)).toBe(1)
    expect(shareOf(nothing, ([, , blue]) => blue < 70)).toBe(1)
  })

  test('is white under snow, grass and path alike', () => {
    for (const colors of stripsUnder('snow', { snowMm: 20 }).slice(0, 2))
      expect(shareOf(colors, (rgb) => Math.min(...rgb) > 170)).toBeGreaterThan(0.9)
  })
})
