// Work that a draw leaves out because nobody would see it, against the same scene with none left out.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { darkWorld, paint, shoot, studio } from './studio'

test.each(['perspective', 'oblique', 'top'])(
  'soft sprites and their mirrors have all their shadows: %s',
  (projection) => {
    const pictureOf = ({ hasPosts, hasEmitter }) => {
      const world = darkWorld({ projection, y: 1 })
      world.spawn({ position: { y: 3, z: 4 }, light: { lumens: 20_000, range: 30, bulb: 0, glow: 0 } })
      world.spawn({ position: { z: 3 }, water: { kind: 'pond', width: 9, length: 4 } })
      // None is solid, so all take their light from the volume.
      const sprite = { width: 1.5, height: 3, opacity: 0.8 }
      world.spawn({ position: { x: -2, y: 1, z: 1, rotationDeg: 70 }, sprite })
      world.spawn({ position: { x: 1, y: 4, z: -2, rotationDeg: -120 }, sprite: { ...sprite, flipX: true } })
      world.spawn({ position: { x: 0, z: -0.5 }, sprite: { ...sprite, flipY: true } })
      for (let x = -1.5; hasPosts && x < 2; x += 0.75)
        world.spawn({ position: { x, z: 2.5 }, capsule: { height: 6, radius: 0.2 } })
      // Smoke could be anywhere, so with an emitter in the level all of the volume is shaded.
      if (hasEmitter) world.spawn({ position: { x: 5000 }, emitter: { preset: 'chimney' } })
      return shoot(world)
    }
    const [spared, whole] = [false, true].map((hasEmitter) => pictureOf({ hasPosts: true, hasEmitter }))
    expect(spared.differingBytes(pictureOf({ hasPosts: false }), 20)).toBeGreaterThan(3000)
    expect(spared.differingBytes(whole, 1)).toBe(0)
  },
)

test('many layers of fine art hide only what they cover, to a hole of one pixel', () => {
  const [width, height] = [1200, 600]
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 60 })
  world.setCamera({ projection: 'side', y: 0, height: 6, aspect: 2 })
  const layer = (z, more) => world.spawn({ position: { y: -3, z }, sprite: { width: 12, height: 6, ...more } })
  const far = [-4, -3, -2].map((z) => layer(z, { color: '#00f' }))
  const near = layer(-1, { color: '#f00' })
  layer(0, { image: 'sieve' })
  const { renderer, shoot } = studio(world, { look: 'painted', quality: 'low', width, height })
  const sieve = paint(width, height, (context) => {
    Object.assign(context, { fillStyle: '#0f0' }).fillRect(0, 0, width, height)
    for (let i = 1; i <= 50; i++) context.clearRect(23 * i, 11 * i, 1, 1)
  })
  renderer.setImage('sieve', sieve, { filter: 'nearest' })
  const pixelsWith = ({ bytes }, channel) => bytes.filter((byte, i) => i % 4 === channel && byte > 250).length

  const [layered, layeredBytes] = [shoot(), renderer.stats.gpuBytes]
  expect([0, 1, 2].map((channel) => pixelsWith(layered, channel))).toEqual([50, width * height - 50, 0])
  for (const handle of far) world.despawn(handle)
  world.move(near, 0, 2.5, -1)
  expect(pixelsWith(shoot(), 1)).toBe(width * height - 50)
  // With so few layers left, the depth buffer at the art's size is given up.
  expect(layeredBytes - renderer.stats.gpuBytes).toBeCloseTo(4 * width * height, -3)
})

test('the mirror takes memory for the rows that show it, and grows when more do', () => {
  const world = darkWorld({ projection: 'oblique', y: 3.5 })
  world.spawn({ position: { z: 10 }, water: { kind: 'pond', shape: 'rectangle', width: 30, length: 20 } })
  world.spawn({ sprite: { width: 2, height: 5, emissiveNits: 20 } })
  const size = { width: 600, height: 400 }
  const view = studio(world, size)
  const lowBytes = (view.shoot(), view.renderer.stats.gpuBytes)
  world.setCamera({ y: -3 })
  const grown = view.shoot()
  expect(view.renderer.stats.gpuBytes).toBeGreaterThan(lowBytes + 500_000)
  expect(grown.at(0, -2, 0)).toBeGreaterThan(10 * grown.at(3, -2, 0))
  expect(grown.differingBytes(shoot(world, size), 1)).toBe(0)
})

test('in fog, a sprite in the foreground has the shadows of the air before it', () => {
  const [spared, whole] = [false, true].map((hasEmitter) => {
    const world = darkWorld({ y: 2, distance: 12 })
    world.spawn({ fog: { visibility: 15, top: 8 } })
    world.spawn({ position: { y: 3 }, light: { lumens: 20_000, range: 30 } })
    world.spawn({ position: { z: 3 }, capsule: { height: 6, radius: 0.8 } })
    world.spawn({ position: { y: 1, z: 6 }, sprite: { width: 3, height: 2, color: '#111', opacity: 0.9 } })
    if (hasEmitter) world.spawn({ position: { x: 5000 }, emitter: { preset: 'chimney' } })
    return shoot(world)
  })
  expect(spared.differingBytes(whole, 1)).toBe(0)
})

test('layers of fine art are still drawn after a change of size and of lamps at once, and back', () => {
  const world = createWorld()
  world.setCamera({ projection: 'side', y: 0, height: 6, aspect: 2 })
  for (const z of [-2, -1, 0]) world.spawn({ position: { y: -3, z }, sprite: { width: 12, height: 6, color: '#a65' } })
  const lamp = world.spawn({ position: { z: 1 }, light: { lumens: 3000 } })
  const { canvas, shoot } = studio(world, { look: 'painted', quality: 'low', width: 800, height: 400 })
  const first = shoot()
  world.move(lamp, 500, 0, 1)
  Object.assign(canvas, { width: 900, height: 450 })
  shoot()
  world.move(lamp, 0, 0, 1)
  Object.assign(canvas, { width: 800, height: 400 })
  expect(shoot().differingBytes(first, 1)).toBe(0)
})

test('under many layers of fine art, what a layer has below the ground hides no nearer sprite', () => {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 60 })
  world.setCamera({ projection: 'oblique', y: 0, height: 6, aspect: 2 })
  for (const z of [-3, -2, -1, 0]) world.spawn({ position: { z }, sprite: { layer: 'frame', color: '#00f' } })
  world.spawn({ position: { y: -2, z: 0.5 }, sprite: { width: 1, height: 4, color: '#f00' } })
  const picture = shoot(world, { look: 'painted', transparent: true, quality: 'low', width: 1200, height: 600 })
  const [column, row] = picture.pixelOf(0, -1.5, 0.5)
  expect(picture.light(column, row, 0)).toBeGreaterThan(10 * picture.light(column, row, 2))
})
