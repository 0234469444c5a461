// The built command and the built `wetlight/testing`, as a user's Node runs them.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Ajv from 'ajv'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { loadScenario, restoreWorld } from 'wetlight'
import { ROOT, withPage } from '../../tools/pages'
import { scratchFolder } from '../support/folder'
import { intGrid, layer, ldtk, level, sheet, tmx } from '../support/maps'
import { features } from '../support/rusting'

const STREET = readFileSync(join(ROOT, 'test/fixtures/format-1/scenario.jsonc'), 'utf8')
let installed, folder

beforeAll(() => {
  installed = mkdtempSync(join(tmpdir(), 'wetlight-'))
  execFileSync('npm', ['run', '-s', 'build', '--', '--no-dts', '--out-dir', join(installed, 'dist')], { cwd: ROOT })
  for (const file of ['package.json', 'scenario.schema.json']) cpSync(join(ROOT, file), join(installed, file))
  symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'), 'junction')
})
afterAll(() => rmSync(installed, { recursive: true }))
beforeEach(() => {
  folder = scratchFolder()
  write('street.json', STREET)
})

const write = (name, content) => writeFileSync(join(folder, name), content)
const read = (name) => readFileSync(join(folder, name))

function wetlight(line, env = {}) {
  const args = [join(installed, 'dist/cli.js'), ...line.split(' ').filter(Boolean)]
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  })
  return { status, stdout, stderr }
}

const says = (status, words, stream = 'stdout') => ({ status, [stream]: expect.stringMatching(words) })

test('help lists the commands, their options and the exit codes', () => {
  expect(wetlight('--help')).toMatchObject(says(0, /check[^]*run[^]*record[^]*verify[^]*diff[^]*render[^]*Exit codes/))
  expect(wetlight('render --help')).toMatchObject(says(0, /Usage: wetlight render FILE[^]*--size WxH[^]*Example/))
  expect(wetlight('--version')).toMatchObject(says(0, /^wetlight \d+\.\d+\.\d+, simulation \d+\n$/))
})

test.each([
  ['', 'Usage'],
  ['verfy a', 'Did you mean "verify"'],
  ['run', 'Give FILE, not 0 files'],
  ['run street.json --tik 5', 'Did you mean "--tick"'],
  ['run street.json --at', 'needs a value'],
  ['run street.json --at 1,5', 'as in 2.5'],
  ['run street.json --tick -1', 'not a whole number'],
  ['run nowhere.json', 'nowhere.json: It cannot be read'],
  ['check .', 'it is a folder'],
  ['record street.json', '--out'],
  ['record street.json --out ./street.json', 'is the input'],
  ['record street.json --at 0 --out street.json/replay.json', 'cannot be written'],
  ['run street.json --snapshot .', 'is a folder'],
  ['render street.json --out a.png --size 0x5', 'not a size'],
  ['run street.json --weather rain', 'is for a map'],
  ['import street.json --out a.json', 'not a map'],
  ['render street.json --plain --sun 3 --out a.png', 'cannot go with --plain'],
  ['render street.json --until 1 --out .', 'already there'],
])('`wetlight %s` is refused, and writes nothing', (line, words) => {
  expect(wetlight(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) })
  expect([readdirSync(folder), String(read('street.json'))]).toEqual([['street.json'], STREET])
})

test('check lists the faults of every file with their places, and missing images', () => {
  write('bad.json', '{ "version": 1,\n  "weather": { "humidity": 80 } }')
  write('art.json', '{ "version": 1,\n  "images": { "a": "lost.png" } }')
  expect(wetlight('check street.json')).toMatchObject({ status: 0, stdout: 'street.json: a sound scenario\n' })
  expect(wetlight('check bad.json street.json art.json')).toMatchObject(
    says(1, /^bad.json:2:16: weather.humidity: .*0.8.\nstreet.json: a sound.*\nart.json:2:15: images.a: .*"lost.png"/),
  )
  expect(JSON.parse(wetlight('run bad.json --json').stdout)).toMatchObject({
    ok: false,
    faults: [{ file: 'bad.json', line: 2 }],
  })
})

