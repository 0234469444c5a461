// @module-tag slow
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createPlayer, diffWorlds, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import { verbOf } from '../../src/commands/verbs'
import {
  BUSY_LEVEL,
  BUSY_TOWN,
  brief,
  busy,
  command,
  extremeChanges,
  extremeTurn,
  notFinite,
  play,
  tolerate,
  turn,
} from '../support/commands'
import { errorOf } from '../support/errors'
import { everything } from '../support/everything'
import { forge } from '../support/forge'
import { kit } from '../support/kit'

const seed = Number(process.env.WETLIGHT_SEED ?? 3)
const turns = fc.array(turn, { maxLength: 10, size: 'max' })
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed, numRuns })

function worldAfter(scenario, history) {
  const world = loadScenario(scenario)
  for (const each of history) play(world, each)
  return world
}

function expectSame(a, b, scope) {
  expect(diffWorlds(a, b, { scope, limit: 3 })).toEqual([])
  expect(a.hash(scope)).toBe(b.hash(scope))
}

test('the random commands reach every verb, and each is often taken', () => {
  const taken = Object.fromEntries(Object.keys(kit.verbs).map((verb) => [verb, 0]))
  for (const each of fc.sample(command, { seed, numRuns: 600 })) {
    if (tolerate(() => loadScenario(BUSY_LEVEL).apply(each))) taken[verbOf(kit, each)]++
  }
  expect(Object.entries(taken).filter(([, count]) => count < 3)).toEqual([])
})

test('random maps and edits are often taken, and change what is solid', () => {
  const untouched = loadScenario(BUSY_LEVEL).get('level').tiles.cells
  const counts = { spawned: 0, edited: 0 }
  for (const each of fc.sample(command, { seed, numRuns: 600 })) {
    const world = loadScenario({ ...BUSY_LEVEL, maxDrops: 0 })
    if (!tolerate(() => world.apply(each))) continue
    if (each.spawn?.tiles?.rows || each.spawn?.tiles?.cells) counts.spawned++
    if (each.setTiles && world.get('level').tiles.cells !== untouched) counts.edited++
  }
  expect(Math.min(counts.spawned, counts.edited)).toBeGreaterThanOrEqual(5)
})

test('restoring at any tick and stepping on equals never having stopped', () => {
  check(300, busy, busy, turns, turns, (start, other, before, after) => {
    const bytes = worldAfter(start, before).snapshot()
    const straight = worldAfter(start, [...before, ...after])
    for (const restored of [restoreWorld(bytes), restoreWorld(bytes, { into: worldAfter(other, after) })]) {
      for (const each of after) play(restored, each)
      expectSame(restored, straight, 'all')
      expect(restored.query('light')).toEqual(straight.query('light'))
    }
  })
})

test('a snapshot of a restored world has the same bytes', () => {
  check(200, busy, turns, (start, history) => {
    const bytes = worldAfter(start, history).snapshot()
    expect(Buffer.compare(restoreWorld(bytes).snapshot(), bytes)).toBe(0)
  })
})

test('a late joiner agrees in hash() without any local command, at another drop budget', () => {
  check(200, busy, turns, turns, (start, before, after) => {
    const joiner = restoreWorld(worldAfter(start, before).snapshot('shared'), { maxDrops: 7 })
    for (const each of after)
      play(joiner, { ...each, commands: each.commands.filter((c) => !kit.verbs[verbOf(kit, c)].isLocal) })
    expectSame(joiner, worldAfter(start, [...before, ...after]), 'shared')
  })
})

/** `ліхтар`, handle 2, is about to remove itself. */
const fleeting = brief.map((emitter) => ({
  version: 1,
  maxDrops: 0,
  entities: [
    { name: 'ліхтар', emitter },
    { name: 'a', sprite: {} },
    { name: 'b', parent: 'a', sprite: {} },
  ],
}))
const local = fc.oneof(
  command.filter((each) => kit.verbs[verbOf(kit, each)].isLocal),
  fc
    .constantFrom('ліхтар', 'a', 2, 5)
    .chain((entity) =>
      fc.constantFrom({ claim: entity }, { possess: entity }, { set: entity, to: { viewpoint: { y: 1 } }, over: 0.1 }),
    ),
)

