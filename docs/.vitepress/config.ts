// The manual as a part of the site. It lies in /manual/, beside the front page and /demos/.
import { defineConfig } from 'vitepress'
import { labelledCells } from './cells.ts'
import { siteLinks } from './links.ts'
import { SIDEBAR } from './sidebar.ts'

/** A page of the site that is not the manual's. The target makes the browser load it, and not the manual's router. */
const outside = (path: string): { link: string; target: string } => ({ link: `/../${path}`, target: '_self' })

const guidesFirst = (address: string): number => (address.includes('/api/') ? 0.4 : 1)

export default defineConfig({
  title: 'wetlight',
  description: 'The manual of wetlight, a library of weather, water and light for 2D web games.',
  base: '/manual/',
  cacheDir: '../node_modules/.vitepress',
  appearance: 'force-dark',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  markdown: { theme: 'github-dark-default', config: (markdown) => markdown.use(siteLinks).use(labelledCells) },
  vite: { build: { chunkSizeWarningLimit: 2000 } }, // the search index is one chunk
  themeConfig: {
    nav: [
      { text: 'Home', ...outside('') },
      { text: 'Manual', link: '/', activeMatch: '^/(?!api/)' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Gallery', ...outside('#gallery') },
      { text: 'Playground', ...outside('demos/playground/') },
    ],
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: {
      provider: 'local',
      options: { detailedView: true, miniSearch: { searchOptions: { boostDocument: guidesFirst } } },
    },
  },
})
