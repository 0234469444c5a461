// The manual's links are written to work in a checkout. This points those that leave `docs` at the site's own pages.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import type { MarkdownRenderer } from 'vitepress'
import { API_FOLDER, DOCS, ENTRIES, ROOT } from '../../tools/site/places.ts'

type Token = ReturnType<MarkdownRenderer['parse']>[number]

const API_REPORT = join(ROOT, 'api/wetlight.api.md')

/** The page of the reference that has an exported name, or without one, its index. */
function referenceFor(name?: string): string {
  if (!name) return '/api/index.md'
  const heading = new RegExp(`^### ${name}(\\(\\))?$`, 'm')
  const entry = ENTRIES.find((entry) => heading.test(readFileSync(join(API_FOLDER, `${entry.name}.md`), 'utf8')))
  if (!entry) throw new Error(`The API reference has no ${name}.`)
  return `/api/${entry.name}.md#${name.toLowerCase()}`
}

function redirect(open: Token, close: Token, page: string): void {
  const href = open.attrGet('href') ?? ''
  if (!href.startsWith('../')) return
  const [path, anchor] = href.split('#')
  const file = resolve(dirname(page), path.replace(/\?.*/, ''))
  if (file === API_REPORT) return open.attrSet('href', referenceFor(anchor))
  if (relative(DOCS, file).split(sep)[0] !== '..') return
  // A demo is as far from the manual on the site as its folder is from `docs`. Other files are not on the site.
  if (existsSync(join(file, 'index.html'))) return open.attrSet('target', '_self')
  open.hidden = close.hidden = true
  open.attrs = null
}

export function siteLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('site-links', ({ tokens, env }) => {
    const spans = tokens.flatMap(({ children }) => children ?? [])
    const closes = spans.filter(({ type }) => type === 'link_close')
    spans.filter(({ type }) => type === 'link_open').forEach((open, i) => redirect(open, closes[i], env.path))
  })
}
