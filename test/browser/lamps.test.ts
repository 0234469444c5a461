// The drawn light against the CPU's, for every shape; masks, order and culling.
import { expect, test } from 'vitest'
import { expectWithin } from '../support/numbers'
import { intercept } from './spies'
import { darkWorld, shoot, studio } from './studio'

const WALL = { sprite: { width: 60, height: 30 } }
const UNSEEN = { bulb: 0, glow: 0 }
const CAMERA = { projection: 'oblique', slope: 0.01, y: 5, height: 4 }
const SQUARE = [
  [-1, 0],
  [1, 0],
  [1, 2],
  [-1, 2],
]

/** What one lux on white looks like. */
function lightPerLux() {
  const world = darkWorld(CAMERA)
  world.spawn({ sprite: { ...WALL.sprite, emissiveNits: 20 / Math.PI } })
  return shoot(world).at(0, 5, 0) / 20
}

const SHAPES = [
  { shape: 'point', lumens: 12_000 },
  { shape: 'point', lumens: 12_000, falloff: 'smooth' },
  { shape: 'cone', lumens: 3500, aimX: 0.2, aimZ: -1, coneDeg: 120, softness: 0.9, spill: 0.1 },
  { shape: 'cone', lumens: 3500, aimZ: -1, coneDeg: 120, falloff: 'smooth' },
  { shape: 'area', lumens: 3000, aimZ: -1, width: 1, height: 0.7 },
  { shape: 'area', lumens: 3000, aimZ: -1, falloff: 'smooth' },
  { shape: 'line', lumens: 12_000, width: 2 },
  { shape: 'line', lumens: 12_000, width: 2, falloff: 'smooth' },
  { shape: 'directional', lux: 35, aimZ: -1 },
]

test.each(SHAPES)('the drawn light of %j is within 3 % of lightAt, in the open, in shadow and in fog', (light) => {
  const scale = lightPerLux()
  for (const isFoggy of [false, true]) {
    const world = darkWorld(CAMERA)
    world.spawn(WALL)
    world.spawn({
      position: { y: 5, z: 5 },
      light: { range: 13, sourceRadius: light.lux ? 12 : 0.4, ...light, ...UNSEEN },
    })
    world.spawn({ position: { x: -0.9, y: 3, z: 2.5, rotationDeg: 10 }, capsule: { height: 4, radius: 0.08 } })
    world.spawn({
      position: { x: 1.2, y: 4, z: 2.5 },
      block: {
        outline: [
          [0, 0],
          [3, 0],
          [3, 2],
          [0, 2],
        ],
        length: 0.1,
      },
    })
    if (isFoggy) world.spawn({ fog: { visibility: 40 } })
    const picture = shoot(world, { quality: 'ultra' })
    // The wall is seen through 12 m of fog.
    const seen = isFoggy ? Math.exp((-3.912 / 40) * 12) : 1
    const shares = [
      [0, 5],
      [0.5, 6],
      [-0.4, 4],
      [-2.2, 5],
      [-1.2, 4.8],
      [-2.6, 4.2],
      [light.lux ? 1.14 : light.shape === 'line' ? 1.35 : 2.3, 5],
    ].map(([x, y]) => {
      const nearestX = light.shape === 'line' ? Math.max(0, Math.abs(x) - 1) : x
      const cosine = light.lux ? 1 : 5 / Math.hypot(nearestX, y - 5, 5)
      const expected = world.lightAt(x + 0.01, y + 0.01, 0).lux * cosine * seen
      expectWithin(picture.unbloomedAt(x + 0.01, y + 0.01, 0) / scale, expected, 0.03)
      return expected
    })
    expect(shares.at(-1)).toBeLessThan(0.75 * shares[0]) // that point is in the block's penumbra
  }
})

test('a light lights only the sprites that share a bit of its mask, at soft edges too', () => {
  const world = darkWorld({ y: 5 })
  world.spawn({ position: { y: 5, z: 3 }, light: { color: '#f00', lumens: 900, mask: 1, ...UNSEEN } })
  world.spawn({ position: { y: 5, z: 3 }, light: { color: '#00f', lumens: 300, mask: 2, ...UNSEEN } })
  const places = [1, 2, 3].flatMap((lightMask) =>
    [1, 0.9].map((opacity) => ({ lightMask, opacity, x: 2 * lightMask - 4, y: opacity < 1 ? 3 : 5 })),
  )
  for (const { x, y, ...sprite } of places) world.spawn({ position: { x, y }, sprite })
  const picture = shoot(world)
  for (const { x, y, lightMask } of places) {
    const [red, , blue] = picture.rgbAt(x, y + 0.5, 0)
    expect([red > 0.1, blue > 0.1]).toEqual([(lightMask & 1) > 0, (lightMask & 2) > 0])
  }
})

