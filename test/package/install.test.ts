// The package as its users get it, and the manual's programs run against that.
// @module-tag slow
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, transform } from 'esbuild'
import { chromium } from 'playwright'
import { build as viteBuild } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { createWorld } from 'wetlight'
import { launchOptions } from '../../tools/chromium'
import { NOT_BUNDLED } from '../../tools/notices'
import { ROOT } from '../../tools/pages'
import { gzippedKb } from '../../tools/sizes'
import { colorsOn } from '../support/screen'
import { codeOf, codesOf, copyCheckout, newProject, run, serve } from './support'

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const entries = Object.keys(manifest.exports).filter((path) => manifest.exports[path].types)
const BUDGET_KB = { core: 175, whole: 290 }
const WAIT = { timeout: 120_000, interval: 200 }
let folder, source, game, browser

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'wetlight-')))
  source = join(folder, 'source')
  game = join(folder, 'game')
  await copyCheckout(source)
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction')
  await run(source, 'npm', 'pack', '--pack-destination', folder)
  await newProject(game, join(folder, `wetlight-${manifest.version}.tgz`))
  browser = await chromium.launch(launchOptions())
})

afterAll(async () => {
  await browser?.close()
  rmSync(folder, { recursive: true })
})

function write(name, text) {
  mkdirSync(dirname(join(game, name)), { recursive: true })
  writeFileSync(join(game, name), text)
  return join(game, name)
}

const runInNode = (project, code) => run(project, process.execPath, '--input-type=module', '--eval', code)

async function open(name, html, headers) {
  if (html) write(name, `<!doctype html><body style="margin: 0">${html}`)
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } })
  page.setDefaultTimeout(WAIT.timeout)
  onTestFinished(() => page.close())
  const [errors, logs] = [[], []]
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => logs.push(message.text()))
  await page.goto(`${await serve(game, headers)}/${name}`)
  return { page, errors, logs }
}

async function bundle(code, options = {}) {
  const stdin = { contents: code, resolveDir: game, loader: 'ts' }
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false, ...options })
  return outputFiles[0].text
}

async function openBundled(name, code, html = '', options = {}) {
  write(`${name}.js`, await bundle(code, options))
  return open(`${name}.html`, `${html}<script type="module" src="${name}.js"></script>`)
}

test('every entry imports in Node, with no DOM and no host engine installed', async () => {
  const names = entries.map((path) => `wetlight${path.slice(1)}`)
  const code = `for (const name of ${JSON.stringify(names)}) console.log(Object.keys(await import(name)).length > 0)`
  expect((await runInNode(game, code)).split('\n')).toEqual(names.map(() => 'true'))
  expect(await run(game, 'npm', 'ls', '--parseable', '--all')).not.toMatch(/node_modules.(pixi|phaser|three)/)
})

test('it installs from a git URL', async () => {
  const project = join(folder, 'from-git')
  await newProject(project, `git+${pathToFileURL(source)}`)
  const code = `console.log((await import('wetlight')).createWorld().hash())`
  expect(await runInNode(project, code)).toBe(createWorld().hash())
})

test('a bundler leaves out what is not used', async () => {
  const only = (name, entry) => bundle(`export { ${name} } from '${entry}'`, { minify: true })
  expect((await only('fallSpeed', 'wetlight/physics')).length).toBeLessThan(2000)
  expect(await only('createRenderer', 'wetlight/render')).toMatch(/gl_Position/)
  expect(await only('createWorld', 'wetlight')).not.toMatch(/gl_Position|regl|tilewidth/)
  expect(await only('loadMap', 'wetlight/maps')).toMatch(/tilewidth/)
  expect(await only('inspect', 'wetlight/inspect')).toMatch(/wetlight-inspector/)
  for (const path of entries.filter((each) => !/inspect|testing/.test(each)))
    expect(await bundle(`export * from 'wetlight${path.slice(1)}'`), path).not.toMatch(/wetlight-inspector|tweakpane/i)
})

