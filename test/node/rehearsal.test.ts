// The rehearsal on loading knows what goes by itself: strikes, and emitters that fire once.
import { expect, test } from 'vitest'
import { createWorld, loadScenario, toScenario } from 'wetlight'
import { errorOf } from '../support/errors'

const load = (timeline, entities = []) => loadScenario({ version: 1, maxDrops: 0, entities, timeline })
const faultsOf = (...args) => errorOf(() => load(...args)).faults.map(({ code, path }) => `${code} ${path}`)

const ZAP = { name: 'zap', emitter: { preset: 'zap' } }

function strikesIn(world, ticks) {
  let strikes = 0
  world.on('lightning', () => strikes++)
  world.step(ticks)
  return strikes
}

test('a long storm of scripted strikes loads, and every one of them strikes', () => {
  const world = load(Array.from({ length: 300 }, (_, i) => ({ at: i / 10, strike: {} })))
  expect(strikesIn(world, 1800)).toBe(300)
})

test('a strike too many at once is refused on loading, up to the tick in which a world has room again', () => {
  const played = createWorld({ maxDrops: 0 })
  for (let i = 0; i < 256; i++) played.strike()
  const hasRoom = () => {
    try {
      return (played.strike(), true)
    } catch {
      return false
    }
  }
  while (!hasRoom()) played.step()
  const crowd = Array.from({ length: 256 }, () => ({ at: 0, strike: {} }))
  const withOneAt = (tick) => [...crowd, { at: tick / 60, strike: {} }]
  expect(faultsOf(withOneAt(played.tick - 1))).toEqual(['too-large timeline[256].strike'])
  expect(strikesIn(load(withOneAt(played.tick)), played.tick + 1)).toBe(257)
})

test.each([{}, { start: 0.5 }, { start: 0.2, stop: 1.31 }, { age: 0.1 }])(
  'the name of a zap %j is free once it has removed itself, and no sooner',
  (times) => {
    const zap = { ...ZAP, emitter: { ...ZAP.emitter, ...times } }
    const played = load([], [zap])
    while (played.has('zap')) played.step()
    const againAt = (tick) => [{ at: tick / 60, spawn: zap }]
    expect(faultsOf(againAt(played.tick - 1), [zap])).toEqual(['duplicate-name timeline[0].spawn.name'])
    // Where its life is a whole number of ticks, the rehearsal gives it one more.
    const world = load(againAt(played.tick + 1), [zap])
    world.step(played.tick + 2)
    expect(world.has('zap')).toBe(true)
  },
)

test('a named zap can repeat, and the timeline is written out whole', () => {
  const timeline = [
    { at: 0, every: 5, spawn: ZAP },
    { at: 10.1, set: 'zap', to: { position: { x: 3 } } },
  ]
  const world = load(timeline)
  expect(toScenario(world).timeline).toHaveLength(2)
  world.step(610)
  expect(world.get('zap').position.x).toBe(3)
})

test('a zapped house and a zap that waits for its switch keep their names', () => {
  const again = [{ at: 60, spawn: ZAP }]
  const waiting = { ...ZAP, emitter: { preset: 'zap', on: false } }
  for (const entity of [{ ...ZAP, sprite: {} }, waiting])
    expect(faultsOf(again, [entity])).toEqual(['duplicate-name timeline[0].spawn.name'])
  const fired = [true, false].map((on, at) => ({ at: at / 10, set: 'zap', to: { emitter: { on } } }))
  const world = load([...fired, ...again], [waiting])
  world.step(3601)
  expect(world.get('zap').emitter.on).toBe(true)
})

test('what needs a zap that has gone is passed over, and so is what needs that; a misspelt name is still refused', () => {
  const timeline = [
    { at: 5, spawn: { name: 'glow', parent: 'zap' } },
    { at: 6, move: 'glow', to: { x: 1 } },
    { at: 6, set: 2, to: { name: 'spark' } },
    { at: 7, despawn: 'spark' },
  ]
  const world = load(timeline, [ZAP])
  world.step(430)
  expect(world.query()).toHaveLength(1)
  expect(faultsOf([{ at: 5, despawn: 'zop' }], [ZAP])).toEqual(['unknown-name timeline[0].despawn'])
})
