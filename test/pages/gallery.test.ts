import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { build, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { loadScenario, toScenario } from 'wetlight'
import { ENTRIES } from '../../demos/gallery/catalog'
import { scenarioText } from '../../demos/shell/hand-over'
import { launchOptions } from '../../tools/chromium'
import { PATIENCE_MS, ROOT } from '../../tools/pages'
import { DEMOS, featuresOf } from '../support/pins'
import { download } from '../support/playground'

const inDemos = (...path) => join(ROOT, 'demos', ...path)
const foldersWith = (file) => readdirSync(inDemos()).filter((name) => existsSync(inDemos(name, file)))

test('every demo is in the gallery, with a small thumbnail', () => {
  expect(ENTRIES.map(({ name }) => name).sort()).toEqual(foldersWith('index.html').sort())
  for (const { name } of ENTRIES) {
    const { size } = statSync(inDemos('gallery/thumbnails', `${name}.webp`))
    expect(size > 4000 && size < 50_000, `${name} has ${size} bytes`).toBe(true) // a blank one is under 1 kB
  }
})

test('every scene has art for the playground, and a text that it can load', () => {
  expect(foldersWith('art.ts')).toEqual(foldersWith('scenario.ts'))
  for (const [name, demo] of Object.entries(DEMOS)) {
    const features = featuresOf(name)
    const world = loadScenario(demo, { features })
    world.step(10)
    expect(loadScenario(scenarioText(toScenario(world)), { features }).stats.entities, name).toBe(world.stats.entities)
  }
})

describe('the static site, under a sub-path', { tags: 'slow' }, () => {
  let outDir, server, browser, home

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'wetlight-'))
    const config = { configFile: join(ROOT, 'vite.config.ts'), logLevel: 'error', build: { outDir, emptyOutDir: true } }
    await build(config)
    server = await preview({ ...config, base: '/some/where/', preview: { host: '127.0.0.1', port: 0 } })
    home = server.resolvedUrls.local[0]
    browser = await chromium.launch(launchOptions())
  })

  afterAll(async () => {
    await browser?.close()
    await server?.close()
    rmSync(outDir, { recursive: true })
  })

  /** With reduced motion, pages open paused, which also spares the drawing. */
  async function visit(device, use) {
    const page = await browser.newPage({ ...device, reducedMotion: 'reduce' })
    const trouble = []
    page.on('pageerror', (error) => trouble.push(error.message))
    page.on('response', (response) => response.status() >= 400 && trouble.push(response.url()))
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(home) && trouble.push(request.url()),
    )
    page.setDefaultTimeout(PATIENCE_MS)
    await use(page)
    await page.close()
    expect(trouble).toEqual([])
  }

  const shows = (page, seconds) => page.locator('#time').getByText(`${seconds} s`, { exact: true }).waitFor()

  /** Runs in the page: the controls in sight that are too small for a finger, off the screen or over another. */
  function misfits() {
    const controls = [...document.querySelectorAll('header :is(a, button), footer :is(button, input), #pad button')]
    const boxes = controls
      .filter((each) => each.checkVisibility())
      .map((each) => [each.ariaLabel, each.getBoundingClientRect()])
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
    const isUnfit = (box) => Math.min(box.width, box.height) < 44 || box.right > innerWidth || box.bottom > innerHeight
    return boxes.filter(([, box]) => isUnfit(box) || boxes.some(([, other]) => meet(box, other))).map(([name]) => name)
  }

  test('on a phone, a finger opens a demo, walks, turns a knob and takes the scene to the playground', () =>
    visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }, async (page) => {
      await page.goto(home)
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390)
      expect(await page.locator('canvas').isHidden(), 'the poster stays').toBe(true)
      await page.getByRole('link', { name: 'A rainy night' }).tap()
      await page.getByLabel('rain, mm/h').fill('0')
      expect(await page.evaluate(misfits)).toEqual([])

      const { x, y } = await page.getByLabel('Left', { exact: true }).boundingBox()
      await page.getByLabel('One tick on').tap()
      await shows(page, '0.02')
      const screen = await page.context().newCDPSession(page)
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] })
      await page.getByLabel('Time').fill('600') // left alone, the walker would go right
      await shows(page, '10.00')
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })

      await page.getByLabel('Open in the playground').tap()
      await page.locator('#hash:not(:empty)').waitFor({ state: 'attached' })
      const world = loadScenario(await download(page))
      expect(world.weather.rainMmPerHour).toBe(0)
      expect(world.get('walker').position.x).toBeLessThan(-3)
      expect(await page.locator('#faults li').count()).toBe(0)
    }))

  test('by keyboard, a link opens as it was set, steps and scrubs, shows its source and leads back', () =>
    visit({ viewport: { width: 480, height: 270 } }, async (page) => {
      await page.goto(`${home}demos/torches/?wind=-4&at=6`)
      await shows(page, '6.00')
      for (const [key, seconds] of Object.entries({ '[': '1.00', ',': '0.98', ']': '5.98', '.': '6.00' })) {
        await page.keyboard.press(key)
        await shows(page, seconds)
      }
      await page.keyboard.press('k')
      expect(await page.getByLabel('wind').inputValue()).toBe('-4')
      await page.getByLabel('heat').press('End')
      await page.waitForURL(/\?wind=-4&at=6.00#did=6.00:wind:-4,6.00:heat:2$/)

      expect(
        await page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => /source/.test(name))`),
      ).toBe(false)
      await page.keyboard.press('s')
      await page.locator('#code .keyword').first().waitFor()
      expect(await page.locator('#code').textContent()).toBe(readFileSync(inDemos('torches/main.ts'), 'utf8'))
      await page.keyboard.press('g')
      await page.waitForURL(home)
    }))

  test('the showpiece plays over its poster when asked to', () =>
    visit({ viewport: { width: 240, height: 240 } }, async (page) => {
      await page.goto(home)
      await page.getByRole('button', { name: 'Play' }).press('Enter')
      await page.locator('#caption', { hasText: 'Sunset' }).waitFor()
      expect(await page.locator('canvas').isVisible()).toBe(true)
    }))
})
