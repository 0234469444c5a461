// Records the golden images anew: on the renderer that the tests use here, and on SwiftShader, which every Chromium has.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const vitest = join(dirname(createRequire(import.meta.url).resolve('vitest/package.json')), 'vitest.mjs')
const args = [vitest, 'run', '--project', 'browser', 'test/browser/goldens', ...process.argv.slice(2)]

for (const WETLIGHT_SWIFTSHADER of ['', '1']) {
  const env = { ...process.env, WETLIGHT_RECORD: '1', WETLIGHT_SWIFTSHADER }
  if (spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status !== 0) process.exitCode = 1
}
