import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../../tools/pages'
import viteConfig from '../../vite.config'

const bundles = {}

/** A module of this folder as one script for any browser, with its exports in a global of the same name. */
export const bundleOf = (name) => (bundles[name] ??= buildBundle(name))

async function buildBundle(name) {
  const lib = { entry: join(ROOT, `test/support/${name}.ts`), name, formats: ['iife'] }
  const options = { ...viteConfig, configFile: false, logLevel: 'error', build: { lib, write: false } }
  const [{ output }] = await build(options)
  return output[0].code
}
