import { expect, test } from 'vitest'
import { createPlayer, createWorld, diffWorlds, loadScenario, verifyReplay } from 'wetlight'
import { stateOf } from '../../src/world/surface'
import { checksumOf } from '../../src/world/recorder'
import earlier from '../fixtures/simulation-2/replay.json'
import { BUSY } from '../support/commands'
import { errorOf } from '../support/errors'
import { playStreet } from '../support/street'

/** Ticks 20 to 420 of a game that moves a light in every tick, and the hash after each. */
function recordGame(meddle = () => {}, options = {}) {
  const world = loadScenario(BUSY)
  world.on('tick', ({ tick }) => world.move('b', tick / 100, 3, 0))
  world.step(20)
  const recording = world.record(options)
  const hashes = { 20: world.hash('all') }
  while (world.tick < 420) {
    if (world.tick === 200) world.setWeather('drizzle', { over: 1 })
    meddle(world)
    world.step()
    hashes[world.tick] = world.hash('all')
  }
  return { replay: JSON.parse(JSON.stringify(recording.stop())), hashes }
}

const { replay, hashes } = recordGame()

test('the street with its walker replays from any tick', () => {
  const world = playStreet()
  world.step(45)
  const recording = world.record()
  world.step(150)
  expect(verifyReplay(recording.stop())).toMatchObject({
    ok: true,
    message: 'All 4 checks match, from tick 45 to 195.',
  })
})

test.each([
  [60, 140, 80],
  [1, 101, 100],
])(
  'with a check every %i ticks, a change at tick 100 is found at tick %i, in its component',
  (checkEvery, tick, lastGoodTick) => {
    // A write behind the commands' back is what a faulty simulation would amount to.
    const meddle = (world) => world.tick === 100 && (stateOf(world).tables.sprite.opacity[0] = 0.5)
    const verdict = verifyReplay(recordGame(meddle, { checkEvery }).replay)
    expect(verdict).toMatchObject({ ok: false, tick, lastGoodTick, component: 'sprite', components: ['sprite'] })
  },
)

test('an edited command shows at the next check, and the player refuses the replay', () => {
  const edited = structuredClone(replay)
  edited.commands.find((command) => command.weather).weather = 'clear'
  const verdict = verifyReplay(edited)
  expect(verdict).toMatchObject({ ok: false, tick: 260, component: 'weather' })
  expect(verdict.message).toMatch('altered')
  expect(errorOf(() => createPlayer(edited)).code).toBe('damaged')
})

test('a player seeks both ways to the very state that the game had', () => {
  const player = createPlayer(replay)
  for (const tick of [420, 20, 333, 139, 140, 141, 260, 21, 419, 420, 200]) {
    player.seek(tick)
    expect([player.world.tick, player.world.hash('all')]).toEqual([tick, hashes[tick]])
  }
  expect(errorOf(() => player.seek(421)).message).toMatch('from 20 to 420')
  player.world.step(1000)
  expect([player.world.tick, player.world.advance(1)]).toEqual([420, 0])
})

test('seeking back starts from a keyframe, not from the start', () => {
  const player = createPlayer(replay)
  player.seek(420)
  // Dents are not in a snapshot, so the oldest one tells where playing was taken up.
  player.seek(139)
  const fromStart = stateOf(player.world).dents.total
  player.seek(140)
  player.seek(141)
  player.seek(140)
  expect([fromStart > 0, stateOf(player.world).dents.total]).toEqual([true, 0])
})

test("a viewer's own commands reach no keyframe, and a seek undoes them", () => {
  const player = createPlayer(replay)
  player.world.claim('b', { by: 'tool' })
  player.world.step(300)
  for (const tick of [330, 150]) {
    player.seek(tick)
    expect(player.world.hash('all')).toBe(hashes[tick])
  }
})

test('under another version of the simulation a replay still plays, and verification says so', () => {
  const other = { ...replay, simulation: replay.simulation + 1 }
  const player = createPlayer(other)
  player.seek(420)
  expect([player.isSameSimulation, player.world.get('b').position.x]).toEqual([false, 4.2])
  expect(verifyReplay(other).message).toMatch(`version differs: it was recorded by version ${other.simulation}`)
})

/** As if the hash of one part had come out otherwise in its second check. */
function withOtherHash(source, part) {
  const other = structuredClone(source)
  expect(other.checks[1].hashes).toHaveProperty([part])
  other.checks[1].hashes[part] = '00000000'
  return { ...other, checksum: checksumOf(other) }
}

