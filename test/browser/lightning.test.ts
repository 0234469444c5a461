import { expect, test, vi } from 'vitest'
import { darkWorld, shoot, studio } from './studio'

const SMALL = { width: 60, height: 40, quality: 'low' }

function nightWithWall(camera) {
  const world = darkWorld({ exposureLux: 0, ...camera })
  world.spawn({ sprite: { width: 3, height: 3 } })
  return world
}

/** The wall's light in each frame. */
function film(world, frames, ticksEach, options, before = () => {}) {
  const { shoot } = studio(world, { ...SMALL, ...options })
  shoot()
  return Array.from({ length: frames }, (_, frame) => (before(frame), world.step(ticksEach), shoot().at(0, 2, 0)))
}

const pulsesOf = (lights) => lights.flatMap((light, i) => (light > 1.2 * (lights[i - 1] ?? 0) + 0.02 ? [i] : []))

test('a strike is as bright at 5 frames a second as at 60, and then it is dark again', () => {
  const [slow, fast] = [12, 1].map((ticks) => {
    const world = nightWithWall()
    world.strike({ z: -500 })
    return film(world, 48 / ticks, ticks)
  })
  expect(Math.max(...fast)).toBeGreaterThan(0.2)
  expect(Math.max(...slow)).toBeCloseTo(Math.max(...fast), 1)
  expect(fast.at(-1)).toBeLessThan(0.01)
})

test('however often it strikes, at most three pulses show in any second; with no flashes, none', () => {
  const hashes = new Set()
  const [all, limited, none] = ['all', undefined, 'none'].map((flashes) => {
    const world = nightWithWall()
    const pulses = pulsesOf(
      film(world, 70, 2, { flashes }, (frame) => frame % 12 === 0 && world.strike({ x: 900, z: -500 })),
    )
    hashes.add(world.hash('all'))
    return Math.max(0, ...pulses.map((first) => pulses.filter((frame) => frame >= first && frame <= first + 30).length))
  })
  expect(all).toBeGreaterThan(3)
  expect([limited, none, hashes.size]).toEqual([3, 0, 1])
})

test('a browser that prefers reduced motion gets no flash, unless the game asks for one', () => {
  vi.spyOn(window, 'matchMedia').mockImplementation((query) => ({ matches: query.includes('reduced-motion: reduce') }))
  const [byDefault, asked] = [undefined, 'limited'].map((flashes) => {
    const world = nightWithWall()
    world.strike({ z: -500 })
    return Math.max(...film(world, 4, 6, { flashes }))
  })
  expect(byDefault).toBeLessThan(0.01)
  expect(asked).toBeGreaterThan(0.2)
})

test('a bolt lights the rain about as much as the same flash in the cloud', () => {
  const [bolt, sheet] = [true, false].map((reachesGround) => {
    const world = darkWorld({ y: 20, exposureLux: 0 })
    world.setWeather({ rainMmPerHour: 60, hazeVisibility: 1e9 })
    world.spawn({ sprite: { width: 60, height: 60, color: '#000' } })
    world.strike({ z: -300, reachesGround })
    world.step()
    const picture = shoot(world)
    return picture.at(0, 20, 0, 60)
  })
  expect(bolt).toBeGreaterThan(sheet)
  expect(bolt).toBeLessThan(2 * sheet)
})

test('a bolt stands where it struck and shows in water, even with no flashes', () => {
  const world = darkWorld({ y: 3, height: 14 })
  world.spawn({ position: { z: -20 }, water: { kind: 'pond', shape: 'rectangle', width: 300, length: 60 } })
  world.strike({ x: 20, z: -50 })
  world.step(2)
  const picture = shoot(world, { flashes: 'none' })
  const brightest = (y) => Math.max(...Array.from({ length: 21 }, (_, i) => picture.at(15 + i / 2, y, -50, 0)))
  expect(Math.min(brightest(2), brightest(-2))).toBeGreaterThan(0.5)
  expect(picture.at(-20, 8, -50)).toBeLessThan(0.02)
})

test('a bolt throws shadows away from itself', () => {
  const world = darkWorld({ y: 0, projection: 'oblique', slope: 1 })
  world.set('ground', { ground: { color: '#fff' }, wettable: { substance: 'gravel' } })
  world.spawn({ position: { z: 2 }, capsule: { height: 3, radius: 0.3 } })
  world.strike({ x: -300, z: 2 })
  world.step()
  const picture = shoot(world)
  expect(picture.at(2, 0, 2)).toBeLessThan(0.7 * picture.at(-2, 0, 2))
})

test('drops land on the lens only if asked, show the frame upside down, and dry after the rain', () => {
  const world = darkWorld({ y: 20 }, { maxDrops: 0 })
  world.setWeather({ rainMmPerHour: 30 })
  // Before all the rain: red above the middle, blue below.
  for (const [y, color] of [
    [6.4, '#f00'],
    [-3.6, '#00f'],
  ])
    world.spawn({ position: { y, z: 9.6 }, sprite: { width: 9, height: 10, color, emissiveNits: 15 } })
  const { shoot } = studio(world, { quality: 'low' })
  const redBelow = ({ bytes }) => bytes.subarray(0, 4 * 300 * 80).filter((byte, i) => i % 4 === 0 && byte > 150).length
  expect(redBelow(shoot())).toBe(0)
  world.setCamera({ lensDrops: 1 })
  world.step(400)
  expect(redBelow(shoot())).toBeGreaterThan(30)
  world.setWeather({ rainMmPerHour: 0 })
  world.step(400)
  expect(redBelow(shoot())).toBe(0)
})
