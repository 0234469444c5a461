// The licence notices at the head of the script-tag bundle, which holds its dependencies' code.
import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// tsup bundles its config, and keeps import.meta.url true but not import.meta.dirname.
const ROOT = fileURLToPath(new URL('..', import.meta.url))

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8')

function licenceIn(folder: string): string {
  const { name, license, repository } = JSON.parse(read(folder, 'package.json'))
  // What the MPL asks of a built copy: its terms, and where the source is.
  if (license === 'MPL-2.0') {
    return [
      'This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL was',
      'not distributed with this file, You can obtain one at https://mozilla.org/MPL/2.0/.',
      `Its unmodified source is at ${repository.url}`,
    ].join('\n')
  }
  // It has no licence file. The one generator that is bundled opens with its own notice.
  if (name === 'seedrandom')
    return read(folder, 'lib/alea.js')
      .split('(function')[0]
      .replace(/^\/\/ ?/gm, '')
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  if (!file) throw new Error(`${name} has no licence file. Say in tools/notices.ts where its notice is.`)
  return read(folder, file)
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'))
  return `${name} ${version} (${license})\n\n${licenceIn(folder).trim()}`
}

/** Only `wetlight/maps` and `wetlight/inspect` import these, and the bundle holds neither. */
export const NOT_BUNDLED = ['fflate', 'fzstd', 'image-meta', 'txml', 'tweakpane']

export function licenceNotices(): string {
  const names = Object.keys(JSON.parse(read(ROOT, 'package.json')).dependencies).filter(
    (name) => !NOT_BUNDLED.includes(name),
  )
  const notices = [ROOT, ...names.map((name) => join(ROOT, 'node_modules', name))].map(noticeOf)
  return `/*!\n${notices.join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/`
}
