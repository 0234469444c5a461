// Top maps as shared state, what is refused of them, and those of Tiled and LDtk.
import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import { createWorld, diffWorlds, loadScenario, restoreWorld, toScenario, verifyReplay } from 'wetlight'
import schema from '../../scenario.schema.json'
import { errorOf, expectRefused } from '../support/errors'
import { CAVE, levelOf } from '../support/levels'
import { entityOf, intGrid, layer, ldtk, level, open, props, refusalOf, sheet, tmx } from '../support/maps'
import { KINDS, YARDS, planOf, townOf } from '../support/towns'

/** Everything that can happen to a map does, in 60 ticks. */
const BUILDING = {
  version: 1,
  pace: 600,
  maxDrops: 200,
  weather: { rainMmPerHour: 8, windX: 3, windZ: 2, temperatureC: 1 },
  camera: { projection: 'top', x: 8, y: 0, z: 4 },
  entities: [
    planOf(YARDS),
    planOf(['HH'], { size: 0.5, overhead: true }, { name: 'awning', position: { z: 6 } }),
    { position: { x: 6.5, z: 7 }, capsule: {} },
    { position: { x: 3, y: 2.7, z: 3 }, sprite: {}, airBody: { preset: 'leaf' } },
    { position: { x: 6.5, y: 2, z: 3 }, light: {} },
  ],
  timeline: [
    { at: 0.05, move: 'awning', to: { x: 6, z: 7 }, over: 0.6 },
    { at: 0.2, setTiles: 'town', column: 2, row: 2, rows: ['pp', 'g~'] },
    { at: 0.3, weather: { windX: -6 } },
    { at: 0.4, spawn: planOf(['rr'], {}, { name: 'porch', position: { x: 8, z: 2 } }) },
    { at: 0.5, set: 'town', to: { tiles: { wallHeight: 1.5 } } },
    { at: 0.8, despawn: 'awning' },
  ],
}

function buildingAt(tick, changes = {}) {
  const world = loadScenario({ ...BUILDING, ...changes })
  world.step(tick)
  return world
}

const PLACES = Array.from({ length: 16 * 8 }, (_, i) => [(i % 16) + 0.4, Math.floor(i / 16) + 0.4])

/** What the staged maps say, which no hash covers. */
const survey = (world) =>
  PLACES.flatMap(([x, z]) => [world.floorAt(x, 9, z), world.floorAt(x, 0, z), world.lightAt(x, 0, z).lux])

function expectSame(a, b, scope = 'all') {
  expect(diffWorlds(a, b, { scope, limit: 3 })).toEqual([])
  expect([a.hash(scope), survey(a)]).toEqual([b.hash(scope), survey(b)])
}

describe('as state', () => {
  test.each([0, 13, 25, 50])('a snapshot of tick %i goes on alike, in a street, a side level and a town', (tick) => {
    const [then, end] = [buildingAt(tick), buildingAt(60)]
    for (const into of [undefined, createWorld(), levelOf(CAVE), buildingAt(1), buildingAt(60)]) {
      const restored = restoreWorld(then.snapshot(), { into })
      expectSame(restored, then)
      restored.step(60 - tick)
      expectSame(restored, end)
    }
  })

  test('a street or a side level that is restored into a town keeps none of its walls', () => {
    for (const other of [createWorld(), levelOf(CAVE)])
      expectSame(restoreWorld(other.snapshot(), { into: buildingAt(30) }), other)
  })

  test('what is shared is the same wherever the camera is, and whether anyone has looked', () => {
    expectSame(buildingAt(60, { camera: { x: 5000, height: 2 }, maxDrops: 0 }), buildingAt(60), 'shared')
    const watched = buildingAt(0)
    for (let tick = 0; tick < 60; tick++) {
      survey(watched)
      watched.step()
    }
    expectSame(watched, buildingAt(60))
  })

  test('edits replay', () => {
    const world = buildingAt(3)
    const recording = world.record({ checkEvery: 2 })
    world.on('tick', ({ tick }) => world.setTiles('town', { column: tick % 16, row: 3, rows: ['i'] }))
    world.step(30)
    expect(verifyReplay(JSON.stringify(recording.stop()))).toMatchObject({ ok: true })
  })

  test('a town is written as a scenario that the schema takes, with the same camera and heights', () => {
    const world = buildingAt(35)
    const written = JSON.parse(JSON.stringify(toScenario(world)))
    const validate = new Ajv({ strictTypes: true }).compile(schema)
    for (const scenario of [BUILDING, written]) expect(validate(scenario) || validate.errors).toBe(true)
    const [loaded, original] = [loadScenario(written), world].map((each) => ({
      camera: { ...each.camera },
      maps: ['town', 'awning'].map((name) => each.get(name).tiles),
      heights: PLACES.map(([x, z]) => each.floorAt(x, 9, z).y),
    }))
    expect(loaded).toEqual(original)
  })
})

const spawn = (tiles) => ({ spawn: { tiles: { plane: 'top', kinds: KINDS, rows: ['p'], ...tiles } } })
const change = (tiles) => ({ set: 'town', to: { tiles } })

