// A dark stage for one effect, and ways to measure what it shows.
import { expect } from 'vitest'
import { darkWorld, studio } from './studio'

export const SMALL = { width: 240, height: 160, quality: 'low' }
export const METERS_A_PIXEL = 8 / 160

/** One chip that only ever follows the forces. */
export const CHIP = { kind: 'fragments', count: 1, coneDeg: 0, jitter: 0, drag: 0, life: 20, size: 0.3, color: '#fff' }

/** The frame runs from -1 to 7 m, over black ground. */
export function stage(layers, options = {}, { camera = {}, ...renderer } = {}) {
  const world = darkWorld({ y: 3, projection: 'oblique', slope: 0.3, ...camera }, { maxDrops: 0 })
  world.set('ground', { ground: { color: '#000' }, wettable: { substance: 'gravel' } })
  world.defineEffect('it', { layers })
  world.playEffect('it', { seed: 1, ...options })
  return { world, ...studio(world, { ...SMALL, ...renderer }) }
}

export function addFloodlight(world) {
  world.spawn({ light: { shape: 'directional', lux: 60, aimZ: -1, aimY: -0.1 } })
}

/** Where on the plane z = 0 the bright pixels are, on average. */
export function middleOf(picture, least = 0.1) {
  let [x, y, count] = [0, 0, 0]
  for (let row = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++) {
      if (picture.light(column, row, 0) < least) continue
      x += column + 0.5
      y += row + 0.5
      count++
    }
  }
  return { x: (x / count - 120) * METERS_A_PIXEL, y: (y / count) * METERS_A_PIXEL - 1, count }
}

/** Draws after every so many ticks, and returns the last picture. */
export function film({ world, shoot }, ticks, each = 1) {
  for (let done = each; done < ticks; done += each) {
    world.step(each)
    shoot()
  }
  world.step(each)
  return shoot()
}

export function expectNear({ x, y }, expectedX, expectedY, within = 0.1) {
  expect(Math.abs(x - expectedX), `x is ${x}, not ${expectedX}`).toBeLessThan(within)
  expect(Math.abs(y - expectedY), `y is ${y}, not ${expectedY}`).toBeLessThan(within)
}
