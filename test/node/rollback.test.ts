import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createWorld, diffWorlds, loadScenario, restoreWorld } from 'wetlight'
import { savePageState } from '../../demos/shell/rewindable'
import { stateOf } from '../../src/world/surface'
import { BUSY, busy, play, turn } from '../support/commands'
import { errorOf } from '../support/errors'
import { everything } from '../support/everything'
import { playStreet } from '../support/street'

const seed = Number(process.env.WETLIGHT_SEED ?? 3)
const rollBack = (world, bytes) => restoreWorld(bytes, { into: world, keepLocal: true })

function expectSame(a, b, scope = 'all') {
  expect(diffWorlds(a, b, { scope, limit: 3 })).toEqual([])
  expect(a.hash(scope)).toBe(b.hash(scope))
}

/** Steps on, then goes back to where it was. */
function comeBack(world, ticks) {
  const bytes = world.snapshot('shared')
  world.step(ticks)
  return rollBack(world, bytes)
}

describe('with unchanged input, a rollback equals a straight run', () => {
  test.each([1, 8, 50])('on the street, %i ticks deep, again and again from the first tick', (depth) => {
    const [straight, world] = [playStreet({ maxDrops: 400 }), playStreet({ maxDrops: 400 })]
    while (world.tick < 200) {
      const rewindWalker = savePageState(world)
      comeBack(world, depth)
      rewindWalker()
      world.step(depth)
      straight.step(depth)
      expect(world.hash('all')).toBe(straight.hash('all'))
    }
  })

  test('in every frame of a storm with every feature, and so does what the picture reads', () => {
    const [straight, world] = [everything(), everything()]
    const history = [world.snapshot('shared')]
    for (let frame = 0; frame < 90; frame++) {
      const reached = world.tick
      rollBack(world, history.slice(-7)[0]).step(reached + 1 - world.tick)
      history.push(world.snapshot('shared'))
      straight.step()
    }
    expectSame(world, straight)
    const [a, b] = [world, straight].map(stateOf)
    expect([a.dents, a.strokes, a.view]).toEqual([b.dents, b.strokes, b.view])
  })

  test('under random commands, local ones too, when a second rollback interrupts the first', () => {
    const turns = fc.array(turn, { minLength: 1, maxLength: 6, size: 'max' })
    const scope = fc.constantFrom('shared', 'all')
    const property = fc.property(busy, turns, turns, fc.nat(6), scope, (start, before, again, interrupted, scope) => {
      const [straight, world] = [loadScenario(start), loadScenario(start)]
      const playAll = (each, list) => list.forEach((one) => play(each, one))
      playAll(straight, [...before, ...again])
      straight.step()
      playAll(world, before)
      const bytes = world.snapshot(scope)
      playAll(world, again)
      world.step()
      playAll(rollBack(world, bytes), again.slice(0, interrupted))
      playAll(rollBack(world, bytes), again)
      world.step()
      expectSame(world, straight)
      for (const each of [world, straight]) each.step(20)
      expectSame(world, straight)
    })
    fc.assert(property, { seed, numRuns: 120 })
  })
})

test('while it catches up, the camera and the drops stand still, and the shared state is that of the past', () => {
  const [past, world] = [loadScenario(BUSY), loadScenario(BUSY)]
  past.step(10)
  world.step(20)
  const local = () => [world.camera.x, world.claimed, Array.from(world.components.drop.y).slice(0, world.stats.drops)]
  const reached = local()
  rollBack(world, past.snapshot('shared'))
  while (world.tick < 20) {
    expect([local(), world.hash()]).toEqual([reached, past.hash()])
    for (const each of [world, past]) each.step()
  }
  expect(local()).toEqual(reached)
  world.step()
  expect(local()).not.toEqual(reached)
})

describe('with other input', () => {
  function withClaimedHero() {
    const world = createWorld()
    world.setCamera({ x: 7 })
    world.step(5)
    const bytes = world.snapshot('shared')
    world.spawn({ name: 'hero', position: { x: 50 }, viewpoint: { y: 3 } })
    world.claim('hero')
    world.possess('hero')
    world.step(5)
    return rollBack(world, bytes)
  }

  test('a claim follows its name to another handle, and a new entity keeps its viewpoint', () => {
    const world = withClaimedHero()
    world.spawn({ name: 'rival', viewpoint: { y: 9 } })
    const hero = world.spawn({ name: 'hero', position: { x: 60 } })
    world.step(6)
    expect([world.claimed, world.possessed, world.camera.x, world.camera.y]).toEqual([hero, hero, 60, 3])
    expect(world.get('rival').viewpoint.y).toBe(9)
  })

  test('a claim on an entity that never comes is released', () => {
    const world = withClaimedHero()
    world.step(5)
    expect([world.claimed, world.possessed, world.camera.x]).toEqual([undefined, undefined, 7])
    expect(world.query('viewpoint')).toEqual([])
    expectSame(restoreWorld(world.snapshot()), world)
  })

  test('each strike thunders once, whether it came the first time or only the second', () => {
    const world = createWorld()
    const heard = []
    world.on('thunder', ({ z }) => heard.push(z))
    world.step()
    const bytes = world.snapshot('shared')
    const near = [-10, -200]
    for (const z of near) world.strike({ z })
    world.step(8)
    for (let round = 0; round < 2; round++) {
      rollBack(world, bytes)
      for (const z of [...near, -300]) world.strike({ z })
      world.step(round === 0 ? 4 : 120)
    }
    expect(heard).toEqual([-10, -200, -300])
  })
})

