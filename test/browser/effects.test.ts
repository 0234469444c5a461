import { expect, test } from 'vitest'
import { createPlayer, restoreWorld } from 'wetlight'
import { METERS_A_PIXEL, SMALL, addFloodlight, expectNear, film, middleOf, stage } from './effect-stage'
import { loseAndRestore, withoutFloats } from './spies'
import { darkWorld, paint, studio } from './studio'

test('smoke is dark until a lamp lights it, takes its colour, and fades in fog', () => {
  const smoke = { kind: 'smoke', count: 6, speed: 0, weight: 0, size: 2, growth: 1, life: 4, color: '#fff' }
  const { world, shoot } = stage([smoke], { y: 3 })
  world.step(30)
  expect(shoot().rgbAt(0, 3, 0)[0]).toBeLessThan(0.01)
  world.spawn({ position: { y: 3, z: 3 }, light: { lumens: 1500, color: '#f00', bulb: 0, glow: 0 } })
  const [red, green] = shoot().rgbAt(0, 3, 0, 5)
  expect(red).toBeGreaterThan(0.2)
  expect(green).toBeLessThan(0.02)
  world.spawn({ fog: { visibility: 15 } })
  expect(shoot().rgbAt(0, 3, 0, 5)[0]).toBeLessThan(0.3 * red)
})

test('a flash lights a wall as a lamp of its lumens would, dimmed by the cube of the time left', () => {
  const light = { lumens: 2000, kelvin: 4000, range: 12 }
  const wallOf = (world) => world.spawn({ sprite: { width: 12, height: 7, color: '#fff' } })
  const flash = stage([{ kind: 'flash', ...light, radius: 0.1, seconds: 1 }], { y: 3, z: 2 })
  wallOf(flash.world)
  flash.world.step(12)
  const lamp = stage([{ kind: 'sound' }])
  wallOf(lamp.world)
  lamp.world.spawn({ position: { y: 3, z: 2 }, light: { ...light, sourceRadius: 0.1, dimmer: 0.8 ** 3, bulb: 0 } })
  const expected = lamp.shoot().at(1, 4, 0)
  expect(expected).toBeGreaterThan(0.1)
  expect(flash.shoot().at(1, 4, 0) / expected).toBeCloseTo(1, 1)
})

test('at most three flashes show in a second; with no flashes there are none, and no jolt', () => {
  const layers = [
    { kind: 'flash', lumens: 3000, seconds: 0.08 },
    { kind: 'jolt', shift: 0.3 },
  ]
  const hashes = new Set()
  const [all, limited, none] = ['all', 'limited', 'none'].map((flashes) => {
    const { world, shoot } = stage(layers, { x: 900 }, { flashes })
    world.spawn({ position: { x: -3 }, sprite: { width: 3, height: 7, color: '#0f0' } })
    world.spawn({ position: { x: 4, y: 3 }, sprite: { width: 1, height: 1, color: '#f00', emissiveNits: 30 } })
    const frames = Array.from({ length: 8 }, () => {
      world.step(6)
      world.playEffect('it', { x: -3, y: 3, z: 2 })
      world.step()
      return shoot()
    })
    hashes.add(world.hash('all'))
    const shaken = Math.max(...frames.map((frame) => Math.abs(middleOf(frame, 0.5).y - 3.5)))
    return { pulses: frames.filter((frame) => frame.at(-3, 3, 0) > 0.1).length, isShaken: shaken > 0.1 }
  })
  expect([all, limited, none]).toEqual([
    { pulses: 8, isShaken: true },
    { pulses: 3, isShaken: true },
    { pulses: 0, isShaken: false },
  ])
  expect(hashes.size).toBe(1)
})

test('a shock wave bends a shell at the radius of a blast wave, and leaves its inside alone', () => {
  const { world, renderer, shoot } = stage([{ kind: 'shock', radius: 4, thickness: 0.8, seconds: 1 }], { y: 3, z: 0.1 })
  world.spawn({ sprite: { image: 'stripes', width: 12, height: 7, emissiveNits: 10 } })
  const stripes = paint(240, 4, (context) => {
    for (let i = 0; i < 48; i++) Object.assign(context, { fillStyle: i % 2 ? '#fff' : '#000' }).fillRect(5 * i, 0, 5, 4)
  })
  renderer.setImage('stripes', stripes)
  const still = shoot()
  world.step(30)
  const bent = shoot()
  const isBent = (column) => Math.abs(bent.light(column, 80) - still.light(column, 80)) > 0.1
  const radii = [...Array(240).keys()].filter(isBent).map((column) => Math.abs(column - 119.5) * METERS_A_PIXEL)
  const front = 4 * 0.5 ** 0.4
  expect(Math.abs(Math.max(...radii) - front)).toBeLessThan(0.3)
  expect(Math.min(...radii)).toBeGreaterThan(front - 0.9)
})

