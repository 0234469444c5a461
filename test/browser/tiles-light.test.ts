// The light of a side level as it is drawn, on a white wall behind the tiles.
import { describe, expect, test } from 'vitest'
import { restoreWorld } from 'wetlight'
import { tracerOf } from '../support/level-tracer'
import { withoutFloats } from './spies'
import { darkWorld, fill, studio } from './studio'

const [WIDTH, HEIGHT] = [192, 128]
/** sRGB #bcbcbc is one half. */
const KINDS = {
  '#': { color: '#bcbcbc' },
  R: { color: '#e01010' },
  L: { color: '#fff', emissiveNits: 10 },
  g: { stopsLight: false, lightColor: '#0f0' },
}
const TRACED = { '#': { albedo: 0.5 }, L: { nits: 10 } }
const BEND = [
  '############',
  '#..........#',
  '#..........#',
  '#..........#',
  '#######....#',
  '#..........#',
  '#..........#',
  '############',
]
const TWO_ROOMS = [
  '############',
  '#.....#....#',
  '#.....#....#',
  '#....#.....#',
  '#...#......#',
  '#...#......#',
  '#...#......#',
  '############',
]

/** The frame is x from 0 to 12 and y from 0 to 8, and the last row's bottom is at y = 0. */
function level(rows, tiles = {}, camera = {}) {
  const world = darkWorld(
    { projection: 'side', x: 6, y: 4, height: 8, glow: 0, aperture: 0, ...camera },
    { maxDrops: 0 },
  )
  world.spawn({ position: { x: 6, y: -1, z: -0.01 }, sprite: { width: 14, height: 10, haze: 0, roundness: 0 } })
  world.spawn({ name: 'level', position: { y: rows.length }, tiles: { kinds: KINDS, rows, ...tiles } })
  return world
}

const addLamp = (world, { lumens, ...position }, more) =>
  world.spawn({ position, light: { lumens, color: '#fff', range: 60, bulb: 0, sourceRadius: 0.02, ...more } })
const open = (world, options) => studio(world, { width: WIDTH, height: HEIGHT, quality: 'ultra', ...options })

/** An eye that is adapted to 50 lux or less draws that much on white as 1.15. */
const luxAt = (picture, x, y) => (picture.unbloomedAt(x, y, 0) * picture.camera.exposureLux) / 1.15

function expectWithin(actual, expected, share, label) {
  expect(Math.abs(actual / expected - 1), `${label}: ${actual} for ${expected}`).toBeLessThan(share)
}

describe('against a path tracer', () => {
  test('a lamp lights its passage, and bounces round the bend', () => {
    const lamp = { x: 8.5, y: 5.6, z: 1, lumens: 3000 }
    const world = level(BEND)
    addLamp(world, lamp)
    const [picture, tracer] = [open(world).shoot(), tracerOf(BEND, TRACED)]
    for (const [x, y] of [
      [3, 5.5],
      [6, 5.5],
      [9, 3.5],
      [9, 2],
      [5, 2],
    ])
      expectWithin(luxAt(picture, x, y), tracer.lux(x, y, lamp), 0.15, [x, y])
  })

  test('glowing tiles light a cave with no lamp', () => {
    const rows = [...BEND.slice(0, -1), '######LLLLL#']
    const [picture, tracer] = [open(level(rows, {}, { exposureLux: 20 })).shoot(), tracerOf(rows, TRACED)]
    for (const [x, y] of [
      [9, 2],
      [9, 4],
      [9, 6],
      [5.5, 2.2],
    ])
      expectWithin(luxAt(picture, x, y), tracer.lux(x, y), 0.15, [x, y])
  })
})

