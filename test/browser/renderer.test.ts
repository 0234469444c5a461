import { expect, test } from 'vitest'
import { WetlightError } from 'wetlight'
import { createRenderer } from 'wetlight/render'
import { darkWorld, fill, paint, shoot, studio } from './studio'

const glowing = (more) => ({ width: 2, height: 2, emissiveNits: 10, ...more })
const strongest = (rgb) => 'rgb'[rgb.indexOf(Math.max(...rgb))]

function busyWorld(x = 0) {
  const world = darkWorld({ x, exposureLux: 0 })
  world.setWeather('downpour')
  world.setSky({ townLux: 2 })
  world.spawn({ position: { x }, sprite: { width: 6, height: 4, image: 'wall' }, wettable: { substance: 'brick' } })
  world.spawn({ position: { x: x + 1, y: 3, z: 2 }, light: { shape: 'cone', lumens: 3000, kelvin: 2700, spill: 0.2 } })
  world.spawn({ position: { x, z: 3.5 }, water: { width: 4, length: 2 } })
  world.spawn({ position: { x, z: 2 }, capsule: {} })
  const set = studio(world)
  set.renderer.setImage('wall', fill('#a64'))
  return { world, ...set }
}

test('two draws without a step are identical, and drawing changes no hash', () => {
  const { world, shoot } = busyWorld()
  world.advance(0.21)
  const hash = world.hash('all')
  const first = shoot()
  expect(shoot().differingBytes(first)).toBe(0)
  expect(world.hash('all')).toBe(hash)
  world.step()
  expect(shoot().differingBytes(first)).toBeGreaterThan(1000)
})

test('sprites are drawn by depth, then order, then age, whatever their textures', () => {
  const world = darkWorld()
  const { renderer, shoot } = studio(world)
  for (const color of ['red', 'lime', 'blue']) renderer.setImage(color, fill(color))
  const red = world.spawn({ position: { z: 1 }, sprite: glowing({ image: 'red' }) })
  const green = world.spawn({ sprite: glowing({ image: 'lime' }) })
  world.spawn({ sprite: glowing({ image: 'blue' }) })
  const front = () => strongest(shoot().rgbAt(0, 1, 0))
  expect(front()).toBe('r')
  world.move(red, 0, 0, -1)
  expect(front()).toBe('b')
  world.set(green, { sprite: { order: 1 } })
  expect(front()).toBe('g')
})

test('an image stands upright, lets through what is behind it, and can be cut into frames', () => {
  const world = darkWorld()
  const { renderer, shoot } = studio(world)
  const image = paint(30, 30, (context) => {
    Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, 15, 15)
    Object.assign(context, { fillStyle: 'lime' }).fillRect(15, 15, 15, 15)
  })
  renderer.setImage('checks', image, { frames: { green: { x: 16, y: 16, width: 13, height: 13 } } })
  world.spawn({ position: { z: -1 }, sprite: glowing({ color: '#00f', width: 5, height: 4 }) })
  const sprite = world.spawn({ sprite: glowing({ image: 'checks' }) })
  const corners = (picture) =>
    [
      [-0.5, 1.5],
      [0.5, 1.5],
      [-0.5, 0.5],
      [0.5, 0.5],
    ]
      .map(([x, y]) => strongest(picture.rgbAt(x, y, 0)))
      .join('')
  expect(corners(shoot())).toBe('rbbg')
  world.set(sprite, { sprite: { flipX: true } })
  expect(corners(shoot())).toBe('brgb')
  world.set(sprite, { sprite: { frame: 'green' } })
  expect(corners(shoot())).toBe('gggg')
})

test('what moves in a tick is drawn between ticks, and what is moved between ticks is drawn as given', () => {
  const world = darkWorld()
  const block = world.spawn({ sprite: glowing({ width: 0.4 }) })
  const { shoot } = studio(world)
  const isAt = (x) => shoot().at(x, 1, 0) > 0.3
  world.on('tick', ({ tick }) => world.move(block, 2 * tick, 0, 0))
  world.advance(1.5 / 60)
  expect([0, 1, 2].map(isAt)).toEqual([false, true, false])
  world.move(block, -3, 0, 0)
  expect(isAt(-3)).toBe(true)
})

test('a scene 1,024 km from the origin looks the same', () => {
  const [here, there] = [0, 1_024_000].map((x) => {
    const { world, shoot } = busyWorld(x)
    world.setWeather({ rainMmPerHour: 0, cloudCover: 0 })
    return shoot()
  })
  expect(there.differingBytes(here, 3)).toBeLessThan(50)
})