test('a replay of an earlier version is ok by its shared checks, and says that local state was not compared', () => {
  const verdict = verifyReplay(earlier)
  expect(verdict).toMatchObject({ ok: true, lastGoodTick: 140, simulation: { recorded: 2 } })
  expect(verdict.message).toMatch(/^All 3 checks match.* local state .* was not compared\.$/)
})

test.each(['wettable', 'random.weather', 'timeline'])('a replay of an earlier version still fails in %s', (part) => {
  expect(verifyReplay(withOtherHash(earlier, part))).toMatchObject({ ok: false, tick: 80, components: [part] })
})

test.each(['drop', 'camera', 'random.rainSim'])('a replay of this version fails in %s too', (part) => {
  expect(verifyReplay(withOtherHash(replay, part))).toMatchObject({ ok: false, tick: 80, components: [part] })
})

test('a replay hops between bodies as the player did', () => {
  const world = createWorld()
  const [cat, dog] = [world.spawn({ name: 'cat' }), world.spawn({ name: 'dog' })]
  const recording = world.record()
  for (const body of ['cat', 'dog', null, 'cat']) {
    world.possess(body)
    world.step(10)
  }
  world.despawn(cat)
  const player = createPlayer(recording.stop())
  const bodies = [5, 15, 25, 35, 40].map((tick) => (player.seek(tick), player.world.possessed))
  expect(bodies).toEqual([cat, dog, undefined, cat, undefined])
})

test('moves of one entity between two ticks are kept as one, and a refused command not at all', () => {
  const world = createWorld()
  const box = world.spawn({})
  const recording = world.record()
  for (let x = 1; x <= 5; x++) world.move(box, x, 0, 0)
  errorOf(() => world.despawn('nobody'))
  world.step()
  expect(recording.stop().commands).toEqual([{ tick: 0, move: box, to: { x: 5, y: 0, z: 0 } }])
})

test('a recording begun inside a tick starts when that tick is over', () => {
  const world = loadScenario(BUSY)
  let recording
  world.on('tick', ({ tick }) => {
    world.spawn({})
    if (tick === 3) recording = world.record()
  })
  world.step(6)
  expect(recording.stop()).toMatchObject({ startTick: 3, endTick: 6 })
  expect(verifyReplay(recording.stop()).ok).toBe(true)
})

test.each([
  ['cut', JSON.stringify(replay).slice(0, 5000), 'damaged'],
  ['newer', { ...replay, version: 2 }, 'bad-version'],
  ['foreign', '{ "version": 1 }', 'bad-file'],
  ['endless', { ...replay, endTick: 4e9 }, 'too-large'],
  ['bottomless', `{ "commands": ${'['.repeat(100)}`, 'too-large'],
  ['shuffled', { ...replay, commands: replay.commands.toReversed() }, 'damaged'],
  ['unchecked', { ...replay, checks: [] }, 'damaged'],
  ['startless', { ...replay, start: replay.start.slice(0, 400) }, 'damaged'],
  ['garbled', { ...replay, commands: [{ tick: 20, explode: 'b' }] }, 'bad-value'],
])('a %s replay is refused, and leaves the world that it was to play in alone', (_, source, code) => {
  const into = createWorld()
  expect(errorOf(() => verifyReplay(source)).code).toBe(code)
  expect(errorOf(() => createPlayer(source, { into })).code).toBe(code)
  expect(into.hash('all')).toBe(createWorld().hash('all'))
})

test('a diff names the entity, the field and both values', () => {
  const [a, b] = [createWorld(), createWorld()]
  for (const world of [a, b]) world.spawn({ name: 'lamp', light: {} })
  b.set('lamp', { light: { color: '#fd9' }, capsule: {} })
  b.setCamera({ x: 3 })
  expect(diffWorlds(a, b)).toEqual([
    { entity: 'lamp', component: 'light', field: 'color', a: '#ffffff', b: '#ffdd99' },
    { entity: 'lamp', component: 'capsule', a: 'absent', b: 'present' },
  ])
  expect(diffWorlds(a, b, { scope: 'all' })).toContainEqual({ component: 'camera', field: 'x', a: 0, b: 3 })
  expect(diffWorlds(a, b, { limit: 1 })).toHaveLength(1)
})
