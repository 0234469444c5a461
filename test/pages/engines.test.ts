import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, expect, test } from 'vitest'
import { verifyReplay } from 'wetlight'
import { chromiumCommand } from '../../src/node/chromium'
import { visitPage } from '../../src/node/visit'
import { SIMULATION_VERSION } from '../../src/state/hash'
import { findChromium } from '../../tools/chromium'
import { firefoxCommand } from '../../tools/firefox'
import { ROOT } from '../../tools/pages'
import viteConfig from '../../vite.config'
import pins from '../fixtures/pins.json'
import { pinnedRuns, tradeReplays } from '../support/pins'

let bundle
beforeAll(async () => {
  const lib = { entry: join(ROOT, 'test/support/pins.ts'), name: 'pins', formats: ['iife'] }
  const [{ output }] = await build({
    ...viteConfig,
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  })
  bundle = output[0].code
})

test('Node reaches the pinned hashes', () => {
  expect({ simulation: SIMULATION_VERSION, runs: pinnedRuns() }, 'if the change is meant, run `npm run pin`').toEqual(
    pins,
  )
})

test.each([
  ['Chrome', (url, profile) => chromiumCommand(findChromium(), url, profile)],
  ['Firefox', firefoxCommand],
])("a browser (%s) reaches the pinned hashes, and it and Node verify each other's replays", async (name, command) => {
  const ours = JSON.stringify(tradeReplays().replay)
  const main = `async () => ({ agent: navigator.userAgent, runs: pins.pinnedRuns(), ...pins.tradeReplays(${ours}) })`
  const { agent, runs, verdict, replay } = await visitPage({ command, script: `${bundle}\nconst main = ${main}` })
  expect(agent).toContain(name)
  expect(runs).toEqual(pins.runs)
  expect([verdict, verifyReplay(replay)]).toMatchObject([{ ok: true }, { ok: true }])
})
