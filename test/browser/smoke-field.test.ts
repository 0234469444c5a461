import { expect, test, vi } from 'vitest'
import { restoreWorld } from 'wetlight'
import { expectWithin } from '../support/numbers'
import { SIZE, SOOT, backlitWorld, cloudOf, drawTrail, opticalDepths, play, unlikeness } from './smoke-stage'
import { loseAndRestore, withoutFloats } from './spies'
import { shoot, studio } from './studio'

const [LEFT, RIGHT] = [-4, 4].map((x) => ({ x, y: 10 }))

function trailWorld(smoke, options) {
  const world = backlitWorld(options)
  const view = studio(world, SIZE)
  drawTrail(world, LEFT, RIGHT, smoke)
  return { world, view }
}

test('a world without smoke draws, makes and compiles nothing for it', () => {
  const world = backlitWorld()
  const view = studio(world, { ...SIZE, canvas: document.createElement('canvas') })
  const before = view.shoot()
  const { draws } = view.renderer.stats
  const spies = ['createTexture', 'createProgram'].map((name) => vi.spyOn(WebGL2RenderingContext.prototype, name))
  world.spawn({ position: { y: 10 }, smoke: { density: 0 } })
  world.step(30)
  expect(view.shoot().differingBytes(before, 2)).toBe(0)
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
  world.spawn({ position: { x: 100, y: 10 }, smoke: {} })
  world.step(30)
  view.shoot()
  expect(view.renderer.stats).toMatchObject({ draws, smokeSteps: 0 })
})

test('a trail lies along the way that its source went, unbroken, and holds the smoke that it was given', () => {
  const { view } = trailWorld()
  const picture = view.shoot()
  const cloud = cloudOf(picture)
  // Across, the profile is (1 - u²)², whose mean is 8/15.
  expectWithin(cloud.amount, 8 * SOOT.width * SOOT.density * (8 / 15), 0.25)
  expect(Math.hypot(cloud.x, cloud.y - 10)).toBeLessThan(0.3)
  const wall = picture.at(0, 13, 0)
  for (let x = -3.5; x <= 3.5; x += 0.25) {
    expect(picture.at(x, 10, 0)).toBeLessThan(0.6 * wall)
    expect(picture.at(x, 11, 0)).toBeGreaterThan(0.93 * wall)
  }
  expect(view.shoot().differingBytes(picture)).toBe(0)
  expect(view.renderer.stats.smokeSteps).toBe(0)
})

test('pressure widens a trail, and exhaust throws it backward', () => {
  const after = (smoke) => {
    const { world, view } = trailWorld(smoke)
    return play(world, view, 0.5)
  }
  const area = (picture) => opticalDepths(picture).filter((depth) => depth > 0.1).length
  const plain = after({})
  expect(area(after({ pressure: 3 }))).toBeGreaterThan(1.4 * area(plain))
  expect(cloudOf(after({ exhaust: 6 })).x).toBeLessThan(cloudOf(plain).x - 0.3)
})

test.each([
  [4, 60],
  [-4, 20],
  [4, 240],
])('smoke goes as far as a wind of %i m/s does at its height, at %i ticks a second', (windX, tickRate) => {
  const world = backlitWorld({ tickRate })
  const view = studio(world, SIZE)
  drawTrail(world, { x: -0.8 * windX, y: 7 }, { x: -0.8 * windX, y: 12 })
  const before = cloudOf(view.shoot())
  world.setWeather({ windX })
  const after = cloudOf(play(world, view, 1.5))
  expectWithin(after.x - before.x, 1.5 * world.windAt(0, before.y, 0).x, 0.08)
})