describe('a snapshot from ahead', () => {
  const timeline = [
    { at: 0.1, every: 0.1, camera: { height: 30 } },
    { at: 0.2, camera: { y: 9 } },
    { at: 2, camera: { x: 5 } },
  ]

  test.each([[[]], [[{ at: 3, weather: 'rain' }]]])('keeps the local cues that are still to come', (shared) => {
    const server = loadScenario({ version: 1, timeline: shared })
    const world = loadScenario({ version: 1, timeline, camera: { y: 4 } })
    world.step()
    server.step(60)
    rollBack(world, server.snapshot('shared'))
    expectSame(restoreWorld(world.snapshot()), world)
    for (const each of [world, server]) each.step(200)
    expect([world.camera.x, world.camera.y, world.camera.height, world.hash()]).toEqual([5, 4, 30, server.hash()])
  })

  test('fills the air of a world that has not yet run, at its own budget', () => {
    const server = loadScenario(BUSY)
    server.step(30)
    const { drops } = rollBack(createWorld({ maxDrops: 500 }), server.snapshot('shared')).stats
    expect(drops).toBeGreaterThan(250)
    expect(drops).toBeLessThanOrEqual(500)
  })
})

test('bad options and bad bytes are refused, and change nothing', () => {
  const [straight, world] = [loadScenario(BUSY), loadScenario(BUSY)]
  const bytes = world.snapshot('shared')
  comeBack(world, 10)
  const faultOf = (act) => [errorOf(act).code, errorOf(act).path]
  expect(faultOf(() => restoreWorld(bytes, { keepLocal: true }))).toEqual(['bad-value', 'keepLocal'])
  expect(faultOf(() => restoreWorld(bytes, { into: world, keepLocal: 'yes' }))).toEqual(['bad-value', 'keepLocal'])
  expect(faultOf(() => restoreWorld(bytes, { into: world, keepLocal: true, maxDrops: 5 }))[0]).toBe('conflict')
  expect(errorOf(() => rollBack(world, bytes.slice(0, -8))).code).toBe('damaged')
  expect(errorOf(() => world.record()).message).toContain('tick 10')
  for (const each of [world, straight]) each.step(12)
  expectSame(world, straight)
})

test('a restore without keepLocal ends a rollback', () => {
  const [straight, world] = [loadScenario(BUSY), loadScenario(BUSY)]
  restoreWorld(straight.snapshot(), { into: comeBack(world, 10) })
  for (const each of [world, straight]) each.step(12)
  expectSame(world, straight)
})

test('a restore into a world leaves the stage that a new world gets', () => {
  const KINDS = ['sprites', 'lights', 'capsules', 'blocks', 'shelters', 'obstacles', 'waters', 'clouds']
  const byHandle = (map) => [...map.values()].sort((a, b) => a.handle - b.handle)
  const stageOf = (world) => {
    const { stage, banks, maps } = stateOf(world)
    const places = byHandle(stage.places).map(({ handle, x, y, z, scale, rotationDeg, parent, children }) => [
      [handle, x + 0, y + 0, z + 0, scale, rotationDeg + 0, parent?.handle],
      children.map((child) => child.handle),
    ])
    const parts = [...KINDS.map((kind) => stage[kind]), banks, maps].map((each) =>
      byHandle(each.byHandle).map((part) => {
        const { handle, minX, maxX } = part.isTop ? part.topFile : part
        return [handle, minX + 0, maxX + 0, part.place === stage.placeOf(handle)]
      }),
    )
    return [places, parts, world.query(), world.query('sprite'), world.query('light', 'position')]
  }
  const histories = fc.tuple(busy, fc.array(turn, { maxLength: 8, size: 'max' }))
  const property = fc.property(histories, histories, (...both) => {
    const [saved, other] = both.map(([start, history]) => {
      const world = loadScenario(start)
      stageOf(world)
      for (const each of history) play(world, each)
      return world
    })
    const bytes = saved.snapshot()
    expect(stageOf(restoreWorld(bytes, { into: other }))).toEqual(stageOf(saved))
  })
  fc.assert(property, { seed, numRuns: 120 })
})
