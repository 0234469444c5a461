// What a browser does to a running game.
import { beforeAll, expect, test } from 'vitest'
import { restoreWorld, verifyReplay } from 'wetlight'
import { createMixer } from 'wetlight/audio'
import { intercept, loseAndRestore, nextEvent } from '../spies'
import { HEIGHT, WIDTH, blocksOf, difference, newContext, rig, warnings } from './rig'

let set, first
/** Runs at each draw call, and may break it. */
let onDraw
beforeAll(() => {
  const gl = newContext()
  intercept(gl, 'drawArrays', (real, ...args) => void (onDraw?.(), real(...args)))
  set = rig({ gl })
  first = set.show()
})

function resize(width, height) {
  Object.assign(set.gl.canvas, { width, height })
  return set.shoot()
}

test('the world of these tests has everything in sight', () => {
  const { stats } = set.renderer
  for (const count of ['streaks', 'waveFields', 'mirrors', 'emitters', 'flames', 'particles', 'smokeSteps'])
    expect(stats[count], count).toBeGreaterThan(0)
  for (const count of ['drops', 'droplets', 'effects']) expect(set.world.stats[count], count).toBeGreaterThan(0)
})

test('the context is lost twice in mid-storm: the hash is untouched, and the images and the picture return', async () => {
  const { world, gl, renderer, shoot, show } = set
  show()
  const twin = restoreWorld(world.snapshot())
  for (let round = 0; round < 2; round++) {
    await loseAndRestore(gl, () => {
      for (const each of [world, twin]) each.step(3)
      renderer.draw()
    })
    expect(difference(blocksOf(shoot()), blocksOf(first))).toBeLessThan(15)
    expect(world.hash('all')).toBe(twin.hash('all'))
  }
  expect(difference(show(), first)).toBe(0)
  expect(warnings()).toEqual([])
})

test('a context that goes in the middle of a draw, or of a rebuild, throws nothing', async () => {
  const { gl, renderer, show } = set
  const loser = gl.getExtension('WEBGL_lose_context')
  for (const call of [20, 1]) {
    let calls = 0
    onDraw = () => ++calls === call && loser.loseContext()
    renderer.draw()
    onDraw = undefined
    expect(gl.isContextLost()).toBe(true)
    await nextEvent(gl, 'webglcontextlost')
    loser.restoreContext()
    await nextEvent(gl, 'webglcontextrestored')
  }
  gl.getError()
  expect(difference(show(), first)).toBe(0)
  expect(warnings()).toEqual([])
})

test('after ten minutes in a hidden tab, the next frame is that of a quarter second', () => {
  const { world, renderer, shoot, show } = set
  const [late, prompt] = [600, 0.25].map((seconds) => {
    show()
    const mixer = createMixer(world)
    const ticks = world.advance(seconds) + world.advance(0)
    const picture = shoot()
    const thunder = mixer.read().thunder.length
    mixer.dispose()
    return { ticks, picture, thunder, hash: world.hash('all'), stats: { ...renderer.stats } }
  })
  expect(late).toEqual(prompt)
  expect(late.ticks).toBe(15)
})

test('if the world runs on while nothing is drawn, the next draw does no more work after 30 seconds than after 10', () => {
  const { world, renderer, shoot, show } = set
  show()
  const [short, long] = [10, 30].map((seconds) => {
    world.step(seconds * world.tickRate)
    shoot()
    return { ...renderer.stats }
  })
  for (const count of ['draws', 'smokeSteps', 'particles'])
    expect(long[count], count).toBeLessThanOrEqual(1.1 * short[count])
})

test('while paused, nothing moves and nothing piles up', () => {
  const { world, renderer, shoot, show } = set
  function playWithPause(frames) {
    show()
    world.advance(0.025)
    const held = shoot()
    const seen = Array.from({ length: frames }, () => [
      world.advance(0),
      difference(shoot(), held),
      world.hash('all'),
      { ...renderer.stats },
    ])
    for (const each of seen) expect(each).toEqual([0, 0, ...seen[0].slice(2)])
    world.advance(0.025)
    return shoot()
  }
  expect(difference(playWithPause(5), playWithPause(0))).toBe(0)
})

test("the canvas goes to nothing, one pixel, an odd size, past the GPU's limit, and back", () => {
  const { gl, renderer, show } = set
  const tooLarge = gl.getParameter(gl.MAX_TEXTURE_SIZE) + 1001
  show()
  const { gpuBytes } = renderer.stats
  for (const size of [
    [0, 0],
    [0, 50],
    [1, 1],
    [3, 77],
    [tooLarge, 1],
  ])
    resize(...size)
  expect(difference(blocksOf(resize(101, 67), 101), blocksOf(first))).toBeLessThan(4)
  resize(WIDTH, HEIGHT)
  expect(difference(show(), first)).toBe(0)
  expect(renderer.stats.gpuBytes).toBe(gpuBytes)
  expect(warnings()).toEqual([])
})

test('a canvas that gets fewer pixels than it asked for keeps its framing', () => {
  const { gl, show } = set
  // A browser cuts down only the side that is too long, and stretches the picture back over the canvas.
  gl.canvas.width = 2 * WIDTH
  const asked = blocksOf(show(), 2 * WIDTH)
  gl.canvas.width = WIDTH
  Object.defineProperty(gl.canvas, 'width', { value: 2 * WIDTH, configurable: true })
  const given = blocksOf(show())
  delete gl.canvas.width
  expect(difference(given, asked)).toBeLessThan(0.35 * difference(blocksOf(first), asked))
})

test('a GL call that throws spoils one frame, and the error surfaces', () => {
  const { renderer, shoot, show } = set
  show()
  let calls = 0
  onDraw = () => {
    if (++calls === 12) throw new Error('the driver')
  }
  expect(() => renderer.draw()).toThrow('the driver')
  expect(difference(blocksOf(shoot()), blocksOf(first))).toBeLessThan(5)
  expect(difference(show(), first)).toBe(0)
})

test('a listener and a system that throw, after giving commands, leave a world that is whole and replays', () => {
  const { world, shoot, show } = set
  show()
  const recording = world.record({ checkEvery: 1 })
  const faulty = (name, give) => () => {
    give()
    throw new Error(name)
  }
  const removals = [
    world.addSystem({
      name: 'mine',
      after: 'weather',
      run: faulty('system', () => world.playEffect('impact', { z: 2 })),
    }),
    world.on(
      'tick',
      faulty('listener', () => world.move('walker', world.tick / 100, 0, 2)),
    ),
    world.on('tick', () => world.has('lamp') && world.despawn('lamp')),
  ]
  const errors = ['system', 'listener'].map((message) => expect.objectContaining({ message }))
  for (let i = 0; i < 3; i++) {
    expect(() => world.step()).toThrow(expect.objectContaining({ errors }))
    shoot()
  }
  for (const remove of removals) remove()
  const replay = recording.stop()
  expect([world.has('lamp'), world.get('walker').position.x, world.stats.effects]).toEqual([
    false,
    (world.tick - 1) / 100,
    5,
  ])
  expect(verifyReplay(replay)).toMatchObject({ ok: true })
})
