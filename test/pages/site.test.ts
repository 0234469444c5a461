// The site as `npm run build:pages` makes it, served under a sub-path.
// @module-tag slow
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchOptions } from '../../tools/chromium'
import { PATIENCE_MS, ROOT, withPage } from '../../tools/pages'
import { copyCheckout, run } from '../package/support'

const BASE = '/some/where/'
let folder, site, server, browser, home

// In a copy, since packing rebuilds `dist`.
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'wetlight-'))
  site = join(folder, 'pages')
  await copyCheckout(folder)
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')
  await run(folder, 'npm', 'run', 'build:pages', '--', '--base', BASE)
  const address = { host: '127.0.0.1', port: 0 }
  server = await preview({
    configFile: false,
    root: folder,
    base: BASE,
    appType: 'mpa',
    build: { outDir: site },
    preview: address,
  })
  home = server.resolvedUrls.local[0]
  browser = await chromium.launch(launchOptions())
}, 900_000)

afterAll(async () => {
  await browser?.close()
  await server?.close()
  rmSync(folder, { recursive: true })
})

function isDead({ origin, pathname, hash }) {
  const file = join(site, pathname.slice(BASE.length), pathname.endsWith('/') ? 'index.html' : '')
  if (origin + BASE !== home || !pathname.startsWith(BASE) || !existsSync(file)) return true
  return hash.length > 1 && !readFileSync(file, 'utf8').includes(`id="${decodeURIComponent(hash.slice(1))}"`)
}

test('no page has a dead link, a missing picture or anything from another site', () => {
  const pages = readdirSync(site, { recursive: true }).filter((file) => file.endsWith('.html'))
  const links = pages.flatMap((page) => {
    const found = readFileSync(join(site, page), 'utf8').matchAll(/<\w[^<>]* (?:href|src)="(?!data:)([^"]*)"/g)
    return Array.from(found, ([, link]) => ({ page, link }))
  })
  expect(pages).toEqual(
    expect.arrayContaining(['manual/api/wetlight.html', 'demos/cave/index.html', 'bench/street/index.html']),
  )
  expect(links.length).toBeGreaterThan(pages.length)
  expect(links.filter(({ page, link }) => isDead(new URL(link, home + page)))).toEqual([])
})

test('a newcomer moves the slider, gets the package, and finds a function by searching the manual', async () => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' })
  page.setDefaultTimeout(PATIENCE_MS)
  await page.goto(home)
  const { width } = await page.locator('#frames').boundingBox()
  await page.locator('#frames').click({ position: { x: width * 0.75, y: 50 } })
  expect(await page.locator('#after').evaluate((image) => getComputedStyle(image).clipPath)).toContain('75%')

  const tarball = (await page.locator('#install').textContent()).replace('npm install ', '')
  expect(await run(folder, 'npm', 'pack', '--dry-run', '--json', tarball)).toContain('dist/phaser.js')

  await page.getByRole('link', { name: 'Add rain to a platformer' }).click()
  await page.waitForLoadState('networkidle')
  await page.getByRole('button', { name: 'Search' }).click()
  await page.getByRole('searchbox').fill('matchReplay')
  await page.locator('.result', { hasText: 'matchReplay()' }).click()
  await page.waitForURL(`${home}manual/api/wetlight/testing.html#matchreplay`)
  await page.getByRole('link', { name: 'Gallery', exact: true }).click()
  await page.getByRole('link', { name: 'A rainy night' }).waitFor()
})

test('the dev server has the manual at the same address', () =>
  withPage(async (page, origin) => {
    await page.goto(`${origin}manual/cave.html`)
    expect(await page.locator('h1').textContent()).toContain('Light a cave')
  }))
