import { expect, test, vi } from 'vitest'
import { createWorld } from 'wetlight'
import { hideExtensions } from './spies'
import { darkWorld, fill, shoot, studio } from './studio'

function street() {
  const world = darkWorld({ exposureLux: 20 })
  world.setWeather('downpour')
  world.spawn({ position: { z: -0.5 }, sprite: { color: '#a98', width: 9, height: 4 }, wettable: {} })
  world.spawn({ position: { x: -2, y: 3, z: 1.5 }, light: { lumens: 3000 } })
  world.spawn({ position: { z: 2 }, sprite: { color: '#345', width: 0.5, height: 1.7 }, capsule: {} })
  world.spawn({ position: { x: 1, z: 3 }, water: { width: 3, length: 1.5, capacityMm: 20, waterMm: 20 } })
  world.spawn({ position: { x: 3, y: 1, z: 1 }, flame: {} })
  world.spawn({ position: { x: -3, y: 1, z: 1 }, smoke: {} })
  world.step(40)
  return world
}

const meanOf = ({ bytes }) => bytes.reduce((sum, byte, i) => sum + (i % 4 < 3 ? byte : 0), 0) / (0.75 * bytes.length)

test('a tier changes the detail, and neither the hash nor the brightness', () => {
  const [high, ...others] = ['high', 'low', 'medium', 'ultra'].map((quality) => {
    const world = street()
    const picture = shoot(world, { quality })
    world.step()
    return { picture, hash: world.hash('all') }
  })
  expect(meanOf(high.picture)).toBeGreaterThan(30)
  for (const { picture, hash } of others) {
    expect(hash).toBe(high.hash)
    expect(picture.differingBytes(high.picture, 2)).toBeGreaterThan(1000)
    expect(Math.abs(meanOf(picture) / meanOf(high.picture) - 1)).toBeLessThan(0.03)
  }
})

test('auto goes down and up again, and keeps its waves and its smoke', { tags: 'slow' }, () => {
  let nowMs = 0
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs)
  const canvas = document.createElement('canvas')
  hideExtensions(canvas.getContext('webgl2', { antialias: false, alpha: false }), /timer/)
  const world = street()
  const view = studio(world, { canvas, quality: 'auto', frameBudgetMs: 200, width: 90, height: 60, streaks: 500 })
  const { stats } = view.renderer
  const before = view.shoot()
  const steadyDraws = (view.shoot(), stats.draws)
  const tiers = [stats.quality]
  for (let frame = 0; frame < 75; frame++) {
    nowMs += frame < 16 ? 250 : 200
    view.renderer.draw()
    if (stats.quality !== tiers.at(-1)) tiers.push(stats.quality)
    expect(stats.draws).toBe(steadyDraws) // a field that started again would take its steps anew
  }
  expect(tiers).toEqual(['high', 'medium', 'low', 'medium', 'high'])
  expect(view.shoot().differingBytes(before)).toBe(0)
})

test('nine times the pixels get no more texels of effects', () => {
  const bytesAt = (ratio, options = {}) => {
    const world = street()
    world.set('ground', { wettable: { snowMm: 10 } })
    const [width, height] = [150 * ratio, 100 * ratio]
    const { renderer, shoot } = studio(world, { width, height, streaks: 500, ...options })
    return { mean: meanOf(shoot()), bytes: renderer.stats.gpuBytes, pixels: width * height }
  }
  const maxEffectPixels = 150 * 100
  const [small, capped, free] = [bytesAt(1, { maxEffectPixels }), bytesAt(3, { maxEffectPixels }), bytesAt(3)]
  const perPixel = ({ bytes, pixels }) => (bytes - small.bytes) / (pixels - small.pixels)
  // The picture, its surfaces, their planes and its bent copy at 8 bytes, depth at 4, and bloom at just over 1.
  expect(perPixel(capped)).toBeLessThan(38)
  expect(perPixel(free)).toBeGreaterThan(70)
  expect(Math.abs(capped.mean / free.mean - 1)).toBeLessThan(0.05)
})

