// @module-tag slow
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createPlayer, loadScenario, verifyReplay } from 'wetlight'
import { fragmentOf } from '../../demos/playground/link'
import { intGrid, layer, ldtk, level, sheet, tmx } from '../support/maps'
import { DEMOS, FIXTURES } from '../support/pins'
import { download, drop, listsFault, listsNoFault, says, shows, write } from '../support/playground'
import { colorsOn } from '../support/screen'
import { shareBrowser } from '../support/shared-browser'

const EXAMPLE = DEMOS['demos/playground/scenario.jsonc']
const RED_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><path d="M0 0h32v32H0z" fill="red"/></svg>'
const WAIT = { timeout: 120_000, interval: 200 }

/** Ten metres high, with (0, 0) in its middle. */
const CAMERA = '"camera": { "projection": "side", "y": 0, "height": 10 }'

const BARE = `{ "version": 1, ${CAMERA} }`

const visit = shareBrowser()

/** The example is slow to draw in software, so most tests open a link to a bare scene. */
async function withPlayground(use, first = `playground/${fragmentOf({ text: BARE })}`) {
  const permissions = ['clipboard-read', 'clipboard-write']
  const context = await visit({ viewport: { width: 820, height: 420 }, permissions })
  async function open(address = first) {
    const tab = await context.newPage()
    await tab.goto(address)
    await tab.locator('#hash:not(:empty)').waitFor({ state: 'attached' })
    return tab
  }
  await use(await open(), open)
}

/** Where a point shows under `CAMERA`. */
async function pixelOf(page, x, y) {
  const box = await page.locator('#picture').boundingBox()
  return [box.x + box.width / 2 + (x * box.height) / 10, box.y + box.height / 2 - (y * box.height) / 10]
}

async function dragThrough(page, ...points) {
  for (const [i, point] of points.entries()) {
    await page.mouse.move(...(await pixelOf(page, ...point)))
    if (i === 0) await page.mouse.down()
  }
  await page.mouse.up()
}

async function isRedAt(page, x, y) {
  const [[red, green]] = await colorsOn(page, [...(await pixelOf(page, x, y)).map(Math.round), 4, 4])
  return red > 2 * green + 20
}

test('it steps, scrubs both ways, follows an edit at the same tick, plays past its last entry, and gives its files', () =>
  withPlayground(async (page) => {
    await shows(page, loadScenario(EXAMPLE))
    for (const tick of [300, 130]) {
      await page.locator('#scrub').fill(String(tick))
      await shows(page, loadScenario(EXAMPLE), tick)
    }
    for (const [button, tick] of Object.entries({ '#step': 131, '#back': 130 })) {
      await page.click(button)
      await shows(page, loadScenario(EXAMPLE), tick)
    }
    expect(await page.locator('#faults li').count()).toBe(0)

    const edited = EXAMPLE.replace('"downpour"', '"clear"')
    await write(page, edited)
    await shows(page, loadScenario(edited), 130)
    expect(await download(page)).toBe(edited)
    expect(await page.getAttribute('#scrub', 'max'), 'the timeline ends at 30 s').toBe(String(35 * 60))
    await page.getByLabel('Length in seconds').fill('4')
    await page.keyboard.press('Enter')
    const replay = await download(page, 'Download replay')
    expect([verifyReplay(replay).ok, createPlayer(replay).endTick]).toEqual([true, 4 * 60])

    await page.getByLabel('Play', { exact: true }).click()
    await page.waitForFunction(`document.querySelector('#scrub').valueAsNumber > 140`)
  }, 'playground/'))

