// Tile maps as wetlight draws them by itself, from the side.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { paint, studio } from './studio'

const [WIDTH, HEIGHT, PER_METER] = [192, 128, 16]
const KINDS = {
  '#': { color: '#a08060' },
  '=': { shape: 'platform', substance: 'wood', color: '#a08060' },
  '/': { shape: 'slope', color: '#a08060' },
}
/** The frame is x from 0 to 12 and y from 0 to 8. The floor is at y = 2, and a roof covers x from 0 to 4 at y = 6. */
const ROWS = [
  '............',
  '............',
  '####........',
  '............',
  '............',
  '............',
  '############',
  '############',
]
const STILL_RAIN = { rainMmPerHour: 15, windX: 0, gustiness: 0, humidity: 0.85, cloudCover: 1 }

function level({ rows = ROWS, top = 8, lift = 0, ...tiles } = {}) {
  const world = createWorld({ maxDrops: 600 })
  world.setSky({ sunAltitudeDeg: 50 })
  world.setCamera({ projection: 'side', x: 6, y: 4 + lift, height: 8, aspect: 1.5, aperture: 0 })
  world.spawn({
    position: { y: lift, x: 6, z: -50 },
    sprite: { color: '#000', width: 12, height: 8, unlit: true, haze: 0 },
  })
  world.spawn({ name: 'level', position: { y: top + lift }, tiles: { kinds: KINDS, rows, skyLight: 1, ...tiles } })
  return world
}

const open = (world, options) =>
  studio(world, { width: WIDTH, height: HEIGHT, look: 'painted', pixelGrid: PER_METER, ...options })

function rgbAt({ bytes }, x, y) {
  const at = 4 * (Math.floor(y * PER_METER) * WIDTH + Math.floor(x * PER_METER))
  return [...bytes.subarray(at, at + 3)]
}

