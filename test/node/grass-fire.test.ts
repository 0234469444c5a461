import { expect, test } from 'vitest'
import { createWorld, restoreWorld } from 'wetlight'
import { assertReplay, matchReplay, runScenario } from 'wetlight/testing'
import { BURN_SECONDS, REGROW_SECONDS, STANDING, features } from '../../demos/grass-fire/fire'
import { grassFire } from '../../demos/grass-fire/scenario'

const REPLAY = new URL('../fixtures/grass-fire.replay.json', import.meta.url)

/** A strip of grass from x = -`reach` to `reach`, lit in the middle. */
function strip({ weather = {}, reach = 15, rows = 5, more = [] } = {}) {
  const world = createWorld({ seed: 'strip', features, maxDrops: 0 })
  world.setWeather({ humidity: 0.4, ...weather })
  more.forEach((thing) => world.spawn(thing))
  for (let x = -reach; x <= reach; x += 0.5)
    for (let row = 0; row < rows; row++)
      world.spawn({ position: { x, z: row / 2 }, sprite: STANDING, fuel: { heat: x === 0 ? 1 : 0 } })
  return world
}

const play = (world, seconds) => (world.step(seconds * world.tickRate), world)
const tuftsOf = (world) => world.query('fuel').map((tuft) => world.get(tuft))
const burntOf = (world) => tuftsOf(world).filter(({ fuel }) => fuel.age > 0)
const burningOf = (world) => tuftsOf(world).filter(({ fuel }) => fuel.heat > 0)
const reachOf = (world, way) => Math.max(...burntOf(world).map(({ position }) => way * position.x))

test.each([1, -1])('it spreads faster down a wind of sign %i than up it, or in still air', (way) => {
  const [windy, still] = [7 * way, 0].map((windX) => play(strip({ weather: { windX } }), 15))
  expect(reachOf(windy, way)).toBeGreaterThan(2 * reachOf(windy, -way))
  expect(reachOf(windy, way)).toBeGreaterThan(1.5 * reachOf(still, way))
  expect(reachOf(still, way)).toBeGreaterThan(1)
})

test('it stops at a wet strip, even in a gale, and crosses the same grass when that is dry', () => {
  const water = { kind: 'film', shape: 'rectangle', width: 2.4, length: 20, ragged: 0, waterMm: 1 }
  const weather = { windX: 25 }
  const stopped = play(strip({ weather, more: [{ position: { x: 5 }, water }] }), 20)
  expect(reachOf(stopped, 1)).toBe(3.5)
  expect(burningOf(stopped).filter(({ position }) => position.x > 0)).toEqual([])
  expect(reachOf(play(strip({ weather }), 20), 1)).toBeGreaterThan(7)
})

test('rain puts out grass that would have burnt on, and its flames go', () => {
  const [dry, wet] = [0, 30].map((rainMmPerHour) => {
    const world = play(strip({ weather: { windX: 5 } }), 5)
    world.setWeather({ rainMmPerHour })
    return play(world, 1.5)
  })
  expect(burningOf(dry).length).toBeGreaterThan(5)
  expect(burningOf(wet)).toEqual([])
  const cutShort = burntOf(wet).filter(({ fuel }) => fuel.age < BURN_SECONDS)
  expect(cutShort.length).toBeGreaterThan(0)
  expect(cutShort.filter(({ fuel }) => wet.has(fuel.flames) && wet.get(fuel.flames).emitter.on)).toEqual([])
  const burnt = burntOf(wet).length
  expect(play(wet, 10).query('emitter')).toEqual([])
  expect(burntOf(wet)).toHaveLength(burnt)
})

test('burnt grass is stubble, and grows again', () => {
  const world = play(strip({ reach: 0, rows: 1 }), 4)
  expect(tuftsOf(world)[0].sprite.height).toBeLessThan(STANDING.height / 2)
  expect(tuftsOf(play(world, REGROW_SECONDS + 1))).toMatchObject([{ sprite: STANDING, fuel: { heat: 0, age: 0 } }])
})

test("the demo's fire reaches the stream, and leaves its banks and the far side standing", () => {
  const world = runScenario(grassFire, { at: 28, features })
  const isWet = (x, z) => world.groundAt(x, z).waterMm > 0.5
  const hasWaterAt = ({ x, z }, offsets) => offsets.some((by) => isWet(x + by, z))
  const burnt = burntOf(world).map(({ position }) => position)
  expect(burnt.filter((place) => hasWaterAt(place, [0.6])).length).toBeGreaterThan(10)
  expect(burnt.filter((place) => hasWaterAt(place, [0, -2, -4, -6, -8, -10]))).toEqual([])
})

test('a machine that joins in the middle of a fire sees the same one', () => {
  const host = play(strip({ weather: { windX: 5 } }), 4)
  const guest = restoreWorld(host.snapshot('shared'), { features })
  expect(play(guest, 4).hash()).toBe(play(host, 4).hash())
  expect(burningOf(guest).length).toBeGreaterThan(0)
})

test('it plays as the pinned replay does, which holds only the commands of the game', () => {
  const world = strip({ weather: { windX: 5 }, reach: 2, rows: 2 })
  const recording = world.record()
  play(world, 3).setWeather({ rainMmPerHour: 20 })
  play(world, 2)
  const replay = recording.stop()
  expect(burntOf(world).length).toBeGreaterThan(2)
  expect(replay.commands).toHaveLength(1)
  matchReplay(replay, REPLAY, { features })
  assertReplay(REPLAY, { features })
  expect(() => assertReplay(REPLAY)).toThrow(/grassFire/)
})
