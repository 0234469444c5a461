import { expect, test } from 'vitest'
import { createWorld, diffWorlds, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import { BUSY } from '../support/commands'
import { errorOf } from '../support/errors'
import { forge, sectionOf } from '../support/forge'
import { playStreet } from '../support/street'

function lampWorld() {
  const world = createWorld()
  world.spawn({ name: 'lamp', light: { shape: 'cone', lumens: 6000, dimmer: 0.5 } })
  world.step(2)
  return world
}

test('the street, restored in the middle of its transitions, goes on as if it had not stopped', () => {
  const world = playStreet()
  world.step(130)
  const copies = [restoreWorld(world.snapshot()), restoreWorld(world.snapshot().buffer)]
  const recording = world.record()
  world.step(60)
  const { commands } = recording.stop()
  for (const copy of copies) {
    // The walker is the game's own listener, which no snapshot holds.
    copy.on('tick', () =>
      commands.forEach(({ tick, inTick, ...command }) => inTick && tick === copy.tick && copy.apply(command)),
    )
    copy.step(60)
    expect(copy.hash('all')).toBe(world.hash('all'))
  }
})

test('handles and names survive, and the handles of the despawned stay spent', () => {
  const world = createWorld()
  const [first, second, third] = ['перший', '二', 'third'].map((name) => world.spawn({ name }))
  world.set(first, { parent: second })
  world.despawn(third)
  const restored = restoreWorld(world.snapshot())
  expect(restored.get(first)).toMatchObject({ name: 'перший', parent: '二' })
  expect(errorOf(() => restored.get(third)).code).toBe('stale-handle')
  expect(restored.spawn({})).toBe(third + 1)
})

test('restoring into a world keeps its listeners and its live values', () => {
  const world = loadScenario(BUSY)
  const { weather, components } = world
  const start = world.snapshot()
  const ticks = []
  world.step(60)
  world.on('tick', ({ tick }) => ticks.push(tick))
  expect(restoreWorld(start, { into: world })).toBe(world)
  expect([weather.windX, components.water.count]).toEqual([2, 1])
  world.step(2)
  expect(ticks).toEqual([1, 2])
})

test.each([144, 90, 60])(
  'a world that is restored in each of %i frames a second still runs 60 ticks in one',
  (rate) => {
    const world = createWorld({ maxDrops: 0 })
    const bytes = world.snapshot()
    let ticks = 0
    for (let frame = 0; frame < rate; frame++) ticks += restoreWorld(bytes, { into: world }).advance(1 / rate)
    expect(ticks).toBe(60)
  },
)

test.each([1e12, 1e30])('a meter that counts on from %d mm is written and opened', (gainedMm) => {
  const world = loadScenario({
    version: 1,
    maxDrops: 0,
    weather: 'rain',
    ground: { wettable: { waterMm: 0, gainedMm } },
  })
  world.setPace(3600)
  world.step(60)
  for (const copy of [restoreWorld(world.snapshot()), loadScenario(toScenario(world))])
    expect(copy.get('ground').wettable.gainedMm).toBeCloseTo(gainedMm + 6, 1)
})

test.each(['9999-12-31T23:59-02:00', '0000-01-01T00:00+02:00'])('all that a world of %s writes opens', (utc) => {
  const world = createWorld({ maxDrops: 0, pace: 3600 })
  const recording = world.record()
  world.setSky({ utc })
  world.step(2)
  expect(verifyReplay(recording.stop()).ok).toBe(true)
  expect(restoreWorld(world.snapshot()).hash()).toBe(world.hash())
  expect(loadScenario(toScenario(world)).sky.utc.slice(0, 10)).toBe(utc.slice(0, 10))
})

test('a snapshot that lacks a field, as an earlier release would, opens with its default', () => {
  const older = forge(lampWorld().snapshot(), (header) => {
    header.simulation = 0
    sectionOf(header, 'light')[2].find(([field]) => field === 'dimmer')[0] = 'retired'
  })
  expect(diffWorlds(lampWorld(), restoreWorld(older))).toEqual([
    { entity: 'lamp', component: 'light', field: 'dimmer', a: 0.5, b: 1 },
  ])
})

test('choices are kept by name', () => {
  const other = forge(lampWorld().snapshot(), (header) => {
    const shape = sectionOf(header, 'light')[2].find(([field]) => field === 'shape')
    expect(shape[3]).toEqual(['cone'])
    shape[3] = ['area']
  })
  expect(restoreWorld(other).get('lamp').light.shape).toBe('area')
})

test.each([
  ['component', (header) => void (sectionOf(header, 'light')[0] = 'aurora')],
  ['field', (header) => void (sectionOf(header, 'light')[2][2][0] = 'aurora')],
  ['choice', (header) => void (sectionOf(header, 'light')[2].find(([field]) => field === 'shape')[3] = ['aurora'])],
])('a %s from a later release is refused, and named', (_, change) => {
  const error = errorOf(() => restoreWorld(forge(lampWorld().snapshot(), change)))
  expect(error.code).toBe('bad-version')
  expect(error.message).toMatch(/aurora.*Update wetlight/)
})

test('a later format is refused as that, and other things as what they are', () => {
  const bytes = lampWorld().snapshot()
  expect(errorOf(() => restoreWorld(bytes.slice(0, 500))).message).toMatch(
    `it has 500 bytes, and says that it has ${bytes.length}`,
  )
  bytes[8] = 2
  expect(errorOf(() => restoreWorld(bytes)).message).toMatch('has format 2, and this release reads 1')
  expect(errorOf(() => restoreWorld(new TextEncoder().encode('{}'))).code).toBe('bad-file')
  expect(errorOf(() => restoreWorld('wetlight')).code).toBe('bad-value')
})

test.each([
  [1_000_000, 'damaged'],
  [4_000_000_000, 'too-large'],
])('a claim of %i rows allocates nothing', (rows, code) => {
  const claiming = forge(lampWorld().snapshot(), (header) => {
    const light = sectionOf(header, 'light')
    light[1] = light[2][0][2] = rows
  })
  const before = process.memoryUsage().arrayBuffers
  expect(errorOf(() => restoreWorld(claiming)).code).toBe(code)
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1_000_000)
})

