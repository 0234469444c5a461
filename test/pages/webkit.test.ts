// Drawing in Safari's engine. Its pinned hashes are in engines.test.ts.
// @module-tag slow
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { visitPage } from '../../src/node/visit'
import { withDisplay } from '../../tools/display'
import { ROOT } from '../../tools/pages'
import { webkitCommand } from '../../tools/webkit'
import { TOLERANCE } from '../browser/goldens/compare'
import { SCENES } from '../browser/goldens/scenes'
import { bundleOf } from '../support/bundle'

const NAMES = Object.keys(SCENES)
const SHOTS = join(ROOT, 'shots/goldens/webkit')

async function inWebkit(main, receive) {
  const script = `${await bundleOf('drawings')}\nconst main = ${main}`
  return withDisplay(webkitCommand, (command) => visitPage({ command, script, receive }))
}

describe.runIf(process.platform === 'linux')('WebKit', () => {
  describe('draws as Chromium does', () => {
    const seen = {}
    beforeAll(async () => {
      const main = `async () => {
        const draw = drawings.goldenStage()
        for (const name of ${JSON.stringify(NAMES)}) await report(name, JSON.stringify(await draw(name)))
      }`
      await inWebkit(main, (name, body) => (seen[name] = JSON.parse(body)))
      mkdirSync(SHOTS, { recursive: true })
    }, 900_000)

    test.each(NAMES)('%s', (name) => {
      const { url, glError, own, other } = seen[name]
      writeFileSync(join(SHOTS, `${name}.png`), url.split(',')[1], 'base64')
      const hint = `compare shots/goldens/webkit/${name}.png`
      expect(glError).toBe(0)
      expect(own.pixels, hint).toBeLessThanOrEqual(TOLERANCE.pixels)
      expect(own.mean, hint).toBeLessThan(TOLERANCE.mean)
      expect(other.mean, 'the comparison can tell scenes apart here').toBeGreaterThan(TOLERANCE.mean)
    })
  })

  // Its OffscreenCanvas has no WebGL, like Safari's before 17.
  test('lights and mirrors a Canvas 2D game', async () => {
    const { lit, dark } = await inWebkit('async () => drawings.canvasGame()')
    const redness = ([red, green]) => red - green
    expect(redness(lit.hero)).toBeGreaterThan(80)
    expect(redness(lit.under)).toBeGreaterThan(redness(lit.beside) + 15)
    expect(lit.wall[1]).toBeGreaterThan(dark.wall[1] + 50)
  })
})
