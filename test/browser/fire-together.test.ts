// The four kinds of fire and smoke in one world.
import { expect, test } from 'vitest'
import { darkWorld, shoot, studio } from './studio'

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
    return shoot(world, SMALL).at(0, -2, 0)
  })
  expect(clear).toBeGreaterThan(0.05)
  expect(hiddenFromEye).toBeGreaterThan(0.7 * clear)
  expect(hiddenInMirror).toBeLessThan(0.3 * clear)
})

const FLASHERS = {
  strike: (world) => world.strike({ z: -100, reachesGround: false }),
  effect: (world) => world.playEffect('flash', { x: 4, y: 3, z: 2 }),
  zap: (world) =>
    world.spawn({ position: { x: 4, y: 3, z: 2 }, emitter: { preset: 'zap', opacity: 0 }, light: { lumens: 3000 } }),
}

/** How often a wall brightens within a second, in which these go off in turn. */
function pulsesOf(names, flashes) {
  const world = darkWorld({ y: 3 })
  world.spawn({ sprite: { width: 12, height: 7, color: '#fff' } })
  world.defineEffect('flash', { layers: [{ kind: 'flash', lumens: 3000, seconds: 0.08 }] })
  const { shoot } = studio(world, { width: 60, height: 40, quality: 'low', flashes })
  let [pulses, last, wasRising] = [0, shoot().at(3, 3, 0), false]
  for (let tick = 0; tick < 60; tick++) {
    if (tick % 10 === 0 && names[tick / 10]) FLASHERS[names[tick / 10]](world)
    world.step()
    const light = shoot().at(3, 3, 0)
    const isRising = light > 1.15 * last + 0.01
    pulses += Number(isRising && !wasRising)
    ;[last, wasRising] = [light, isRising]
  }
  return pulses
}

test.each([
  [['zap', 'zap', 'zap', 'zap', 'zap']],
  [['effect', 'zap', 'effect', 'strike']],
  [['strike', '', '', 'effect', 'zap', 'effect']],
])('%j share three flashes in a second', (names) => {
  expect(pulsesOf(names, 'all')).toBeGreaterThan(3)
  expect(pulsesOf(names, 'limited')).toBe(3)
  expect(pulsesOf(names, 'none')).toBe(0)
})

const STILL = { speed: 0, coneDeg: 0, life: 20, size: 3, opacity: 1 }

/** Each puts thick black smoke round the point (0, 3). */
const SOOTS = {
  emitter: (world, z) => {
    const layers = [{ ...STILL, style: 'smoke', burst: 12, fadeIn: 0, colors: [{ color: '#000' }] }]
    world.spawn({ position: { y: 3, z }, emitter: { layers } })
  },
  effect: (world, z) => {
    const layers = [{ ...STILL, kind: 'smoke', count: 12, life: 3, weight: 0, swirl: 0, growth: 1, color: '#000' }]
    world.defineEffect('soot', { layers })
    world.playEffect('soot', { y: 3, z })
  },
  field: (world, z) =>
    world.spawn({ position: { y: 3, z }, smoke: { color: '#000', width: 3, pressure: 0, exhaust: 0 } }),
}

/** And each of these a fire. */
const FIRES = {
  flame: (world) => world.spawn({ position: { y: 2.6 }, flame: { size: 1, body: false } }),
  emitter: (world) => {
    const layers = [{ ...STILL, style: 'glow', burst: 1, size: 0.8, fadeIn: 0, colors: [{ nits: 2000 }] }]
    world.spawn({ position: { y: 3 }, emitter: { layers } })
  },
  effect: (world) => {
    world.defineEffect('fire', { layers: [{ kind: 'flame', lasts: true, width: 1, height: 1 }] })
    world.playEffect('fire', { y: 2.8, seed: 1 })
  },
}

const PAIRS = Object.keys(FIRES).flatMap((fire) => Object.keys(SOOTS).map((soot) => [fire, soot]))

test.each(PAIRS)('the fire of %s is hidden by the smoke of %s before it, and not by that behind it', (fire, soot) => {
  const [bare, behind, before] = [undefined, -2, 2].map((z) => {
    const world = darkWorld({ y: 3, eyeHeight: 3 })
    FIRES[fire](world)
    if (z) SOOTS[soot](world, z)
    world.step(30)
    return shoot(world, SMALL).rgbAt(0, 3, 0)[0]
  })
  expect(bare).toBeGreaterThan(0.2)
  expect(behind).toBeGreaterThan(0.9 * bare)
  expect(before).toBeLessThan(0.2 * bare)
})