test('a depth bias changes the order, and not the light', () => {
  const [behind, before] = [0, 3].map((depthBias) => {
    const world = darkWorld({ y: 5, projection: 'oblique', slope: 0.01 })
    world.spawn({ position: { y: 5, z: 4 }, light: { lumens: 5000, ...UNSEEN } })
    world.spawn({ position: { y: 4 }, sprite: { width: 4, height: 2, depthBias } })
    world.spawn({ position: { x: 1, y: 4, z: 2 }, sprite: { width: 2, height: 2, color: '#000' } })
    return shoot(world)
  })
  expect(behind.at(1, 5, 0)).toBeLessThan(0.05)
  expectWithin(before.at(1, 5, 0), behind.at(-1, 5, 0), 0.05)
})

test('a tree twenty metres back is not lit from the street line: solid, soft or mirrored', () => {
  const world = darkWorld({ y: 1, exposureLux: 2 })
  world.spawn({ position: { z: -8 }, water: { kind: 'pond', width: 40, length: 23, ragged: 0, shape: 'rectangle' } })
  world.set('ground', { ground: { color: '#000' } })
  const lamp = world.spawn({ position: { y: 3, z: 1 }, light: { lumens: 20_000, ...UNSEEN } })
  for (const opacity of [1, 0.8])
    world.spawn({ position: { x: opacity < 1 ? 3 : -3, z: -20 }, sprite: { width: 4, height: 6, opacity } })
  const lights = (picture) =>
    [
      [-3, 3],
      [3, 3],
      [-3, -3],
      [3, -3],
    ].map(([x, y]) => picture.at(x, y, -20))
  const { shoot } = studio(world)
  expect(Math.max(...lights(shoot()))).toBeLessThan(0.004)
  world.set(lamp, { light: { range: 60 } })
  expect(Math.min(...lights(shoot()))).toBeGreaterThan(0.05)
})

test('a lamp off screen lights what it reaches, none pops in a pan, and one that reaches nothing is not drawn', () => {
  const world = darkWorld({ y: 4, projection: 'oblique', slope: 0.01, exposureLux: 5 })
  world.spawn(WALL)
  world.spawn({ position: { x: 9, y: 4, z: 1 }, light: { lumens: 3000, range: 6 } })
  world.spawn({ position: { y: 900, z: 1 }, light: {} })
  const { shoot, renderer } = studio(world, { width: 150, height: 100 })
  const lights = [0, -0.5, -1, -1.5].map((x) => (world.setCamera({ x }), shoot().at(4.2, 4, 0)))
  for (const light of lights) expectWithin(light, lights[0], 0.15)
  expect(lights[0]).toBeGreaterThan(0.2)
  expect(renderer.stats.lights).toBe(1)
  world.setCamera({ x: -3.5 })
  shoot()
  expect(renderer.stats.lights).toBe(0)
})

test('1,024 lights in view are all drawn, in as many draws as one', () => {
  const world = darkWorld({ y: 5, projection: 'oblique', slope: 0.01 })
  world.spawn(WALL)
  const { shoot, renderer } = studio(world)
  const lamp = (i) => ({
    position: { x: ((i % 32) - 15.5) * 0.36, y: 1.3 + (i >> 5) * 0.24, z: 0.1 },
    light: { lumens: 8, range: 0.2, sourceRadius: 0.02, ...UNSEEN },
  })
  world.spawn(lamp(0))
  shoot()
  const { draws } = renderer.stats
  for (let i = 1; i < 1024; i++) world.spawn(lamp(i))
  const picture = shoot()
  expect(renderer.stats).toMatchObject({ lights: 1024, draws })
  for (const { position } of [lamp(40), lamp(1000)]) expect(picture.at(position.x, position.y, 0)).toBeGreaterThan(0.1)
})

