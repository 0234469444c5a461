// @module-tag slow
import { expect, test } from 'vitest'
import { withPage } from '../../tools/pages'
import { colorsOn } from '../support/screen'

const [WIDTH, HEIGHT] = [320, 180]
/** The bars above and below the picture. */
const BARS = 90
/** Rain is slow to draw in software. */
const DRY = 'rain=0&humidity=0.6&cloud=0'
const WAIT = { timeout: 240_000, interval: 200 }

/** Opens a demo with its attachment as the global `wet`. */
function withDemo(name, play, query = '') {
  return withPage(async (page, origin) => {
    const problems = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('console', (message) => /^wetlight:(?!.*software)/.test(message.text()) && problems.push(message.text()))
    await page.setViewportSize({ width: WIDTH, height: HEIGHT + BARS })
    await page.goto(`${origin}demos/${name}/?${query}`)
    await page.evaluate(`import('./main.ts').then(async ({ wet }) => void (window.wet = await wet))`)
    await page.waitForFunction('wet.renderer.stats.draws > 0')
    await play(page)
    expect(problems).toEqual([])
  })
}

/** Switches wetlight off, and waits until a part of the page has changed. */
async function switchOff(page, rectangle) {
  const [before] = await colorsOn(page, rectangle)
  await page.getByLabel('wetlight').uncheck()
  const change = async () => Math.hypot(...(await colorsOn(page, rectangle))[0].map((value, i) => value - before[i]))
  await expect.poll(change, WAIT).toBeGreaterThan(20)
}

/** Walks back a little, and then undoes that: the game's own camera must return with the world. */
async function scrubBack(page) {
  await page.keyboard.press('Space')
  await page.waitForFunction(`location.search.includes('at=')`)
  const [tick, x] = await page.evaluate('[wet.world.tick, wet.world.camera.x]')
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.press('Space')
  await page.waitForFunction(`wet.world.camera.x < ${x - 1}`)
  await page.keyboard.up('ArrowLeft')
  await page.getByLabel('Time').fill(String(tick))
  await page.waitForFunction(`wet.world.tick === ${tick} && document.querySelector('#stage').ariaBusy === 'false'`)
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  expect(await page.evaluate('wet.world.tick')).toBe(tick)
  expect(Math.abs((await page.evaluate('wet.world.camera.x')) - x)).toBeLessThan(0.6)
}

test.each(['pixi', 'phaser', 'three', 'canvas'])('the %s demo can be played, and wetlight switched off', (name) =>
  withDemo(
    name,
    async (page) => {
      const lights = await page.evaluate(`wet.world.query('light').length`)
      const cameraX = await page.evaluate('wet.world.camera.x')
      await page.keyboard.down('ArrowRight')
      await page.waitForFunction(`wet.world.query('light').length < ${lights}`) // a lantern took its light along
      await page.keyboard.up('ArrowRight')
      expect(await page.evaluate('wet.world.camera.x')).toBeGreaterThan(cameraX + 1)
      if (name === 'phaser' || name === 'canvas') await scrubBack(page) // the other two share the second's walker
      await switchOff(page, [0, 105, WIDTH, 100])
    },
    DRY,
  ),
)

test('in the platformer the hero can be steered, what she digs is dug for the weather too, and wetlight can be switched off', () =>
  withDemo(
    'platformer',
    async (page) => {
      await page.evaluate(`import('./main.ts').then(({ scene }) => void (window.hero = scene.hero))`)
      const from = await page.evaluate('hero.x')
      await page.keyboard.down('ArrowLeft')
      await page.waitForFunction(`hero.x < ${from - 16}`)
      await page.keyboard.up('ArrowLeft')
      await page.keyboard.down('ArrowDown')
      await page.waitForFunction(`hero.move === 'idle'`)
      const [x, y] = await page.evaluate('[hero.x, hero.y]')
      expect(await page.evaluate(`wet.floorAt(${x}, ${y}).y`)).toBeCloseTo(y, 0)
      await page.keyboard.press('x')
      await page.waitForFunction(`wet.floorAt(${x}, ${y}).y === ${y + 16}`)
      await switchOff(page, [0, 60, WIDTH, 60])
    },
    `${DRY}&hour=0`,
  ))

test('in the village the hero can be steered, the cottage stays dry in a storm, and winter lays snow', () =>
  withDemo(
    'village',
    async (page) => {
      await page.evaluate(`import('./main.ts').then(async ({ village }) => void (window.game = (await village).game))`)
      const from = await page.evaluate('game.hero.x')
      await page.keyboard.down('ArrowLeft')
      await page.waitForFunction(`game.hero.x < ${from - 8}`)
      await page.keyboard.up('ArrowLeft')
      const press = (name) =>
        page.getByRole('button', { name, exact: true, includeHidden: true }).dispatchEvent('click')
      await press('winter')
      await page.waitForFunction('wet.floorAt(game.hero.x, game.hero.y).snowMm > 1')
      await press('storm')
      const { x, y, width, height } = await page.evaluate('({ ...game.scenery.cottage.getBounds().rectangle })')
      const scroll = await page.evaluate('[game.camera.x, game.camera.y]')
      expect(await page.evaluate(`wet.rainAt(${x + width / 2 - scroll[0]}, ${y + height - 32 - scroll[1]})`)).toBe(0)
      expect(await page.evaluate('wet.rainAt(game.hero.x, game.hero.y)')).toBeGreaterThan(10)
    },
    DRY,
  ))

test('the top-down benchmark reports its figures', () =>
  withPage(async (page, origin) => {
    await page.goto(`${origin}bench/top-down/?frames=1&scale=0.25`)
    await page.getByText('DONE').waitFor()
    expect((await page.locator('pre').textContent()).match(/back to back/g)).toHaveLength(7)
  }))

test('the platformer benchmark reports its figures', () =>
  withPage(async (page, origin) => {
    await page.goto(`${origin}bench/platformer/?frames=1&scale=0.25`)
    await page.getByText('DONE').waitFor()
    expect((await page.locator('pre').textContent()).match(/back to back/g)).toHaveLength(7)
  }))

test('in the overlay demo the pointer lights a lantern, and wetlight can be switched off', () =>
  withDemo('overlay', async (page) => {
    const lantern = page.locator('.lantern').last()
    await lantern.hover()
    expect(await page.locator('output').textContent()).toBe('5')
    const { x, y } = await lantern.boundingBox()
    await switchOff(page, [Math.round(x) - 4, Math.round(y) - 4, 20, 20])
  }))

test('a host demo switches to the painted look, and keeps it in its address', () =>
  withDemo(
    'phaser',
    async (page) => {
      const street = [0, 60, WIDTH, 120]
      const [physical] = await colorsOn(page, street)
      await page.getByLabel('painted look').click()
      await page.waitForURL(/look=painted/)
      await page.evaluate(`import('./main.ts').then(async ({ wet }) => void (window.wet = await wet))`)
      await page.waitForFunction('wet.renderer.stats.draws > 0')
      expect(await page.getByLabel('painted look').isChecked()).toBe(true)
      expect((await colorsOn(page, street))[0]).not.toEqual(physical)
    },
    DRY,
  ))

test('the layers benchmark reports its figures', () =>
  withPage(async (page, origin) => {
    await page.goto(`${origin}bench/layers/?frames=1&rounds=1&width=320&quality=low`)
    await page.getByText('DONE').waitFor(WAIT)
    expect((await page.locator('pre').textContent()).match(/three layers add -?\d+\.\d+ ms/g)).toHaveLength(2)
  }))