test('local commands on one machine change no hash(), though entities remove themselves', () => {
  check(100, fleeting, fc.array(fc.tuple(local, turn), { minLength: 2, maxLength: 5 }), (scenario, history) => {
    const [plain, own] = [loadScenario(scenario), loadScenario({ ...scenario, maxDrops: 20 })]
    for (const [extra, each] of history) {
      play(plain, each)
      play(own, { ...each, commands: [extra, ...each.commands] })
      expectSame(own, plain, 'shared')
    }
  })
})

/** The path of each command's refusal, if it has one. */
function refusalsOf(world, commands) {
  return commands.map((each) => {
    try {
      return void world.apply(each)
    } catch ({ path }) {
      return path
    }
  })
}

test('inside a tick, just those commands are refused at their call that would be between ticks', () => {
  check(600, busy, fc.array(command, { maxLength: 25, size: 'max' }), (start, commands) => {
    const [between, inside] = [0, 1].map(() => loadScenario({ ...start, maxDrops: 0, timeline: [] }))
    let refusals
    inside.on('tick', () => (refusals = refusalsOf(inside, commands)))
    for (const world of [between, inside]) world.step()
    expect(refusals).toEqual(refusalsOf(between, commands))
  })
})

test("an early system's commands never make a step throw and replay alike, though their entities remove themselves", () => {
  check(100, fleeting, fc.array(fc.array(command, { maxLength: 6 }), { minLength: 6 }), (scenario, ticks) => {
    const world = loadScenario(scenario)
    const recording = world.record()
    world.addSystem({ name: 'early', after: 'script', run: () => refusalsOf(world, ticks[world.tick]) })
    world.step(ticks.length)
    expect(verifyReplay(recording.stop())).toMatchObject({ ok: true })
  })
})

test('a timeline that loads plays to its end', () => {
  const schedule = fc.record(
    { at: fc.nat(4).map((tenths) => tenths / 10), every: fc.constant(0.04) },
    { requiredKeys: ['at'] },
  )
  check(60, fleeting, fc.array(fc.tuple(command, schedule), { minLength: 12 }), (scenario, entries) => {
    const timeline = []
    for (const entry of entries.map((parts) => Object.assign({}, ...parts)))
      if (tolerate(() => loadScenario({ ...scenario, timeline: [...timeline, entry] }))) timeline.push(entry)
    const world = loadScenario({ ...scenario, timeline })
    expect(() => world.step(40)).not.toThrow()
  })
})

test('a recording begun at any tick verifies, and its player reaches the same end by any route', () => {
  check(200, busy, turns, turns, fc.array(fc.nat(), { maxLength: 3 }), (start, before, after, stops) => {
    const world = worldAfter(start, before)
    const recording = world.record({ checkEvery: 3 })
    for (const each of after) play(world, each)
    const text = JSON.stringify(recording.stop())
    expect(verifyReplay(text)).toMatchObject({ ok: true })
    const player = createPlayer(text)
    for (const stop of stops) player.seek(player.startTick + (stop % (player.endTick - player.startTick + 1)))
    player.seek(player.endTick)
    expectSame(player.world, world, 'all')
  })
})

test('any world can be written as a scenario that loads, and writes the same again', () => {
  check(200, busy, turns, (start, history) => {
    const written = toScenario(worldAfter(start, history))
    const { entities, weather, ground } = toScenario(loadScenario(JSON.stringify(written)))
    expect({ entities, weather, ground }).toEqual({
      entities: written.entities,
      weather: written.weather,
      ground: written.ground,
    })
  })
})