test('a scorch darkens the ground by its opacity, not what stands on it, and is gone when its time is up', () => {
  const mark = { kind: 'scorch', radius: 2, opacity: 0.6, seconds: 1 }
  const { world, shoot } = stage([mark], { z: 3 }, { camera: { y: 0, slope: 1 } })
  world.set('ground', { ground: { color: '#fff' } })
  world.spawn({ position: { x: 0.6, z: 3 }, sprite: { width: 0.4, height: 1, color: '#fff' } })
  world.spawn({ light: { shape: 'directional', lux: 30, aimZ: -1, aimY: -1 } })
  const clean = shoot()
  const left = (picture, ...point) => picture.at(...point) / clean.at(...point)
  world.step(20)
  const marked = shoot()
  expect(left(marked, 0, 0, 3)).toBeCloseTo(0.4, 1)
  expect(left(marked, 2.5, 0, 3)).toBeCloseTo(1, 1)
  expect(left(marked, 0.6, 0.3, 3)).toBeCloseTo(1, 1)
  world.step(41)
  expect(left(shoot(), 0, 0, 3)).toBeCloseTo(1, 2)
})

const FLAME = { kind: 'flame', lasts: true, width: 1.5, height: 3 }

test(
  'a flame rises from its bed to about its height, leans with the wind, and goes out when stopped',
  { tags: 'slow' },
  () => {
    const [calm, windy] = [0, 6].map((windX) => {
      const set = stage([FLAME], { id: 'fire' })
      set.world.setWeather({ windX, gustiness: 0 })
      const middles = Array.from({ length: 4 }, () => middleOf(film(set, 45, 45)))
      set.world.stopEffect('fire')
      expect(middleOf(film(set, 70, 70)).count).toBe(0)
      const mean = (axis) => middles.reduce((sum, middle) => sum + middle[axis], 0) / middles.length
      return { x: mean('x'), y: mean('y') }
    })
    expectNear(calm, 0, 1, 0.5) // a cone's middle is a third of the way up
    expect(windy.x).toBeGreaterThan(calm.x + 0.3)
  },
)

test('fire shows in a pond as far below it as it is above, unless a wall hides it', () => {
  const ball = { kind: 'fireball', count: 4, speed: 0, weight: 0, size: 1.2, growth: 1, life: 9 }
  const { world, shoot } = stage([ball], { y: 2 }, { camera: { y: 0, slope: 0.3 } })
  world.spawn({ position: { z: 8 }, water: { kind: 'pond', shape: 'rectangle', width: 30, length: 15 } })
  world.step(10)
  const picture = shoot()
  expect(picture.at(0, -2, 0)).toBeGreaterThan(0.3)
  expect(Math.max(picture.at(2, -2, 0), picture.at(0, -3.5, 0))).toBeLessThan(0.1 * picture.at(0, -2, 0))
  world.spawn({ position: { z: 1 }, sprite: { width: 4, height: 4, color: '#000' } })
  const hidden = shoot()
  expect(Math.max(hidden.at(0, 2, 0), hidden.at(0, -2, 0))).toBeLessThan(0.02)
})

function presets() {
  const world = darkWorld({ y: 3 }, { maxDrops: 0 })
  world.playEffect('explosion', { x: -2, z: 1 })
  world.playEffect('impact', { x: 1, y: 4, directionZ: 1 })
  world.playEffect('bonfire', { x: 4 })
  return world
}

test(
  'draws without a step are alike, and a restore or a rewind shows what was played through',
  { tags: 'slow' },
  () => {
    const world = presets()
    const recording = world.record()
    const { shoot } = studio(world, { ...SMALL, flashes: 'all' })
    const played = film({ world, shoot }, 30, 3)
    expect(middleOf(played).count).toBeGreaterThan(1000)
    expect(shoot().differingBytes(played)).toBe(0)
    const restored = studio(restoreWorld(world.snapshot()), { ...SMALL, flashes: 'all' }).shoot()
    expect(restored.differingBytes(played, 8)).toBeLessThan(0.002 * played.bytes.length)

    world.step(60)
    const player = createPlayer(recording.stop())
    const view = studio(player.world, { ...SMALL, flashes: 'all' })
    player.seek(80)
    view.shoot()
    player.seek(30)
    expect(view.shoot().differingBytes(restored)).toBe(0)
  },
)

