// Installs what the browser tests need on a machine that lacks it.
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { onPath } from '../src/node/chromium.ts'

function attempt(command: string, ...args: string[]): void {
  try {
    execFileSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
  } catch {
    console.error(`${command} ${args.join(' ')} failed.`)
  }
}

/** Does nothing unless this is root on Debian or its like. */
export function installPackages(names: string[]): void {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return
  attempt('apt-get', 'update', '-qq')
  attempt('apt-get', 'install', '-y', '-qq', ...names)
}

/** The system's packages if we may install them, since they bring their libraries; otherwise Playwright's own download. */
export function installBrowser(
  name: 'chromium' | 'firefox',
  packages: string[],
  search: () => string | undefined,
): string | undefined {
  console.error(`No ${name} was found. Installing it.`)
  installPackages(packages)
  if (search()) return search()
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'))
  attempt(process.execPath, join(playwright, 'cli.js'), 'install', name)
  return search()
}
