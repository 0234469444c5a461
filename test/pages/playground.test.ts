// @module-tag slow
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createPlayer, loadScenario, verifyReplay } from 'wetlight'
import { withPage } from '../../tools/pages'
import { DEMOS, FIXTURES } from '../support/pins'

const EXAMPLE = DEMOS['demos/playground/scenario.jsonc']

function withPlayground(use) {
  return withPage(async (page, origin) => {
    const trouble = []
    page.on('pageerror', (error) => trouble.push(error))
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(origin) && trouble.push(request.url()),
    )
    await page.setViewportSize({ width: 820, height: 300 })
    await page.emulateMedia({ reducedMotion: 'reduce' }) // it then opens paused
    await page.goto(`${origin}demos/playground/`)
    await use(page)
    expect(trouble).toEqual([])
  })
}

/** Waits until the page shows the state that Node reaches at that tick. */
function shows(page, world, tick) {
  world.step(tick - world.tick)
  return page.locator('#hash', { hasText: world.hash() }).waitFor()
}

function drop(page, name, content, type = '') {
  const dispatch = ([name, bytes, type]) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  }
  return page.evaluate(dispatch, [name, [...Buffer.from(content)], type])
}

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(button).click()])
  return readFileSync(await download.path(), 'utf8')
}

test('it steps, scrubs both ways, follows an edit at the same tick, plays, and gives its files', () =>
  withPlayground(async (page) => {
    await shows(page, loadScenario(EXAMPLE), 0)
    for (const tick of [300, 130]) {
      await page.locator('#scrub').fill(String(tick))
      await shows(page, loadScenario(EXAMPLE), tick)
    }
    for (const [button, tick] of [
      ['#step', 131],
      ['#back', 130],
    ]) {
      await page.click(button)
      await shows(page, loadScenario(EXAMPLE), tick)
    }
    expect(await page.locator('#faults li').count()).toBe(0)

    const edited = EXAMPLE.replace('"downpour"', '"clear"')
    await page.locator('textarea').fill(edited)
    await shows(page, loadScenario(edited), 130)
    expect(await save(page, 'Download scenario')).toBe(edited)
    const replay = await save(page, 'Download replay')
    expect([verifyReplay(replay).ok, createPlayer(replay).endTick]).toEqual([true, 30 * 60])

    await page.getByLabel('Play', { exact: true }).click()
    await page.waitForFunction(`document.querySelector('#scrub').valueAsNumber > 140`)
    await page.reload()
    await shows(page, loadScenario(edited), 0)
  }))

test('faults are shown in place, as text, and the last sound world stays', () =>
  withPlayground(async (page) => {
    const markup = '<img src=x onerror=window.ran=1>'
    await page.locator('textarea').fill(`{ "version": 1,\n  "${markup}": 1,\n  "pace": 1,5 } // ${markup}`)
    await page.locator('.mend').waitFor()
    expect(await page.locator('.faulty .wrong').allTextContents()).toEqual([`"${markup}"`, '1'])
    expect(await page.locator('#faults code').allTextContents()).toEqual([`2:3 ${markup}`, '3:11 pace'])
    expect(await page.evaluate('[window.ran, document.images.length]')).toEqual([undefined, 0])
    await shows(page, loadScenario(EXAMPLE), 0)
    await drop(page, 'new.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>', 'image/svg+xml')
    await page.locator('#status', { hasText: 'Added new.svg' }).waitFor()
    expect(await page.locator('#faults li').count(), 'a dropped image mends nothing').toBe(2)
    await page.locator('#faults button').last().click()
    await page.keyboard.press('Delete')
    await page.keyboard.press('Delete')
    await page.waitForFunction(`document.querySelectorAll('#faults li').length === 1`)
  }))

test('it takes a dropped scenario, image, snapshot or replay, and a damaged file changes nothing', () =>
  withPlayground(async (page) => {
    const text = '{ "version": 1, "seed": "雨", "images": { "a": "art/new.svg" } }'
    await drop(page, 'a.json', Buffer.from(`\ufeff${text}`, 'utf16le'))
    await shows(page, loadScenario(text), 0)
    await page.locator('#faults', { hasText: 'art/new.svg' }).waitFor()
    await drop(page, 'new.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>', 'image/svg+xml')
    await page.locator('#faults li').waitFor({ state: 'detached' })

    await drop(page, 'cut.bin', FIXTURES.snapshot.subarray(0, 800))
    await page.locator('#faults', { hasText: 'damaged' }).waitFor()
    expect(await page.locator('textarea').inputValue()).toBe(text)
    await page.locator('textarea').press('ControlOrMeta+z')
    await shows(page, loadScenario(EXAMPLE), 0)

    await drop(page, 'a.bin', FIXTURES.snapshot)
    await shows(page, createPlayer(FIXTURES.replay).world, 60)
    await drop(page, 'a.replay', FIXTURES.replay)
    await page.locator('#status', { hasText: 'replay a.replay' }).waitFor()
    await page.locator('#scrub').fill('180')
    await shows(page, createPlayer(FIXTURES.replay).world, 180)
  }))
