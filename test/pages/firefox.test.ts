// @module-tag slow
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { visitPage } from '../../src/node/visit'
import { withDisplay } from '../../tools/display'
import { firefoxCommand } from '../../tools/firefox'
import { ROOT } from '../../tools/pages'
import viteConfig from '../../vite.config'
import { listen, visit } from '../support/tour'

const pageOf = (name) => join(ROOT, 'demos', name, 'index.html')
const DEMOS = readdirSync(join(ROOT, 'demos')).filter((name) => existsSync(pageOf(name)))

/** Built, since hundreds of separate modules would take longer to load than a demo takes to draw. */
async function builtDemos() {
  const options = { ...viteConfig.build, write: false, rolldownOptions: { input: DEMOS.map(pageOf) } }
  const { output } = await build({ ...viteConfig, configFile: false, logLevel: 'error', build: options })
  const withListener = (page) => page.replace('<script', `<script>(${listen})()</script><script`)
  const contentOf = ({ fileName, code, source }) =>
    fileName.endsWith('.html') ? withListener(source) : (code ?? source)
  return new Map(output.map((file) => [file.fileName, Buffer.from(contentOf(file))]))
}

const scriptFor = (names) => `async function main() {
  await new Promise((loaded) => addEventListener('load', loaded))
  for (const name of ${JSON.stringify(names)}) {
    const result = await (${visit})(name, 160, 90).catch((error) => ({ problems: [String(error)] }))
    await report(name, JSON.stringify(result))
  }
}`

const seen = {}
beforeAll(async () => {
  const files = await builtDemos()
  const receive = (name, body) => (seen[name] = JSON.parse(body))
  // Two browsers, since each compiles its shaders on one core.
  const halves = [0, 1].map((half) => DEMOS.filter((_, i) => i % 2 === half))
  await withDisplay(firefoxCommand, (command) =>
    Promise.all(halves.map((names) => visitPage({ command, script: scriptFor(names), files, receive }))),
  )
}, 900_000)

test.each(DEMOS)('Firefox draws the %s demo', (name) => {
  expect(seen[name].problems).toEqual([])
  expect(seen[name].colors).toBeGreaterThan(60)
})
