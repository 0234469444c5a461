// Reading the maps of Tiled. Expected places and frames are worked out from Tiled's reference.
import { deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { createPlayer, loadScenario, restoreWorld, toScenario } from 'wetlight'
import {
  FLIP_X,
  FLIP_Y,
  ZSTD_ONES,
  entityOf,
  framesOf,
  layer,
  open,
  picturesOf,
  props,
  sheet,
  solidsOf,
  tmx,
} from '../support/maps'

const [A, B, C, D] = ['0,0,16,16', '16,0,16,16', '0,16,16,16', '16,16,16,16']
const IDS = [1, 0, 2, FLIP_X + 3, 4, 4]
const ROWS = [IDS.slice(0, 3), IDS.slice(3)]
const BYTES = Buffer.from(Uint32Array.from(IDS).buffer)
const PACKED = {
  '': BYTES.toString('base64'),
  zlib: deflateSync(BYTES).toString('base64'),
  gzip: gzipSync(BYTES).toString('base64'),
  zstd: 'KLUv/SAYwQAAAQAAAAAAAAACAAAAAwAAgAQAAAAEAAAA',
}
const PLAIN = tmx(sheet() + layer('ground', ROWS))
const withData = (data) => tmx(`${sheet()}<layer name="ground" width="3" height="2">${data}</layer>`)
const JSON_SHEET = { name: 'sheet', tilewidth: 16, tileheight: 16, image: 'sheet.png', imagewidth: 32, imageheight: 32 }
const tmj = (layers, tilesets = [{ firstgid: 1, ...JSON_SHEET }]) => ({
  ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16, layers, tilesets },
})
const jsonLayer = (more) => ({ type: 'tilelayer', name: 'ground', width: 3, height: 2, data: IDS, ...more })
const objects = (list, attributes = '') => `<objectgroup name="things" ${attributes}>${list}</objectgroup>`

/** Where a layer's first picture lies in the map, in pixels. */
function boxOf(scenario, name) {
  const { position, tiles } = entityOf(scenario, name)
  const [{ x = 0, y = 0, width = 1, height = 1 }] = picturesOf(scenario, name)[0][0]
  const box = [position.x + x * tiles.size, y * tiles.size - position.y, width * tiles.size, height * tiles.size]
  return box.map((meters) => Math.round(16_000 * meters) / 1000)
}

test('a tile is a metre, the top left corner is at the origin, and it rains', async () => {
  const scenario = await open(PLAIN)
  expect(framesOf(scenario, 'ground 2')).toEqual([
    [A, '', B],
    [C, D, D],
  ])
  expect([solidsOf(scenario), scenario.images]).toEqual([['#.#', '###'], { sheet: 'sheet.png' }])
  const world = loadScenario(scenario)
  world.step(60)
  expect(world.rainAt(1.5, 1, 0)).toBeGreaterThan(1)
  expect(world.floorAt(1.5, 1, 0).y).toBe(-1)
  expect(loadScenario(await open(PLAIN, { pixelsPerMeter: 32 })).floorAt(0.75, 1, 0).y).toBe(-0.5)
})

