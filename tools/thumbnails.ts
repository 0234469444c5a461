// Rewrites the gallery's pictures from real frames: those of the demos that are named, or of all.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright'
import { COMPARED, ENTRIES, type Entry } from '../demos/gallery/catalog'
import { CHAPTERS } from '../demos/showpiece/chapters'
import { ROOT, withPage } from './pages'

const FOLDER = join(ROOT, 'demos/gallery/thumbnails')

/** A frame is drawn `times` as large and scaled down, which smooths it. */
const CARD = { width: 640, height: 360, times: 2, mostBytes: 40_000 }
const CHAPTER = { width: 320, height: 180, times: 2, mostBytes: 12_000 }
const POSTER = { width: 2100, height: 900, times: 1, mostBytes: 140_000 }
/** The art's own pixels, which the page enlarges, so it is kept without loss. */
const PIXELS = { width: 480, height: 270, times: 1, mostBytes: 200_000 }

type Format = typeof CARD

/** Runs in the page. Returns the best WebP that fits, in base64. */
async function shrink([png, { width, height, mostBytes }, best]: readonly [string, Format, number]): Promise<string> {
  const size = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const
  const image = await createImageBitmap(await (await fetch(png)).blob(), size)
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d')?.drawImage(image, 0, 0)
  for (let quality = best; quality > 0; quality -= 0.04) {
    const [, base64] = canvas.toDataURL('image/webp', quality).split(',')
    if (base64.length * 0.75 <= mostBytes) return base64
  }
  throw new Error(`The picture does not fit in ${mostBytes} bytes.`)
}

async function save(page: Page, name: string, png: string, format: Format): Promise<void> {
  const bestQuality = format === PIXELS ? 1 : 0.88
  const bytes = Buffer.from(await page.evaluate(shrink, [png, format, bestQuality] as const), 'base64')
  writeFileSync(join(FOLDER, `${name}.webp`), bytes)
  console.log(`${name}.webp, ${Math.round(bytes.length / 1000)} kB`)
}

async function saveStills(page: Page, address: string, { name, at = 0 }: Entry): Promise<void> {
  const stills = [{ name, at, format: CARD }]
  if (name === 'showpiece') {
    stills.push({ name: 'poster', at: 0, format: POSTER })
    stills.push(...CHAPTERS.map(({ best }, i) => ({ name: `chapter-${i}`, at: best, format: CHAPTER })))
  }
  await page.goto(`${address}?still`)
  await page.waitForFunction(() => 'takeStill' in window)
  for (const { name, at, format } of stills.sort((a, b) => a.at - b.at)) {
    const args = [at, format.width * format.times, format.height * format.times] as const
    await save(page, name, await page.evaluate((args) => window.takeStill?.(...args) ?? '', args), format)
  }
}

async function saveComparison(page: Page, address: string, { at = 0 }: Entry): Promise<void> {
  for (const [name, query] of Object.entries(COMPARED)) {
    await page.goto(`${address}?still&${query}`)
    await page.waitForFunction(() => 'takeStill' in window)
    const args = [at, PIXELS.width, PIXELS.height] as const
    await save(page, `compare-${name}`, await page.evaluate((args) => window.takeStill?.(...args) ?? '', args), PIXELS)
  }
}

async function saveScreenshot(page: Page, address: string, { name }: Entry): Promise<void> {
  await page.goto(address)
  await page.waitForFunction(() => Number(document.querySelector<HTMLInputElement>('#scrub')?.value) > 120)
  await page.click('#play')
  await save(page, name, `data:image/png;base64,${(await page.screenshot()).toString('base64')}`, CARD)
}

const names = process.argv.slice(2)
const unknown = names.find((name) => !ENTRIES.some((entry) => entry.name === name))
if (unknown) {
  console.error(`There is no demo "${unknown}". Name any of: ${ENTRIES.map(({ name }) => name).join(', ')}.`)
  process.exit(1)
}

await withPage(async (page, origin) => {
  page.on('pageerror', (error) => console.error(error.message))
  for (const entry of ENTRIES.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const address = `${origin}demos/${entry.name}/`
    await (entry.at === undefined ? saveScreenshot : saveStills)(page, address, entry)
    if (entry.name === 'platformer') await saveComparison(page, address, entry)
  }
})
