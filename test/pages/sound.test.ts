// @module-tag slow
import { expect, test } from 'vitest'
import { withPage } from '../../tools/pages'

/** Runs in the page: listens in on whatever is connected to the speakers. */
function tapSpeakers() {
  const { connect } = AudioNode.prototype
  window.taps = []
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) window.taps.push(connect.call(this, to.context.createAnalyser()))
    return connect.call(this, to, ...rest)
  }
}

function isHeard() {
  const samples = new Float32Array(2048)
  window.taps[0]?.getFloatTimeDomainData(samples)
  return samples.some((sample) => Math.abs(sample) > 1e-3)
}

test('a demo is silent until its sound is switched on', () =>
  withPage(async (page, origin) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    await page.addInitScript(tapSpeakers)
    await page.setViewportSize({ width: 320, height: 480 })
    await page.goto(`${origin}demos/thunderstorm/`)
    await page.getByLabel('Knobs').click()
    expect(await page.evaluate('taps.length')).toBe(0)

    const soundSwitch = page.getByLabel('sound')
    await soundSwitch.selectOption({ label: 'on' })
    await page.waitForFunction(isHeard)
    await soundSwitch.selectOption({ label: 'off' })
    await page.waitForFunction(`taps[0].context.state === 'closed'`)
    expect(errors).toEqual([])
  }))