describe('these give the same scenario as CSV does', () => {
  const utf16 = Buffer.from(`\ufeff${PLAIN}`, 'utf16le')
  test.each([
    ...Object.entries(PACKED).flatMap(([compression, data]) => [
      [
        `base64 ${compression}`,
        withData(`<data encoding="base64" compression="${compression}">\r\n ${data}\r\n</data>`),
      ],
      [`JSON with base64 ${compression}`, tmj([jsonLayer({ encoding: 'base64', compression, data })])],
    ]),
    ['elements', withData(`<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`)],
    ['JSON', tmj([jsonLayer()])],
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
    [
      'JSON with a byte-order mark and CRLF',
      `\ufeff${JSON.stringify(tmj([jsonLayer()]), null, 1).replaceAll('\n', '\r\n')}`,
    ],
    ['UTF-16', utf16],
    ['comments and a DOCTYPE', PLAIN.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><!-- <b> --><map')],
    ['the bit that turns hexagons', tmx(sheet() + layer('ground', [[0x10000001, 0x10000000, 2], ROWS[1]]))],
  ])('%s', async (_, map) => expect(await open({ map })).toEqual(await open(PLAIN)))
})

test('a layer too large to unpack in one step comes out whole', async () => {
  const ids = Uint32Array.from({ length: 60_000 }, (_, i) => 1 + (Math.floor(1000 * Math.abs(Math.sin(i * i))) % 4))
  for (const [compression, pack] of Object.entries({ zlib: deflateSync, gzip: gzipSync })) {
    const data = pack(ids).toString('base64')
    const map = tmj([jsonLayer({ name: 'art', width: 300, height: 200, encoding: 'base64', compression, data })])
    expect(framesOf(await open({ map }), 'art').join()).toBe(Array.from(ids, (id) => [A, B, C, D][id - 1]).join())
  }
})

test('zstd of several blocks comes out whole', async () => {
  const layers = [
    jsonLayer({ name: 'art', width: 1000, height: 100, encoding: 'base64', compression: 'zstd', data: ZSTD_ONES }),
  ]
  expect(entityOf(await open({ map: tmj(layers) }), 'art').tiles.cells).toBe('1*100000')
})

test('the chunks of an infinite map keep their places, also negative ones, and a layer may have none', async () => {
  const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="3" height="2">${PACKED.zlib}</chunk>`
  const layers = `<layer name="ground" width="9" height="9"><data encoding="base64" compression="zlib">${chunk(-3, -2)}${chunk(3, 0)}</data></layer>
    <layer name="bare" width="9" height="9"><data encoding="csv"/></layer>`
  const scenario = await open(tmx(sheet() + layers, 'infinite="1"'))
  const world = loadScenario(scenario)
  expect([-2.5, -1.5, 0.5, 3.5, 4.5].map((x) => world.floorAt(x, 9, 0).y)).toEqual([2, 1, -Infinity, 0, -1])
  expect([entityOf(scenario, 'ground 2').position, entityOf(scenario, 'bare')]).toEqual([{ x: -3, y: 2 }, undefined])
})

test('paths count from the file that holds them, either format may name the other, and nothing else is read', async () => {
  const files = {
    'levels/a b.tmj': tmj(
      [jsonLayer({ name: 'art', data: [1, 11, 0, 0, 0, 0] })],
      [
        { firstgid: 11, source: '..\\sets\\two.tsj' },
        { firstgid: 1, source: '../sets/old sets/one.tsx' },
      ],
    ),
    'sets/old sets/one.tsx': sheet('', '').replace('sheet.png', '../../art/r&amp;d #1.png'),
    'sets/two.tsj': JSON_SHEET,
  }
  const asked = []
  const read = async (path) => (
    asked.push(path),
    typeof files[path] === 'object' ? JSON.stringify(files[path]) : (files[path] ?? '')
  )
  const scenario = await open(files, { read })
  expect(scenario.images).toEqual({ 'r&d #1': '../art/r&d #1.png', sheet: '../sets/sheet.png' })
  expect(picturesOf(scenario, 'art')).toEqual([[[{ frame: A }], [{ image: 'sheet', frame: A }]]])
  expect(asked.sort()).toEqual([...Object.keys(files), 'art/r&d #1.png', 'sets/sheet.png'].sort())
})

test("margin, spacing and the clear colour count, and an image's size is read where the tileset has none", async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452000000260000002608060000', 'hex') // 38 x 38
  const tileset = `<tileset firstgid="1" name="s" tilewidth="16" tileheight="16" margin="2" spacing="3"><image source="s.png" trans="FF00ff"/></tileset>`
  const scenario = await open({ 'map.tmx': tmx(tileset + layer('art', [[4]])), 's.png': png })
  expect(picturesOf(scenario, 'art')).toEqual([[[{ frame: '21,21,16,16', colorKey: '#ff00ff' }]]])
})

test('an oversized tile of a collection stands on its cell, with its offset and its part of the image', async () => {
  const tileset = `<tileset firstgid="1" name="c" tilewidth="24" tileheight="40"><tileoffset x="2" y="-3"/>
    <tile id="9" x="5" y="6" width="24" height="40"><image source="tree.png" width="99" height="99"/></tile>
    <tile id="2"><image source="unused.tga" width="8" height="8"/></tile></tileset>`
  const map = tmx(
    tileset +
      layer('art', [
        [0, 0],
        [0, 10],
      ]),
  )
  const scenario = await open(map)
  expect([boxOf(scenario, 'art'), framesOf(scenario, 'art')[0][0]]).toEqual([[18, 32 - 40 - 3, 24, 40], '5,6,24,40'])
  const fitted = await open(map.replace('name="c"', 'name="c" tilerendersize="grid" fillmode="preserve-aspect-fit"'))
  expect(boxOf(fitted, 'art')).toEqual([16 + 3.2 + 0.8, 16 - 1.2, 9.6, 16])
})

test('an animation keeps its frames and times, also through several images', async () => {
  const frames = '<animation><frame tileid="1" duration="150"/><frame tileid="2" duration="50"/></animation>'
  const scenario = await open(tmx(sheet(`<tile id="0">${frames}</tile>`) + layer('art', [[1]])))
  const [first, second] = [{ seconds: 0.15 }, { seconds: 0.05 }]
  expect(picturesOf(scenario, 'art')[0][0]).toEqual([
    {
      animation: [
        { frame: B, ...first },
        { frame: C, ...second },
      ],
    },
  ])
  const tiles = [0, 1, 2].map(
    (id) => `<tile id="${id}"><image source="${id}.png" width="16" height="16"/>${id ? '' : frames}</tile>`,
  )
  const loose = await open(tmx(`<tileset firstgid="1" name="c">${tiles.join('')}</tileset>${layer('art', [[1]])}`))
  expect(picturesOf(loose, 'art')[0][0]).toEqual([
    { animation: [{ frame: A, ...first }, second] },
    { image: '2', animation: [first, { frame: A, ...second }] },
  ])
})

test('groups hand down offset, opacity, tint, parallax and hiding', async () => {
  const inner = layer('art', [[1]], 'offsetx="4" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5"')
  const body = `<group name="g" offsetx="12" offsety="8" opacity="0.5" tintcolor="#3380ffff" parallaxx="0.5">${inner}</group>
    <group name="h" visible="0">${layer('gone', [[1]])}</group>`
  const scenario = await open(tmx(sheet() + body, 'parallaxoriginx="32"'))
  expect(picturesOf(scenario, 'art')).toEqual([[[{ frame: A, color: '#808000', opacity: 0.05 }]]])
  // With the camera on the origin of parallax, at x = 2, it is to be at x = 1.
  const { position, tiles } = entityOf(scenario, 'art')
  expect([position.x + (1 - tiles.parallaxX) * 2, position.y, tiles.parallaxX]).toEqual([1, -0.5, 0.25])
  expect([entityOf(scenario, 'gone'), scenario.notes.at(-1)]).toEqual([
    undefined,
    expect.stringMatching(/"gone", which is hidden/),
  ])
})

describe('a tile object', () => {
  test.each([
    ['stands on its place', '', '', [40, 18, 20, 32]],
    ['takes the alignment of its tileset', 'objectalignment="topright"', '', [20, 50, 20, 32]],
    // Its middle, 10 right and 16 up of the pivot, comes to 16 right and 10 down.
    ['turns about its place', '', 'rotation="90"', [56 - 10, 60 - 16, 20, 32]],
  ])('%s', async (_, ofTileset, ofObject, box) => {
    const object = `<object id="1" gid="${FLIP_Y + 2}" x="40" y="50" width="20" height="32" ${ofObject}/>`
    const scenario = await open(tmx(sheet('', `firstgid="1" ${ofTileset}`) + objects(object)))
    expect(boxOf(scenario, 'things')).toEqual(box)
    expect(picturesOf(scenario, 'things')[0][0]).toMatchObject([{ frame: B, flipY: true }])
  })

  test('is drawn in order of y, unless its layer says otherwise', async () => {
    const list =
      '<object gid="1" x="0" y="30"/><object gid="2" x="0" y="20"/><object gid="3" x="0" y="20" visible="0"/>'
    expect(framesOf(await open(tmx(sheet() + objects(list))), 'things')).toEqual([[`${B} ${A}`]])
    expect(framesOf(await open(tmx(sheet() + objects(list, 'draworder="index"'))), 'things')).toEqual([[`${A} ${B}`]])
  })
})

test.each(['tx', 'tj'])(
  "an instance overrides its template (.%s), whose id counts in the template's tileset",
  async (kind) => {
    const templates = {
      tx: `<template><tileset firstgid="1" source="../s.tsx"/>
        <object type="light" gid="2" width="16" height="16">${props({ lumens: 5, kelvin: 1900 })}</object></template>`,
      tj: {
        ...{ type: 'template', tileset: { firstgid: 1, source: '../s.tsx' } },
        object: {
          class: 'light',
          gid: 2,
          properties: [
            { name: 'lumens', value: 5 },
            { name: 'kelvin', value: 1900 },
          ],
        },
      },
    }
    const instance = `<object id="1" name="lamp" template="t/lamp.${kind}" x="16" y="32">${props({ lumens: 70 })}</object>`
    const scenario = await open({
      'map.tmx': tmx(`<tileset firstgid="50" source="s.tsx"/>${objects(instance)}`),
      's.tsx': sheet('', ''),
      [`t/lamp.${kind}`]: templates[kind],
    })
    expect(framesOf(scenario, 'things')).toEqual([[B]])
    expect(entityOf(scenario, 'lamp')).toMatchObject({
      position: { x: 1.5, y: -1.5 },
      light: { lumens: 70, kelvin: 1900 },
    })
  },
)

test('an image layer lies at its offset, and one that repeats covers the map with few kinds', async () => {
  const image = (more) =>
    `<imagelayer name="far" offsetx="5" offsety="7" ${more}><image source="far.png" width="40" height="24"/></imagelayer>`
  expect(boxOf(await open(tmx(image(''))), 'far')).toEqual([5, 7, 40, 24])
  const { position, tiles } = entityOf(await open(tmx(image('repeatx="1"'), 'width="500"')), 'far')
  expect([position.x < 0, position.x + tiles.columns * tiles.size > 500, Object.keys(tiles.kinds).length]).toEqual([
    true,
    true,
    1,
  ])
})

test('tiles that are not square keep their shape', async () => {
  const wide = sheet().replace('tilewidth="16"', 'tilewidth="32"')
  const scenario = await open(tmx(wide + layer('ground', [[0, 2]]), 'tilewidth="32"'), { pixelsPerMeter: 16 })
  expect([boxOf(scenario, 'ground 2'), solidsOf(scenario, 5, 1)]).toEqual([[32, 0, 32, 16], ['..##.']])
})

test('the scenario can be written as text, saved, and replayed', async () => {
  const frames = '<tile id="0"><animation><frame tileid="1" duration="150"/></animation></tile>'
  const scenario = await open(tmx(sheet(frames) + layer('far', ROWS, 'parallaxx="0.5"') + layer('ground', ROWS)))
  const world = loadScenario(JSON.stringify(scenario))
  expect(toScenario(world).entities).toMatchObject(
    scenario.entities.map(({ tiles }) => ({ tiles: { kinds: tiles.kinds } })),
  )
  const recording = world.record()
  world.step(30)
  const player = createPlayer(recording.stop())
  player.seek(30)
  expect([restoreWorld(world.snapshot()).hash(), player.world.hash()]).toEqual([world.hash(), world.hash()])
})

test('a map of 1,000 x 1,000 in four layers, with no runs, loads again as text', { tags: 'slow' }, async () => {
  const ids = Uint32Array.from({ length: 1e6 }, (_, i) => (i % 1000 === 999 && i < 5e5 ? 0 : 1 + (i % 4)))
  const data = deflateSync(ids).toString('base64')
  const layers = ['a', 'b', 'c', 'solid'].map((name) =>
    jsonLayer({ name, width: 1000, height: 1000, encoding: 'base64', compression: 'zlib', data }),
  )
  const world = loadScenario(JSON.stringify(await open({ map: { ...tmj(layers), width: 1000, height: 1000 } })))
  expect([998.5, 999.5].map((x) => world.floorAt(x, 1, 0).y)).toEqual([0, -500])
})