test('a half transparent image gives half its light, and a shrunken one shows no moiré', () => {
  const world = darkWorld()
  const { renderer, shoot } = studio(world)
  const stripes = paint(256, 256, (context) => {
    context.fillRect(0, 0, 256, 256)
    for (let x = 0; x < 256; x += 4) Object.assign(context, { fillStyle: '#fff' }).fillRect(x, 0, 2, 256)
  })
  Object.entries({ solid: fill('#888'), veil: fill('#88888880'), stripes }).forEach(([image, source], i) => {
    renderer.setImage(image, source)
    world.spawn({ position: { x: 3 * i - 3 }, sprite: glowing({ image, width: 0.8 }) })
  })
  const picture = shoot()
  expect.soft(picture.at(0, 1, 0) / picture.at(-3, 1, 0)).toBeCloseTo(0.5, 1)
  const [column, row] = picture.pixelOf(3, 1, 0)
  const across = Array.from({ length: 11 }, (_, i) => picture.light(column - 5 + i, row))
  expect(Math.max(...across) / Math.min(...across)).toBeLessThan(1.2)
})

test('an image that is still loading is left out, and drawn once it is whole', () => {
  const world = darkWorld()
  world.spawn({ sprite: glowing({ image: 'late' }) })
  const { renderer, shoot } = studio(world)
  // An <img> knows its size from its first bytes, long before its last.
  const image = Object.assign(fill('black'), { complete: false })
  renderer.setImage('late', image)
  expect(shoot().at(0, 1, 0)).toBeLessThan(0.01)
  Object.assign(image.getContext('2d'), { fillStyle: 'white' }).fillRect(0, 0, 4, 4)
  image.complete = true
  expect(shoot().at(0, 1, 0)).toBeGreaterThan(0.3)
})

test('a missing image is reported once, by name, and the frame goes on', () => {
  const world = darkWorld()
  world.spawn({ sprite: glowing({ image: 'huose' }) })
  world.spawn({ position: { x: 3 }, sprite: glowing() })
  const { renderer, shoot } = studio(world)
  renderer.setImage('house', fill('red'))
  console.warn.mockClear()
  shoot()
  expect(shoot().at(3, 1, 0)).toBeGreaterThan(0.3)
  expect(console.warn.mock.calls).toEqual([['wetlight: no image is named "huose". Did you mean "house"?']])
})

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))', true],
  ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11)', false],
])('on %s, software is %s and is warned of once', (name, software) => {
  const gl = document.createElement('canvas').getContext('webgl2')
  const getParameter = gl.getParameter.bind(gl)
  gl.getParameter = (what) => (what === gl.RENDERER ? name : getParameter(what))
  const renderer = createRenderer(darkWorld(), { gl })
  renderer.draw()
  renderer.draw()
  renderer.dispose()
  expect(renderer.stats).toMatchObject({ software, gpu: name })
  expect(console.warn).toHaveBeenCalledTimes(Number(software))
})

test('a canvas that is resized after it was drawn keeps its frames', () => {
  const world = darkWorld()
  world.spawn({ sprite: { image: 'sheet', frame: 'right', width: 4, height: 4, unlit: true } })
  const sheet = paint(8, 4, (context) => Object.assign(context, { fillStyle: '#0c0' }).fillRect(4, 0, 4, 4))
  const { renderer, shoot } = studio(world)
  renderer.setImage('sheet', sheet, { frames: { right: { x: 4, y: 0, width: 4, height: 4 } } })
  const before = shoot().at(0, 2, 0)
  sheet.width = 64
  expect(before).toBeGreaterThan(0.5)
  expect(shoot().at(0, 2, 0)).toBeCloseTo(before, 1)
})

test('without WebGL2, the error says so', () => {
  const taken = document.createElement('canvas')
  taken.getContext('2d')
  for (const options of [{ canvas: taken }, { gl: document.createElement('canvas').getContext('webgl') }]) {
    const create = () => createRenderer(darkWorld(), options)
    expect(create).toThrow(WetlightError)
    expect(create).toThrow(expect.objectContaining({ code: 'no-webgl2', message: expect.stringContaining('WebGL2') }))
  }
})

test('bad options and images are refused by name', () => {
  expect(() => shoot(darkWorld(), { quality: 'hihg' })).toThrow('Did you mean "high"?')
  const { renderer } = studio(darkWorld())
  expect(() => renderer.setImage('house', 'house.png')).toThrow('"house.png" is not an image')
  renderer.dispose()
  expect(() => renderer.draw()).toThrow('disposed')
})