test('check, verify and diff let no file that cannot be read hide the faults of another', () => {
  write('bad.json', '{ "version": 1, "weather": { "humidity": 80 } }')
  const stderr = 'missing.json: It cannot be read: there is no such file.\n'
  expect(wetlight('check bad.json missing.json')).toMatchObject({ ...says(2, /^bad.json:1:.*humidity/), stderr })
  expect(wetlight('verify missing.json bad.json')).toMatchObject({ ...says(2, /^bad.json: .*not a replay/), stderr })
  expect(wetlight('diff missing.json bad.json')).toMatchObject(says(2, /^missing.json: .*\nbad.json:1:/, 'stderr'))
  expect(JSON.parse(wetlight('check missing.json street.json --json').stdout)).toMatchObject({
    ok: false,
    files: [{ file: 'street.json', ok: true }],
    faults: [{ file: 'missing.json', code: 'bad-file' }],
  })
})

test('run reaches the hash that the library does, straight or by way of a snapshot', () => {
  const world = loadScenario(STREET)
  world.step(120)
  const expected = { tick: 120, hash: world.hash(), hashAll: world.hash('all'), stats: { drops: world.stats.drops } }
  expect(JSON.parse(wetlight('run street.json --at 2 --json').stdout)).toMatchObject(expected)
  expect(wetlight('run street.json --tick 50 --snapshot out/half.bin')).toMatchObject(says(0, /^tick +50\n/))
  expect(restoreWorld(read('out/half.bin')).tick).toBe(50)
  expect(JSON.parse(wetlight('run out/half.bin --at 2 --json').stdout)).toMatchObject(expected)
  expect(wetlight('run out/half.bin --tick 10')).toMatchObject(says(2, /starts at tick 50/, 'stderr'))
})

test('a recording verifies until it is edited or cut', () => {
  expect(wetlight('record street.json --at 2 --check-every 30 --out a.json')).toMatchObject(
    says(0, /0 to 120, 5 checks/),
  )
  expect(wetlight('verify a.json')).toMatchObject(says(0, /All 5 checks match/))
  write(
    'edited.json',
    String(read('a.json')).replace('"commands": [', '"commands": [{ "tick": 70, "weather": { "gustiness": 1 } }'),
  )
  write('cut.json', read('a.json').subarray(0, 900))
  expect(wetlight('verify edited.json cut.json')).toMatchObject(
    says(1, /at tick 90 .* in: weather.*\ncut.json: .*cut short/),
  )
})

test('diff finds the tick at which two replays part, and the values', () => {
  for (const [name, lumens] of Object.entries({ a: 5, b: 6 })) {
    const world = loadScenario(STREET)
    const recording = world.record()
    world.step(44)
    world.set('wall', { light: { lumens } })
    world.step(40)
    write(name, JSON.stringify(recording.stop()))
  }
  expect(wetlight('diff a b')).toMatchObject({
    status: 1,
    stdout: 'At tick 45, a ≠ b:\n  "wall" light.lumens: 5 ≠ 6\n',
  })
  expect(wetlight('diff a a --all')).toMatchObject(says(0, /same from tick 0 to 84/))
  expect(wetlight('diff a street.json --tick 44')).toMatchObject(says(0, /same at tick 44/))
})

test('diff tells a replay from a longer one that begins alike', () => {
  for (const tick of [5, 9]) wetlight(`record street.json --tick ${tick} --out ${tick}.json`)
  expect(wetlight('diff 5.json 9.json')).toMatchObject(says(1, /5.json has ticks 0 to 5, and 9.json 0 to 9/))
  expect(wetlight('diff 5.json 9.json --tick 5').status).toBe(0)
})

