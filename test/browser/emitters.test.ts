import { expect, test } from 'vitest'
import { restoreWorld } from 'wetlight'
import { loopOf } from '../../src/world/surface'
import { expectWithin } from '../support/numbers'
import { darkWorld, paint, shoot, studio } from './studio'

const CAMERA = { projection: 'oblique', slope: 0.3, y: 4, height: 10 }
const PIXEL = 10 / 200
const DOT = { burst: 1, life: 9, speed: 0, size: 0.4, fadeOut: 0, colors: [{ nits: 3000 }] }

function stage(weather = {}) {
  const world = darkWorld(CAMERA)
  world.setWeather({ gustiness: 0, ...weather })
  world.set('ground', { ground: { litter: 0 } })
  return world
}

/** The sum of the light that is well above the bloom, and its centre in the plane z = 0. */
function glowOf(picture, isWanted = () => true) {
  const sum = { light: 0, x: 0, y: 0 }
  for (let row = 0; row < 200; row++) {
    for (let column = 0; column < 300; column++) {
      const [x, y] = [(column - 149.5) * PIXEL, 4 + (row - 99.5) * PIXEL]
      const light = isWanted(x, y) ? Math.max(0, picture.light(column, row) - 0.02) : 0
      Object.assign(sum, { light: sum.light + light, x: sum.x + light * x, y: sum.y + light * y })
    }
  }
  return { light: sum.light, x: sum.x / sum.light, y: sum.y / sum.light }
}

/** Small steps of the equation of motion. */
function fly({ speed, drag = 0, gravity = 0, buoyancy = 0, cooling = 0 }, wind, seconds) {
  const body = { x: -3, y: 3, alongX: 0.6 * speed, alongY: 0.8 * speed }
  for (let time = 0, step = 1e-4; time < seconds; time += step) {
    body.alongX += drag * (wind - body.alongX) * step
    body.alongY += (buoyancy * Math.exp(-cooling * time) - gravity - drag * body.alongY) * step
    body.x += body.alongX * step
    body.y += body.alongY * step
  }
  return body
}

test.each([
  { speed: 6, gravity: 4 },
  { speed: 6, drag: 1e-6, buoyancy: -3, cooling: 1e-6 },
  { speed: 5, drag: 1.5, gravity: 2, buoyancy: 6, cooling: 0.4 },
  { speed: 2, drag: 0.8, buoyancy: 4, cooling: 0.8 },
  { speed: 40, drag: 12, buoyancy: 9 },
])('a particle flies as its equation says: %j', (forces) => {
  const world = stage({ windX: 4 })
  world.spawn({ position: { x: -3, y: 3 }, emitter: { layers: [{ ...DOT, aimX: 3, aimY: 4, ...forces }] } })
  world.step(120)
  const seen = glowOf(shoot(world))
  const expected = fly(forces, world.windAt(-3, 4, 0).x, 2)
  expect(Math.hypot(seen.x - expected.x, seen.y - expected.y)).toBeLessThan(PIXEL)
})

test('births follow the integral of the rate, and particles outlive the stop', () => {
  const world = stage()
  const layer = { ...DOT, burst: 0, rate: 4, speed: 2, aimX: 1, aimY: 0, size: 0.2 }
  const emitter = world.spawn({ position: { x: -7, y: 5 }, emitter: { layers: [layer], rate: 0, stop: 4 } })
  world.set(emitter, { emitter: { rate: 1 } }, { over: 4 })
  world.step(300)
  const picture = shoot(world)
  const row = Array.from({ length: 300 }, (_, column) => picture.light(column, 119))
  const peaks = row.flatMap((light, i) =>
    light > 0.1 && light > row[i - 1] && light >= row[i + 1] ? (i - 149.5) * PIXEL : [],
  )
  // By time t, t² / 2 have been born.
  const expected = Array.from({ length: 8 }, (_, n) => -7 + 2 * (5 - Math.sqrt(2 * (n + 0.5)))).reverse()
  expect(peaks).toHaveLength(8)
  peaks.forEach((x, i) => expect(Math.abs(x - expected[i])).toBeLessThan(0.15))
})

const COLUMN = { ...DOT, burst: 0, rate: 20, life: 6, speed: 1, drag: 3, buoyancy: 3 }

