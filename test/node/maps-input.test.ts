// Maps that cannot be opened, and where files come from.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { deflateSync, gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { WetlightError, loadScenario } from 'wetlight'
import { loadMap } from 'wetlight/maps'
import { scratchFolder } from '../support/folder'
import { ZSTD_ONES, intGrid, layer, ldtk, level, open, props, refusalOf, sheet, solidsOf, tmx } from '../support/maps'

const GROUND = layer('ground', [
  [0, 1, 0],
  [1, 1, 1],
])
const MAP = tmx(sheet() + GROUND)
const LINKED = tmx(`<tileset firstgid="1" source="a #1.tsx"/>${GROUND}`)
const PROJECT = ldtk([level('One', [intGrid([0, 0, 0, 1, 1, 1])])])
const packed = (compression, data, size = 'width="3" height="2"') =>
  `<layer name="ground" ${size}><data encoding="base64" compression="${compression}">${data.toString('base64')}</data></layer>`
const ZEROS = new Uint8Array(2e7)
const chunk = (x) => `<chunk x="${x}" y="${x}" width="1" height="1">1</chunk>`
const instance = tmx('<objectgroup><object template="a.tx"/></objectgroup>')

test.each([
  ...['isometric', 'hexagonal', 'oblique', 'staggered'].map((name) => [
    `a map that is ${name}`,
    tmx('', `orientation="${name}"`),
    new RegExp(`^map.tmx: this map is "${name}.*only orthogonal`),
  ]),
  [
    'a missing tileset',
    LINKED,
    /^map.tmx: the tileset "a #1.tsx" cannot be read: there is no such file. Put it at a #1.tsx/,
  ],
  [
    'a missing image',
    { 'map.tmx': LINKED, 'a #1.tsx': sheet(), 'sheet.png': undefined },
    /^a #1.tsx: the image "sheet.png" cannot be read/,
  ],
  ['a missing template', instance, /the template "a.tx" cannot be read/],
  ['a cut tileset', { 'map.tmx': LINKED, 'a #1.tsx': '<tileset>\n<ima' }, /^a #1.tsx:2:5: the file is cut short/],
  ['tags that do not match', '<map>\n<layer>\n</group></map>', /^map.tmx:3:\d+: this tag closes another/],
  ['broken JSON', '{\n"width": 3,,\n"height": 2 }', /^map.tmx:2:12: this is not JSON/],
  ['a tileset for a map', sheet(), /not a map of Tiled or a project of LDtk/],
  ['a level for a project', { 'One.ldtkl': PROJECT.levels[0] }, /Open the .ldtk file/],
  ['an id in no tileset', tmx(GROUND), /layer "ground": the id 1 is in no tileset/],
  ['an id past its tileset', tmx(sheet() + layer('art', [[5]])), /tile 4 of tileset "sheet", which has no such tile/],
  ['an id that is no number', tmx(sheet() + layer('art', [['x']])), /"x" is not a tile's id/],
  ['a size that is no number', tmx('', 'tilewidth="16,5"'), /`tilewidth` is "16,5"/],
  ['too few cells', MAP.replace('1,1,1', '1'), /its data has 4 of its 3 x 2 cells/],
  [
    'too few cells in zstd',
    tmx(packed('zstd', ZSTD_ONES, 'width="1000" height="101"')),
    /has 100000 of its 1000 x 101 cells/,
  ],
  ['data that is not zlib', tmx(packed('zlib', Buffer.from('not zlib at all'))), /cannot be unpacked/],
  ['zlib that unpacks past its layer', tmx(packed('zlib', deflateSync(ZEROS))), /more than its 3 x 2 cells/],
  ['gzip that does', tmx(packed('gzip', gzipSync(ZEROS.subarray(0, 1e5)))), /more than its 3 x 2 cells/],
  ['zstd that does', tmx(packed('zstd', ZSTD_ONES)), /its 3 x 2 cells/],
  [
    'a layer past the limit',
    tmx(packed('zlib', '', 'width="100000" height="100000"')),
    /100000 x 100000 cells, and 16000000 is the most/,
  ],
  [
    'layers that pass it together',
    tmx(packed('zlib', '', 'width="4000" height="4000"').repeat(5)),
    /over 64000000 cells/,
  ],
  [
    'chunks too far apart',
    tmx(`<layer><data encoding="csv">${chunk(0)}${chunk(1e6)}</data></layer>`, 'infinite="1"'),
    /is the most/,
  ],
  [
    'a tileset that names itself',
    { 'map.tmx': LINKED, 'a #1.tsx': '<tileset source="./a #1.tsx"/>' },
    /circle: map.tmx > a #1.tsx > a #1.tsx/,
  ],
  [
    'templates in a circle',
    {
      'map.tmx': instance,
      'a.tx': '<template><object template="b.tx"/></template>',
      'b.tx': '<template><object template="a.tx"/></template>',
    },
    /circle: map.tmx > a.tx > b.tx > a.tx/,
  ],
  ['a level that names its project', { 'a.ldtk': ldtk([level('One', null, { externalRelPath: 'a.ldtk' })]) }, /circle/],
  [
    'an address for a file',
    tmx('<tileset firstgid="1" source="https://example.invalid/a.tsx"/>'),
    /which a map may not name/,
  ],
  ['tags nested without end', `<map>${'<group>'.repeat(100_000)}`, /nest too deep/],
  ['a tag that HTML knows', '<map><script>', /cut short/],
])('%s is refused, by its file', async (_, files, message) => {
  expect((await refusalOf(files)).message).toMatch(message)
})

test.each([
  [{ view: 'above' }, /^view: .*side, top/],
  [{ veiw: 'side' }, /Did you mean "view"/],
  [{ pixelsPerMeter: 0 }, /^pixelsPerMeter: 0 is not a number/],
  [{ solid: [3] }, /^solid\[0\]/],
  [{ level: 'One' }, /a map of Tiled has no levels/],
  [{ read: () => null }, /`read` gave null/],
])('the options %o are refused', async (options, message) => {
  expect((await refusalOf(MAP, options)).message).toMatch(message)
})

test.each([MAP.trimEnd(), JSON.stringify(PROJECT, null, 1)])(
  'a file that is cut anywhere gets its last line',
  async (text) => {
    for (let length = 1; length < text.length; length += text[0] === '<' ? 1 : 7) {
      const cut = text.slice(0, length)
      const { faults } = await refusalOf(cut)
      expect(faults, cut).toMatchObject([
        { code: 'bad-syntax', file: 'map.tmx', line: cut.trimEnd().split('\n').length },
      ])
    }
  },
)

test('any one wrong value in a map gives a clear error, or a scenario that loads', async () => {
  const things = `<objectgroup name="solid" opacity="1" parallaxx="1"><object id="1" gid="1" x="3" y="4" width="9" height="9" rotation="5"/>
    <object type="light" x="1" y="1"/><object x="1" y="1" width="5" height="5"/></objectgroup>`
  const texts = [tmx(sheet() + GROUND + things), JSON.stringify(PROJECT)]
  for (const text of texts) {
    for (const { 0: found, index } of text.matchAll(text[0] === '<' ? /(?<==)"[^"]*"/g : /(?<=:)("[^"]*"|[\w.]+)/g)) {
      for (const wrong of text[0] === '<' ? ['""', '"-1"', '"0"', '"4e9"'] : ['null', '-1', '4e9', '[]']) {
        const changed = text.slice(0, index) + wrong + text.slice(index + found.length)
        const result = await open(changed).catch((error) => error)
        if (result instanceof Error) expect(result, changed).toBeInstanceOf(WetlightError)
        else expect(() => loadScenario(result), changed).not.toThrow()
      }
    }
  }
})

test('entities of XML are neither fetched nor expanded, and text stays text', async () => {
  const doctype = '<!DOCTYPE map [<!ENTITY a SYSTEM "secret.txt"><!ENTITY b "&a;&a;">]>'
  const lamp = `<objectgroup><object name="&b; &lt;i&gt; &#233;" type="light"/></objectgroup>${props({ ['__proto__']: 1 })}`
  const asked = []
  const scenario = await open('', { read: (path) => (asked.push(path), tmx(lamp).replace('<map', `${doctype}<map`)) })
  expect([scenario.entities[1].name, asked]).toEqual(['&b; <i> é', ['map.tmx']])
})

test('without `read`, a map comes from the disk or from its address', async () => {
  const files = { 'map.tmx': LINKED, 'a #1.tsx': sheet(), 'sheet.png': '' }
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const server = createServer(({ url }, response) => {
    const file = files[decodeURIComponent(url.replace(/^\/levels\/|\?.*/g, ''))]
    response.writeHead(file === undefined ? 404 : 200).end(file)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const home = `http://127.0.0.1:${server.address().port}/levels`
  for (const path of [join(folder, 'map.tmx'), pathToFileURL(join(folder, 'map.tmx')), `${home}/map.tmx?v=2`])
    expect(solidsOf(await loadMap(path))).toEqual(['.#.', '###'])
  await expect(loadMap(`${home}/none.tmx`)).rejects.toThrow(/none.tmx: It cannot be read: the server answered 404/)
  await expect(loadMap(folder)).rejects.toThrow(/it is a folder/)
})
