import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { ROOT } from './places.ts'

/** Builds the package and packs it into a folder, so that the site's own address can be given to `npm install`. */
export async function packInto(folder: string): Promise<void> {
  const env = { ...process.env, npm_config_pack_destination: folder }
  await promisify(execFile)('npm', ['pack'], { cwd: ROOT, env, shell: process.platform === 'win32' })
}
