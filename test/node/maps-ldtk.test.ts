// Reading the projects of LDtk. Expected values are worked out from its JSON documentation.
import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import {
  entityOf,
  framesOf,
  intGrid,
  ldtk,
  ldtkLayer,
  level,
  open,
  picturesOf,
  refusalOf,
  solidsOf,
} from '../support/maps'

const openProject = (project, options) => open({ 'game.ldtk': project }, options)
const FLOOR = [0, 0, 0, 1, 1, 1]
const PILLAR = [0, 1, 0, 0, 1, 0]
const tile = (x, y, srcX, more) => ({ px: [x, y], src: [srcX, 0], f: 0, t: srcX / 16, a: 1, ...more })
const tiles = (name, gridTiles, more) => ldtkLayer(name, 'Tiles', { __tilesetDefUid: 7, gridTiles, ...more })
const [A, B] = ['0,0,16,16', '16,0,16,16']

test('IntGrid values are solid, but for water and ladders, and the notes say so', async () => {
  const project = ldtk([level('One', [intGrid([1, 2, 3, 4, 5, 6])])])
  const scenario = await openProject(project)
  expect(solidsOf(scenario)).toEqual(['#..', '###'])
  expect(Object.values(entityOf(scenario, 'level').tiles.kinds)).toEqual([
    {},
    { shape: 'empty', water: 1 },
    { substance: 'soil' },
  ])
  expect(scenario.notes).toEqual([
    'Solid: layer "Collisions", value "walls", as an IntGrid value (1 cell).',
    'Solid: layer "Collisions", value 4, as an IntGrid value (1 cell).',
    'Solid: layer "Collisions", value "mystery", as an IntGrid value (1 cell).',
    'Solid: layer "Collisions", value "dirt", by its name (1 cell).',
    'Water: layer "Collisions", value "Water" (1 cell).',
    'Passed over: layer "Collisions", value "ladder" is not solid, by its name (1 cell).',
  ])
  expect(picturesOf(scenario, 'Collisions')[0][0]).toEqual([{ color: '#ff0000' }])
  expect(solidsOf(await openProject(project, { solid: ['ladder', 'dirt'] }))).toEqual(['..#', '..#'])
})

test('layers are listed top first, and tiles stack, flip, fade and sit off the grid', async () => {
  const autoLayerTiles = [tile(0, 0, 0), tile(0, 0, 16, { f: 2, a: 0.5 }), tile(8, 0, 0, { f: 1 })]
  const layers = [
    tiles('Front', [tile(0, 0, 16)]),
    intGrid(FLOOR, { __tilesetDefUid: 7, __opacity: 0.5, autoLayerTiles }),
  ]
  const scenario = await openProject(ldtk([level('One', layers, { __bgColor: '#102030' })]))
  expect(scenario.entities.map(({ name }) => name)).toEqual(['level', 'background', 'Collisions', 'Front'])
  const shifted = { frame: A, flipX: true, opacity: 0.5 }
  expect(picturesOf(scenario, 'Collisions')).toEqual([
    [
      [
        { frame: A, opacity: 0.5 },
        { frame: B, flipY: true, opacity: 0.25 },
        { ...shifted, x: 0.5 },
      ],
      [{ ...shifted, x: -0.5 }],
    ],
  ])
  expect([solidsOf(scenario), scenario.images]).toEqual([['...', '###'], { sheet: 'art/sheet.png' }])
})

test('layers keep their own grids and offsets', async () => {
  const fine = intGrid([0, 1, ...Array(22).fill(0)], { __gridSize: 8, __cWid: 6, __cHei: 4, __pxTotalOffsetY: 4 })
  const world = loadScenario(await openProject(ldtk([level('One', [fine, intGrid(FLOOR)])])))
  expect([0.25, 0.75].map((x) => world.floorAt(x, 1, 0).y)).toEqual([-1, -0.25])
})

test('parallax 0 is none, and a far layer is shrunk as the editor does', async () => {
  const project = ldtk([
    level('One', [tiles('Near', [tile(0, 0, 0)]), tiles('Far', [tile(16, 0, 0)], { layerDefUid: 2 })]),
  ])
  project.defs.layers.push({ uid: 2, parallaxFactorX: 0.25, parallaxFactorY: 0.25, parallaxScaling: true })
  const scenario = await openProject(project)
  expect(entityOf(scenario, 'Near').tiles.parallaxX).toBeUndefined()
  expect(entityOf(scenario, 'Far')).toMatchObject({ position: { x: 0.75 }, tiles: { parallaxX: 0.75, size: 0.75 } })
})

test.each([
  ['Free', { worldX: 64, worldY: 16 }, ['.......', '###..#.', '.....#.', '.......']],
  ['GridVania', { worldX: 48, worldY: 32 }, ['.......', '###....', '....#..', '....#..']],
  ['LinearHorizontal', { worldX: -1, worldY: -1 }, ['....#..', '###.#..', '.......', '.......']],
  ['LinearVertical', { worldX: -1, worldY: -1 }, ['.......', '###....', '.#.....', '.#.....']],
])(
  'all the levels lie in their places in a %s layout, and one alone at the origin',
  async (worldLayout, place, solids) => {
    const project = ldtk([level('One', [intGrid(FLOOR)]), level('Two', [intGrid(PILLAR)], place)], { worldLayout })
    expect(solidsOf(await openProject(project), 7, 4)).toEqual(solids)
    for (const level of ['Two', 1]) expect(solidsOf(await openProject(project, { level }))).toEqual(['.#.', '.#.'])
  },
)

