// The smoke field among lamps, fog, water, walls and bodies.
import { expect, test } from 'vitest'
import { expectWithin } from '../support/numbers'
import { SIZE, backlitWorld, cloudOf, drawTrail, play } from './smoke-stage'
import { darkWorld, shoot, studio } from './studio'

const THICK = { density: 20, width: 1.6 }

function lampOnSmoke(lampZ, change) {
  const world = darkWorld({ y: 10, projection: 'oblique', slope: 0.01, glow: 0, bulb: 0, exposureLux: 400 })
  world.setWeather({ hazeVisibility: 1e9 })
  world.spawn({ position: { y: 10, z: lampZ }, light: { lumens: 20_000, range: 60 } })
  drawTrail(world, { x: -2, y: 10 }, { x: 2, y: 10 }, { ...THICK, color: '#ffbc00' })
  change?.(world)
  return shoot(world, SIZE).rgbAt(0, 10, 0, 4)
}

test('smoke shows its colour by the light of a lamp, which falls with the square of the distance', () => {
  const [near, far] = [lampOnSmoke(4), lampOnSmoke(8)]
  // About as bright as a white wall there: 100 lx, for an eye adapted to 400 that shows white at 1.15.
  expectWithin(near[0], (1.15 * 20_000) / (4 * Math.PI * 4 ** 2) / 400, 0.35)
  expectWithin(near[0] / far[0], 4, 0.15)
  expectWithin(far[1] / far[0], 0.5, 0.1) // #bc is half of white
  expect(far[2]).toBeLessThan(0.05 * far[0])
})

test('haze hides smoke as Koschmieder says', () => {
  const [hazy] = lampOnSmoke(4, (world) => world.setWeather({ hazeVisibility: 60 }))
  expectWithin(hazy / lampOnSmoke(4)[0], Math.exp((-3.912 * 12) / 60), 0.1)
})

test('a wall hides the smoke behind it, and not the smoke before it', () => {
  const world = backlitWorld({}, { slope: 0.01 })
  const sprite = { width: 2, height: 4, color: '#d0d0d0', unlit: true }
  world.spawn({ position: { x: -2, y: 8, z: 1 }, sprite })
  world.spawn({ position: { x: 2, y: 8, z: -1 }, sprite })
  drawTrail(world, { x: -4, y: 10 }, { x: 4, y: 10 }, THICK)
  const picture = shoot(world, SIZE)
  expectWithin(picture.at(-2, 10, 0), picture.at(0, 13, 0), 0.05)
  expect(picture.at(2, 10, 0)).toBeLessThan(0.1 * picture.at(0, 13, 0))
})

test('water shows smoke as far below the surface as it is above', () => {
  const world = darkWorld({ y: 0, exposureLux: 3000 })
  world.setSky({ sunAltitudeDeg: 5 })
  world.spawn({ position: { z: 4 }, water: { shape: 'rectangle', width: 30, length: 8, ragged: 0, waterMm: 20 } })
  const before = shoot(world, SIZE)
  drawTrail(world, { x: -4, y: 2 }, { x: -1, y: 2 }, { density: 20, width: 1 })
  const after = shoot(world, SIZE)
  const kept = (x, y) => after.at(x, y, 0) / before.at(x, y, 0)
  expect(kept(-2.5, -2)).toBeLessThan(0.6)
  for (const [x, y] of [
    [2.5, -2],
    [-2.5, -0.9],
    [-2.5, -3.1],
  ])
    expect(kept(x, y)).toBeGreaterThan(0.93)
})

test('smoke parts round a body at its own depth, and a body adds none', () => {
  const [alone, parted, passed] = [undefined, 0, 3].map((z) => {
    const world = backlitWorld({}, { slope: 0.01 })
    const view = studio(world, SIZE)
    drawTrail(world, { x: -4, y: 10 }, { x: 4, y: 10 }, { width: 3 })
    if (z !== undefined) world.spawn({ position: { y: 9, z }, capsule: { height: 2, radius: 0.3 } })
    return play(world, view, 0.8)
  })
  expect(parted.at(0, 10, 0)).toBeGreaterThan(2 * alone.at(0, 10, 0))
  expectWithin(passed.at(0, 10, 0), alone.at(0, 10, 0), 0.03)
  expectWithin(cloudOf(parted).amount, cloudOf(alone).amount, 0.15)
})