test.each([
  ['street', []],
  ['level', BUSY_LEVEL.entities.filter((entity) => 'tiles' in entity)],
  ['town', BUSY_TOWN.entities.filter((entity) => 'tiles' in entity)],
])(
  'in a %s, commands with values at the ends of their ranges leave a finite state, which opens and copies',
  (_, maps) => {
    const start = everything()
    for (const map of maps) start.spawn(map)
    check(100, extremeChanges(start), fc.array(extremeTurn, { minLength: 3, maxLength: 3 }), (commands, history) => {
      const world = restoreWorld(start.snapshot())
      for (const each of [{ commands, ticks: 2 }, ...history]) {
        play(world, each)
        expect(notFinite(world)).toEqual([])
      }
      const copy = restoreWorld(world.snapshot())
      expect(copy.hash()).toBe(world.hash())
      expect(loadScenario({ ...toScenario(world), maxDrops: 0 }).stats.entities).toBe(world.stats.entities)
      for (const entity of world.query('position').slice(1)) {
        const values = world.get(entity)
        delete values.name
        const twin = copy.spawn(values)
        expect(copy.get(twin)).toEqual(values)
        copy.despawn(twin)
      }
    })
  },
)

const sound = worldAfter(BUSY_LEVEL, [{ commands: [{ move: 'b', to: { x: 1 }, smooth: true }], ticks: 8 }])
const bytes = sound.snapshot()
const place = fc.oneof(fc.nat(63), fc.nat(bytes.length - 1))
const changed = (change) => (details) => change(Buffer.from(bytes), details)

const damage = fc.oneof(
  fc.tuple(place, fc.nat(7)).map(changed((copy, [at, bit]) => copy.fill(copy[at] ^ (1 << bit), at, at + 1))),
  place.map(changed((copy, at) => copy.subarray(0, at))),
  place.map(changed((copy, at) => Buffer.concat([copy.subarray(0, at), copy.subarray(at + 1)]))),
  fc
    .tuple(place, fc.uint8Array({ minLength: 1 }))
    .map(changed((copy, [at, junk]) => Buffer.concat([copy.subarray(0, at), junk, copy.subarray(at)]))),
  fc
    .tuple(place, fc.nat(255), fc.nat(64))
    .map(changed((copy, [at, byte, length]) => copy.fill(byte, at, Math.min(copy.length, at + length)))),
  fc.tuple(place, place).map(changed((copy, [from, to]) => (copy.copy(copy, to, from, from + 16), copy))),
)

test('10,000 damaged snapshots are each refused, and the world that they were to overwrite stays whole', () => {
  const into = restoreWorld(bytes)
  check(
    10_000,
    damage.filter((copy) => !copy.equals(bytes)),
    (copy) => {
      expect(['damaged', 'bad-file', 'bad-version']).toContain(errorOf(() => restoreWorld(copy, { into })).code)
    },
  )
  expectSame(into, sound, 'all')
})

/** Every place in some JSON data, as its holder and its key. */
const placesIn = (data) =>
  Object.keys(data).flatMap((key) => [[data, key], ...(data[key] instanceof Object ? placesIn(data[key]) : [])])

test('nonsense under a sound checksum is refused, or else gives a world that runs', () => {
  const junk = fc.constantFrom(null, -1, 0, 1, 2.5, 1e15, '', 'x', '__proto__', 'constructor', 'light', 'u8', [], {})
  let refusals = 0
  check(1500, fc.nat(), junk, fc.option(fc.nat(255), { freq: 2 }), (at, value, byte) => {
    const forged = forge(bytes, (header, body) => {
      const places = placesIn(header)
      const [holder, key] = places[at % places.length]
      if (byte === null) holder[key] = value
      else body[at % body.length] = byte
    })
    let world
    if (!tolerate(() => (world = restoreWorld(forged)))) return void refusals++
    tolerate(() => world.step(2))
    expect(world.hash('all')).toMatch(/^[\da-f]{16}$/)
  })
  expect(refusals).toBeGreaterThan(500)
})