test('faults are shown in place, as text, and the last sound world stays, also over a reload', () =>
  withPlayground(async (page) => {
    const sound = '{ "version": 1, "seed": "sound" }'
    await write(page, sound)
    await shows(page, loadScenario(sound))
    const markup = '<img src=x onerror=window.ran=1>'
    await write(page, `{ "version": 1,\n  "${markup}": 1,\n  "pace": 1,5 } // ${markup}`)
    await listsFault(page, 'comma')
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual([`"${markup}"`, '1'])
    expect(await page.locator('#faults code').allTextContents()).toEqual([`2:3 ${markup}`, '3:11 pace'])
    expect(await page.evaluate(`[window.ran, document.querySelector('img[src=x]')]`)).toEqual([undefined, null])
    await page.reload()
    await says(page, 'The last sound version')
    await shows(page, loadScenario(sound))
    await page.locator('#faults button').last().click()
    await page.keyboard.press('Delete')
    await page.keyboard.press('Delete')
    await page.waitForFunction(`document.querySelectorAll('#faults li').length === 1`)

    const lines = [
      '{',
      '  "version": 1,',
      '  "entities": [',
      ...Array(7).fill('    { "light": { "lumens": 9 } },'),
      '  ]',
      '}',
    ]
    for (const [end, mend] of Object.entries({
      '},': /lacks a closing }/,
      '} } },': /one } too many/,
      '] },': /\] should be a }/,
    })) {
      await write(page, lines.with(7, `    { "light": { "lumens": 9 ${end}`).join('\n'))
      await listsFault(page, new RegExp(`^8:.*${mend.source}`))
    }
  }))

test('it completes keys and choices, and explains a field under the pointer', () =>
  withPlayground(async (page) => {
    await write(page, '{ "version": 1, "entities": [{ "light": {  } }] }')
    for (let i = 0; i < ' } }] }'.length; i++) await page.keyboard.press('ArrowLeft')
    await page.keyboard.type('"sha')
    await page.getByRole('option', { name: 'shape' }).click()
    await page.getByRole('option', { name: 'cone' }).click()
    expect(await download(page)).toBe('{ "version": 1, "entities": [{ "light": { "shape": "cone" } }] }')
    await page.locator('.key', { hasText: 'shape' }).hover()
    await page.locator('.cm-tooltip-hover', { hasText: /A bare bulb.*By default "point"/ }).waitFor()
  }))

test('it takes a dropped scenario, snapshot or replay, and a damaged file changes nothing', () =>
  withPlayground(async (page) => {
    const text =
      '{ "version": 1, "seed": "雨", "images": { "a": "art/new.svg", "b": "https://example.invalid/b.png" } }'
    await drop(page, 'a.json', Buffer.from(`\ufeff${text}`, 'utf16le'))
    await shows(page, loadScenario(text))
    await listsFault(page, 'art/new.svg')
    await drop(page, 'new.svg', RED_SVG, 'image/svg+xml')
    await page.locator('#faults li', { hasText: 'art/new.svg' }).waitFor({ state: 'detached' })

    await drop(page, 'cut.bin', FIXTURES.snapshot.subarray(0, 800))
    await listsFault(page, 'damaged')
    expect(await download(page)).toBe(text)
    await page.keyboard.press('ControlOrMeta+z')
    await listsFault(page, 'art/new.svg')
    await page.keyboard.press('ControlOrMeta+z')
    await shows(page, loadScenario(BARE))

    await drop(page, 'a.bin', FIXTURES.snapshot)
    await shows(page, createPlayer(FIXTURES.replay).world, 60)
    await drop(page, 'a.replay', FIXTURES.replay)
    await says(page, 'replay a.replay')
    await page.locator('#scrub').fill('180')
    await shows(page, createPlayer(FIXTURES.replay).world, 180)
  }))