test('smoke thins to nothing, and the field then costs nothing', () => {
  const bare = studio(backlitWorld(), SIZE)
  const clear = bare.shoot()
  const { world, view } = trailWorld({ density: 32, width: 2 })
  const amounts = [4, 3, 3].map((seconds) => {
    world.step(60 * seconds)
    return cloudOf(view.shoot()).amount
  })
  expect(amounts[2]).toBeGreaterThan(0)
  expect(amounts[1]).toBeLessThan(0.6 * amounts[0])
  expect(amounts[2]).toBeLessThan(0.6 * amounts[1])
  // It has faded before the field stops, so nothing pops.
  world.step(210)
  expect(view.shoot().differingBytes(clear, 2)).toBe(0)
  expect(view.renderer.stats.draws).toBeGreaterThan(bare.renderer.stats.draws)
  play(world, view, 1)
  world.step()
  view.shoot()
  expect(view.renderer.stats).toMatchObject({ draws: bare.renderer.stats.draws, smokeSteps: 0 })
})

function filmed(moveCamera) {
  const { world, view } = trailWorld()
  view.shoot()
  return play(world, view, 1.2, (share) => moveCamera(world, Math.sin(Math.PI * share)))
}

test('a pan away and back leaves the smoke as it would have been, and a zoom nearly so', () => {
  const still = filmed(() => {})
  const panned = filmed((world, away) => world.setCamera({ x: 9.37 * away, y: 10 + 5.11 * away }))
  const zoomed = filmed((world, away) => world.setCamera({ height: 8 - 4 * away }))
  expect(unlikeness(panned, still)).toBeLessThan(0.01)
  expect(unlikeness(zoomed, still)).toBeLessThan(0.08)
  const sharpness = (picture) => opticalDepths(picture).reduce((sum, depth) => sum + depth * depth, 0)
  expectWithin(sharpness(zoomed), sharpness(still), 0.1)
})

test('smoke at two depths has the parallax of each', () => {
  const world = backlitWorld({}, { projection: 'perspective', eyeHeight: 10 })
  const view = studio(world, SIZE)
  drawTrail(world, { x: 0, y: 11.5, z: -1 }, { x: 0, y: 13, z: -1 })
  drawTrail(world, { x: 0, y: 8, z: 4 }, { x: 0, y: 9, z: 4 }, { width: 1.4 })
  const columnsOf = (picture) =>
    [0, 1].map((half) => {
      const depths = opticalDepths(picture).slice(half * 240 * 80, (half + 1) * 240 * 80)
      return depths.reduce((sum, depth, i) => sum + depth * (i % 240), 0) / depths.reduce((sum, depth) => sum + depth)
    })
  const before = columnsOf(view.shoot())
  for (let tick = 1; tick <= 20; tick++) {
    world.setCamera({ x: tick / 10 })
    world.step()
    view.renderer.draw()
  }
  const [near, far] = columnsOf(view.shoot()).map((column, i) => (before[i] - column) / 20)
  expectWithin(near, (2 * 12) / (12 - 4), 0.1)
  expectWithin(far, (2 * 12) / (12 + 1), 0.1)
})

test.each([
  ['in each tick', 0],
  ['in each frame', 0.12],
])('it looks alike at 30 and 144 frames a second, with the source moved %s', (when, most) => {
  const [slow, fast] = [30, 144].map((rate) => {
    const world = backlitWorld()
    world.setWeather({ windX: 1, gustiness: 0.5 })
    const view = studio(world, { width: 180, height: 120 })
    const rocket = world.spawn({ position: LEFT, smoke: { ...SOOT, density: 4, pressure: 1, exhaust: 1 } })
    const fly = (seconds) => world.move(rocket, 7 * seconds - 4, 10 + Math.sin(4 * seconds), 0)
    if (when === 'in each tick') world.on('tick', ({ tick }) => fly(tick / 60))
    for (let frame = 1; frame <= rate; frame++) {
      if (when === 'in each frame') fly(frame / rate)
      world.advance(1 / rate)
      view.renderer.draw()
    }
    return view.shoot()
  })
  expect(cloudOf(slow).amount).toBeGreaterThan(5)
  expect(unlikeness(slow, fast)).toBeLessThanOrEqual(most + 1e-4)
})

