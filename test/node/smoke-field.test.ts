import { expect, test } from 'vitest'
import { createWorld, restoreWorld } from 'wetlight'
import { MOST_STROKES, NO_COLOR, Stroke } from '../../src/state/strokes'
import { stateOf } from '../../src/world/surface'
import { errorOf } from '../support/errors'

function strokesOf(world) {
  const { strokes } = stateOf(world)
  const kept = strokes.total - strokes.oldest
  return Array.from({ length: kept }, (_, i) => strokes.read(strokes.oldest + i, new Stroke()))
}

test('a source draws from where it was to where it is, with its exhaust against its heading', () => {
  const world = createWorld()
  world.spawn({ name: 'rocket', position: { x: 1, y: 2, z: 3, scale: 2 } })
  world.spawn({ parent: 'rocket', position: { y: -0.5 }, smoke: { color: '#102030', width: 0.4, exhaust: 10 } })
  world.step()
  world.move('rocket', 1.3, 2.4, 3)
  world.step()
  const [first, second] = strokesOf(world)
  expect(first).toMatchObject({ tick: 1, fromX: 1, toX: 1, fromY: 1, toY: 1 })
  expect(second).toMatchObject({ tick: 2, fromX: 1, fromY: 1, toX: 1.3, toY: 1.4, z: 3, radius: 0.4, color: 0x102030 })
  expect(second.velocityX).toBeCloseTo(-6, 9)
  expect(second.velocityY).toBeCloseTo(-8, 9)
})

test('at rest the exhaust turns with the entity, and a jump draws no line', () => {
  const world = createWorld()
  const pot = world.spawn({ position: { rotationDeg: -90 }, smoke: { exhaust: 3, jumpSpeed: 60 } })
  world.step()
  for (const x of [0.99, 2]) {
    world.move(pot, x, 0, 0)
    world.step()
  }
  const [rest, line, jump] = strokesOf(world)
  expect(rest.velocityX).toBeCloseTo(3, 9)
  expect(rest.velocityY).toBeCloseTo(0, 9)
  expect([line.fromX, line.toX, jump.fromX, jump.toX]).toEqual([0, 0.99, 2, 2])
})

test('bodies leave strokes only near the view, and only while there may be smoke', () => {
  const world = createWorld()
  const walker = world.spawn({ capsule: { height: 1.7, radius: 0.2 } })
  world.spawn({ position: { x: 500 }, capsule: {} })
  world.step(10)
  expect(strokesOf(world)).toEqual([])
  const source = world.spawn({ smoke: {} })
  world.step()
  world.despawn(source)
  world.move(walker, 0.02, 0, 0)
  world.step()
  const bodies = strokesOf(world).filter(({ color }) => color === NO_COLOR)
  expect(bodies).toHaveLength(2)
  expect(bodies[1]).toMatchObject({ density: 0, radius: 0.2, fromX: 0.02, toX: 0.02 })
  expect(bodies[1].velocityX).toBeCloseTo(1.2, 9)
  expect(bodies[1].toY).toBeCloseTo(1.5, 9)
  world.step(15 * 60)
  const { total } = stateOf(world).strokes
  world.step(60)
  expect(stateOf(world).strokes.total).toBe(total)
})

test.each([
  [10, 360 * 10, 4096],
  [1000, MOST_STROKES, MOST_STROKES],
])('the history of %i sources is in order, and its memory is bounded', (sources, least, most) => {
  const world = createWorld()
  for (let x = 0; x < sources; x++) world.spawn({ position: { x }, smoke: {} })
  world.step(700)
  const kept = strokesOf(world).reverse()
  expect(kept.length).toBeGreaterThanOrEqual(least)
  expect(kept.length).toBeLessThanOrEqual(most)
  const isRight = ({ tick, toX }, i) => tick === 700 - Math.floor(i / sources) && toX === sources - 1 - (i % sources)
  expect(kept.every(isRight)).toBe(true)
})

test('a restored source goes on from where it was, and the camera changes no hash', () => {
  const world = createWorld()
  world.spawn({ capsule: {} })
  world.set(world.spawn({ smoke: {} }), { position: { x: 6 } }, { over: 1 })
  world.step(30)
  const restored = restoreWorld(world.snapshot())
  restored.setCamera({ x: 900 })
  for (const one of [world, restored]) one.step()
  expect(strokesOf(restored)[0].fromX).toBeCloseTo(3, 9)
  expect(strokesOf(restored)[0].toX).toBeCloseTo(3.1, 9)
  expect(restored.hash()).toBe(world.hash())
})

test.each([
  ['width', 0],
  ['width', NaN],
  ['density', 1000],
  ['pressure', -1],
  ['exhaust', Infinity],
  ['color', 'smoky'],
  ['lastX', 1],
  ['presure', 1],
])('smoke with a %s of %s is refused by name', (field, value) => {
  const world = createWorld()
  const before = world.hash()
  expect(errorOf(() => world.spawn({ smoke: { [field]: value } })).path).toContain(`smoke.${field}`)
  expect(world.hash()).toBe(before)
})