test("an image goes by its file's name, outlives the tab, and is said to be missing from a link", () =>
  withPlayground(async (page, open) => {
    const sprite = (image) => `{ "sprite": { "image": "${image}", "width": 4, "height": 4, "unlit": true } }`
    const sceneWith = (image) => `{ "version": 1, ${CAMERA}, // 雨\n "entities": [${sprite(image)}] }`
    await drop(page, 'broken.png', 'not a picture', 'image/png')
    await says(page, /^Refused broken.png/)
    await drop(page, 'wall.svg', RED_SVG, 'image/svg+xml')
    await says(page, 'Added wall.svg')
    await write(page, sceneWith('wal'))
    await listsFault(page, /^2:.*no image is named "wal". Did you mean "wall.svg"\?/)
    await write(page, sceneWith('wall.svg'))
    await listsNoFault(page)
    await expect.poll(() => isRedAt(page, 0.5, 1.5), WAIT).toBe(true)
    await page.close()

    const again = await open()
    await expect.poll(() => isRedAt(again, 0.5, 1.5), WAIT).toBe(true)
    await again.locator('#scrub').fill('90')
    await again.getByLabel('Copy link').click()
    await says(again, /Images cannot go along.*wall.svg/)
    const link = await again.evaluate('navigator.clipboard.readText()')

    const friend = await open(link)
    await shows(friend, loadScenario(sceneWith('wall.svg')), 90)
    await listsFault(friend, 'no image is named "wall.svg"')
    expect(await download(friend)).toBe(sceneWith('wall.svg'))
    await says(await open(link.slice(0, -30)), 'damaged or cut short')
  }))

test("edits of a demo are kept, and its downloaded scenario finds the demo's art", () =>
  withPlayground(async (page, open) => {
    async function editDemo() {
      await page.goto('ripples/')
      await page.getByLabel('Open in the playground').click()
      await page.locator('#hash:not(:empty)').waitFor({ state: 'attached' })
    }
    await editDemo()
    const text = await download(page)
    await write(page, `// mine\n${text}`)
    await page.locator('#undo:enabled').waitFor()
    await editDemo()
    expect(await download(page)).toBe(`// mine\n${text}`)
    await page.getByText('Start again without them').click()
    expect(await download(page)).toBe(text)

    const later = await open()
    const [, name] = /"image": "([^"]+)"/.exec(text)
    await drop(later, 'scenario.jsonc', text.replace(/"notes".*?\],/s, ''))
    await listsFault(later, `no image is named "${name}"`)
    await drop(later, 'scenario.jsonc', text)
    await listsNoFault(later)
  }))

test('things are added, dragged, copied and deleted, tiles painted and water poured, and all of it is undone', () =>
  withPlayground(async (page) => {
    const text = `{ "version": 1, ${CAMERA},
  "entities": [
    // the floor
    { "position": { "x": -3, "y": -1 }, "tiles": { "kinds": { "#": {} }, "rows": ["#....#", "######"] } }
  ]
}`
    const scene = async () => loadScenario(await download(page))
    const placeOf = (world, name) => ['x', 'y'].map((axis) => Math.round(world.get(name).position[axis]))
    await page.getByText('Knobs').click()
    await drop(page, 'a.jsonc', text)
    await shows(page, loadScenario(text))
    await page.keyboard.press('a')
    await dragThrough(page, [-2, 1])
    await dragThrough(page, [-2, 1], [0, 2], [1, 2])
    await page.getByLabel('light.lumens').fill('1234')
    await page.keyboard.press('Enter')
    await page.getByText('Duplicate').click()
    let world = await scene()
    expect([placeOf(world, 'lamp'), world.get('lamp 2').light.lumens]).toEqual([[1, 2], 1234])

    await page.keyboard.press('Escape')
    await page.keyboard.press('l')
    await dragThrough(page, [0, 1], [7, 1], [7, 2.6], [0, 2.6])
    await page.keyboard.press('Delete')
    await page.keyboard.press('b')
    await dragThrough(page, [-1.5, -1.5], [-0.5, -1.5])
    expect(await download(page)).toBe(text.replace('#....#', '###..#'))
    await page.keyboard.press('w')
    await dragThrough(page, [1, 0])
    world = await scene()
    await shows(page, world, 1)
    expect(world.get(2).tiles.waterCubicMeters).toBeCloseTo(2, 1)

    for (let i = 0; i < 7; i++) await page.getByLabel('Undo').click()
    expect(await download(page)).toBe(text)

    const placeAt = async (x, y) => {
      await page.mouse.move(...(await pixelOf(page, x, y)))
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
      return (await page.textContent('#place')).match(/-?[\d.]+/g).map((number) => Math.round(number) + 0)
    }
    await page.keyboard.press('h')
    await dragThrough(page, [2, 1], [-1, 0])
    await page.keyboard.press('Control+1')
    await page.mouse.wheel(0, 500)
    await expect.poll(() => placeAt(2, 0), WAIT).toEqual([8, 1])
    await page.keyboard.press('0')
    await expect.poll(() => placeAt(2, 0), WAIT).toEqual([2, 0])
    await page.keyboard.press('1')
    await expect.poll(() => placeAt(2, 0), WAIT).toEqual([5, 1])
    expect(await download(page), 'looking round changes no text').toBe(text)
  }))