test('a small game stays within its budget of download', async () => {
  const dist = join(game, 'node_modules/wetlight/dist')
  expect(await gzippedKb(dist, 'core', 'core/render')).toBeLessThanOrEqual(BUDGET_KB.core)
  expect(await gzippedKb(dist, 'index', 'render')).toBeLessThanOrEqual(BUDGET_KB.whole)
})

describe("the README's example", () => {
  // Node runs all that comes before the renderer. Both say what the world is after a second.
  const example = codeOf('README.md', 'ts')
  const cut = example.search(/^.*createRenderer\(/m)
  const simulation = `${example.slice(0, cut)}world.step(60)\nconsole.log(world.hash('all'))\n`
  const program = simulation + example.slice(cut)
  const CANVAS = '<canvas width="640" height="360"></canvas>'

  async function expectToRun({ page, errors, logs }) {
    // The brick wall under its lamp.
    const redness = async () => (await colorsOn(page, [300, 110, 60, 60])).map(([red, , blue]) => red - blue)[0]
    await expect.poll(async () => errors[0] ?? (await redness()) > 40, WAIT).toBe(true)
    expect(logs).toContain(await runInNode(game, (await transform(simulation, { loader: 'ts' })).code))
  }

  test('runs in Node, and to the same state in a browser when built by esbuild', async () => {
    await expectToRun(await openBundled('readme', program, CANVAS))
  })

  test('runs when built by Vite', async () => {
    write('vite/main.ts', program)
    write('vite/index.html', `<body style="margin: 0">${CANVAS}<script type="module" src="./main.ts"></script>`)
    await viteBuild({ root: join(game, 'vite'), base: './', configFile: false, logLevel: 'error' })
    await expectToRun(await open('vite/dist/index.html'))
  })
})

test("the tutorial's steps make a lit street, whose walk replays", async () => {
  const program = codesOf('docs/tutorial.md', 'ts').join('')
  const { page, errors, logs } = await openBundled('tutorial', program, '<canvas width="640" height="360"></canvas>')
  await expect.poll(async () => errors[0] ?? (await page.title()), WAIT).toBe('Seen')
  await page.keyboard.press('v')
  await expect.poll(() => logs.join('\n'), WAIT).toMatch(/All \d+ checks match/)
  expect(errors).toEqual([])
})

test("the testing guide's tests pass, and fail as it prints once the game has changed", async () => {
  const guide = 'docs/testing.md'
  const runTests = (code, ...flags) => run(game, process.execPath, ...flags, write('street.test.mjs', code))
  write('street.jsonc', codeOf(guide, 'jsonc'))
  const recordAnew = `--env-file=${write('update.env', 'WETLIGHT_UPDATE=1')}` // CI does not let it write otherwise
  expect(await runTests(codeOf(guide, 'js'), recordAnew)).toMatch(/pass 2/)
  expect(await runTests(codeOf(guide, 'js'))).toMatch(/pass 2/)
  const failure = await runTests(codeOf(guide, 'js').replace('500', '400')).catch((error) => error.message)
  for (const line of codeOf(guide, 'text').split('\n')) expect(failure).toContain(line)
})

describe('the script-tag bundle', () => {
  const TAG = '<script src="node_modules/wetlight/dist/wetlight.global.js"></script>'

  test('draws as the manual says, and opens with the licence of each dependency', async () => {
    const { page, errors } = await open('tag.html', codeOf('docs/installing.md', 'html'))
    const [bulb, sky] = await colorsOn(page, [319, 143, 2, 2], [0, 0, 100, 50])
    expect(errors).toEqual([])
    expect(bulb[0]).toBeGreaterThan(sky[0] + 50)
    expect(sky[2]).toBeLessThan(250) // not the blank page

    const [notices] = readFileSync(join(game, 'node_modules/wetlight/dist/wetlight.global.js'), 'utf8').split('*/')
    for (const [name, version] of Object.entries(manifest.dependencies)) {
      if (NOT_BUNDLED.includes(name)) continue
      expect(notices.split(`\n${name} ${version} (`)[1]?.split('\n---\n')[0]).toMatch(/hereby granted|Mozilla Public/)
    }
  })

  test("says what to change under a policy without 'unsafe-eval', where the world still steps", async () => {
    const code =
      'wetlight.createWorld().step(); wetlight.canvas.overlay(document.body, { pixelsPerMeter: 9, groundY: 0 })'
    const policy = { 'content-security-policy': "script-src 'self' 'unsafe-inline'" }
    const { page, errors } = await open('strict.html', `${TAG}<script>${code}</script>`, policy)
    expect(errors).toEqual([expect.stringContaining("Add 'unsafe-eval' to its script-src")])
    expect(await page.locator('canvas').count()).toBe(0)
  })

  test('reports an image from another origin once, by name, and draws the rest', async () => {
    const { page, errors, logs } = await open('tainted.html', `<canvas width="640" height="360"></canvas>${TAG}`)
    write('white.png', await page.screenshot())
    await page.evaluate(
      async (src) => {
        const foreign = Object.assign(new Image(), { src })
        await foreign.decode()
        const own = new OffscreenCanvas(1, 1)
        Object.assign(own.getContext('2d'), { fillStyle: '#c00' }).fillRect(0, 0, 1, 1)
        const wet = window.wetlight.canvas.attach(document.querySelector('canvas'), {
          pixelsPerMeter: 40,
          groundY: 220,
        })
        wet.layer(foreign, { name: 'poster' })
        wet.layer(own, { unlit: true })
        wet.draw()
        wet.draw()
      },
      `${await serve(game)}/white.png`,
    )
    const [[red, green]] = await colorsOn(page, [0, 0, 50, 50])
    expect(red - green).toBeGreaterThan(120)
    expect(logs.filter((line) => line.includes('poster'))).toEqual([expect.stringContaining('another origin')])
    expect(errors).toEqual([])
  })
})

describe('with the host engines', () => {
  beforeAll(() => {
    mkdirSync(join(game, 'node_modules/@types'), { recursive: true })
    const links = ['pixi.js', 'phaser', 'three', '@types/three']
    for (const name of links)
      symlinkSync(join(ROOT, 'node_modules', name), join(game, 'node_modules', name), 'junction')
    return () => links.forEach((name) => rmSync(join(game, 'node_modules', name)))
  })

  test('the types of every entry resolve, and catch a mistake', async () => {
    const imports = entries.map((path, i) => `export * as entry${i} from 'wetlight${path.slice(1)}'`)
    const use = `import { Application } from 'pixi.js'
      import { attach } from 'wetlight/pixi'
      const wet = attach(new Application(), { pixelsPerMeter: 40, groundY: 220 })
      wet.light({ lumens: 800 })
      // @ts-expect-error
      wet.light({ lumen: 800 })`
    write('types.ts', [...imports, use].join('\n'))
    const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022 types.ts'.split(' ')
    expect(await run(game, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags)).toBe('')
  })

  test.each([
    ['pixi', 'pixi.js', 0],
    ['pixi', 'pixi.js-8.8', 0],
    ['pixi', 'pixi.js-7.2', 1],
    ['phaser', 'phaser', 0],
    ['phaser', 'phaser-4.0', 0],
    ['phaser', 'phaser-3.60', 0],
    ['three', 'three', 0],
    ['three', 'three-165', 0],
    ['canvas', 'canvas', 0],
  ])('the %s guide lights and mirrors its hero, on %s', async (host, installed, sample) => {
    const versions = { alias: { [installed.replace(/-.*/, '')]: installed }, absWorkingDir: ROOT }
    const { page, errors } = await openBundled(host, codeOf(`docs/hosts/${host}.md`, 'js', sample), '', versions)
    const redness = ([red, green]) => red - green
    async function facts() {
      const places = {
        ui: [20, 18, 99, 8],
        hero: [312, 200, 16, 40],
        under: [312, 265, 16, 40],
        beside: [270, 265, 16, 40],
      }
      const [ui, hero, under, beside] = await colorsOn(page, ...Object.values(places))
      return { errors, ui, isLit: redness(hero) > 80, isMirrored: redness(under) > redness(beside) + 15 }
    }
    await expect.poll(facts, WAIT).toEqual({ errors: [], ui: [0x33, 0xcc, 0x66], isLit: true, isMirrored: true })
  })

  test.each([
    ['platformer', 'phaser'],
    ['platformer', 'phaser-3.60'],
    ['hosts/kaplay', 'kaplay'],
  ])('the %s guide has rain in the open and none under its ledge, on %s', async (guide, installed) => {
    const versions = { alias: { [installed.replace(/-.*/, '')]: installed }, absWorkingDir: ROOT }
    const { page, errors } = await openBundled('side', codeOf(`docs/${guide}.md`, 'js'), '', versions)
    // The sky is of one colour, so only rain makes one column of it differ from the next.
    const columns = (left, top) => Array.from({ length: 24 }, (_, i) => [left + i, top, 1, 12])
    const hasRain = (colors) => colors.some(([red], i) => i > 0 && Math.abs(red - colors[i - 1][0]) > 4)
    const seen = { hasHero: false, isOpenRainy: false, isCoverRainy: false }
    async function facts() {
      const [hero, ...sky] = await colorsOn(page, [202, 140, 12, 12], ...columns(104, 30), ...columns(104, 112))
      seen.hasHero = hero[0] > hero[1] + 80
      seen.isOpenRainy ||= hasRain(sky.slice(0, 24))
      seen.isCoverRainy ||= hasRain(sky.slice(24))
      return { errors, ...seen }
    }
    await expect.poll(facts, WAIT).toEqual({ errors: [], hasHero: true, isOpenRainy: true, isCoverRainy: false })
    for (let i = 0; i < 8; i++) expect((await facts()).isCoverRainy).toBe(false)
  })

  test('the top-down guide has a lamp that lights the grass beside it, and not that behind the house', async () => {
    const { page, errors } = await openBundled('top', codeOf('docs/top-down.md', 'js'))
    async function facts() {
      const [beside, behind] = await colorsOn(page, [80, 90, 24, 20], [264, 90, 24, 20])
      return { errors, isLit: beside[0] > behind[0] + 30, isBehindBlue: behind[2] >= behind[0] }
    }
    await expect.poll(facts, WAIT).toEqual({ errors: [], isLit: true, isBehindBlue: true })
  })

  test('the cave guide has daylight in its pit, a dim passage and a warm chamber', async () => {
    const { page, errors } = await openBundled('cave', codeOf('docs/cave.md', 'js'))
    async function facts() {
      const [pit, passage, chamber] = await colorsOn(page, [60, 44, 30, 16], [260, 136, 30, 16], [380, 100, 20, 30])
      const isWarm = chamber[0] > chamber[2] + 50 && chamber[0] > passage[0] + 50
      return { errors, isPitLit: pit[1] > 100, isPassageDim: passage[1] < pit[1] / 2, isWarm }
    }
    await expect.poll(facts, WAIT).toEqual({ errors: [], isPitLit: true, isPassageDim: true, isWarm: true })
  })

  test("the overlay guide's lamp follows the pointer over a page that still shows", async () => {
    const { page, errors } = await openBundled('overlay', codeOf('docs/hosts/overlay.md', 'js'))
    await page.mouse.move(100, 80)
    async function facts() {
      const [lamp, [red, , blue]] = await colorsOn(page, [99, 79, 2, 2], [560, 280, 60, 60])
      return { errors, isLampThere: lamp[0] > 200, isPageBlue: blue > red + 25 }
    }
    await expect.poll(facts, WAIT).toEqual({ errors: [], isLampThere: true, isPageBlue: true })
  })
})
