// What a map makes solid, and the things that a designer puts in it.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { tiledClasses } from '../../tools/tiled-classes'
import { FLIP_X, FLIP_Y, SWAP, entityOf, layer, open, props, refusalOf, sheet, solidsOf, tmx } from '../support/maps'

const ROWS = [
  [0, 2, 0],
  [1, 1, 2],
]
const [ALL, ONES, NONE] = [
  ['.#.', '###'],
  ['...', '##.'],
  ['...', '...'],
]
const tile = (id, inner) => `<tile id="${id}">${inner}</tile>`
const shaped = (id, object) => tile(id, `<objectgroup>${object}</objectgroup>`)
const group = (name, list) => `<objectgroup name="${name}">${list}</objectgroup>`
const RAMP = '<object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>'

async function floorsOf(map, xs) {
  const world = loadScenario(await open(map))
  return xs.map((x) => Math.round(1000 * world.floorAt(x, 1, 0).y) / 1000 + 0)
}

test.each([
  [
    'a collision shape',
    shaped(0, '<object width="16" height="16"/>'),
    layer('art', ROWS),
    ONES,
    /collision shapes \(2 cells/,
  ],
  ['`collides`', tile(0, props({ collides: true })), layer('art', ROWS), ONES, /by a property/],
  [
    '`Solid` as text',
    tile(0, props({ Solid: 'true' })) + tile(1, props({ Solid: 'false' })),
    layer('art', ROWS),
    ONES,
    /by a property/,
  ],
  ["the layer's property", '', layer('art', ROWS, '', props({ solid: true })), ALL, /layer's property/],
  [
    "a hidden layer's name",
    '',
    layer('CollisionLayer', ROWS, 'visible="0"'),
    ALL,
    /"CollisionLayer", by the layer's name \(4 cells/,
  ],
  [
    "a group's name, but for a tile that denies it",
    tile(1, props({ solid: false })),
    `<group name="Solids">${layer('art', ROWS)}</group>`,
    ONES,
    /name/,
  ],
  [
    'its tiles, in a layer named "Ground"',
    tile(0, props({ collides: true })),
    layer('Ground', ROWS),
    ONES,
    /by a property/,
  ],
  ['nothing, in a layer named "Background"', '', layer('Background', ROWS), NONE, /^Solid: nothing. Give/],
  ['nothing, in a layer named "no collision"', '', layer('no collision', ROWS), NONE, /^Solid: nothing/],
  ['nothing, under parallax', tile(0, props({ solid: true })), layer('art', ROWS, 'parallaxx="0.5"'), NONE, /nothing/],
])('what is solid comes from %s', async (_, tiles, layers, solids, note) => {
  const scenario = await open(tmx(sheet(tiles) + layers))
  expect([solidsOf(scenario), scenario.notes[0]]).toEqual([solids, expect.stringMatching(note)])
})

test('the option `solid` overrides the map, and a wrong name gets the nearest', async () => {
  const map = tmx(sheet() + layer('collision', [[1, 1, 1]]) + layer('rocks', ROWS))
  expect(solidsOf(await open(map, { solid: 'rocks' }))).toEqual(ALL)
  expect(solidsOf(await open(map, { solid: [] }))).toEqual(NONE)
  expect((await refusalOf(map, { solid: ['rock'] })).message).toMatch(/^map.tmx: solid: .*Did you mean "rocks"/)
})

test("a slope follows its tile's flips", async () => {
  const ids = [1, FLIP_X + 1, SWAP + FLIP_X + 1, FLIP_Y + 1]
  const floors = await floorsOf(tmx(sheet(shaped(0, RAMP)) + layer('art', [ids])), [0.25, 1.25, 2.25, 3.25])
  // Turned clockwise, its right angle goes from the bottom right to the bottom left. Upside down, its top is flat.
  expect(floors).toEqual([-0.75, -0.25, -0.25, 0])
})

test('shapes become half slopes, slabs and platforms, and the notes tell of one that fits none', async () => {
  const shapes = [
    '<object><polygon points="0,8 16,0 16,16 0,16"/></object>',
    '<object y="12" width="16" height="4"/>',
    '<object width="16" height="3"/>',
    '<object width="16" height="16"><ellipse/></object>',
  ]
  const mapOf = (ids) => tmx(sheet(shapes.map((shape, id) => shaped(id, shape)).join('')) + layer('art', [ids]))
  expect(await floorsOf(mapOf([1, 2, 3, 4]), [0.5, 1.5, 2.5, 3.5])).toEqual([-0.25, -0.75, 0, 0])
  expect(solidsOf(await open(mapOf([3, 4])), 2, 1)).toEqual(['.#'])
  expect((await open(mapOf([1, 2, 3]))).notes).toHaveLength(1)
  expect((await open(mapOf([4]))).notes[1]).toMatch(/the detail of shapes in layer "art"/)
})

test('rectangles, polygons and lines in a layer named for it are solid, and a thin wall is not lost', async () => {
  const list = `<object x="0" y="20" width="32" height="12"/>
    <object x="32" y="32"><polygon points="0,0 32,-16 32,0"/></object>
    <object x="64" y="16"><polyline points="0,0 32,0"/></object>
    <object x="102" y="0" width="2" height="32"/>
    <object x="144" y="16" width="16" height="32" rotation="90"/>`
  const floors = await floorsOf(tmx(group('Collisions', list), 'width="10"'), [1, 2.5, 3.5, 5, 6.4, 7.5, 8.5, 9.5])
  expect(floors).toEqual([-1.25, -1.75, -1.25, -1, 0, -1, -1, -Infinity])
})

test('tiles and layers take `substance`, also where another layer makes them solid', async () => {
  const tiles = tile(1, props({ substance: 'Grass' })) + tile(2, props({ substnce: 'ice' }))
  const layers =
    layer('art', [
      [0, 2, 2],
      [3, 0, 0],
    ]) +
    layer('solid', [[1, 1, 0]], '', props({ substance: '' })) +
    layer('solids', [[0], [1]], '', props({ substance: 'wood' }))
  const scenario = await open(tmx(sheet(tiles) + layers))
  const world = loadScenario(scenario)
  expect([0.5, 1.5].map((x) => world.floorAt(x, 1, 0).substance)).toEqual(['stone', 'grass'])
  expect(Object.values(entityOf(scenario, 'level').tiles.kinds)).toEqual([
    {},
    { substance: 'grass' },
    { substance: 'wood' },
  ])
  expect([solidsOf(scenario), scenario.notes]).toEqual([
    ['##.', '#..'],
    expect.arrayContaining([expect.stringMatching(/"substnce" \(did you mean "substance"/)]),
  ])
})

describe('things', () => {
  const thingOf = async (object) => (await open(tmx(group('things', object)))).entities[1]

  test('an object of a class becomes that component, and gives light where it is drawn', async () => {
    const properties = props({ lumens: 4000, color: '#ffff8000', range: '20' })
    const scenario = await open(
      tmx(
        props({ weather: 'clear', sunAltitudeDeg: -60 }) +
          group(
            'things',
            `<object name="lamp" class="Light" x="16" y="16" width="16" height="16">${properties}</object>`,
          ),
      ),
    )
    expect(entityOf(scenario, 'lamp').light).toEqual({ lumens: 4000, color: '#ff8000', range: 20 })
    const world = loadScenario(scenario)
    world.step()
    const lux = (x) => world.lightAt(x, -1.5, 1).lux
    expect(lux(3.5) - lux(900)).toBeCloseTo(4000 / (4 * Math.PI * 4), -1)
  })

  test('a flame stands on the foot of its box, and a property of class `light` adds one', async () => {
    const torch = `<object type="flame" x="16" y="0" width="16" height="32">${props({ size: 0.6, light: { kelvin: 1900 } })}</object>`
    expect(await thingOf(torch)).toEqual({
      position: { x: 1.5, y: -2, z: 1 },
      flame: { size: 0.6 },
      light: { kelvin: 1900 },
    })
  })

  test('an emitter keeps its preset and its turn, and a shelter the width that it is drawn with', async () => {
    const steam = `<object type="emitter" x="8" y="8" rotation="90">${props({ preset: 'steam' })}<point/></object>`
    expect(await thingOf(steam)).toEqual({
      position: { x: 0.5, y: -0.5, z: 1, rotationDeg: -90 },
      emitter: { preset: 'steam' },
    })
    expect(await thingOf('<object type="shelter" y="16" width="48" height="4"/>')).toEqual({
      position: { x: 1.5, y: -1 },
      shelter: { width: 3 },
    })
  })

  test("a tile object takes its tile's class and fields, and in a tile layer the notes say that it does not", async () => {
    const torch = `<tile id="0" type="light">${props({ lumens: 90, substance: 'wood' })}</tile>${tile(1, props({ health: 3 }))}`
    const list = '<object gid="1"/><object gid="2" type="light"/>'
    const { entities, notes } = await open(tmx(sheet(torch) + layer('art', [[1]]) + group('things', list)))
    expect(entities.slice(1, 3).map(({ light }) => light)).toEqual([{ lumens: 90 }, {}])
    expect(notes).toContain('Passed over: the class "light" in layer "art", which only objects take.')
  })

  test('names that come twice are told apart', async () => {
    const scenario = await open(tmx(group('things', '<object name="ground" type="light"/>'.repeat(2))))
    expect(['ground 2', 'ground 3'].map((name) => loadScenario(scenario).has(name))).toEqual([true, true])
  })

  test('each wrong property is reported with its layer, its object and the mend', async () => {
    const lamp = `<object id="7" name="lamp" type="light">${props({ lumen: 5, dimmer: 80 })}</object>`
    const body =
      props({ weather: 'rian' }) +
      sheet(tile(0, props({ substance: 'wod' }))) +
      layer('solid', ROWS) +
      group('things', lamp)
    expect((await refusalOf(tmx(body))).message.split('\n')).toEqual([
      expect.stringMatching(/^map.tmx: the map, property weather: .*Did you mean "rain"/),
      expect.stringMatching(
        /^map.tmx: layer "solid", tileset "sheet", tile 0, property substance: .*Did you mean "wood"/,
      ),
      expect.stringMatching(/^map.tmx: layer "things", object 7 "lamp", property lumen: .*Did you mean "lumens"/),
      expect.stringMatching(/^map.tmx: layer "things", object 7 "lamp", property dimmer: .*give 0.8/),
    ])
  })
})

describe("Tiled's classes", () => {
  const text = readFileSync(new URL('../../tiled-classes.json', import.meta.url), 'utf8')

  test('are those that the field tables give', () => expect(text, 'run `npm run schema`').toBe(tiledClasses()))

  test('have only members that are taken, with defaults that change nothing', async () => {
    const classes = JSON.parse(text).filter(({ useAs }) => useAs?.includes('property'))
    const mapOf = (membersOf) => {
      const objects = classes.map((each) => ({ type: each.name, properties: membersOf(each) }))
      return { map: { width: 1, height: 1, tilewidth: 16, tileheight: 16, layers: [{ type: 'objectgroup', objects }] } }
    }
    const [full, bare] = await Promise.all([open(mapOf(({ members }) => members)), open(mapOf(() => []))])
    expect(full.entities.slice(1).map((entity) => Object.keys(entity)[1])).toEqual(classes.map(({ name }) => name))
    expect(loadScenario(full).hash()).toBe(loadScenario(bare).hash())
  })
})
