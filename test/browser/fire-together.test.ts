// The four kinds of fire and smoke in one world.
import { expect, test } from 'vitest'
import { darkWorld, studio } from './studio'

const SMALL = { width: 180, height: 120, quality: 'low' }

test('in a mirror the smoke field is hidden by what hides it there, and not by what hides it from the eye', () => {
  // The camera looks down, so a board 2 m before the smoke covers it from 0.6 m higher, and its image from 0.6 m lower.
  const [clear, hiddenFromEye, hiddenInMirror] = [undefined, 2.6, 1.4].map((boardY) => {
    const world = darkWorld({ y: 0, projection: 'oblique', slope: 0.3 })
    world.set('ground', { ground: { color: '#000' } })
    world.spawn({ position: { z: 6 }, water: { kind: 'pond', width: 11, length: 11 } })
    world.spawn({ light: { shape: 'directional', lux: 600, aimZ: -1, aimY: -0.1 } })
    const board = { width: 4, height: 0.8, color: '#000', unlit: true }
    if (boardY) world.spawn({ position: { y: boardY - 0.4, z: 2 }, sprite: board })
    world.spawn({ position: { y: 2 }, smoke: { color: '#0f0', width: 1, pressure: 0, exhaust: 0 } })
    world.step(15)
    return studio(world, SMALL).shoot().at(0, -2, 0)
  })
  expect(clear).toBeGreaterThan(0.05)
  expect(hiddenFromEye).toBeGreaterThan(0.7 * clear)
  expect(hiddenInMirror).toBeLessThan(0.3 * clear)
})
