import { expect, test } from 'vitest'
import { stateOf } from '../../src/world/surface'
import { CHIP, addFloodlight, expectNear, film, middleOf, stage } from './effect-stage'
import { withoutFloats } from './spies'

const G = 9.81

test.each([
  ['at 20 frames a second', 3, {}],
  ['in one draw', 48, {}],
  ['without float targets', 24, { canvas: withoutFloats }],
])('with no drag a chip follows a parabola, with the velocity that it inherits, %s', (_, each, { canvas }) => {
  const thrown = { x: -4, y: 1, directionX: 3, directionY: 4, velocityX: 1.5 }
  const set = stage([{ ...CHIP, speed: 10 }], thrown, { canvas: canvas?.() })
  addFloodlight(set.world)
  expectNear(middleOf(film(set, 48, each)), -4 + 7.5 * 0.8, 1 + 8 * 0.8 - (G * 0.8 ** 2) / 2)
})

test('drag takes a chip up to the wind, as the equation of motion says', () => {
  const set = stage([{ ...CHIP, speed: 0, drag: 2, weight: 0.2 }], { x: -4, y: 5 })
  set.world.setWeather({ windX: 5, gustiness: 0 })
  addFloodlight(set.world)
  const lag = 1.5 - (1 - Math.exp(-2 * 1.5)) / 2
  const wind = set.world.windAt(-4, 6.5, 0).x
  expect(wind).toBeGreaterThan(4)
  expectNear(middleOf(film(set, 90, 15)), -4 + wind * lag, 5 - ((0.2 * G) / 2) * lag)
})

test('a bounce keeps the square of its share of the height, and at last the chip lies on the ground', () => {
  const set = stage([{ ...CHIP, speed: 0, bounce: 0.7 }], { y: 5 })
  addFloodlight(set.world)
  const rest = 0.075
  const fallSeconds = Math.sqrt((2 * (5 - rest)) / G)
  expectNear(middleOf(film(set, Math.round(1.7 * fallSeconds * 60), 6)), 0, rest + 0.49 * (5 - rest), 0.15)
  expectNear(middleOf(film(set, 400, 40)), 0, rest)
})

test('a chip bounces off the outline of a drawn sprite and off its face, and passes one at another depth', () => {
  const after = (z, thrown) => {
    const set = stage([{ ...CHIP, speed: 4, weight: 0, bounce: 0.5 }], { y: 3, ...thrown })
    set.world.spawn({ position: { x: 2.5, z }, sprite: { width: 1, height: 6, color: '#000' } })
    addFloodlight(set.world)
    return middleOf(film(set, 90, 10))
  }
  expectNear(after(0, { directionX: 1 }), 0, 3, 0.15) // 2 m in 0.5 s, and back at half the speed for 1 s
  expectNear(after(-1, { x: -2, directionX: 1 }), 4, 3)
  expectNear(after(0, { x: 2.5, z: 2, directionZ: -1 }), 2.5, 3 - 0.3 * 2) // back at z = 2
})

test('a chip comes to rest on a shown roof', () => {
  const set = stage([{ ...CHIP, speed: 0, bounce: 0.3 }], { y: 5 })
  set.world.spawn({ position: { y: 3 }, shelter: { width: 3, length: 3, shown: true, color: '#000' } })
  addFloodlight(set.world)
  expectNear(middleOf(film(set, 150, 10)), 0, 3, 0.15)
})

test('between two ticks a chip is between its places in them', () => {
  const set = stage([{ ...CHIP, speed: 60, weight: 0 }], { x: -4, y: 3, directionX: 1 })
  addFloodlight(set.world)
  set.world.advance(4.5 / 60)
  expectNear(middleOf(set.shoot()), -4 + 3.5, 3) // the picture trails by a tick
})

test('a fountain that has run for 30 days still spaces its chips evenly', () => {
  const fountain = { ...CHIP, lasts: true, count: 4, life: 2, speed: 4, weight: 0 }
  const { world, shoot } = stage([fountain], { x: -4, y: 3, directionX: 1 })
  addFloodlight(world)
  stateOf(world).clock.tick = 30 * 86_400 * 60
  world.step(7)
  const picture = shoot()
  for (const born of [0, 0.5, 1]) {
    const x = -4 + 4 * (7 / 60 + born)
    expect(picture.at(x, 3, 0, 0)).toBeGreaterThan(0.1)
    expect(picture.at(x + 0.3, 3, 0, 0)).toBeLessThan(0.02)
  }
})