test("an output never takes the place of the input's image", () => {
  write('wall.png', 'art')
  write('wall.json', '{ "version": 1, "images": { "wall": "wall.png" } }')
  for (const line of ['render wall.json --out', 'record wall.json --out', 'run wall.json --snapshot'])
    expect(wetlight(`${line} wall.png`)).toMatchObject(says(2, /one of the input's images/, 'stderr'))
  expect(String(read('wall.png'))).toBe('art')
})

test.skipIf(process.platform === 'win32')('an output never takes the place of a pipe', () => {
  execFileSync('mkfifo', [join(folder, 'pipe')])
  expect(wetlight('record street.json --out pipe')).toMatchObject(says(2, /a pipe or a device/, 'stderr'))
})

test('an image that is a whole address is not looked for on the disk', () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>'
  write('a.json', JSON.stringify({ version: 1, images: { a: `data:image/svg+xml,${encodeURIComponent(svg)}` } }))
  expect(wetlight('check a.json').status).toBe(0)
  expect(wetlight('render a.json --size 8x8 --out a.png').status).toBe(0)
})

/** The size of each PNG, and the colour at its middle. */
function look(names) {
  const decode = async (url) => {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob())
    const { width, height } = bitmap
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.drawImage(bitmap, 0, 0)
    const [red, green] = context.getImageData(width / 2, height / 2, 1, 1).data
    return `${width}x${height} ${green > 2 * red + 30 ? 'green' : 'other'}`
  }
  const urls = names.map((name) => `data:image/png;base64,${read(name).toString('base64')}`)
  return withPage((page) => Promise.all(urls.map((url) => page.evaluate(decode, url))))
}

test('render draws a picture and a sequence, with an image that lies beside the scenario', async () => {
  mkdirSync(join(folder, 'level/art'), { recursive: true })
  write(
    'level/art/wall #1.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0h4v4H0z" fill="#0f0"/></svg>',
  )
  const wall = { name: 'wall', sprite: { image: 'wall', width: 6, height: 6, unlit: true } }
  const scenario = {
    version: 1,
    images: { wall: 'art\\wall #1.svg' },
    entities: [wall],
    timeline: [{ at: 0.6, despawn: 'wall' }],
  }
  write('level/wall.json', JSON.stringify(scenario))

  expect(wetlight('render level/wall.json --size 64x36 --out wall.png')).toMatchObject({
    status: 0,
    stdout: 'wall.png\n',
  })
  const sequence = wetlight('render level/wall.json --size 32x18 --until 1.5 --fps 2 --out frames/')
  expect(sequence).toMatchObject(says(0, /frame 3 of 3/, 'stderr'))
  const frames = readdirSync(join(folder, 'frames')).map((name) => `frames/${name}`)
  expect(await look(['wall.png', ...frames])).toEqual(['64x36 green', '32x18 green', '32x18 green', '32x18 other'])
})

test("every command takes a game's features, and without them refuses a file by the feature's name", async () => {
  const module = readFileSync(join(ROOT, 'test/support/rusting.ts'), 'utf8')
  write(
    'features.mjs',
    module.replace("'wetlight'", JSON.stringify(pathToFileURL(join(installed, 'dist/index.js')).href)),
  )
  const gate = { name: 'gate', sprite: {}, wettable: { substance: 'metal' }, rust: { share: 0.99 } }
  const scenario = { version: 1, features: ['rusting'], weather: 'downpour', maxDrops: 100, entities: [gate] }
  write('rust.json', JSON.stringify(scenario))
  const given = '--features features.mjs'
  expect(wetlight('check rust.json')).toMatchObject(says(1, /needs the feature "rusting"/))
  expect(wetlight('check rust.json --features none.mjs')).toMatchObject(
    says(2, /none.mjs could not be loaded/, 'stderr'),
  )
  const world = loadScenario(scenario, { features })
  world.step(60)
  expect(JSON.parse(wetlight(`run rust.json --at 1 --json ${given}`).stdout).hash).toBe(world.hash())
  wetlight(`record rust.json --at 1 --out rust.replay.json ${given}`)
  expect(wetlight(`verify rust.replay.json ${given}`)).toMatchObject(says(0, /checks match/))
  expect(wetlight(`render rust.replay.json --until 0.1 --size 64x36 --out rusty ${given}`)).toMatchObject(
    says(0, /3 frames/),
  )
  expect(read('rusty/00002.png')).not.toEqual(read('rusty/00000.png'))

  const isValid = new Ajv().compile(JSON.parse(wetlight(`schema ${given}`).stdout))
  expect([0.5, 2].map((share) => isValid({ ...scenario, entities: [{ rust: { share } }] }))).toEqual([true, false])
})