describe.each([
  ['an unknown plane', spawn({ plane: 'tpo' }), /"tpo".*top/],
  ['ragged rows', spawn({ rows: ['ppp', 'pp'] }), /row 1 has 2 columns.*3/],
  ['an unknown character', spawn({ rows: ['pp', 'p?'] }), /row 1, column 1 is "\?"/],
  ['a height below 0', spawn({ kinds: { p: { height: -1 } } }), /height.*from 0 to 100/],
  ['a height in pixels', spawn({ kinds: { p: { height: 480 } } }), /height.*from 0 to 100/],
  ['a roof that is a flag', spawn({ kinds: { p: { roof: true } } }), /roof.*true/],
  ['a misspelt field', spawn({ kinds: { p: { heigt: 1 } } }), /heigt.*height/],
  ['too tall a front', change({ wallHeight: 101 }), /wallHeight.*101/],
  ['`overhead` as a height', change({ overhead: 3 }), /overhead.*3/],
  ['dropping a kind that is in use', change({ kinds: { p: {} } }), /row 1, column 1 is "#"/],
  ['an edit past the last row', { setTiles: 'town', row: 7, rows: ['p', 'p'] }, /row 8 is outside the map/],
  ["a camera's z that is no number", { camera: { z: 'far' } }, /z.*"far"/],
])('%s', (_, command, message) => {
  test('is refused between ticks, inside one and in a scenario, and changes nothing', () => {
    expectRefused(() => townOf(YARDS), command, message)
    const scenario = { version: 1, entities: [planOf(YARDS)], timeline: [{ at: 100, ...command }] }
    expect(errorOf(() => loadScenario(scenario)).message).toMatch(message)
  })
})

describe('loadMap from above', () => {
  const TOP = { view: 'top' }
  const tile = (id, given) => `<tile id="${id}">${props(given)}</tile>`
  /** Something of each of 3 x 2 cells, row by row. */
  const each = (read, size = 1) => [0.5, 1.5].map((z) => [0.5, 1.5, 2.5].map((x) => read(size * x, size * z)))
  const GROUND = layer('Ground', [
    [1, 1, 2],
    [1, 1, 3],
  ])
  const WALLS = layer('Walls', [
    [4, 0, 0],
    [0, 0, 0],
  ])
  const TILES = tile(1, { substance: 'grass' }) + tile(2, { water: true })

  test("Tiled's ground is walked on, its walls stand and its water is a pond, in rows along z", async () => {
    const scenario = await open(tmx(sheet(TILES) + GROUND + WALLS), TOP)
    const world = loadScenario(scenario)
    expect(each((x, z) => world.solidAt(x, 0.5, z))).toEqual([
      [true, false, false],
      [false, false, false],
    ])
    expect([0.5, 1.5].map((z) => world.floorAt(2.5, 0, z).substance)).toEqual(['grass', 'water'])
    expect(world.camera).toMatchObject({ projection: 'top', x: 1.5, y: 0, z: 1 })
    expect(entityOf(scenario, 'level').tiles).toMatchObject({ plane: 'top', wallHeight: 1 })
  })

  test('heights and roofs are properties, in metres at any scale', async () => {
    const map = tmx(sheet(tile(1, { height: 1.2 }) + tile(2, { height: 0, roof: 3 })) + GROUND)
    const world = loadScenario(await open(map, { ...TOP, pixelsPerMeter: 8 }))
    expect(each((x, z) => world.floorAt(x, 9, z).y, 2)).toEqual([
      [0, 0, 1.2],
      [0, 0, 3],
    ])
    expect([world.rainAt(5, 0, 3), world.rainAt(3, 0, 3) > 0, world.solidAt(5, 1, 3)]).toEqual([0, true, false])
  })

  test.each([
    ['its name', 'Above Player', ''],
    ['a property', 'Leaves', props({ overhead: true })],
  ])('a layer that is overhead by %s keeps the rain off, and is not in the way', async (_, name, inner) => {
    const tops = layer(
      name,
      [
        [0, 0, 0],
        [0, 4, 0],
      ],
      '',
      inner,
    )
    const world = loadScenario(await open(tmx(sheet() + GROUND + tops), TOP))
    expect([world.rainAt(1.5, 0, 1.5), world.rainAt(0.5, 0, 1.5) > 0]).toEqual([0, true])
    expect(world.solidAt(1.5, 0.5, 1.5)).toBe(false)
  })

  test("a lamp shows on its object's pixel, and a shelter covers its box", async () => {
    const things = `<objectgroup><object name="lamp" type="light" x="40" y="8"/>
<object type="shelter" x="0" y="16" width="32" height="16"/></objectgroup>`
    const world = loadScenario(await open(tmx(sheet() + GROUND + things), TOP))
    world.setWeather({ windX: 0, windZ: 0, gustiness: 0 })
    const { x, y, z } = world.get('lamp').position
    expect([x, z - y, y > 0]).toEqual([2.5, 0.5, true])
    expect(each((x, z) => world.rainAt(x, 0, z) > 0)).toEqual([
      [true, true, true],
      [false, false, true],
    ])
  })

  test("LDtk's values are walls, water or floors by their names, in a level that lies down the world", async () => {
    const project = ldtk([
      level('One', [intGrid([1, 6, 0, 0, 2, 1])]),
      level('Two', [intGrid([0, 1, 0, 0, 0, 0])], { worldY: 32 }),
    ])
    const world = loadScenario(await open({ 'town.ldtk': project }, TOP))
    expect(each((x, z) => world.solidAt(x, 0.5, z))).toEqual([
      [true, false, false],
      [false, false, true],
    ])
    expect([0.5, 1.5].map((z) => world.floorAt(1.5, 0, z).substance)).toEqual(['soil', 'water'])
    expect([2.5, 3.5].map((z) => world.solidAt(1.5, 0.5, z))).toEqual([true, false])
  })

  test('a wrong height or view is refused by its place', async () => {
    const { message } = await refusalOf(tmx(sheet(tile(0, { height: -2 })) + GROUND), TOP)
    expect(message).toMatch(/"Ground".*height.*-2/)
    expect((await refusalOf(tmx(sheet() + GROUND), { view: 'tpo' })).message).toMatch(/"tpo".*top/)
  })
})
