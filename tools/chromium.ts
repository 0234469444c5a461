// Finds a Chromium for the browser tests and for screenshots, or installs one. It never gives up in silence.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { type LaunchOptions, chromium } from 'playwright'
import { drawingFlags, localChromium, onPath } from '../src/node/chromium.ts'

function search(): string | undefined {
  return localChromium() ?? [chromium.executablePath()].find((file) => existsSync(file))
}

function attempt(command: string, ...args: string[]): void {
  try {
    execFileSync(command, args, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
  } catch {
    console.error(`${command} ${args.join(' ')} failed.`)
  }
}

/** Does nothing unless this is root on Debian or its like. */
export function installPackage(name: string): void {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return
  attempt('apt-get', 'update', '-qq')
  attempt('apt-get', 'install', '-y', '-qq', name)
}

/** The system's package if we may install it, since it brings its libraries; otherwise Playwright's own download. */
function install(): string | undefined {
  console.error('No Chromium was found. Installing one.')
  installPackage('chromium')
  if (search()) return search()
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'))
  attempt(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium')
  return search()
}

/** The setting WETLIGHT_CHROMIUM, then PATH, then a fresh install. */
export function findChromium(): string {
  const found = search() || install()
  if (!found)
    throw new Error('Chromium could not be found or installed. Install it, or set WETLIGHT_CHROMIUM to its path.')
  return found
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: drawingFlags() }
}