test('a level at a greater depth hides what it overlaps, and the notes say so', async () => {
  const levels = [level('Shop', [intGrid(PILLAR)], { worldDepth: 1, worldX: 16 }), level('Street', [intGrid(FLOOR)])]
  const scenario = await openProject(ldtk(levels))
  expect(solidsOf(scenario, 4)).toEqual(['..#.', '#.#.'])
  expect(scenario.notes).toContainEqual(expect.stringMatching(/level "Shop" hides of level "Street"/))
})

test('of several worlds the first is opened, and a wrong name gets the nearest', async () => {
  const worlds = Object.entries({ Earth: FLOOR, Moon: PILLAR }).map(([identifier, values]) => ({
    ...{ identifier, worldLayout: 'Free', levels: [level('Start', [intGrid(values)])] },
  }))
  const project = ldtk([], { worlds, worldLayout: null })
  const scenario = await openProject(project)
  expect([solidsOf(scenario), scenario.notes.at(-1)]).toEqual([['...', '###'], expect.stringMatching(/world "Moon"/)])
  expect(solidsOf(await openProject(project, { world: 'Moon' }))).toEqual(['.#.', '.#.'])
  expect((await refusalOf({ project }, { world: 'Mon' })).message).toMatch(/no world "Mon". Did you mean "Moon"/)
  expect((await refusalOf({ project }, { level: 'start' })).message).toMatch(/Did you mean "Start"/)
})

test("a level in a file of its own is read only if it is wanted, and its images count from the project's folder", async () => {
  const __bgPos = { topLeftPx: [0, 0], scale: [2, 2], cropRect: [1, 2.5, 24, 16] }
  const background = { bgRelPath: 'art/hills.png', __bgPos }
  const listed = ['One', 'Two'].map((name) =>
    level(name, null, { externalRelPath: `game/${name}.ldtkl`, ...background }),
  )
  const files = { 'a/game.ldtk': ldtk(listed), 'a/game/One.ldtkl': level('One', [intGrid(FLOOR)], background) }
  const scenario = await open(files, { level: 'One' })
  expect([solidsOf(scenario), scenario.images]).toEqual([['...', '###'], { hills: 'art/hills.png' }])
  expect(framesOf(scenario, 'background')).toEqual([['1,2.5,24,16']])
  expect((await refusalOf(files)).message).toMatch(/^a\/game.ldtk: the level "game\/Two.ldtkl" cannot be read/)
})

test("an entity's place is its pivot, its fields are the component's, and the level gives the weather", async () => {
  const fields = (given) => Object.entries(given).map(([__identifier, __value]) => ({ __identifier, __value }))
  const fieldInstances = fields({ name: 'lamp', Lumens: 300, color: '#FFEE00', shape: 'Cone', kelvin: null })
  const lamp = { __identifier: 'Light', px: [24, 32], __pivot: [0.5, 1], width: 16, height: 16, fieldInstances }
  const entities = ldtkLayer('Entities', 'Entities', {
    __pxTotalOffsetX: 8,
    entityInstances: [lamp, { ...lamp, __identifier: 'Mob' }],
  })
  const project = ldtk([level('One', [entities], { worldX: 160, fieldInstances: fields({ weather: 'Snow' }) })])
  const scenario = await openProject(project)
  const light = { lumens: 300, color: '#ffee00', shape: 'cone' }
  expect(entityOf(scenario, 'lamp')).toEqual({ name: 'lamp', position: { x: 12, y: -1.5, z: 1 }, light })
  expect([scenario.weather, scenario.notes.at(-1)]).toEqual(['snow', expect.stringMatching(/Passed over.*"Mob"/)])
  fieldInstances[1].__value = -3
  expect((await refusalOf({ project })).message).toMatch(
    /level "One", layer "Entities", entity "Light" at 24, 32, property lumens: -3/,
  )
})

test('a tile is solid, and of a substance, by its tags', async () => {
  const project = ldtk([level('One', [tiles('Art', [tile(0, 0, 0), tile(16, 0, 16)])])])
  project.defs.tilesets[0].enumTags = ['Solid', 'Wood'].map((enumValueId) => ({ enumValueId, tileIds: [1] }))
  const scenario = await openProject(project)
  expect([solidsOf(scenario), loadScenario(scenario).floorAt(1.5, 1, 0).substance]).toEqual([['.#.', '...'], 'wood'])
})

test('an Aseprite tileset is refused unless the art is left out, and one with no file is passed over', async () => {
  const project = ldtk([level('One', [tiles('Art', [tile(0, 0, 0)]), intGrid(FLOOR)])])
  project.defs.tilesets[0].relPath = 'art/cave.aseprite'
  expect((await refusalOf({ 'game.ldtk': project })).message).toMatch(
    /^game.ldtk: .*"art\/cave.aseprite".*Export it as a PNG/,
  )
  expect(solidsOf(await openProject(project, { art: false }))).toEqual(['...', '###'])
  project.defs.tilesets[0].relPath = null
  expect((await openProject(project)).notes).toContainEqual(expect.stringMatching(/"Art", whose tileset has no image/))
})