test('a map of Tiled or LDtk opens in the rain, from its folder or file by file', () =>
  withPlayground(async (page) => {
    const folder = mkdtempSync(join(tmpdir(), 'wetlight-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const map = tmx(
      sheet().replace('sheet.png', 'art/sheet.svg') +
        layer('ground', [
          [1, 1, 1],
          [1, 1, 1],
        ]),
    )
    mkdirSync(join(folder, 'art'))
    writeFileSync(join(folder, 'cave.tmx'), map)
    writeFileSync(join(folder, 'art/sheet.svg'), RED_SVG)

    await drop(page, 'cave.tmx', map)
    await listsFault(page, 'art/sheet.svg')
    expect(await download(page)).toBe(BARE)
    await drop(page, 'sheet.svg', RED_SVG, 'image/svg+xml')
    await says(page, 'Opened cave.tmx')
    await page.getByLabel('Undo').click()
    await shows(page, loadScenario(BARE))

    await page.locator('#folder').setInputFiles(folder)
    await expect.poll(() => isRedAt(page, 0.7, -2), WAIT).toBe(true)
    const world = loadScenario(await download(page))
    expect([world.weather.rainMmPerHour, world.solidAt(1, -1, 0)]).toEqual([6, true])
    await listsNoFault(page)

    await drop(page, 'cave.ldtk', JSON.stringify(ldtk([level('One', [intGrid([0, 0, 0, 1, 1, 1])])])))
    await says(page, 'Opened cave.ldtk')
    expect(loadScenario(await download(page)).solidAt(1, -1.5, 0)).toBe(true)
  }))

test('a dropped map can be opened from above, and the next one opens likewise', () =>
  withPlayground(async (page) => {
    const map = JSON.stringify(ldtk([level('One', [intGrid([0, 0, 0, 1, 1, 1])])]))
    const projection = async () => loadScenario(await download(page)).camera.projection
    await drop(page, 'town.ldtk', map)
    await page.getByText('Open it from above').click()
    await says(page, 'Open it from the side')
    expect(loadScenario(await download(page)).solidAt(1, 0.5, 1.5)).toBe(true)
    await drop(page, 'inn.ldtk', map)
    await says(page, 'Opened inn.ldtk')
    expect(await projection()).toBe('top')
    await page.getByText('Open it from the side').click()
    await says(page, 'Open it from above')
    expect(await projection()).toBe('side')
    await page.getByLabel('Undo').click()
    expect(await projection()).toBe('top')
  }))

test('every map of a large folder can be reached', () =>
  withPlayground(async (page) => {
    const buffer = Buffer.from(JSON.stringify(ldtk([level('One', [intGrid([0, 0, 0, 1, 1, 1])])])))
    const files = [...'abcdefghi'].map((name) => ({ name: `${name}.ldtk`, mimeType: 'application/json', buffer }))
    await page.locator('#files').setInputFiles(files)
    for (const name of ['g.ldtk', 'i.ldtk', 'a.ldtk']) {
      await page.getByText(`Open ${name}`).click()
      await says(page, `Opened ${name}`)
    }
  }))

test('at 900 px and on a phone, the whole status shows and the bar is long enough to scrub', () =>
  withPlayground(async (page) => {
    for (const [width, height] of [
      [900, 600],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height })
      const isCut = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
        scrollWidth > clientWidth || scrollHeight > clientHeight
      expect(await page.locator('#status').evaluate(isCut)).toBe(false)
      expect(await page.locator('body').evaluate(isCut)).toBe(false)
      expect((await page.locator('#scrub').boundingBox()).width).toBeGreaterThan(180)
    }
  }))