/** The green of every pixel in a box of metres. */
function greensIn(picture, left, bottom, right, top) {
  const greens = []
  for (let x = left; x < right; x += 1 / PER_METER)
    for (let y = bottom; y < top; y += 1 / PER_METER) greens.push(rgbAt(picture, x + 0.01, y + 0.01)[1])
  return greens
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** How many pixels of a box stand out from black in any of some frames. */
function marksIn(world, shoot, boxes, frames = 6) {
  const counts = boxes.map(() => 0)
  for (let frame = 0; frame < frames; frame++) {
    world.step(5)
    const picture = shoot()
    boxes.forEach((box, i) => (counts[i] += greensIn(picture, ...box).filter((green) => green > 40).length))
  }
  return counts
}

describe('drawing', () => {
  test('a kind with a colour fills its shape, and an edit shows at once', () => {
    const world = level({ rows: ['=/#.'], top: 4 })
    const { shoot } = open(world)
    const picture = shoot()
    const solid = [
      [0.5, 3.95],
      [1.8, 3.3],
      [2.5, 3.5],
    ]
    const empty = [
      [0.5, 3.5],
      [1.2, 3.7],
      [3.5, 3.5],
      [2.5, 4.05],
      [2.5, 2.95],
    ]
    for (const [x, y] of solid) expect(rgbAt(picture, x, y)).toEqual([0xa0, 0x80, 0x60])
    for (const [x, y] of empty) expect(rgbAt(picture, x, y)).toEqual([0, 0, 0])
    world.setTiles('level', { column: 2, rows: ['.#'] })
    expect([2.5, 3.5].map((x) => rgbAt(shoot(), x, 3.5)[0])).toEqual([0, 0xa0])
  })

  test.each([16, 0])('frames of an atlas keep their colours and show no seam, with a pixel grid of %i', (pixelGrid) => {
    const kinds = { 1: { frame: 'a' } }
    const world = level({ kinds, image: 'atlas', rows: Array(8).fill('1'.repeat(400)) })
    const { renderer, shoot } = open(world, { pixelGrid })
    const atlas = paint(48, 16, (context) => {
      Object.assign(context, { fillStyle: '#f00' }).fillRect(0, 0, 48, 16)
      Object.assign(context, { fillStyle: '#28c050' }).fillRect(16, 0, 16, 16)
    })
    renderer.setImage('atlas', atlas, { frames: { a: { x: 16, y: 0, width: 16, height: 16 } } })
    for (const x of [6.37, 31.1, 300.52]) {
      world.setCamera({ x })
      const greens = greensIn(shoot(), 0, 0.1, 12, 7.9)
      expect([Math.min(...greens), Math.max(...greens)]).toEqual([0xc0, 0xc0])
    }
  })

  test('a frame stands upright, and a sprite at the depth of the map is before it', () => {
    const world = level({ kinds: { 1: { frame: 'a' } }, image: 'atlas', rows: ['11'], top: 4 })
    world.spawn({ position: { x: 1.5, y: 3 }, sprite: { color: '#00f' } })
    const { renderer, shoot } = open(world)
    const atlas = paint(16, 16, (context) => Object.assign(context, { fillStyle: '#fff' }).fillRect(0, 0, 8, 8))
    renderer.setImage('atlas', atlas, { frames: { a: { x: 0, y: 0, width: 16, height: 16 } } })
    const picture = shoot()
    const corners = [
      [0.25, 3.75],
      [0.75, 3.75],
      [0.25, 3.25],
      [1.25, 3.75],
    ]
    expect(corners.map(([x, y]) => rgbAt(picture, x, y))).toEqual([
      [255, 255, 255],
      [0, 0, 0],
      [0, 0, 0],
      [0, 0, 255],
    ])
  })

  test('a normal map turns tiles toward a lamp', () => {
    const litFrom = (x) => {
      const world = level({
        kinds: { 1: { frame: 'a' } },
        image: 'atlas',
        normalImage: 'relief',
        rows: ['.....1'],
        top: 4,
      })
      world.setSky({ sunAltitudeDeg: -30 })
      world.spawn({ position: { x, y: 3.5, z: 1 }, light: { lumens: 1500, bulb: 0, glow: 0 } })
      const { renderer, shoot } = open(world)
      const filled = (fillStyle) =>
        paint(16, 16, (context) => Object.assign(context, { fillStyle }).fillRect(0, 0, 16, 16))
      renderer.setImage('atlas', filled('#aaa'), { frames: { a: { x: 0, y: 0, width: 16, height: 16 } } })
      renderer.setImage('relief', filled('#d880d8'))
      return rgbAt(shoot(), 5.5, 3.5)[1]
    }
    expect(litFrom(7.5)).toBeGreaterThan(litFrom(3.5) + 30)
  })
})

describe('what falls', () => {
  const UNDER_ROOF = [0.3, 2.5, 3.5, 4.9]
  const IN_OPEN = [5, 2.5, 12, 8]

  test.each([
    ['rain', {}, {}],
    ['rain in smooth art', {}, { pixelGrid: 0 }],
    ['snow', { temperatureC: -8, rainMmPerHour: 3 }, {}],
  ])('no %s shows under a roof that is far above the frame', (_, weather, options) => {
    const rows = ['####........', ...Array(205).fill('.'.repeat(12)), ...ROWS.slice(-2)]
    const world = level({ rows, top: 208 })
    world.setWeather({ ...STILL_RAIN, ...weather })
    const [covered, inOpen] = marksIn(world, open(world, options).shoot, [[0.3, 2.8, 3.5, 8], IN_OPEN])
    expect(covered).toBe(0)
    expect(inOpen).toBeGreaterThan(100)
  })

  test('the dry wedge leans with the wind', () => {
    // Rain leans by 0.9 of the wind over its fall speed of 5.2 m/s: here a metre for each metre.
    const world = level({ rows: ['............', '....===.....', ...Array(6).fill('.'.repeat(12))] })
    world.setWeather({ ...STILL_RAIN, windX: 5.2 / 0.9 })
    const [downwind, straightBelow] = marksIn(
      world,
      open(world).shoot,
      [
        [8.7, 2.6, 10.3, 3.4],
        [4, 2.6, 7, 3.4],
      ],
      12,
    )
    expect(downwind).toBeLessThan(straightBelow / 10) // a drip may cross it
    expect(straightBelow).toBeGreaterThan(30)
  })

  test.each(['painted', 'physical'])('in the %s look, neither rain nor sparks nor smoke show in rock', (look) => {
    const world = level({ kinds: { '#': { color: '#000' } } })
    world.setWeather(STILL_RAIN)
    world.setSky({ sunAltitudeDeg: -4 })
    const { shoot } = open(world, { look })
    const rock = [5, 0, 11, 1]
    const before = shoot()
    world.spawn({ position: { x: 8, y: 0, z: 1 }, emitter: { preset: 'sparks' } })
    world.spawn({ position: { x: 6, y: 0, z: 1 }, emitter: { preset: 'chimney' } })
    world.step(40)
    expect(Math.max(...greensIn(shoot(), ...rock))).toBeLessThanOrEqual(Math.max(...greensIn(before, ...rock)) + 6)
    world.setTiles('level', { column: 5, row: 7, rows: ['......'] })
    expect(Math.max(...greensIn(shoot(), ...rock))).toBeGreaterThan(Math.max(...greensIn(before, ...rock)) + 30)
  })

  test('a level that lies 500 m higher looks the same but for its drops', () => {
    const [low, high] = [0, 500].map((lift) => {
      const world = level({ lift })
      world.setWeather(STILL_RAIN)
      return marksIn(world, open(world).shoot, [UNDER_ROOF, IN_OPEN], 40)
    })
    expect([low[0], high[0]]).toEqual([0, 0])
    expect(high[1] / low[1]).toBeCloseTo(1, 0.6)
  })
})

describe('what lies', () => {
  test('an open top is dark under a bright rim, and a covered one is as it was', () => {
    const world = level({ kinds: { '#': { color: '#806040', substance: 'soil' } } })
    world.setWeather({ ...STILL_RAIN, rainMmPerHour: 12 })
    const picture = open(world).shoot()
    const deep = mean(greensIn(picture, 5, 0.2, 12, 0.6))
    expect(mean(greensIn(picture, 5, 1.75, 12, 1.85))).toBeLessThan(0.85 * deep)
    expect(mean(greensIn(picture, 5, 1.94, 12, 2))).toBeGreaterThan(1.1 * deep)
    expect(Math.abs(mean(greensIn(picture, 1, 1.5, 3, 2)) - deep)).toBeLessThan(1.5)
  })

  test.each(['painted', 'physical'])('in the %s look, a puddle mirrors whoever stands in it', (look) => {
    const world = level()
    world.setWeather(STILL_RAIN)
    const places = Array.from({ length: 60 }, (_, i) => 5 + i / 10)
    const x = places.reduce((best, at) =>
      world.floorAt(at, 3, 0).waterMm > world.floorAt(best, 3, 0).waterMm ? at : best,
    )
    const { shoot } = open(world, { look })
    const redness = (picture) => rgbAt(picture, x, 1.85)[0] - rgbAt(picture, x, 1.85)[1]
    const alone = redness(shoot())
    world.spawn({ position: { x, y: 2 }, sprite: { color: '#f00' } })
    expect(redness(shoot())).toBeGreaterThan(alone + 40)
  })

  test('snow caps what is open, is lower where a foot has been, and icicles hang from the lip', () => {
    const world = level()
    world.setWeather({ ...STILL_RAIN, temperatureC: -4, rainMmPerHour: 4 })
    world.spawn({ position: { x: 8, y: 2 }, capsule: { radius: 0.1 } })
    world.step(2)
    world.setWeather({ rainMmPerHour: 0 })
    world.step(900)
    const picture = open(world).shoot()
    const depthAt = (x) => greensIn(picture, x, 2, x + 0.06, 3).filter((green) => green > 150).length
    expect(depthAt(2)).toBe(0)
    expect(depthAt(10)).toBeGreaterThan(3)
    expect(depthAt(8)).toBeLessThan(0.6 * depthAt(10))
    expect(Math.max(...greensIn(picture, 3.2, 4.8, 4, 4.95))).toBeGreaterThan(150)
    expect(Math.max(...greensIn(picture, 1.5, 4, 2.5, 4.95))).toBeLessThan(40)
  })

  test('a foot that lands on a wet floor throws water up', () => {
    const [without, withFoot] = [false, true].map((lands) => {
      const world = level()
      world.setWeather(STILL_RAIN)
      world.step()
      world.setWeather({ rainMmPerHour: 0 })
      world.step(240)
      if (lands) world.spawn({ position: { x: 8, y: 2 }, capsule: {} })
      return marksIn(world, open(world).shoot, [[7, 2.07, 9, 3]], 4)[0]
    })
    expect(without).toBe(0)
    expect(withFoot).toBeGreaterThan(5)
  })
})