test('a render that fails leaves the old picture, and no frames', () => {
  write('old.png', 'old')
  write('broken.png', 'not an image')
  write('art.json', '{ "version": 1, "images": { "a": "broken.png" } }')
  expect(wetlight('render art.json --size 8x8 --until 1 --out frames')).toMatchObject(
    says(2, /"broken.png" .* not an image/, 'stderr'),
  )
  const notBrowser = { WETLIGHT_CHROMIUM: process.execPath }
  expect(wetlight('render street.json --out old.png', notBrowser)).toMatchObject(says(2, /browser quit/, 'stderr'))
  expect([readdirSync(folder), String(read('old.png'))]).toEqual([
    ['art.json', 'broken.png', 'old.png', 'street.json'],
    'old',
  ])
})

test('wetlight/testing works under node:test', () => {
  const file = join(installed, 'user.test.js')
  writeFileSync(
    file,
    `import test from 'node:test'
    import { assertWorld, runScenario } from 'wetlight/testing'
    const world = runScenario('street.json', { at: 1 })
    test('right', () => assertWorld(world, { entities: { cart: { position: { x: 3 } } } }))
    test('wrong', () => assertWorld(world, { entities: { cart: { position: { x: 4 } } } }))`,
  )
  const { status, stdout } = spawnSync(process.execPath, ['--test', '--test-reporter=tap', file], {
    cwd: folder,
    encoding: 'utf8',
  })
  expect({ status, stdout }).toMatchObject(says(1, /\nok 1 - right[^]*not ok 2 - wrong[^]*cart.position.x is 3, not 4/))
})

test('a map is checked, run, drawn and imported, and the import runs as the map does', async () => {
  mkdirSync(join(folder, 'levels'))
  write(
    'levels/sheet.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><path d="M0 0h32v32H0z" fill="#0f0"/></svg>',
  )
  write('levels/sheet.tsx', sheet().replace('.png', '.svg'))
  // It is wider than the parts that a plain picture is drawn in.
  const ground = layer('ground', Array(2).fill(Array(140).fill(1)))
  write('levels/a.tmx', tmx(`<tileset firstgid="1" source="sheet.tsx"/>${ground}`, 'width="140"'))
  write('b.ldtk', JSON.stringify(ldtk([level('One', [intGrid([0, 0, 0, 1, 1, 1])])])))

  expect(wetlight('check levels/a.tmx b.ldtk')).toMatchObject(
    says(0, /a.tmx: a sound map\n {2}Solid: layer "ground"[^]*b.ldtk: a sound map/),
  )
  expect(wetlight('check b.ldtk --level Two')).toMatchObject(says(1, /b.ldtk: level: there is no level "Two"/))
  expect(wetlight('import levels/a.tmx --out levels/sheet.tsx')).toMatchObject(
    says(2, /one of the map's files/, 'stderr'),
  )
  const wishes = '--view side --weather snow --sun -10'
  expect(wetlight(`import levels/a.tmx ${wishes} --out out/a.jsonc`).status).toBe(0)
  const imported = JSON.parse(String(read('out/a.jsonc')))
  expect(imported).toMatchObject({
    weather: 'snow',
    sky: { sunAltitudeDeg: -10 },
    images: { sheet: '../levels/sheet.svg' },
  })
  expect(
    new Ajv({ strict: false }).validate(JSON.parse(readFileSync(join(ROOT, 'scenario.schema.json'), 'utf8')), imported),
  ).toBe(true)
  const world = loadScenario(imported)
  world.step(30)
  expect(JSON.parse(wetlight(`run levels/a.tmx ${wishes} --tick 30 --json`).stdout).hash).toBe(world.hash())

  expect(wetlight('render levels/a.tmx --view top --plain --out plain.png').status).toBe(0)
  expect(wetlight('render levels/a.tmx --size 64x36 --out wet.png').status).toBe(0)
  expect(await look(['plain.png', 'wet.png'])).toEqual(['2240x32 green', '64x36 green'])
})
