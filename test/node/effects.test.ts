import { expect, test } from 'vitest'
import { createWorld, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import { createMixer } from 'wetlight/audio'
import { stateOf } from '../../src/world/surface'

const PUFF = { layers: [{ kind: 'smoke', delay: 0.25, over: 0.25, life: 1 }] }
const quiet = () => createWorld({ maxDrops: 0 })

function refusal(world, act) {
  const before = world.hash('all')
  try {
    act()
  } catch ({ code, path, message }) {
    expect(world.hash('all')).toBe(before)
    return { code, path, message }
  }
  throw new Error('it was not refused')
}

test('twelve layers are taken, and a thirteenth is refused by name', () => {
  const world = quiet()
  const layers = (count) => Array.from({ length: count }, () => ({ kind: 'sparks', drag: 0 }))
  world.defineEffect('full', { layers: layers(12) })
  world.playEffect('full')
  expect(world.stats.effects).toBe(1)
  expect(refusal(world, () => world.defineEffect('over', { layers: layers(13) }))).toEqual({
    code: 'too-large',
    path: 'recipe.layers',
    message: expect.stringMatching(/13 items, and 12 is the most/),
  })
})

test.each([
  [{ layers: [] }, 'recipe.layers', /needs a layer/],
  [{ layers: [null] }, 'recipe.layers[0]', /not a layer/],
  [{ layers: [{ count: 3 }] }, 'recipe.layers[0]', /kind/],
  [{ layers: [{ kind: 'jolt' }, { kind: 'sprks' }] }, 'recipe.layers[1].kind', /"sparks"/],
  [{ layers: [{ kind: 'sparks', count: 1e9 }] }, 'recipe.layers[0].count', /from 1 to 4096/],
  [{ layers: [{ kind: 'smoke', life: 0 }] }, 'recipe.layers[0].life', /from 0.01 to 60 s/],
  [{ layers: [{ kind: 'smoke', drag: NaN }] }, 'recipe.layers[0].drag', /NaN/],
  [{ layers: [{ kind: 'jolt', lasts: true }] }, 'recipe.layers[0].lasts', /not a field/],
  ['explosion', 'recipe', /not an object/],
])('the recipe %j is refused at %s', (recipe, path, message) => {
  const world = quiet()
  const refused = refusal(world, () => world.defineEffect('bad', recipe))
  expect(refused).toMatchObject({ path, message: expect.stringMatching(message) })
})

test('a misspelt name or a bad option is refused, in a scenario before it starts', () => {
  const world = quiet()
  expect(refusal(world, () => world.playEffect('explosoin')).message).toMatch(/"explosion"/)
  expect(refusal(world, () => world.playEffect('constructor')).code).toBe('unknown-name')
  expect(refusal(world, () => world.playEffect('impact', { velocityX: Infinity })).path).toBe('velocityX')
  expect(refusal(world, () => world.playEffect('bonfire', { seconds: -1 })).path).toBe('seconds')
  expect(refusal(world, () => world.stopEffect('')).path).toBe('stopEffect')
  const timeline = [
    { at: 9, defineEffect: 'puff', recipe: PUFF },
    { at: 5, playEffect: 'puff' },
  ]
  expect(() => loadScenario({ version: 1, timeline })).toThrow(/timeline\[1\].playEffect.*no recipe "puff"/)
})

test('an effect is forgotten when its last particle has died, and keeps the recipe that it began with', () => {
  const world = quiet()
  world.defineEffect('puff', PUFF)
  world.playEffect('puff')
  world.defineEffect('puff', { layers: [{ kind: 'smoke', life: 0.1 }] })
  world.step(90) // 0.25 + 0.25 + 1 s
  expect(world.stats.effects).toBe(1)
  world.step()
  expect(world.stats.effects).toBe(0)
})

test('a lasting effect burns until its id is stopped or its seconds are up, and then for one life more', () => {
  const world = quiet()
  world.defineEffect('fume', { layers: [{ kind: 'smoke', lasts: true, life: 1 }] })
  for (const options of [{ id: 'a' }, { id: 'b' }, { seconds: 3 }]) world.playEffect('fume', options)
  const after = (ticks) => (world.step(ticks), world.stats.effects)
  expect([after(240), after(1), after(600)]).toEqual([3, 2, 2])
  world.stopEffect('a')
  expect([after(59), after(3), after(600)]).toEqual([2, 1, 1])
})

test('past 1,024 effects the oldest gives way, but not a fire, and that is counted', () => {
  const world = quiet()
  world.playEffect('bonfire')
  for (let i = 0; i < 1030; i++) world.playEffect('impact', { x: i })
  expect(world.stats).toMatchObject({ effects: 1024, effectsCutShort: 7 })
  const { name, x } = stateOf(world).pools.effect
  expect([name[0], x[1]]).toEqual(['bonfire', 7])
})

test('recipes and effects survive a snapshot, a recording and being written as a scenario', () => {
  const world = quiet()
  const recording = world.record({ checkEvery: 5 })
  world.defineEffect('puff', PUFF)
  world.playEffect('bonfire', { x: 2, id: 'camp' })
  world.on('tick', ({ tick }) => tick % 7 === 0 && tick < 30 && world.playEffect('puff', { x: tick, directionX: 1 }))
  world.step(40)
  expect(verifyReplay(JSON.parse(JSON.stringify(recording.stop()))).ok).toBe(true)

  const [restored, written] = [restoreWorld(world.snapshot('shared')), loadScenario(toScenario(world))]
  for (const each of [world, restored, written]) {
    each.step(10)
    each.playEffect('puff')
    each.step(10)
  }
  expect(restored.hash()).toBe(world.hash())
  expect([world, restored, written].map(({ stats }) => stats.effects)).toEqual([6, 6, 2])
})

test('a snapshot with a broken recipe is refused', () => {
  const world = quiet()
  world.defineEffect('puff', PUFF)
  stateOf(world).pools.recipe.recipe[0] = '{"layers":[{"kind":"smoke","count":1e9}]}'
  expect(() => restoreWorld(world.snapshot())).toThrow(/recipe/)
})

test('the hash takes in the event, but not the order of the keys of its recipe', () => {
  const hashOf = (layer, options) => {
    const world = quiet()
    world.defineEffect('it', { layers: [layer] })
    world.playEffect('it', options)
    return world.hash()
  }
  const hash = hashOf({ kind: 'sparks', count: 3, life: 2 }, { seed: 1 })
  expect(hashOf({ life: 2, count: 3, kind: 'sparks' }, { seed: 1 })).toBe(hash)
  expect(hashOf({ kind: 'sparks', count: 3, life: 2 }, { seed: 2 })).not.toBe(hash)
  expect(hashOf({ kind: 'sparks', count: 4, life: 2 }, { seed: 1 })).not.toBe(hash)
})

test('a blast 171.6 m off is heard after half a second, by the inverse of distance; a fire loops till stopped', () => {
  const world = quiet()
  world.setWeather({ temperatureC: 20 })
  world.setCamera({ y: 2 })
  const mixer = createMixer(world)
  world.playEffect('explosion', { x: 171.6, y: 2 })
  world.step(29)
  expect(mixer.read().effects).toEqual([])
  world.step(2)
  const [blast] = mixer.read().effects
  expect(blast).toMatchObject({ sound: 'blast', isLoop: false, pan: 0.8 })
  expect(blast.gain).toBeCloseTo(8 / 171.6, 4)
  world.playEffect('bonfire', { y: 2, id: 'camp' })
  world.step(60)
  expect(mixer.read().effects[0]).toBe(blast)
  world.step(600)
  expect(mixer.read().effects).toMatchObject([{ sound: 'fire', isLoop: true, gain: 1 }])
  world.stopEffect('camp')
  world.step(30)
  expect(mixer.read().effects[0].gain).toBeCloseTo(0.5, 6)
  world.step(31)
  expect(mixer.read().effects).toEqual([])
})