describe('daylight', () => {
  function overcast(rows, tiles) {
    const world = level(rows, { bounce: 0, ...tiles }, { exposureLux: 20_000 })
    world.setSky({ sunAltitudeDeg: 60 })
    world.setWeather({ cloudCover: 1 })
    return world
  }

  test.each([4, 30])('a trench %i deep has the light of the formula, though its top be far out of sight', (depth) => {
    const rows = [...Array(depth).fill('###......###'), '############']
    const world = overcast(rows)
    const { shoot } = open(world)
    const inTrench = shoot().unbloomedAt(6, 1.6, 0)
    world.set('level', { tiles: { skyLight: 1 } })
    expectWithin(inTrench / shoot().unbloomedAt(6, 1.6, 0), 3 / Math.hypot(3, depth - 0.6), 0.15, depth)
  })

  test('a sealed room is black at noon, to an eye that is adapted to a thousandth of it', () => {
    const world = level(TWO_ROOMS, {}, { exposureLux: 50, height: 6, y: 4 })
    world.setSky({ sunAltitudeDeg: 60 })
    expect(Math.max(...open(world).shoot().rgbAt(8, 3, 0))).toBeLessThan(0.002)
  })

  test('digging lets the sun in as a shaft, through a pane as a tinted one', () => {
    const rows = [
      '############',
      '#..........#',
      '#..........#',
      '#..........#',
      '#..........#',
      '#..........#',
      '############',
    ]
    const world = level(rows, { bounce: 0 })
    world.setSky({ sunAltitudeDeg: 89.9 })
    const { shoot } = open(world, { look: 'painted', ambient: '#000' })
    expect(shoot().at(3, 2, 0)).toBe(0)
    world.setTiles('level', { column: 2, row: 0, rows: ['..####gg'] })
    const picture = shoot()
    expect(picture.at(3, 2, 0)).toBeGreaterThan(3 * picture.at(4.5, 2, 0))
    const [red, green] = picture.rgbAt(9, 2, 0)
    expect(green).toBeGreaterThan(3 * red)
  })
})

test('a bolt lights a shaft that is open to the sky, and not the sealed room beside it', () => {
  const world = level(['#....#######', ...Array(6).fill('#....#.....#'), '############'])
  world.strike({ x: 3, z: 300 })
  const { shoot } = open(world, { flashes: 'all' })
  const frames = Array.from({ length: 4 }, () => (world.step(3), shoot()))
  const brightest = (x) => Math.max(...frames.map((picture) => picture.unbloomedAt(x, 5, 0)))
  expect(brightest(3)).toBeGreaterThan(0.05)
  expect(brightest(9)).toBeLessThan(0.03 * brightest(3))
})

test("a tile's normal map turns it to a lamp or away from it", () => {
  const [toward, away] = ['#2680da', '#da80da'].map((normal) => {
    const kinds = { '#': { frame: 'rock' } }
    const world = level(Array(8).fill('........####'), { kinds, image: 'rock', normalImage: 'relief', lightDepth: 3 })
    addLamp(world, { x: 5, y: 4, z: 1, lumens: 3000 })
    const { renderer, shoot } = open(world)
    renderer.setImage('rock', fill('#bbb'), { frames: { rock: { x: 0, y: 0, width: 4, height: 4 } } })
    renderer.setImage('relief', fill(normal))
    return shoot().at(8.5, 4.5, 0)
  })
  expect(toward).toBeGreaterThan(2 * away)
})

