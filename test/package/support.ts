// A user's project outside the checkout.
import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { ROOT } from '../../tools/pages'

/** Without what `npm test` sets, which would point a nested npm at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(config_local_prefix|package|lifecycle)|NODE_ENV)/.test(name)),
)

export async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout.trim()
}

/** A repository of the working tree as it is now, with nothing built. */
export async function copyCheckout(folder) {
  const files = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file))
  }
  await run(folder, 'git', 'init', '-q')
  await run(folder, 'git', 'add', '-A')
  await run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy')
}

export async function newProject(folder, dependency) {
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "name": "game", "private": true, "type": "module" }')
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', dependency)
}

/** The blocks of code in a language on a page of the manual. */
export function codesOf(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')
  return Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(fence), ([, code]) => code)
}

/** One of them: the first, unless told. */
export const codeOf = (page, language, index = 0) => codesOf(page, language)[index]

/** Serves a folder on loopback for one test, and returns its address. */
export async function serve(folder, headers = {}) {
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url, 'http://127.0.0.1').pathname)
    if (!existsSync(file)) return void response.writeHead(204).end()
    const type = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' }[extname(file)]
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(readFileSync(file))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}
