// @module-tag slow
import { expect, test } from 'vitest'
import { colorsOn } from '../support/screen'
import { shareBrowser } from '../support/shared-browser'

const WAIT = { timeout: 120_000, interval: 200 }

const visit = shareBrowser()

/** A demo's world is the global `world`. */
async function withDemos(use) {
  const page = await (await visit({ viewport: { width: 640, height: 300 } })).newPage()
  async function open(address) {
    await page.goto('about:blank')
    await page.goto(address)
    await page.evaluate(`import('./main.ts').then(({ world }) => void (window.world = world))`)
    await page.locator('#show-knobs').waitFor()
    await page.keyboard.press('k')
  }
  await use(page, open)
}

const reaches = (page, tick) =>
  page.waitForFunction(`world.tick === ${tick} && document.querySelector('#stage').ariaBusy === 'false'`)

async function scrub(page, tick) {
  await page.getByLabel('Time').fill(String(tick))
  await reaches(page, tick)
}

async function expectLinkToHold(page, open, tick) {
  await reaches(page, tick)
  await page.waitForURL((url) => url.searchParams.get('at') === (tick / 60).toFixed(2))
  const hash = await page.evaluate('world.hash()')
  await open(page.url())
  await reaches(page, tick)
  expect(await page.evaluate('world.hash()')).toBe(hash)
}

test('a paused night that is turned to noon shows the street, and not a white picture', () =>
  withDemos(async (page, open) => {
    await open('rainy-night/?at=8')
    await reaches(page, 480)
    const brightness = async () => Math.min(...(await colorsOn(page, [0, 60, 300, 180]))[0])
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
    const night = await brightness()
    await page.getByLabel('hour').fill('12')
    await expect.poll(brightness, WAIT).toBeGreaterThan(night + 10)
    expect(await brightness()).toBeLessThan(180)
    await scrub(page, 485)
    await scrub(page, 482)
    expect(await brightness(), 'and so does a scrub').toBeLessThan(180)
  }))

test('a link opens on the same hash after a knob was turned on the way, and at any second', () =>
  withDemos(async (page, open) => {
    await open('after-the-rain/?at=30')
    await reaches(page, 1800)
    await page.getByLabel('rain, mm/h').fill('30')
    await scrub(page, 1860)
    await expectLinkToHold(page, open, 1860)
    expect(await page.evaluate('world.weather.rainMmPerHour')).toBe(30)

    await open('shadows/?cloud=0.5&at=133')
    await reaches(page, 133 * 60)
    await page.keyboard.press('.')
    await expectLinkToHold(page, open, 133 * 60 + 1)
  }))

test('a knob holds against the timeline until it is given back', () =>
  withDemos(async (page, open) => {
    await open('winter/?at=4')
    await reaches(page, 240)
    await page.getByLabel('wind').fill('-9')
    await scrub(page, 480) // from 5 s on, the timeline turns the wind
    expect(await page.evaluate('world.weather.windX')).toBe(-9)
    await page.getByRole('button', { name: 'Give it back' }).click()
    await scrub(page, 34 * 60)
    expect(await page.evaluate('world.weather.windX')).toBeGreaterThan(-8)
  }))

test('a drag in the past is kept, by the next step and by the link', () =>
  withDemos(async (page, open) => {
    await open('shadows/?at=1')
    await reaches(page, 60)
    await page.keyboard.press(',')
    await reaches(page, 59)
    const [{ x, y, z }, camera] = await page.evaluate(`[world.get('bulb').position, { ...world.camera }]`)
    const box = await page.locator('canvas').boundingBox()
    const [spread, scale] = [1 - z / camera.distance, box.height / camera.height]
    const up = camera.eyeHeight + (y - camera.eyeHeight) / spread - camera.y
    const from = [box.x + box.width / 2 + ((x - camera.x) / spread) * scale, box.y + box.height / 2 - up * scale]
    await page.mouse.move(...from)
    await page.mouse.down()
    await page.mouse.move(from[0] + (2 / spread) * scale, from[1], { steps: 3 })
    await page.mouse.up()
    for (const [key, tick] of [
      ['.', 60],
      [',', 59],
      ['.', 60],
      ['.', 61],
    ]) {
      await page.keyboard.press(key)
      await reaches(page, tick)
      expect(await page.evaluate(`world.get('bulb').position.x`)).toBeCloseTo(x + 2, 0)
    }
    await expectLinkToHold(page, open, 61)
  }))

test("Space plays after a click on a host demo's switch, and on a small screen no caption covers the picture", () =>
  withDemos(async (page, open) => {
    await open('canvas/?rain=0')
    await page
      .locator('#switches label')
      .first()
      .click({ position: { x: 60, y: 15 } })
    await page.keyboard.press('Space')
    expect(await page.getByLabel('wetlight').isChecked()).toBe(false)
    expect(await page.getAttribute('#play', 'aria-label')).toBe('Pause')
    await page.keyboard.press('Space')

    for (const [width, height] of [
      [900, 600],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height })
      const [stage, caption, bar] = await Promise.all(
        ['#stage', '#caption', '#scrub'].map((id) => page.locator(id).boundingBox()),
      )
      expect(caption.y).toBeGreaterThanOrEqual(stage.y + stage.height)
      expect(bar.width).toBeGreaterThan(280)
    }
  }))
