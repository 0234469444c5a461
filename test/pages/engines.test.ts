import { expect, test } from 'vitest'
import { verifyReplay } from 'wetlight'
import { chromiumCommand } from '../../src/node/chromium'
import { visitPage } from '../../src/node/visit'
import { SIMULATION_VERSION } from '../../src/state/hash'
import { findChromium } from '../../tools/chromium'
import { withDisplay } from '../../tools/display'
import { firefoxCommand } from '../../tools/firefox'
import { webkitCommand } from '../../tools/webkit'
import pins from '../fixtures/pins.json'
import { bundleOf } from '../support/bundle'
import { pinnedRuns, tradeReplays } from '../support/pins'

test('Node reaches the pinned hashes', () => {
  expect({ simulation: SIMULATION_VERSION, runs: pinnedRuns() }, 'if the change is meant, run `npm run pin`').toEqual(
    pins,
  )
})

async function expectPins(command, expectedAgent) {
  const ours = JSON.stringify(tradeReplays().replay)
  const main = `async () => ({ agent: navigator.userAgent, runs: pins.pinnedRuns(), ...pins.tradeReplays(${ours}) })`
  const script = `${await bundleOf('pins')}\nconst main = ${main}`
  const { agent, runs, verdict, replay } = await visitPage({ command, script })
  expect(agent).toMatch(expectedAgent)
  expect(runs).toEqual(pins.runs)
  expect([verdict, verifyReplay(replay)]).toMatchObject([{ ok: true }, { ok: true }])
}

const fact = (name) => `a browser (${name}) reaches the pinned hashes, and it and Node verify each other's replays`

test(fact('Chrome'), { tags: 'slow' }, () =>
  expectPins((url, profile) => chromiumCommand(findChromium(), url, profile), 'Chrome'),
)

test(fact('Firefox'), { tags: 'slow' }, () => expectPins(firefoxCommand, 'Firefox'))

// Chrome calls itself Safari too, but gives that no version.
test.runIf(process.platform === 'linux')(fact('WebKit'), { tags: 'slow' }, () =>
  withDisplay(webkitCommand, (command) => expectPins(command, /Version\/[\d.]+ Safari/)),
)
