// Renderers and sounds that come and go, or that live side by side.
import { expect, test, vi } from 'vitest'
import { createWorld } from 'wetlight'
import { createSound } from 'wetlight/audio'
import { createRenderer } from 'wetlight/render'
import { loopOf } from '../../../src/world/surface'
import { everything, setImages } from '../../support/everything'
import { watchObjects } from '../spies'
import { HEIGHT, WIDTH, blocksOf, difference, newContext, rig } from './rig'

/** The listeners that have been added to anything from now on, and are still there. */
function watchListeners() {
  const listeners = []
  const { addEventListener, removeEventListener } = EventTarget.prototype
  vi.spyOn(EventTarget.prototype, 'addEventListener').mockImplementation(function (type, hear, options) {
    listeners.push({ target: this, type, hear, signal: options?.signal })
    addEventListener.call(this ?? window, type, hear, options)
  })
  vi.spyOn(EventTarget.prototype, 'removeEventListener').mockImplementation(function (type, hear, options) {
    for (const each of listeners) each.isGone ||= each.target === this && each.type === type && each.hear === hear
    removeEventListener.call(this ?? window, type, hear, options)
  })
  return {
    all: listeners,
    left: () => listeners.filter(({ isGone, signal }) => !isGone && !signal?.aborted).map(({ type }) => type),
  }
}

test('50 rounds of creating and disposing a renderer leave no GL object and no listener', ({ onTestFinished }) => {
  onTestFinished(() => void vi.restoreAllMocks())
  const [gl, storm, calm] = [newContext(24, 16), everything(), createWorld()]
  const [alive, listeners] = [watchObjects(gl), watchListeners()]
  for (let round = 0; round < 50; round++) {
    // Drawing the storm compiles every program again, so only two rounds do: on our own canvas, and as a guest.
    const surface = round % 2 ? { gl } : { canvas: gl.canvas }
    const isStormy = round < 2
    if (round === 3) gl.enable(0) // an error that a host has left lying makes regl's trial of the GPU fail
    const renderer = createRenderer(isStormy ? storm : calm, {
      ...surface,
      quality: 'auto',
      timing: round % 3 === 0,
      streaks: 100,
    })
    setImages(renderer)
    if (isStormy || round % 10 < 2) renderer.draw()
    expect(alive.size).toBeGreaterThan(isStormy ? 150 : 20)
    renderer.dispose()
    expect([[...alive.values()], listeners.left()], `round ${round}`).toEqual([[], []])
  }
  expect(listeners.all.length).toBeGreaterThanOrEqual(50)
  expect([gl.getError(), gl.isContextLost()]).toEqual([0, false])
})

test('50 rounds of creating and disposing a sound leave no node playing or connected, and no listener', ({
  onTestFinished,
}) => {
  onTestFinished(() => void vi.restoreAllMocks())
  const world = everything()
  // An offline context plays without a gesture. A live one waits for it, with listeners.
  const [offline, live] = [new OfflineAudioContext(2, 8000, 8000), new AudioContext()]
  onTestFinished(() => live.close())
  const spyOn = (type, name) => vi.spyOn(type.prototype, name).mock.contexts
  const [started, stopped] = [spyOn(AudioBufferSourceNode, 'start'), spyOn(AudioScheduledSourceNode, 'stop')]
  const [disconnected, listeners] = [spyOn(AudioNode, 'disconnect'), watchListeners()]
  for (let round = 0; round < 50; round++) {
    const context = round % 10 === 0 ? offline : live
    const sound = createSound(world, { context })
    sound.output.connect(context.destination)
    world.step()
    sound.dispose()
    expect(disconnected.at(-1)).toBe(sound.output)
  }
  expect(started.length).toBeGreaterThan(15)
  expect(started.filter((node) => !stopped.includes(node))).toEqual([])
  expect([listeners.left(), loopOf(world).watchers.size]).toEqual([[], 0])
})

test('two renderers can show one world, and two worlds can share a page', () => {
  const first = rig()
  function film(between) {
    first.show()
    between()
    first.world.step(2)
    between()
    return [first.shoot(), first.world.hash('all')]
  }
  const alone = film(() => {})
  const second = rig({ world: first.world, gl: newContext(50, 70) })
  const elsewhere = rig({ world: everything(500) })
  const inCompany = film(() => {
    second.shoot()
    elsewhere.world.step()
    elsewhere.shoot()
  })
  expect([difference(inCompany[0], alone[0]), inCompany[1]]).toEqual([0, alone[1]])

  first.renderer.dispose()
  Object.assign(second.gl.canvas, { width: WIDTH, height: HEIGHT })
  expect(difference(blocksOf(second.shoot()), blocksOf(alone[0]))).toBeLessThan(2)
})
