// Works the playground as a visitor does.
import { readFileSync } from 'node:fs'

export async function download(page, button = 'Download scenario') {
  await page.getByLabel('File', { exact: true }).click()
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(button).click()])
  return readFileSync(await file.path(), 'utf8')
}

export async function write(page, text) {
  await page.getByRole('textbox', { name: 'The scenario' }).focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(text)
}

export function drop(page, name, content, type = '') {
  const dispatch = ([name, bytes, type]) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  }
  return page.evaluate(dispatch, [name, [...Buffer.from(content)], type])
}

/** Waits until the page shows the state that Node reaches at that tick. */
export function shows(page, world, tick = 0) {
  world.step(tick - world.tick)
  return page.locator('#hash', { hasText: world.hash() }).waitFor({ state: 'attached' })
}

export const says = (page, hasText) => page.locator('#status', { hasText }).waitFor()
export const listsFault = (page, hasText) => page.locator('#faults li', { hasText }).first().waitFor()
export const listsNoFault = (page) => page.locator('#faults:empty').waitFor({ state: 'attached' })
