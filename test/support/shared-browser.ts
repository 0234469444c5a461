import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { PATIENCE_MS, withPage } from '../../tools/pages'

/**
 * One server and one browser for all of a file's tests, since starting those takes longer than most of them.
 * Returns what gives a test a visitor of its own, who must meet no error and fetch nothing from elsewhere.
 */
export function shareBrowser() {
  let browser, origin, release, served

  beforeAll(async () => {
    await new Promise((ready, fail) => {
      served = withPage((page, address) => {
        browser = page.context().browser()
        origin = address
        ready()
        return new Promise((done) => (release = done))
      }).catch(fail)
    })
  })

  afterAll(async () => {
    release?.()
    await served
  })

  return async (options) => {
    // With reduced motion, pages open paused, which also spares the drawing.
    const context = await browser.newContext({ ...options, baseURL: `${origin}demos/`, reducedMotion: 'reduce' })
    const trouble = []
    context.setDefaultTimeout(PATIENCE_MS)
    context.on('weberror', (error) => trouble.push(error.error()))
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(origin)) trouble.push(request.url())
    })
    onTestFinished(async () => {
      await context.close()
      expect(trouble).toEqual([])
    })
    return context
  }
}
