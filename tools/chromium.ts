// Finds a Chromium for the browser tests and for screenshots, or installs one. It never gives up in silence.
import { existsSync } from 'node:fs'
import { type LaunchOptions, chromium } from 'playwright'
import { drawingFlags, localChromium } from '../src/node/chromium.ts'
import { installBrowser } from './install.ts'

/** It draws in software several times faster than the SwiftShader that Chromium falls back on. */
const MESA = ['libegl1', 'libegl-mesa0', 'libgl1-mesa-dri', 'libgles2']

function search(): string | undefined {
  return localChromium() ?? [chromium.executablePath()].find((file) => existsSync(file))
}

/** The setting WETLIGHT_CHROMIUM, then PATH, then a fresh install. */
export function findChromium(): string {
  const found = search() || installBrowser('chromium', ['chromium', ...MESA], search)
  if (!found)
    throw new Error('Chromium could not be found or installed. Install it, or set WETLIGHT_CHROMIUM to its path.')
  return found
}

export function launchOptions(): LaunchOptions {
  const forced = process.env.WETLIGHT_SWIFTSHADER ? ['--use-angle=swiftshader'] : [] // the last such flag counts
  return { executablePath: findChromium(), args: [...drawingFlags(), ...forced] }
}