test('after a long gap or a lost context a fire is whole at once, at a bounded cost', { tags: 'slow' }, async () => {
  const world = presets()
  const { renderer, shoot, canvas } = studio(world, { ...SMALL, canvas: document.createElement('canvas') })
  shoot() // bakes the flipbook
  const draws = [2000, 20_000].map((ticks) => (world.step(ticks), shoot(), renderer.stats.draws))
  expect(draws[1]).toBe(draws[0])
  const before = shoot()
  expect(before.at(4, 0.3, 0)).toBeGreaterThan(0.3)
  await loseAndRestore(canvas.getContext('webgl2'))
  expect(shoot().differingBytes(before)).toBe(0)
})

test('once its effects are over a world draws as little as one that had none', () => {
  const world = darkWorld({}, { maxDrops: 0 })
  const { renderer, shoot } = studio(world, SMALL)
  const drawsAfter = (ticks) => (world.step(ticks), shoot(), renderer.stats.draws)
  const plain = drawsAfter(1)
  // Two, since the streaks of several lights on dry ground take a draw more than those of one.
  for (const x of [-1, 1]) world.playEffect('impact', { x, z: 1 })
  drawsAfter(2)
  const two = drawsAfter(1)
  for (let i = 0; i < 40; i++) world.playEffect('impact', { x: i / 10, z: 1 })
  expect(two).toBeGreaterThan(plain)
  expect(drawsAfter(1)).toBe(two)
  expect(drawsAfter(13 * 60)).toBe(plain)
})

test('layers that the pool has no room for, and flames past the fourth, are counted', () => {
  const { world, renderer, shoot } = stage([{ kind: 'sparks', count: 4096, size: 0.001 }], { y: 3 })
  for (let i = 0; i < 17; i++) world.playEffect('it', { y: 3 })
  shoot()
  expect(renderer.stats.effectsOverLimit).toBe(2) // 65,536 holds 16 of them
  world.step(100)
  world.defineEffect('flame', { layers: [FLAME] })
  for (let i = 0; i < 5; i++) world.playEffect('flame', { x: 2.2 * i - 4.4 })
  world.step(40)
  const picture = shoot()
  expect(renderer.stats.effectsOverLimit).toBe(1)
  for (let i = 0; i < 5; i++) expect(picture.rgbAt(2.2 * i - 4.4, 0.3, 0, 3)[0]).toBeGreaterThan(0.3)
})

test('without float targets every preset still shows', () => {
  const world = presets()
  const { renderer, shoot } = studio(world, { ...SMALL, canvas: withoutFloats() })
  const picture = film({ world, shoot }, 24, 12)
  expect(renderer.stats.floatTargets).toBe(false)
  expect(Math.min(picture.rgbAt(-2, 1.5, 1, 8)[0], picture.rgbAt(4, 0.3, 0, 3)[0])).toBeGreaterThan(0.3)
})

test(
  'large puffs, which are blended at half size, look as they do at full size and keep to outlines',
  { tags: 'slow' },
  () => {
    const puffs = {
      kind: 'smoke',
      count: 20,
      speed: 2,
      coneDeg: 360,
      weight: 0,
      size: 7,
      growth: 1,
      opacity: 1,
      life: 4,
    }
    const [coarse, full] = ['high', 'ultra'].map((quality) => {
      const { world, renderer, shoot } = stage([{ ...puffs, color: '#fff' }], { y: 4, z: -2 }, { quality })
      addFloodlight(world)
      // The post begins and ends on odd pixels, inside the texels of the puffs.
      world.spawn({ position: { x: 0.05, z: 3 }, sprite: { width: 0.4, height: 8, color: '#000', unlit: true } })
      world.step(30)
      return { picture: shoot(), renderer }
    })
    expect(coarse.renderer.stats.draws).toBeGreaterThan(full.renderer.stats.draws)
    expect(full.picture.at(1, 4, -2)).toBeGreaterThan(0.2)
    const [light, expected] = [coarse, full].map(({ picture }) =>
      Array.from({ length: 40 }, (_, i) => picture.light(100 + i, 110)),
    )
    // Half the size blurs a puff's own detail, but may change neither the outline nor the light in all.
    const sum = (row) => row.reduce((a, b) => a + b)
    expect(light.map((each) => each < 0.1)).toEqual(expected.map((each) => each < 0.1))
    expect(light.filter((each) => each < 0.1)).toHaveLength(8)
    expect(Math.abs(sum(light) / sum(expected) - 1)).toBeLessThan(0.05)
  },
)
