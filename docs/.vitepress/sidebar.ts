// The manual's pages, in order. Each is listed under its own title.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DefaultTheme } from 'vitepress'
import { DOCS, ENTRIES } from '../../tools/site/places.ts'

export const CHAPTERS: Record<string, string[]> = {
  Start: ['index', 'installing'],
  Guides: ['platformer', 'cave', 'side-water', 'top-down', 'tutorial', 'maps', 'editor', 'testing'],
  'Your engine': [
    'hosts',
    'hosts/phaser',
    'hosts/pixi',
    'hosts/three',
    'hosts/canvas',
    'hosts/kaplay',
    'hosts/overlay',
  ],
  Concepts: ['world', 'drawing', 'tiles', 'scenarios', 'replays', 'sound', 'extending'],
  'Weather and water': ['rain', 'snow', 'wind', 'lightning', 'air', 'wetness', 'water'],
  'Light and fire': ['light', 'level-light', 'sky', 'fire', 'emitters', 'flames', 'effects', 'smoke-field'],
  Reference: ['components', 'cli', 'formats', 'promises', 'robustness', 'performance'],
  'Working on wetlight': ['architecture', 'development', 'gallery'],
}

function itemOf(page: string): DefaultTheme.SidebarItem {
  const [, text] = /^# (.*)/.exec(readFileSync(join(DOCS, `${page}.md`), 'utf8')) ?? []
  return { text, link: `/${page.replace(/^index$/, '')}` }
}

const entries = ENTRIES.map(({ name }) => ({ text: name, link: `/api/${name}` }))

export const SIDEBAR: DefaultTheme.Sidebar = {
  '/': Object.entries(CHAPTERS).map(([text, pages]) => ({ text, collapsed: false, items: pages.map(itemOf) })),
  '/api/': [
    { text: 'API reference', link: '/api/', items: entries },
    { text: 'Fields', items: [itemOf('components')] },
  ],
}