test('of 100,000 lights in a level, only those that reach the view are drawn', () => {
  const [few, many] = [100, 100_000].map((count) => {
    const world = darkWorld({ x: 500 })
    for (let i = 0; i < count; i++) world.spawn({ position: { x: 10 * i, y: 3, z: 1 }, light: {} })
    const { shoot, renderer } = studio(world)
    return { picture: shoot(), lights: renderer.stats.lights }
  })
  expect(many.lights).toBe(few.lights)
  expect(many.picture.at(500, 0, 1)).toBeGreaterThan(0.005)
  expect(many.picture.differingBytes(few.picture)).toBe(0)
})

test('a tube shows at its true length, and a bulb at its true size', () => {
  const world = darkWorld({ y: 5, projection: 'oblique', slope: 0.01 })
  world.spawn({ position: { y: 7 }, light: { shape: 'line', width: 4, lumens: 40, sourceRadius: 0.1 } })
  world.spawn({ position: { y: 3 }, light: { lumens: 40, sourceRadius: 0.5 } })
  const picture = shoot(world)
  const isLit = ([x, y]) => picture.at(x, y, 0, 0) > 0.02
  expect(
    [
      [1.9, 7],
      [2.4, 7],
      [0, 7.3],
      [0.4, 3],
      [0.7, 3],
    ].map(isLit),
  ).toEqual([true, false, false, true, false])
})

test('a lamp behind a wall has no streak on the wet road before it', () => {
  const [open, hidden] = [0, 1].map((opacity) => {
    const world = darkWorld({ y: 0, height: 10 })
    world.set('ground', { wettable: { waterMm: 1 } })
    world.spawn({ position: { y: 2.5, z: -2 }, light: { lumens: 3000, range: 1 } })
    world.spawn({ sprite: { width: 8, height: 6, opacity } })
    return shoot(world).at(0, -2.5, -2, 3)
  })
  expect(hidden).toBeLessThan(open / 30)
})

test('a post beside the way to a lamp leaves its streak alone, and one on the way cuts it off, among many casters', () => {
  const [open, beside, onTheWay] = [undefined, 3.5, 1.5].map((x) => {
    const world = darkWorld({ y: 0, height: 10 })
    world.set('ground', { wettable: { waterMm: 1 } })
    world.spawn({ position: { x: 1.5, y: 2.5, z: 0 }, light: { lumens: 3000, range: 5, glow: 0 } })
    for (let i = 0; i < 40; i++) world.spawn({ position: { x: -1 - i / 40, z: 0 }, capsule: { radius: 0.02 } })
    if (x) world.spawn({ position: { x, z: 1 }, capsule: { height: 4, radius: 0.7 } })
    return shoot(world).at(1.5, -2.5, 0, 3)
  })
  expect(beside / open).toBeCloseTo(1, 1)
  expect(onTheWay).toBeLessThan(open / 5)
})

test("a thin post's shadow is dark in the sheen of a low sun, as it is on the ground itself", () => {
  const world = darkWorld({ y: 0, height: 4, exposureLux: 20_000 })
  world.setSky({ sunAltitudeDeg: 15, sunAzimuthDeg: 0, facingDeg: 180 })
  world.spawn({ position: { z: 2 }, capsule: { height: 4, radius: 0.12 } })
  const picture = shoot(world, { width: 600, height: 400 })
  expect(world.lightAt(0, 0.01, 4).lux).toBeLessThan(world.lightAt(0.4, 0.01, 4).lux / 2)
  expect(picture.at(0, 0, 4)).toBeLessThan(picture.at(0.4, 0, 4) / 2)
})

test("the sun's sheen does not show through the narrow gaps of a fence that stands in a shadow", () => {
  const [shaded, open] = [true, false].map((isShaded) => {
    const world = darkWorld({ y: 0, height: 4, exposureLux: 20_000 })
    world.setSky({ sunAltitudeDeg: 15, sunAzimuthDeg: 0, facingDeg: 180 })
    if (isShaded) world.spawn({ position: { z: -6 }, block: { width: 20, height: 10 } })
    // Gaps of about a pixel, which mostly fall between the light buffer's texels.
    for (let x = -0.5; x < 0.5; x += 0.067)
      world.spawn({ position: { x, z: 5 }, sprite: { width: 0.055, color: '#000' } })
    const picture = shoot(world, { width: 600, height: 400 })
    const [column, row] = picture.pixelOf(0, 0.3, 5)
    return Math.max(...Array.from({ length: 80 }, (_, i) => picture.light(column - 40 + i, row)))
  })
  expect(shaded).toBeLessThan(open / 2)
})

