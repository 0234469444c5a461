import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fail } from '../errors.ts' // with its extension, since vitest.config.ts reaches this file

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']

/** Where macOS and Windows put them, off the PATH. */
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file))
}

/** The setting WETLIGHT_CHROMIUM, then PATH, then the usual places. */
export function localChromium(): string | undefined {
  const setting = process.env.WETLIGHT_CHROMIUM
  if (setting && !existsSync(setting))
    fail('bad-file', '', `WETLIGHT_CHROMIUM is ${setting}, and there is no such file.`)
  return setting || (onPath(NAMES) ?? USUAL_PLACES.find((file) => existsSync(file)))
}

/** With these, WebGL2 works without a GPU too. Mesa then draws several times faster than Chromium's own SwiftShader. */
export function drawingFlags(): string[] {
  const hasMesa = existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json')
  return ['--ignore-gpu-blocklist', '--enable-unsafe-swiftshader', ...(hasMesa ? ['--use-angle=gl-egl'] : [])]
}

/** A command line that opens one page, in a profile of its own, with no other use of the network. */
export function chromiumCommand(executable: string, url: string, profile: string): string[] {
  const quiet = ['--no-first-run', '--disable-background-networking', '--disable-component-update', '--no-proxy-server']
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [] // it refuses to start otherwise
  const roomy = '--disable-dev-shm-usage' // containers give /dev/shm too little
  return [executable, '--headless', `--user-data-dir=${profile}`, roomy, ...quiet, ...asRoot, ...drawingFlags(), url]
}
