// Finds WebKitGTK, which is Safari's engine on Linux, or installs it. It never gives up in silence.
import { existsSync, readdirSync } from 'node:fs'
import { installPackages } from './install'

/** Its small browser is off the PATH. Debian keeps it in a folder that is named for the processor. */
function search(): string | undefined {
  const folders = ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)]
  const files = folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`)
  return process.env.WETLIGHT_WEBKIT || files.find((file) => existsSync(file))
}

/** It needs a display. It draws in software, as the golden images were drawn, and keeps its files in the profile. */
export function webkitCommand(url: string, profile: string): string[] {
  if (!search()) installPackages(['webkit2gtk-driver', 'libgl1-mesa-dri', 'libgles2'])
  const found = search()
  if (!found)
    throw new Error('WebKitGTK could not be found or installed. Install it, or set WETLIGHT_WEBKIT to its MiniBrowser.')
  const folders = ['CACHE', 'CONFIG', 'DATA'].map((kind) => `XDG_${kind}_HOME=${profile}`)
  return ['env', 'LIBGL_ALWAYS_SOFTWARE=1', 'NO_AT_BRIDGE=1', ...folders, found, url]
}
