import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { OPENING_VERBS } from '../../src/commands/verbs'
import { createRandom } from '../../src/math/random'
import { kit } from '../support/kit'
import { Rust, features } from '../support/rusting'
import { hashesAfter, playStreet } from '../support/street'

const TICKS = 240
const solo = hashesAfter(TICKS)

function hashesByFrames(nextSeconds) {
  const world = playStreet()
  let hashes
  while (world.tick < TICKS - 16) world.advance(nextSeconds())
  while (!hashes) {
    world.advance(Math.min(nextSeconds(), 1 / 60))
    if (world.tick === TICKS) hashes = [world.hash(), world.hash('all')]
  }
  return hashes
}

test.each([30, 60, 144])('%i frames a second reach the same state', (rate) => {
  const world = playStreet()
  for (let frame = 0; frame < 4 * rate; frame++) world.advance(1 / rate)
  expect([world.tick, world.hash(), world.hash('all')]).toEqual([TICKS, ...solo])
})

test('jittered frames reach the same state', () => {
  const random = createRandom('jitter', '')
  expect(hashesByFrames(() => random() ** 3 * 0.2)).toEqual(solo)
})

test('another seed gives another state, and so does one more tick', () => {
  expect(hashesAfter(TICKS, { seed: 'other' })[0]).not.toBe(solo[0])
  expect(hashesAfter(TICKS + 1)[0]).not.toBe(solo[0])
})

test('two interleaved worlds each match their solo run', () => {
  const worlds = [playStreet(), playStreet({ seed: 'other' })]
  for (let tick = 0; tick < TICKS; tick++) for (const world of worlds) world.step()
  expect(worlds.map((world) => [world.hash(), world.hash('all')])).toEqual([
    solo,
    hashesAfter(TICKS, { seed: 'other' }),
  ])
})

test('the camera and the drop budget change only the local state', () => {
  const [shared, all] = hashesAfter(TICKS, { maxDrops: 50, camera: { x: 400, projection: 'oblique' } })
  expect(shared).toBe(solo[0])
  expect(all).not.toBe(solo[1])
})

test('looking at a world, before its first tick or after, changes nothing', () => {
  function run(look) {
    const world = createWorld()
    const commands = [
      { weather: 'downpour' },
      { sky: { utc: '2024-06-01T10:00Z' } },
      { spawn: { name: 'wall', sprite: {}, wettable: { substance: 'brick' } } },
      { spawn: { position: { y: 3 }, light: {} } },
      { set: 'wall', to: { wettable: { waterMm: 0.1 } }, over: 1 },
      { sky: { sunAltitudeDeg: -8 } },
      { camera: { height: 30 } },
    ]
    for (const command of commands) {
      world.apply(command)
      look(world)
    }
    for (let tick = 0; tick < 20; tick++) {
      world.step()
      world.setWeather({ windX: tick })
      look(world)
    }
    return world.hash('all')
  }
  expect(run((world) => [world.hash('all'), world.lightAt(0, 1, 1), world.get('ground'), world.query('light')])).toBe(
    run(() => {}),
  )
})

/** Some value that a field can take, other than its default. */
function otherValueOf({ kind, choices, min, max, default: stored }) {
  const others = {
    choice: choices[stored === 0 ? 1 : 0],
    color: '#123456',
    date: '2001-02-03T04:05Z',
    text: 'x',
    flag: !stored,
    whole: stored < max ? stored + 1 : min,
    points: [
      [0, 0],
      [1, 0],
      [2, 1],
    ],
    list: [{}],
  }
  return others[kind] ?? [stored - 0.001, stored + 0.001].find((value) => value >= min && value <= max)
}

/** A map's cells are given whole or not at all, so each of its fields differs from a map that is whole. */
const MAP = { kinds: { 1: {}, 2: {} }, columns: 2, cells: [0, 1, 1, 1] }
const OTHER_MAPS = {
  kinds: { kinds: { 1: { substance: 'ice' }, 2: {} } },
  rows: { columns: undefined, cells: undefined, rows: ['.1', '21'] },
  columns: { columns: 4 },
  cells: { cells: [0, 1, 1, 2] },
}

const GIVEN = [...Object.values(kit.components), ...OPENING_VERBS.map((verb) => kit.singletons[verb]), Rust]

test.each(GIVEN)('every field of $name that can be given reaches the hash', ({ name, scope, fields, givenNames }) => {
  const [base, others] = name === 'tiles' ? [MAP, OTHER_MAPS] : [{}, {}]
  function hashWith(patch) {
    const world = createWorld({ features, maxDrops: 0 })
    world.step() // until then, opening the scene works out an emitter's level
    if (name === 'ground') world.set('ground', { ground: patch })
    else world.apply(OPENING_VERBS.includes(name) ? { [name]: patch } : { spawn: { [name]: { ...base, ...patch } } })
    return world.hash(scope === 'local' ? 'all' : 'shared')
  }
  // A choice of one has no other value.
  const names = givenNames.filter((key) => fields[key].choices.length !== 1)
  const hashes = names.map((key) => hashWith(others[key] ?? { [key]: otherValueOf(fields[key]) }))
  expect(names.filter((_, i) => [hashWith({}), ...hashes.slice(0, i)].includes(hashes[i]))).toEqual([])
})
