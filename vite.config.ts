// Serves and builds the pages: the demos and the benchmarks. They import the public entries, mapped onto the source.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vite'
import { glslForVite } from './tools/glsl.ts'
import { restOfSite } from './tools/site/dev-server.ts'

const root = import.meta.dirname

function pagesIn(folder: string): string[] {
  const pages = readdirSync(join(root, folder)).map((name) => join(root, folder, name, 'index.html'))
  return pages.filter((page) => existsSync(page))
}

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  plugins: [glslForVite, restOfSite],
  assetsInclude: ['**/*.bin'],
  resolve: {
    alias: [
      { find: /^wetlight$/, replacement: join(root, 'src/index.ts') },
      { find: /^wetlight\/(.+)$/, replacement: join(root, 'src/$1.ts') },
    ],
  },
  // Named, so that finding one late does not reload a page in the middle of a test.
  optimizeDeps: {
    include: [
      'bitecs',
      'fastest-levenshtein',
      'fflate',
      'fzstd',
      'image-meta',
      'txml/txml',
      'gl-matrix',
      'jsonc-parser',
      'fast-check',
      'regl/dist/regl.min.js',
      'seedrandom/lib/alea.js',
      'js-tokens',
      'tweakpane',
      'idb-keyval',
      '@codemirror/autocomplete',
      '@codemirror/commands',
      '@codemirror/language',
      '@codemirror/legacy-modes/mode/javascript',
      '@codemirror/lint',
      '@codemirror/search',
      '@codemirror/state',
      '@codemirror/view',
      '@lezer/highlight',
      'phaser',
      'phaser-3.60',
      'phaser-3.90',
      'pixi.js',
      'pixi.js-7.2',
      'react',
      'react/jsx-dev-runtime',
      'react-dom/client',
      'three',
    ],
  },
  server: { host: '127.0.0.1' },
  build: {
    outDir: 'pages',
    chunkSizeWarningLimit: 2000, // Phaser is one chunk
    rolldownOptions: { input: [join(root, 'index.html'), ...pagesIn('demos'), ...pagesIn('bench')] },
  },
})
