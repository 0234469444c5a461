// Finds a Firefox for the test that compares engines, or installs one. It never gives up in silence.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onPath } from '../src/node/chromium'
import { installPackage } from './chromium'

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
}

function search(): string | undefined {
  return process.env.WETLIGHT_FIREFOX || onPath(['firefox-esr', 'firefox', 'firefox.exe'])
}

export function firefoxCommand(url: string, profile: string): string[] {
  if (!search()) installPackage('firefox-esr')
  const firefox = search()
  if (!firefox)
    throw new Error('Firefox could not be found or installed. Install it, or set WETLIGHT_FIREFOX to its path.')
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  return [firefox, '--headless', '--no-remote', '--profile', profile, url]
}
