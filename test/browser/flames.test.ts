import { expect, test } from 'vitest'
import { FLAME, FLAME_MATERIALS, flameAlong } from '../../src/physics/flame'
import { flickerOf } from '../../src/queries/flames'
import { seedOf } from '../../src/queries/seeds'
import { loopOf } from '../../src/world/surface'
import { expectWithin } from '../support/numbers'
import { darkWorld, shoot } from './studio'

const CAMERA = { projection: 'oblique', slope: 0.01, y: 5.4, height: 2, exposureLux: 40_000 }

function torchWorld(flame = {}, position = {}) {
  const world = darkWorld(CAMERA)
  world.spawn({ position: { y: 5, ...position }, flame: { size: 1, seed: 7, body: false, ...flame } })
  return world
}

const wall = (z, x = 0) => ({ position: { x, y: 3, z }, sprite: { width: 4, height: 5, color: '#000' } })

function pixelsOf(picture) {
  return Array.from({ length: 300 * 200 }, (_, i) => {
    const [column, row] = [i % 300, Math.floor(i / 300)]
    return { x: (column - 149.5) / 100, y: 5.4 + (row - 99.5) / 100, light: picture.light(column, row, 0) }
  })
}

const totalOf = (pixels) => pixels.reduce((sum, { light }) => sum + light, 0)
const middleOf = (pixels) => pixels.reduce((sum, { x, light }) => sum + x * light, 0) / totalOf(pixels)

test.each([
  ['whole', -2],
  ['partly hidden', 0.03],
  ['fully hidden', 0.5],
])('a %s ray equals its twin', (_, wallZ) => {
  const world = torchWorld()
  world.spawn(wall(wallZ))
  world.step(33)
  const { state } = loopOf(world)
  const height = flickerOf(state, 0, 0.55)
  const shape = { up: [0, 1, 0], across: [0, 0, 0], seed: seedOf(state, 7, 0) % 256, phase: 0.55 * FLAME.RISE, heat: 1 }
  const exposure = 2.3 / 40_000
  const scale = (Math.PI * exposure * FLAME_MATERIALS.pitch.nits) / (1 + 9000 * exposure)
  const pixels = pixelsOf(shoot(world)).filter((_, i) => i % 7 === 0)
  let total = 0
  for (const { x, y, light } of pixels) {
    const from = [x / height, (y - 5) / height, 0]
    const red = scale * flameAlong(shape, FLAME_MATERIALS.pitch, from, [0, -0.01, -1], -wallZ / height)[0]
    total += red
    // The lens spreads 6 % of all light.
    expect(Math.abs(light - 0.94 * red), `at ${x}, ${y}`).toBeLessThan(0.035 + 0.06 * red)
  }
  if (wallZ < 0.5) expectWithin(totalOf(pixels), total, 0.05)
  else expect([total, totalOf(pixels)]).toEqual([0, expect.closeTo(0, -1)])
})

test('an edge before it leaves no bright fringe', () => {
  const open = pixelsOf(shoot(torchWorld()))
  const world = torchWorld()
  world.spawn(wall(1, 2.004))
  const cut = pixelsOf(shoot(world))
  expect(Math.max(...cut.map(({ light }, i) => light - open[i].light))).toBeLessThan(0.01)
  expect(Math.max(...cut.filter(({ x }) => x > 0.015).map(({ light }) => light))).toBeLessThan(0.04)
})

test('it swells low and tapers, and is about as bright at low quality', () => {
  const pixels = pixelsOf(shoot(torchWorld()))
  const widthAt = (height) => pixels.filter(({ y, light }) => Math.abs(y - 5 - height) < 0.01 && light > 0.1).length
  expect(widthAt(0.17)).toBeGreaterThan(1.5 * widthAt(0.55))
  expect(widthAt(0.17)).toBeGreaterThan(1.2 * widthAt(-0.08))
  expectWithin(totalOf(pixelsOf(shoot(torchWorld(), { quality: 'low' }))), totalOf(pixels), 0.2)
})

test('from any slant it rises, by degrees and with no jump', () => {
  const middles = [0, 30, 60, 90, 120, 150, 180].map((degrees) => {
    const pixels = pixelsOf(shoot(torchWorld({}, { rotationDeg: -degrees })))
    expect(totalOf(pixels.filter(({ y }) => y > 5))).toBeGreaterThan(0.85 * totalOf(pixels))
    return middleOf(pixels)
  })
  const carried = middles[3] - middles[0]
  expect(carried).toBeGreaterThan(0.05)
  middles.forEach((x, i) => expect(x - middles[0]).toBeCloseTo(carried * Math.sin((i * Math.PI) / 6), 1.7))
})

test.each([-4, 4])('it leans with a wind of %d m/s', (windX) => {
  const angleOf = (world) => {
    const pixels = pixelsOf(shoot(world))
    return Math.atan2(middleOf(pixels), middleOf(pixels.map(({ y, light }) => ({ x: y - 5, light }))))
  }
  const world = torchWorld()
  world.setWeather({ windX, gustiness: 0 })
  const lean = Math.atan(world.windAt(0, 5, 0).x / 2.2)
  const upright = angleOf(world)
  // With its body turned the same way, nothing else bends it.
  world.set(2, { position: { rotationDeg: (-180 * lean) / Math.PI } })
  expectWithin(angleOf(world) - angleOf(torchWorld()), lean, 0.05)
  expect((upright - angleOf(torchWorld())) / lean).toBeGreaterThan(0.5)
})

test('its body has facets, and the flame stands on its end', () => {
  const world = torchWorld({ body: true, size: 0.8, tangentX: 0.966, tangentZ: 0.259 }, { y: 4.5 })
  world.setSky({ sunAltitudeDeg: 20, sunAzimuthDeg: 250 })
  world.spawn(wall(-3))
  const picture = shoot(world)
  const shades = Array.from({ length: 14 }, (_, i) => picture.rgbAt(i / 100 - 0.07, 4.5 + 0.92 * 0.88, 0, 0)[2])
  expect(Math.max(...shades)).toBeGreaterThan(1.3 * Math.min(...shades))
  expect(picture.rgbAt(0, 4.5 + 0.92 + 0.15, 0)[0]).toBeGreaterThan(0.5)
})
