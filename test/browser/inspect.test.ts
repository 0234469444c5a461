import { expect, onTestFinished, test, vi } from 'vitest'
import { createPlayer, createWorld, restoreWorld, verifyReplay } from 'wetlight'
import { attach } from 'wetlight/canvas'
import { inspect } from 'wetlight/inspect'

const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
const control = (label) => document.querySelector(`.wetlight-inspector [aria-label="${label}"]`)

function give(label, value, type = 'change') {
  Object.assign(control(label), { value }).dispatchEvent(new Event(type))
}

function open(target, options) {
  const inspector = inspect(target, options)
  onTestFinished(() => inspector.dispose())
  return inspector
}

test("it outlines a game's solids, shelters and lights where the game has them", async () => {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 200, height: 100 }))
  const wet = attach(canvas, { view: 'side', pixelsPerMeter: 20 })
  onTestFinished(() => (wet.dispose(), canvas.remove()))
  wet.tiles({ x: 0, y: 80, size: 20, kinds: { '#': {} }, rows: ['###'] })
  wet.shelter({ x: 80, y: 50, width: 40 })
  wet.light({ x: 160, y: 30 })
  open(wet, { canvas })
  await frames()
  const outlines = document.querySelector('.wetlight-inspector').previousElementSibling
  const isMarked = ([x, y]) =>
    outlines.getContext('2d').getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data[3] > 0
  const places = { floor: [30, 80], roof: [90, 50], lamp: [166, 30], air: [30, 40], rock: [20, 90] }
  const marked = () => Object.keys(places).filter((name) => isMarked(places[name]))
  expect(outlines.getBoundingClientRect()).toEqual(canvas.getBoundingClientRect())
  expect(marked()).toEqual(['floor', 'roof', 'lamp'])
  document.querySelector('.wetlight-shown input').click()
  await frames()
  expect(marked()).toEqual(['roof', 'lamp'])
})

test('its knobs turn the weather and an entity, and follow the game', async () => {
  const world = createWorld()
  const lamp = world.spawn({ name: '<b>lamp</b>', light: {} })
  open(world)
  give('weather.rainMmPerHour', '12')
  give('Entity', String(lamp))
  give('light.lumens', '-5')
  expect([world.weather.rainMmPerHour, world.get(lamp).light.lumens]).toEqual([12, 0])
  expect(control('Entity').selectedOptions[0].textContent).toBe('<b>lamp</b> · light')
  world.set(lamp, { light: { kelvin: 1900.123456 } })
  await vi.waitUntil(() => control('light.kelvin').value === '1900.1', { timeout: 60_000 })
  expect(world.get(lamp).light.kelvin, 'reading turns nothing').toBe(1900.123456)
  world.despawn(lamp)
  await vi.waitUntil(() => control('weather.windX'), { timeout: 60_000 })
})

test('its bar holds a world that the game goes on stepping, and goes back no further than the last spawn', async () => {
  const world = createWorld()
  const onPause = vi.fn()
  const inspector = open(world, { onPause })
  world.step(10)
  world.spawn({ name: 'bullet' })
  await frames()
  world.step(10)
  const hash = world.hash()
  world.step(10)
  give('Time', '20', 'input')
  await frames()
  world.advance(0.1)
  expect([world.tick, world.hash(), onPause.mock.calls]).toEqual([20, hash, [[true]]])
  control('One tick on').click()
  await frames()
  expect(world.tick).toBe(21)
  give('Time', '0', 'input')
  await frames()
  expect([world.tick, world.has('bullet')]).toEqual([10, true])

  inspector.dispose()
  world.step(5)
  expect([world.tick, document.querySelector('.wetlight-inspector'), onPause.mock.lastCall]).toEqual([
    15,
    null,
    [false],
  ])
})

test('a game can still restore its world, and wrong input is refused', async () => {
  const world = createWorld()
  const saved = world.snapshot()
  expect(() => inspect({})).toThrow(/not a world/)
  expect(() => inspect(world, { rewindSecond: 1 })).toThrow(/Did you mean "rewindSeconds"/)
  open(world)
  expect(() => inspect(world)).toThrow(/has an inspector/)
  world.step(30)
  restoreWorld(saved, { into: world })
  await frames()
  world.step(3)
  control('One tick back').click()
  await frames()
  expect(world.tick).toBe(2)
})

test("it leaves a game's own recording whole, and stops at the end of a game's replay", async () => {
  const world = createWorld()
  open(world)
  const recording = world.record()
  world.step(10)
  give('Time', '5', 'input')
  await frames()
  const replay = recording.stop()
  expect([replay.endTick, verifyReplay(replay).ok]).toEqual([10, true])

  createPlayer(replay, { into: world })
  give('Time', '100', 'input')
  await frames()
  await frames()
  expect([world.tick, control('Time').value]).toEqual([10, '10'])
})