test.each([
  ['place', (world) => world.move('stack', 4, 1, 0)],
  ['wind', (world) => world.setWeather({ windX: 6 })],
  ['numbers', (world) => world.set('stack', { emitter: { size: 4, speed: 20 } })],
  ['layers', (world) => world.set('stack', { emitter: { layers: [{ ...COLUMN, buoyancy: 0 }] } })],
  ['switch', (world) => world.set('stack', { emitter: { on: false } })],
])('a change of %s leaves the old plume where it is', (_, change) => {
  const [same, changed] = [() => {}, change].map((act) => {
    const world = stage()
    world.spawn({ name: 'stack', position: { y: 1 }, emitter: { layers: [COLUMN] } })
    world.step(50)
    act(world)
    world.step()
    return glowOf(shoot(world), (x, y) => y > 2.5)
  })
  expect(Math.hypot(changed.x - same.x, changed.y - same.y)).toBeLessThan(0.12)
  expectWithin(changed.light, same.light, 0.05)
})

test('it is carried by its parent, and leaves its trail behind', () => {
  const world = stage()
  world.spawn({ name: 'cart', position: { x: -5, y: 2 } })
  world.spawn({ parent: 'cart', position: { y: 1 }, emitter: { layers: [{ ...DOT, burst: 0, rate: 10 }], stop: 9 } })
  world.set('cart', { position: { x: 5 } }, { over: 2 })
  world.step(120)
  expect(glowOf(shoot(world))).toMatchObject({ x: expect.closeTo(0, 0.7), y: expect.closeTo(3, 1) })
})

test('every burst has its own seed, beside a pilot that stays', () => {
  const world = stage()
  const spray = { ...DOT, burst: 12, life: 0.5, speed: 8, coneDeg: 120 }
  const pilot = { ...DOT, burst: 0, rate: 10, life: 0.3, pilot: true }
  const burner = world.spawn({ position: { y: 2 }, emitter: { layers: [spray, pilot], on: false } })
  const { shoot } = studio(world)
  const after = (on) => (world.set(burner, { emitter: { on } }), world.step(on ? 18 : 42), shoot())
  const [first, between, second] = [true, false, true].map(after)
  expect(glowOf(between, (x, y) => y > 2.5).light).toBeLessThan(glowOf(first).light / 1000)
  expect(between.at(0, 2, 0)).toBeGreaterThan(0.5)
  expect(second.differingBytes(first, 40)).toBeGreaterThan(500)
})

test('a ribbon lies along the last seconds of the path', () => {
  const world = stage()
  const ribbon = { ...DOT, style: 'ribbon', speed: 7, aimX: 3, aimY: 4, gravity: 5, stretch: 1, size: 0.15 }
  world.spawn({ position: { x: -3, y: 3 }, emitter: { layers: [ribbon] } })
  world.step(96)
  const picture = shoot(world)
  const lightAt = (time) => picture.at(-3 + 4.2 * time, 3 + 5.6 * time - 2.5 * time * time, 0, 0)
  for (const time of [0.9, 1.2, 1.55]) expect(lightAt(time)).toBeGreaterThan(0.15)
  for (const time of [0.5, 1.7]) expect(lightAt(time)).toBeLessThan(0.02)
})

test('colour keys and a flipbook follow its life', () => {
  const world = stage()
  const colors = ['#f00', '#0f0', '#00f'].map((color, i) => ({ at: i / 2, color, nits: 3000 }))
  world.spawn({ position: { x: -3, y: 4 }, emitter: { layers: [{ ...DOT, life: 2, colors }] } })
  world.spawn({ position: { x: 3, y: 4 }, emitter: { layers: [{ ...DOT, life: 2, image: 'book', columns: 3 }] } })
  const { renderer, shoot } = studio(world)
  const fillFrames = (context) =>
    colors.forEach(({ color }, i) => Object.assign(context, { fillStyle: color }).fillRect(8 * i, 0, 8, 8))
  renderer.setImage('book', paint(24, 8, fillFrames))
  for (const [ticks, channel] of [
    [2, 0],
    [58, 1],
    [58, 2],
  ]) {
    world.step(ticks)
    const picture = shoot()
    for (const rgb of [picture.rgbAt(-3, 4, 0), picture.rgbAt(3, 4, 0)])
      expect(rgb[channel]).toBeGreaterThan(0.85 * (rgb[0] + rgb[1] + rgb[2]))
  }
})