test('smoke moves between ticks', () => {
  const world = backlitWorld({ tickRate: 10 })
  const view = studio(world, SIZE)
  drawTrail(world, { x: 0, y: 8 }, { x: 0, y: 12 })
  world.setWeather({ windX: 10 })
  world.advance(0.12)
  const before = cloudOf(view.shoot())
  expect(world.advance(0.06)).toBe(0)
  expectWithin(cloudOf(view.shoot()).x - before.x, 0.06 * 10, 0.15)
})

test('a first frame shows the trails that playing would have, at a bounded cost', () => {
  const { world, view } = trailWorld({ pressure: 1 })
  const played = play(world, view, 1.5)
  expect(unlikeness(shoot(world, SIZE), played)).toBeLessThan(0.15)
  world.spawn({ position: { y: 10 }, smoke: SOOT })
  world.step(3600)
  expect(cloudOf(view.shoot()).amount).toBeGreaterThan(1)
  expect(view.renderer.stats.smokeSteps).toBeLessThanOrEqual(6 * 30 + 15)
})

test('a rewind clears the field, and a lost context rebuilds it', async () => {
  const world = backlitWorld()
  const view = studio(world, { ...SIZE, canvas: document.createElement('canvas') })
  world.step(5)
  const [clear, bytes] = [view.shoot(), world.snapshot()]
  drawTrail(world, LEFT, RIGHT)
  expect(cloudOf(view.shoot()).amount).toBeGreaterThan(3)
  restoreWorld(bytes, { into: world })
  expect(view.shoot().differingBytes(clear)).toBe(0)

  drawTrail(world, LEFT, RIGHT)
  const before = view.shoot()
  expect(cloudOf(before).amount).toBeGreaterThan(3)
  await loseAndRestore(view.canvas.getContext('webgl2'))
  expect(unlikeness(view.shoot(), before)).toBeLessThan(0.02)
})

test('strokes that the world could not keep are counted', () => {
  const world = backlitWorld()
  const view = studio(world, { width: 30, height: 20 })
  for (let i = 0; i < 1000; i++) world.spawn({ position: { x: 1000 }, smoke: {} })
  world.step()
  view.shoot()
  world.step(99)
  view.shoot()
  expect(view.renderer.stats.smokeStrokesOverLimit).toBe(100_000 - 65_536)
})

test('thousands of the strongest sources on one line leave the rest of the picture alone', () => {
  const world = backlitWorld()
  const view = studio(world, { width: 120, height: 80 })
  const wall = view.shoot().at(-5, 13, 0)
  const rack = world.spawn({ position: { x: 3, y: 8 } })
  const smoke = { ...SOOT, density: 32, pressure: 20, exhaust: 50 }
  for (let i = 0; i < 4000; i++) world.spawn({ parent: rack, smoke })
  world.set(rack, { position: { x: 6 } }, { over: 0.05 })
  for (let tick = 0; tick < 4; tick++) {
    world.step()
    expectWithin(view.shoot().at(-5, 13, 0), wall, 0.05)
  }
  world.despawn(rack)
  drawTrail(world, LEFT, RIGHT)
  play(world, view, 4)
  drawTrail(world, LEFT, RIGHT)
  const picture = view.shoot()
  expect(picture.at(0, 10, 0)).toBeLessThan(0.6 * wall)
  expect(picture.at(0, 10, 0)).toBeGreaterThan(0.01 * wall)
})

test('without float targets the rest of the picture is drawn', () => {
  const [bare, smoky] = [backlitWorld(), trailWorld().world].map((world) =>
    shoot(world, { ...SIZE, canvas: withoutFloats() }),
  )
  expect(smoky.at(0, 10, 0)).toBeGreaterThan(0.3)
  expect(smoky.differingBytes(bare, 2)).toBe(0)
})