test.each([
  ['a few', 5, 0],
  ['so many that the light buffer is coarser', 70, 0],
  ['a few, each past more casters than one word lists', 2, 40],
])('overlapping lamps add up by the inverse square law, on a solid wall and a faint one: %s', (_, lamps, posts) => {
  const scale = lightPerLux()
  for (const opacity of [1, 0.9]) {
    const world = darkWorld(CAMERA)
    world.spawn({ sprite: { ...WALL.sprite, opacity } })
    for (let i = 0; i < lamps; i++) {
      const light = { lumens: 9000 / lamps, range: 13, sourceRadius: 0.2, ...UNSEEN }
      world.spawn({ position: { x: Math.sin(7 * i) / 4, y: 5, z: 5 }, light })
    }
    // These shade nothing in sight, and come before the one that does.
    for (let i = 0; i < posts; i++) world.spawn({ position: { x: -3 - i / 20, z: 6 }, capsule: { radius: 0.02 } })
    world.spawn({ position: { x: 1, y: 2, z: 2 }, capsule: { height: 6, radius: 0.5 } })
    const picture = shoot(world)
    const [open, shaded] = [-1.5, 1.7].map((x) => picture.at(x, 5, 0) / scale / opacity)
    // The lamps are about 5 m before the wall, which takes their light by its cosine.
    expectWithin(open, ((9000 / (4 * Math.PI)) * 5) / Math.hypot(5, 1.5) ** 3, 0.05)
    expect(shaded).toBeLessThan(0.15 * open)
  }
})

test('thousands of lights, one with many casters, fit the smallest textures that WebGL2 allows', () => {
  const canvas = document.createElement('canvas')
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false })
  intercept(gl, 'getParameter', (real, name) => (name === gl.MAX_TEXTURE_SIZE ? 2048 : real(name)))
  const sides = []
  intercept(gl, 'texImage2D', (real, ...args) => (args.length > 6 && sides.push(args[3], args[4]), real(...args)))
  const world = darkWorld(CAMERA)
  world.spawn(WALL)
  world.spawn({ position: { y: 5, z: 5 }, light: { lumens: 9000, range: 13, ...UNSEEN } })
  world.spawn({ position: { x: 1, y: 2, z: 2 }, capsule: { height: 6, radius: 0.5 } })
  for (let i = 0; i < 40; i++) world.spawn({ position: { x: 3 + i / 20, z: 6 }, capsule: { radius: 0.02 } })
  for (let i = 0; i < 3000; i++)
    world.spawn({ position: { x: i / 750 - 2, y: 3.5, z: 0.1 }, light: { lumens: 0.1, range: 0.15, ...UNSEEN } })
  const { shoot, renderer } = studio(world, { canvas, width: 60, height: 40 })
  const picture = shoot()
  expect(renderer.stats.lights).toBe(3001)
  expect(Math.max(...sides)).toBeLessThanOrEqual(2048)
  expect(picture.at(1.7, 5, 0)).toBeLessThan(0.15 * picture.at(-1.5, 5, 0))
})

test('many lamps, each too faint to need a shadow, do not shine through a wall together', () => {
  function litBy(lamps, hasWall) {
    const world = darkWorld(CAMERA)
    world.spawn(WALL)
    world.spawn({ light: { shape: 'directional', lux: 20, aimX: 1, aimZ: -1, ...UNSEEN } })
    if (hasWall) world.spawn({ position: { y: 4, z: 4 }, block: { outline: SQUARE, length: 0.1 } })
    // Each gives 63 / (4π · 5²) = 0.2 lux, a seventieth of the 14 lux that are there.
    for (let i = 0; i < lamps; i++)
      world.spawn({ position: { y: 5, z: 5 }, light: { lumens: 63, color: '#fff', range: 13, ...UNSEEN } })
    return shoot(world, { quality: 'ultra' }).at(0, 5, 0)
  }
  const alone = litBy(0, true)
  expect(litBy(50, false) / alone).toBeGreaterThan(1.5)
  expect(litBy(50, true) / alone).toBeLessThan(1.05)
})