test('smoke is lit by a lamp, hides what is behind it, and is hidden by what is before it', () => {
  const world = stage()
  const puff = { ...DOT, style: 'smoke', burst: 4, size: 4, colors: [{ color: '#fff' }] }
  world.spawn({ position: { y: 5 }, emitter: { layers: [puff] } })
  world.spawn({ position: { x: -1.5, y: 3, z: -2 }, sprite: { width: 3, height: 3, color: '#00f', unlit: true } })
  world.spawn({ position: { x: 1.5, y: 4, z: 2 }, sprite: { height: 3, color: '#000' } })
  world.step()
  expect(shoot(world).rgbAt(-0.3, 5, 0)[2]).toBeLessThan(0.15)
  world.spawn({ position: { y: 8.5, z: 2 }, light: { color: '#f00', lumens: 3000, bulb: 0, glow: 0 } })
  const picture = shoot(world)
  expect(picture.rgbAt(0.5, 5, 0)[0]).toBeGreaterThan(0.3)
  expect(picture.rgbAt(1.4, 5, 0)[0]).toBeLessThan(0.06)
})

test('water mirrors it, unless a house stands before it', () => {
  const world = darkWorld({ ...CAMERA, y: 0 })
  world.spawn({ position: { z: 8 }, water: { kind: 'pond', shape: 'rectangle', width: 30, length: 15 } })
  for (const x of [-3, 3]) world.spawn({ position: { x, y: 2, z: -1 }, emitter: { layers: [{ ...DOT, size: 1 }] } })
  world.spawn({ position: { x: 3 }, sprite: { width: 3, height: 4, color: '#000' } })
  world.step()
  const picture = shoot(world)
  expect(picture.at(-3, -2, -1)).toBeGreaterThan(0.05)
  expect(picture.at(3, -2, -1)).toBeLessThan(0.005)
})

test('drawn after a restore, it equals the one played through', () => {
  const world = stage({ windX: 2, gustiness: 0.8 })
  const fire = world.spawn({ position: { y: 1 }, emitter: { preset: 'campfire' }, light: {} })
  world.set(fire, { position: { x: 3 } }, { over: 3 })
  const played = studio(world)
  for (let i = 0; i < 4; i++) {
    world.step(25)
    played.shoot()
  }
  const picture = played.shoot()
  expect(glowOf(picture).light).toBeGreaterThan(100)
  expect(shoot(restoreWorld(world.snapshot())).differingBytes(picture)).toBe(0)
})

test.each([10, 30 * 86_400])('after %d s a particle goes the same small way in each tick', (seconds) => {
  const world = stage({ windX: 0.5 })
  world.spawn({
    position: { x: -3, y: 4 },
    emitter: { layers: [{ ...COLUMN, rate: 0.5, life: 2, buoyancy: 0, speed: 0 }] },
  })
  world.step(60)
  // Stepping through a month would take too long, so the clock and the sums are moved on by whole periods.
  const { clock, pools } = loopOf(world).state
  clock.tick += 60 * seconds
  for (let key = 0; key < pools.emitterKey.count; key++)
    for (const name of ['seconds', 'emitted', 'driftX']) pools.emitterKey[name][key] += seconds
  world.step(70)
  const { shoot } = studio(world)
  const xs = Array.from({ length: 8 }, () => (world.step(), glowOf(shoot()).x))
  const stride = world.windAt(-3, 5, 0).x / 60
  for (let i = 1; i < xs.length; i++) expectWithin(xs[i] - xs[i - 1], stride, 0.35)
})

test('a thousand emitters take as many draws as one, and those out of sight are left out', () => {
  const statsOf = (count) => {
    const world = stage()
    for (let i = 0; i < count; i++)
      world.spawn({ position: { x: i / 200, y: 2 }, emitter: { preset: i % 2 ? 'chimney' : 'zap', size: 0.05 } })
    world.spawn({ position: { x: 500 }, emitter: { preset: 'chimney' } })
    world.step()
    const { renderer, shoot } = studio(world, { width: 60, height: 40 })
    shoot()
    return renderer.stats
  }
  const [one, many] = [1, 1000].map(statsOf)
  expect([many.draws, many.emitters]).toEqual([one.draws, 1000])
})
