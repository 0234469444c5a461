// Lets Vite's dev server answer for the manual and the package too. Each is made when it is first asked for.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Connect, Plugin, ViteDevServer } from 'vite'
import { API_FOLDER, DOCS, TARBALL } from './places.ts'
import { packInto } from './tarball.ts'

const MANUAL = '/manual/'

async function startManual({ httpServer }: ViteDevServer): Promise<Connect.NextHandleFunction> {
  if (!existsSync(API_FOLDER)) await (await import('./api-pages.ts')).writeApiPages()
  const { createServer } = await import('vitepress')
  // With our server for its socket, it opens no port of its own.
  const manual = await createServer(DOCS, { middlewareMode: true, hmr: { server: httpServer ?? undefined } })
  httpServer?.once('close', () => void manual.close())
  return manual.middlewares
}

async function packedBytes(): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'wetlight-'))
  try {
    await packInto(folder)
    return readFileSync(join(folder, TARBALL))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export const restOfSite: Plugin = {
  name: 'rest-of-site',
  configureServer(server): void {
    let manual: Promise<Connect.NextHandleFunction> | undefined
    let tarball: Promise<Buffer> | undefined
    server.middlewares.use((request, response, next) => {
      if (request.url?.startsWith(MANUAL)) {
        manual ??= startManual(server)
        manual.then((answer) => answer(request, response, next), next)
      } else if (request.url === `/${TARBALL}`) {
        tarball ??= packedBytes()
        tarball.then((bytes) => response.end(bytes), next)
      } else next()
    })
  },
}