describe('a lamp', () => {
  const LAMP = { x: 3.5, y: 5, z: 0.5, lumens: 4000 }

  test.each([
    ['at its best', { quality: 'ultra' }],
    ['at low', { quality: 'low' }],
    ['without floats', { isPlain: true }],
    ['in the painted look', { look: 'painted', ambient: '#000', pixelGrid: 16 }],
  ])('gets through no thin wall and no diagonal joint, %s', (_, { isPlain, ...options }) => {
    const world = level(TWO_ROOMS)
    addLamp(world, LAMP)
    const picture = open(world, { ...options, canvas: isPlain ? withoutFloats() : undefined }).shoot()
    expect(picture.at(2.5, 4, 0)).toBeGreaterThan(0.2)
    for (const [x, y] of [
      [6.4, 4.6],
      [5.4, 3.6],
      [7.4, 6],
      [8, 3],
    ])
      expect(picture.unbloomedAt(x, y, 0), `${x}, ${y}`).toBeLessThan(0.02)
  })

  test('lights a wall as deep as the game says, and red rock warms the shade', () => {
    const rows = [...Array(3).fill('#......#RRRR'), ...Array(2).fill('#.......RRRR'), ...Array(3).fill('RRRRRRRRRRRR')]
    const world = level(rows, { lightDepth: 0.5 })
    addLamp(world, { ...LAMP, lumens: 2000 })
    const { shoot } = open(world)
    const redAt = (picture, y) => picture.rgbAt(3.5, y, 0)[0]
    const shallow = shoot()
    world.set('level', { tiles: { lightDepth: 2 } })
    expect(redAt(shallow, 2.85)).toBeGreaterThan(5 * redAt(shallow, 2))
    expect(redAt(shoot(), 2)).toBeGreaterThan(3 * redAt(shallow, 2))
    const [red, green] = shallow.rgbAt(7.5, 3.6, 0)
    expect(red).toBeGreaterThan(1.5 * green)
  })

  test('has a shadow that softens with its size', () => {
    const rows = ['............', '............', '............', '######......', ...Array(4).fill('............')]
    const ratios = [0.02, 0.3].map((sourceRadius) => {
      const world = level(rows, { bounce: 0 }, { exposureLux: 5 })
      addLamp(world, { x: 6, y: 7, z: 3, lumens: 2000 }, { sourceRadius })
      const picture = open(world).shoot()
      return picture.unbloomedAt(5.8, 1, 0) / picture.unbloomedAt(7, 1, 0)
    })
    expect(ratios[0]).toBeLessThan(0.05)
    expect(ratios[1]).toBeGreaterThan(0.1)
  })

  test('neither crawls nor flickers as the camera scrolls, and seeking gives the same picture', () => {
    const world = level(BEND)
    addLamp(world, { x: 8.5, y: 5.6, z: 1, lumens: 3000 })
    const { shoot } = open(world)
    const [start, first] = [world.snapshot(), shoot()]
    // A pixel is 0.0625 m: fifths of one, and then far enough for the lattice to move.
    for (const step of [0.2, 0.4, 0.6, 0.8, 1.2, 3.4, 7.7, 13.1, 20.5, 27.3, 34.9, 41.2]) {
      world.setCamera({ x: 6 + 0.0625 * step, y: 4 + 0.0625 * (step % 1) })
      const picture = shoot()
      for (const [x, y] of [
        [5, 2],
        [9, 2],
        [5, 5.5],
      ])
        expectWithin(picture.at(x, y, 0), first.at(x, y, 0), 0.06, [step, x, y])
    }
    restoreWorld(start, { into: world })
    world.setCamera({ x: 6, y: 4 })
    expect(shoot().differingBytes(first)).toBe(0)
  })
})

test.each(['physical', 'painted'])(
  'in the %s look, a room keeps the day off its wall and floor, and a lamp shows there',
  (look) => {
    const world = darkWorld({ exposureLux: look === 'painted' ? 0 : 20_000, glow: 0 }, { maxDrops: 0 })
    world.setSky({ sunAltitudeDeg: 50 })
    world.spawn({ sprite: { width: 12, height: 4, color: '#aaa' } })
    world.spawn({
      position: { x: -3, z: 1.5 },
      shelter: { shape: 'indoor', width: 5, length: 4, height: 4, skyLight: 0 },
    })
    const { shoot } = open(world, { look, ambient: '#000' })
    const picture = shoot()
    expect(picture.at(-3, 2, 0)).toBeLessThan(0.05 * picture.at(3, 2, 0))
    expect(picture.at(-3, 0, 2)).toBeLessThan(0.3 * picture.at(3, 0, 2))
    addLamp(world, { x: -3, y: 2, z: 1, lumens: look === 'painted' ? 600 : 300_000 })
    expect(shoot().at(-3, 2, 0)).toBeGreaterThan(0.3 * picture.at(3, 2, 0))
  },
)
