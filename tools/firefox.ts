// Finds a Firefox for the tests, or installs one. It never gives up in silence.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { firefox } from 'playwright'
import { onPath } from '../src/node/chromium'
import { installBrowser } from './install'

/** A fresh profile would call home and open welcome pages. */
const PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'webgl.force-enabled': true, // in software too
}

/** Where macOS and Windows put it, off the PATH. */
const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]

function search(): string | undefined {
  const elsewhere = [...USUAL_PLACES, firefox.executablePath()].find((file) => existsSync(file))
  return process.env.WETLIGHT_FIREFOX || (onPath(['firefox-esr', 'firefox', 'firefox.exe']) ?? elsewhere)
}

export function firefoxCommand(url: string, profile: string): string[] {
  const found = search() || installBrowser('firefox', ['firefox-esr'], search)
  if (!found)
    throw new Error('Firefox could not be found or installed. Install it, or set WETLIGHT_FIREFOX to its path.')
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  return [found, '--headless', '--no-remote', '--profile', profile, url]
}