test('a speck dissolves, but not a wire, a far window, a leaf or a pixel of art', () => {
  const lightOf = (pixels, sprite = {}, more = {}, options = {}) => {
    const world = darkWorld()
    const side = pixels / 25
    world.spawn({ position: { y: 2 }, sprite: { unlit: true, width: side, height: side, ...sprite }, ...more })
    const { renderer, shoot } = studio(world, options)
    const light = shoot().rgbAt(0, 2, 0, 8)[1]
    return { perPixel: light / pixels ** 2, drawn: renderer.stats.sprites }
  }
  expect(lightOf(1).drawn).toBe(0)
  expect(lightOf(2).perPixel).toBeGreaterThan(0)
  expect(lightOf(2).perPixel).toBeLessThan(0.5 * lightOf(4).perPixel)
  expect(lightOf(1, { width: 3 }).drawn).toBe(1)
  expect(lightOf(1, { emissiveNits: 10 }).drawn).toBe(1)
  expect(lightOf(1, {}, { airBody: {} }).drawn).toBe(1)
  expect(lightOf(1, {}, {}, { pixelGrid: 25 }).drawn).toBe(1)
})

test('16,000 sprites of one atlas take no more draws than one', () => {
  const frames = { a: { x: 0, y: 0, width: 2, height: 4 }, b: { x: 2, y: 0, width: 2, height: 4 } }
  const [none, one, many] = [0, 1, 16_000].map((count) => {
    const world = darkWorld()
    world.setWeather('downpour')
    for (let i = 0; i < count; i++) {
      const position = { x: (i % 160) / 20 - 4, y: Math.floor(i / 160) / 25, z: (i % 7) / 10 }
      world.spawn({ position, sprite: { image: 'atlas', frame: i % 2 ? 'a' : 'b', width: 0.2, height: 0.05 } })
    }
    const { renderer, shoot } = studio(world, { streaks: 500 })
    renderer.setImage('atlas', fill('#fff'), { frames })
    shoot()
    return renderer.stats
  })
  expect(many.sprites).toBe(16_000)
  expect(many.draws).toBe(one.draws)
  expect(many.draws - none.draws).toBe(4) // depth and colour, in the picture and in the mirror
})

test('stats give the time of each pass, and memory grows with what is used', () => {
  const world = darkWorld()
  const { renderer, shoot } = studio(world, { timing: true })
  const { stats } = renderer
  shoot()
  expect(Object.keys(stats.cpuMs)).toEqual(expect.arrayContaining(['gather', 'lightBuffer', 'lens']))
  const bare = stats.gpuBytes
  renderer.setImage('wall', Object.assign(fill('#fff'), { width: 300, height: 100 }))
  world.spawn({ sprite: { image: 'wall' } })
  shoot()
  expect(stats.gpuBytes - bare).toBe((300 * 100 * 4 * 4) / 3)
  renderer.setImage('wall', null)
  shoot()
  expect(stats.gpuBytes).toBe(bare)
  world.spawn({ position: { y: 1 }, smoke: {} })
  world.step(5)
  shoot()
  expect(stats.gpuBytes - bare).toBeGreaterThan(300 * 200 * 32) // two fields of two textures
  renderer.dispose()
  expect(stats.gpuBytes).toBe(0)
})

test('at a low quality, painted sprites have no dark fringe against the sky', () => {
  const world = createWorld()
  world.setSky({ sunAltitudeDeg: 45 })
  world.setCamera({ y: 4, height: 8, aspect: 4 })
  for (let i = 0; i < 7; i++)
    world.spawn({ position: { x: 1.013 * i, y: 4 }, sprite: { width: 0.5, color: '#ffffff' } })
  const picture = shoot(world, { look: 'painted', sky: true, quality: 'low', width: 2000, height: 500 })
  const [first, row] = picture.pixelOf(-1, 4.5, 0)
  const blues = Array.from({ length: 500 }, (_, i) => picture.bytes[4 * (row * 2000 + first + i) + 2])
  expect(Math.max(...blues)).toBeGreaterThan(252)
  expect(Math.min(...blues)).toBeGreaterThan(blues[0] - 12)
})
