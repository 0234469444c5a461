// On Linux, Firefox has WebGL only through a display, even when it is headless, and WebKitGTK does not start without one.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onPath } from '../src/node/chromium'
import type { Visit } from '../src/node/visit'
import { installPackages } from './install'

type Command = Visit['command']

/** Hands `use` a browser's command with a display: the machine's own, or else Xvfb's for as long as `use` runs. */
export async function withDisplay<Result>(
  command: Command,
  use: (command: Command) => Promise<Result>,
): Promise<Result> {
  if (process.platform !== 'linux' || process.env.DISPLAY) return use(command)
  if (!onPath(['Xvfb'])) installPackages(['xvfb', 'libgl1-mesa-dri'])
  if (!onPath(['Xvfb'])) throw new Error('This browser needs a display. Install Xvfb, or set DISPLAY.')
  // It picks a free display, and prints its number when it is ready.
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] })
  try {
    const [display] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')])
    if (!display) throw new Error('Xvfb quit before it had a display.')
    return await use((url, profile) => ['env', `DISPLAY=:${Number(display)}`, ...command(url, profile)])
  } finally {
    server.kill()
  }
}
