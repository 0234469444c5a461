import { join } from 'node:path'
import { type Page, chromium } from 'playwright'
import { createServer } from 'vite'
import { launchOptions } from './chromium.ts'

export const ROOT = join(import.meta.dirname, '..')

/** Drawing in software on a busy machine is slow. */
export const PATIENCE_MS = 300_000

/** Serves the project's pages on loopback and hands `use` a blank tab and their address. Cleans up after it. */
export async function withPage<Result>(use: (page: Page, origin: string) => Promise<Result>): Promise<Result> {
  const options = launchOptions()
  const server = await createServer({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'warn',
    server: { port: 0, hmr: false, watch: null },
  })
  try {
    await server.listen()
    const browser = await chromium.launch(options)
    try {
      const page = await browser.newPage()
      page.setDefaultTimeout(PATIENCE_MS)
      return await use(page, server.resolvedUrls?.local[0] ?? '')
    } finally {
      await browser.close()
    }
  } finally {
    await server.close()
  }
}
