import { expect, test } from 'vitest'
import { createWorld, loadScenario } from 'wetlight'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { addWalker, stroll } from '../../demos/rainy-night/walker'
import { ReplayHistory } from '../../demos/shell/history'
import { KnobHistory } from '../../demos/shell/knob-history'
import { addStroller } from '../../demos/shell/stroller'

/** A street with both kinds of figure that page code drives. */
function street(steer = stroll()) {
  const world = loadScenario({ ...rainyNight, maxDrops: 100 })
  world.spawn({ name: 'cat', sprite: {} })
  addWalker(world, steer)
  addStroller(world, { name: 'cat', speed: 1, stops: [2, -1].map((x) => ({ x, seconds: 1 })) })
  return world
}

test('a scrub shows each tick as it was played, with the keys and the knobs of the time', () => {
  const keys = { x: 1, z: 0 }
  const world = street(() => keys)
  const history = new ReplayHistory(world, 60)
  const hashes = []
  for (let tick = 0; tick < 700; tick++) {
    hashes.push(world.hash('all'))
    history.resume()
    if (tick === 130) keys.x = -1
    if (tick === 310) world.setWeather({ rainMmPerHour: 2 })
    world.step()
  }
  for (const tick of [500, 131, 0, 699, 240, 239, 311, 309]) {
    history.seek(tick)
    expect([world.tick, world.hash('all')]).toEqual([tick, hashes[tick]])
  }
})

test('playing on from the past equals never having gone further', () => {
  const [world, straight] = [street(), street()]
  const history = new ReplayHistory(world, 60)
  history.seek(900)
  history.seek(333)
  history.resume()
  expect(history.lastTick).toBe(333)
  straight.step(333)
  for (const each of [world, straight]) each.setWeather({ windX: -5 })
  straight.step(400)
  for (const tick of [800, 100, 733]) history.seek(tick)
  expect(world.hash('all')).toBe(straight.hash('all'))
})

test('only the last stretch is kept, and nothing from before what cannot be undone', () => {
  const history = new ReplayHistory(createWorld(), 10)
  history.seek(6000)
  history.seek(0)
  expect(6000 - history.tick).toBeGreaterThanOrEqual(10 * 60)
  expect(6000 - history.tick).toBeLessThan(20 * 60)
  history.seek(5900)
  history.forget()
  expect([history.firstTick, history.lastTick]).toEqual([5900, 5900])
})

test('a history of knobs turns them back, and keeps only the last stretch', () => {
  const world = createWorld()
  world.on('tick', () => world.setCamera({ x: world.camera.x + 1 }))
  const history = new KnobHistory(world, [{ get: () => world.camera.x, set: (x) => world.setCamera({ x }) }], 2)
  history.seek(300)
  history.seek(0)
  expect([history.tick, world.camera.x]).toEqual([180, 180])
  history.resume()
  for (const tick of [200, 190, 195]) history.seek(tick)
  expect([history.lastTick, world.camera.x]).toEqual([200, 195])
})
