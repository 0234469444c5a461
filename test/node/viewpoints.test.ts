import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { stateOf } from '../../src/world/surface'

function stage(viewpoint = {}) {
  const world = createWorld()
  world.setCamera({ x: -7, height: 10 })
  for (const [name, x] of Object.entries({ hero: 10, boss: 20, probe: 30 }))
    world.spawn({ name, position: { x }, viewpoint })
  return world
}

/** A value now and after each of some ticks. */
const trace = (world, ticks, read) => [read(), ...Array.from({ length: ticks }, () => (world.step(), read()))]

test("the latest claim is in force, a tool's outranks the game's, and a release returns to the one beneath", () => {
  const world = stage()
  const commands = [
    [{ claim: 'hero' }, 10],
    [{ claim: 'probe', by: 'tool' }, 30],
    [{ claim: 'boss' }, 30],
    [{ release: 'probe' }, 30], // the game cannot release a tool's claim
    [{ release: 'probe', by: 'tool' }, 20],
    [{ claim: 'hero' }, 10],
    [{ despawn: 'hero' }, 20],
    [{ camera: { x: -3 } }, 20],
    [{ release: 'boss' }, -3],
  ]
  for (const [command, x] of commands) {
    world.apply(command)
    expect(
      trace(world, 1, () => world.camera.x),
      JSON.stringify(command),
    ).toEqual([x, x])
  }
  expect(world.claimed).toBeUndefined()
})

test("a claim leaves the frame's height to the camera, unless its viewpoint has one", () => {
  const world = stage()
  world.claim('hero')
  world.setCamera({ height: 14 })
  expect(world.camera.height).toBe(14)
  world.set('boss', { viewpoint: { frameHeight: 5 } })
  world.claim('boss')
  expect(world.camera.height).toBe(5)
  world.release('boss')
  expect(world.camera.height).toBe(14)
})

test('the camera rests while its entity is in the dead zone, then keeps it at the edge, within its bounds', () => {
  const world = stage({ deadZoneWidth: 4, maxX: 15 })
  world.claim('hero')
  const xs = [11.9, 8.1, 13, 12, 100].map((x) => (world.move('hero', x, 0, 0), world.step(), world.camera.x))
  expect(xs).toEqual([10, 10, 11, 11, 15])
})

test('following leaves 1/e of a gap after followSeconds', () => {
  const world = stage({ followSeconds: 0.5 })
  world.claim('hero')
  world.move('hero', 11, 0, 0)
  world.step(30)
  expect(11 - world.camera.x).toBeCloseTo(1 / Math.E, 9)
})

test('a viewpoint on a child looks at its place in the world', () => {
  const world = stage()
  world.set('hero', { position: { scale: 2, rotationDeg: 90 } })
  world.claim(world.spawn({ parent: 'hero', position: { y: 1 } }))
  for (const x of trace(world, 1, () => world.camera.x)) expect(x).toBeCloseTo(8, 9)
})

test('a smooth switch starts where the camera was and arrives in 0.2 s, also when it cuts into another', () => {
  const world = stage()
  world.claim('hero')
  world.claim('boss', { smooth: true })
  const xs = trace(world, 12, () => world.camera.x)
  expect([xs[0], xs[6], xs[12]]).toEqual([10, 15, 20])
  // A smoothstep is at most 1.5 times as steep as its mean.
  expect(Math.max(...xs.slice(1).map((x, i) => x - xs[i]))).toBeLessThanOrEqual((1.5 * 10) / 12)
  world.release('boss')
  world.step(6)
  world.claim('probe', { smooth: true })
  expect(world.camera.x).toBe(15)
})

test('a smooth move corrects the position at once, and the picture of it and its children in 0.2 s', () => {
  const [world, plain] = [stage(), stage()]
  const [hat] = [world, plain].map((each) => each.spawn({ parent: 'hero', position: { x: 1 } }))
  world.claim('hero')
  world.move('hero', 14, 0, 0, { smooth: true })
  plain.move('hero', 14, 0, 0)
  expect([world.get('hero').position.x, world.hash()]).toEqual([14, plain.hash()])
  const place = stateOf(world).stage.placeOf(hat)
  const seen = trace(world, 12, () => [place.x + place.offset.x, world.camera.x])
  expect([seen[0], seen[6], seen[12]]).toEqual([
    [11, 10],
    [13, 12],
    [15, 14],
  ])
})
