// Maps as shared state: in snapshots, replays, scenarios and diffs.
import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import { createPlayer, createWorld, diffWorlds, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import * as core from 'wetlight/core'
import schema from '../../scenario.schema.json'
import { stateOf } from '../../src/world/surface'
import { errorOf } from '../support/errors'
import { forge, sectionOf } from '../support/forge'
import { CAVE, KINDS, levelOf, mapOf } from '../support/levels'

const dig = { setTiles: 'level', column: 12, rows: ['..', '..'] }

/** Everything that can happen to a map does, in 60 ticks. */
const DIGGING = {
  version: 1,
  pace: 600,
  maxDrops: 200,
  weather: { rainMmPerHour: 8, windX: 3, temperatureC: 1 },
  camera: { projection: 'side', x: 8 },
  entities: [
    mapOf(CAVE),
    { name: 'lift', position: { y: 3 }, tiles: { size: 0.5, kinds: KINDS, rows: ['===='] } },
    { position: { x: 3 }, capsule: {} },
    { position: { x: 5, y: 1 }, sprite: {}, airBody: { preset: 'leaf' } },
  ],
  timeline: [
    { at: 0.05, move: 'lift', to: { x: 6 }, over: 0.6 },
    { at: 0.2, ...dig },
    { at: 0.3, weather: { windX: -6 } },
    { at: 0.4, spawn: { position: { x: 1, y: 2 }, tiles: { kinds: { w: { substance: 'brick' } }, rows: ['ww'] } } },
    { at: 0.5, setTiles: 'level', column: 2, rows: ['gg'] },
    { at: 0.8, despawn: 'lift' },
  ],
}

function diggingAt(tick, changes = {}) {
  const world = loadScenario({ ...DIGGING, ...changes })
  world.step(tick)
  return world
}

/** What the staged maps say, which no hash covers. */
function survey(world) {
  const xs = Array.from({ length: 32 }, (_, i) => 0.25 + i / 2)
  return xs.flatMap((x) => [
    world.floorAt(x, 9, 0),
    world.floorAt(x, 1, 0),
    world.rainAt(x, 0, 0),
    world.windAt(x, 1, 0),
  ])
}

function expectSame(a, b, scope = 'all') {
  expect(diffWorlds(a, b, { scope, limit: 3 })).toEqual([])
  expect([a.hash(scope), survey(a)]).toEqual([b.hash(scope), survey(b)])
}

describe.each([0, 11, 13, 25, 50])('from tick %i', (tick) => {
  const goOn = (world) => (world.step(60 - tick), world)

  test('a snapshot goes on alike, in a new world, a street, an earlier level and a later one', () => {
    const bytes = diggingAt(tick).snapshot()
    for (const into of [undefined, createWorld(), diggingAt(1), diggingAt(60), levelOf(['#'])]) {
      const restored = restoreWorld(bytes, { into })
      expectSame(restored, diggingAt(tick))
      expectSame(goOn(restored), diggingAt(60))
    }
  })

  test('so does a rollback, and a late joiner with the least engine', () => {
    const bytes = diggingAt(tick).snapshot('shared')
    expectSame(goOn(restoreWorld(bytes, { into: diggingAt(60), keepLocal: true })), diggingAt(60))
    const joiner = core.restoreWorld(bytes, { features: [core.tiles, core.windblown], maxDrops: 5 })
    expect([goOn(joiner).hash(), survey(joiner)]).toEqual([diggingAt(60).hash(), survey(diggingAt(60))])
  })
})

test('a street restored into a level has its ground again, and can take a new map', () => {
  const [street, world] = [createWorld(), diggingAt(30)]
  restoreWorld(street.snapshot(), { into: world })
  expectSame(world, street)
  for (const each of [street, world]) each.spawn(mapOf(CAVE))
  expectSame(world, street)
})

test('a map that has no cells yet opens', () => {
  const world = createWorld()
  world.spawn({ tiles: {} })
  expectSame(restoreWorld(world.snapshot()), world)
})

test('edits replay, and a player can seek back over them', () => {
  const world = diggingAt(3, { timeline: [] })
  const recording = world.record({ checkEvery: 2 })
  world.on('tick', ({ tick }) => world.setTiles('level', { column: tick % 16, columns: 1, cells: Uint8Array.of(0) }))
  world.step(10)
  world.apply(dig)
  world.step(10)
  const text = JSON.stringify(recording.stop())
  expect(verifyReplay(text)).toMatchObject({ ok: true })
  const player = createPlayer(text)
  for (const tick of [player.endTick, 4, player.endTick]) player.seek(tick)
  expectSame(player.world, world)
})

test('wetness is the same wherever the camera is', () => {
  expectSame(diggingAt(60, { camera: { x: 5000, height: 2 }, maxDrops: 0 }), diggingAt(60), 'shared')
})

test.each([0, 3])('and whether anyone has looked, in a level that comes at tick %i', (start) => {
  function run(look) {
    const world = createWorld({ pace: 600, maxDrops: 100 })
    world.step(start)
    const commands = [
      { weather: DIGGING.weather },
      { spawn: { name: 'bare', tiles: {} } },
      { despawn: 'bare' },
      ...DIGGING.entities.map((spawn) => ({ spawn })),
      { weather: { windX: -4, temperatureC: -6 } },
      dig,
      'step',
      { move: 'lift', to: { x: 4 } },
      { spawn: { position: { x: 4, y: 1 }, tiles: { kinds: { w: { substance: 'brick' } }, rows: ['ww'] } } },
      { setTiles: 'level', column: 4, rows: ['mm'] },
      { despawn: 'lift' },
      { weather: 'downpour' },
      'step',
      { despawn: 'level' },
      'step',
    ]
    for (const command of commands) {
      if (command === 'step') world.step(2)
      else world.apply(command)
      look(world)
    }
    return world.hash('all')
  }
  expect(run(survey)).toBe(run(() => {}))
})

test('a level is written as a scenario that the schema takes, and that has the same cells', () => {
  const world = diggingAt(35)
  const written = JSON.parse(JSON.stringify(toScenario(world)))
  const validate = new Ajv({ strictTypes: true }).compile(schema)
  for (const scenario of [DIGGING, written]) expect(validate(scenario) || validate.errors).toBe(true)
  expect(loadScenario(written).get('level')).toEqual(world.get('level'))
  for (const tiles of [{ rows: '##' }, { cells: [-1] }, { kinds: { ab: {} } }, { kinds: { a: { shap: 'solid' } } }])
    expect(validate({ version: 1, entities: [{ tiles }] })).toBe(false)
})

test("a map's description tells its extent, and can be given again", () => {
  const world = levelOf(CAVE)
  const { tiles } = world.get('level')
  expect([tiles.columnCount, tiles.rowCount]).toEqual([16, 5])
  const before = world.hash()
  world.set('level', world.get('level'))
  expect(world.hash()).toBe(before)
  for (const given of [tiles, { ...tiles }]) expect(world.get(world.spawn({ tiles: given })).tiles).toEqual(tiles)
})

test('diffWorlds names the cell', () => {
  const [a, b] = [levelOf(CAVE), levelOf(CAVE)]
  b.setTiles('level', { column: 3, row: 2, rows: ['g'] })
  expect(diffWorlds(a, b)).toMatchObject([
    { entity: 'level', component: 'tiles', field: 'cell[row 2, column 3]', a: '.', b: 'g' },
  ])
})

describe('a snapshot with a sound checksum is refused, and the world stays whole, if it has', () => {
  const word = (section, column, text) => (world) =>
    forge(
      world.snapshot(),
      (header) => void (sectionOf(header, section)[2].find(([name]) => name === column)[3][0] = text),
    )
  const written = (write) => (world) => (write(stateOf(world)), world.snapshot())

  test.each([
    ['too few cells', word('tileChunk', 'cells', '#*79')],
    ['endless cells', word('tileChunk', 'cells', '#*9999999999')],
    ['cells of no kind', word('tileChunk', 'cells', '?*80')],
    ['cells that are no runs', word('tileChunk', 'cells', '#*')],
    ['kinds that lack its cells', word('tiles', 'kinds', '{}')],
    ['kinds that are a list', word('tiles', 'kinds', '[]')],
    ['a vast extent', written(({ tables }) => (tables.tiles.columnCount[0] = 4e9))],
    ['a chunk of no map', written(({ pools }) => (pools.tileChunk.target[0] = 1))],
    ['no chunks', written(({ pools }) => (pools.tileChunk.count = 0))],
    ['no water balance', written(({ pools }) => (pools.tileWetness.count = 0))],
    ['a floor outside its map', written(({ pools: { tileWetness: rows } }) => (rows.key[rows.count - 1] = 80))],
    ['a floor of no map', written(({ pools: { tileWetness: rows } }) => (rows.target[rows.count - 1] = 99))],
  ])('%s', (_, spoil) => {
    const [source, into, untouched] = [0, 1, 2].map(() => {
      const world = levelOf(CAVE, DIGGING.weather)
      world.step()
      world.apply(dig)
      world.hash()
      return world
    })
    const bytes = spoil(source)
    expect(errorOf(() => restoreWorld(bytes, { into })).code).toBe('damaged')
    expectSame(into, untouched)
  })
})
