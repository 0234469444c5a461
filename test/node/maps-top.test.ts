import { expect, test } from 'vitest'
import { loadScenario } from 'wetlight'
import { entityOf, intGrid, layer, ldtk, level, open, props, sheet, tmx } from '../support/maps'

const TOP = { view: 'top' }
const FULL = [
  [1, 1, 1],
  [1, 1, 1],
]
/** A tree's trunk, which is solid, and its crown. */
const TRUNK = [
  [0, 0, 0],
  [0, 2, 0],
]
const CROWN = [
  [0, 3, 0],
  [0, 0, 0],
]
const solidTiles = (...ids) => sheet(ids.map((id) => `<tile id="${id}">${props({ collides: true })}</tile>`).join(''))

function wallsOf(scenario) {
  const world = loadScenario(scenario)
  return [0.5, 1.5].map((z) => [0.5, 1.5, 2.5].map((x) => (world.solidAt(x, 0.5, z) ? '#' : '.')).join(''))
}

test('from above, the ground is walked on and walls are in the way', async () => {
  expect(wallsOf(await open(tmx(sheet() + layer('ground', FULL) + layer('walls', TRUNK)), TOP))).toEqual(['...', '.#.'])
  // Walls, water, a ladder, no name, an unknown name and dirt.
  const project = ldtk([level('One', [intGrid([1, 2, 3, 4, 5, 6])])])
  expect(wallsOf(await open({ 'map.ldtk': project }, TOP))).toEqual(['#..', '##.'])
})

test.each([
  [40, 40, 22.5],
  [100, 10, 10],
  [200, 200, 24],
])('a map of %i x %i fills the frame', async (width, height, shown) => {
  const { camera } = await open(tmx(sheet() + layer('ground', FULL), `width="${width}" height="${height}"`), TOP)
  expect(camera).toMatchObject({ projection: 'top', x: width / 2, z: height / 2, height: shown })
})

test.each(['Above Player', 'Over', 'roofs'])('one walks under a layer named %s', async (name) => {
  const scenario = await open(tmx(sheet() + layer(name, CROWN)), TOP)
  expect(scenario.notes).toContain(`Overhead: layer "${name}".`)
  expect(wallsOf(scenario)).toEqual(['...', '...'])
})

test('walls take the outlines of their layer, also where a tile overhead is solid', async () => {
  const scenario = await open(tmx(solidTiles(1, 2) + layer('World', TRUNK) + layer('Above', CROWN)), TOP)
  expect(entityOf(scenario, 'World').parent).toBe('level')
})

test('puddles leave most of a floor in sight, however long it rains', async () => {
  const world = loadScenario({ ...(await open(tmx(sheet() + layer('ground', FULL)), TOP)), weather: 'downpour' })
  world.step(600)
  const places = Array.from({ length: 2500 }, (_, i) => [0.8 * (i % 50), 0.8 * Math.floor(i / 50)])
  const share = places.filter(([x, z]) => world.groundAt(x, z).standingMm > 0).length / places.length
  expect(share).toBeGreaterThan(0.03)
  expect(share).toBeLessThan(0.18)
})

test('a shelter covers its box, and one drawn as a line still loads', async () => {
  const shelter = (size) => tmx(`<objectgroup><object name="roof" class="shelter" x="0" y="0" ${size}/></objectgroup>`)
  const boxed = await open(shelter('width="32" height="16"'), TOP)
  expect(entityOf(boxed, 'roof')).toMatchObject({ position: { x: 1, z: 0.5 }, shelter: { width: 2, length: 1 } })
  expect(loadScenario(await open(shelter('width="32"'), TOP)).get('roof').shelter.width).toBe(2)
})