test('a repeat that is far behind the clock is refused, since it would stall the next tick', () => {
  const behind = forge(
    lampWorld().snapshot(),
    (header) => void header.timeline.push({ entry: { at: 0, every: 1, pace: 1 }, done: 0 }),
  )
  expect(errorOf(() => restoreWorld(behind)).message).toMatch('behind its clock')
})

test('a field that is the same in every row is stored once', () => {
  const world = createWorld()
  for (let x = 0; x < 1000; x++) world.spawn({ position: { x }, sprite: { image: 'tree' } })
  // Three handles of 4 bytes and one x of 8.
  expect(world.snapshot().length - createWorld().snapshot().length).toBeLessThan(1000 * 20 + 2000)
})

test('a snapshot cannot be taken inside a tick', () => {
  const world = createWorld()
  world.on('tick', () => world.snapshot())
  expect(errorOf(() => world.step()).code).toBe('bad-call')
})

test("a bad value is refused even if it is what the world's spare rows hold", () => {
  const [into, larger] = [[2], [2, 3.25]].map((scales) => {
    const world = createWorld({ maxDrops: 0 })
    for (const scale of scales) world.spawn({ position: { scale } })
    return world
  })
  const bytes = forge(larger.snapshot(), (_, body) => {
    const numbers = new Float64Array(body.buffer, body.byteOffset, body.length / 8)
    numbers[numbers.indexOf(3.25)] = 0
  })
  expect(errorOf(() => restoreWorld(bytes, { into })).message).toContain('position.scale cannot be 0')
})

test('snapshots follow texts that change rows, in a column that keeps its length and its words', () => {
  const world = createWorld({ maxDrops: 0 })
  const handles = ['a', 'b', 'b'].map((frame) => world.spawn({ sprite: { frame } }))
  world.snapshot()
  world.set(handles[2], { sprite: { frame: 'a' } })
  const copy = restoreWorld(world.snapshot())
  expect(handles.map((handle) => copy.get(handle).sprite.frame)).toEqual(['a', 'b', 'a'])
})
