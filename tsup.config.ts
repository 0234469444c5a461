import { readdirSync } from 'node:fs'
import { type Options, defineConfig } from 'tsup'
import { glslForEsbuild, shortSharedNames } from './tools/glsl.ts'
import { dropMeanings } from './tools/meanings.ts'
import { licenceNotices } from './tools/notices.ts'

const shared: Options = { platform: 'browser', target: 'es2022', esbuildPlugins: [glslForEsbuild, dropMeanings] }
const entries = [
  'index',
  'render',
  'core',
  'core/render',
  'physics',
  'audio',
  'maps',
  'inspect',
  'testing',
  'pixi',
  'phaser',
  'three',
  'canvas',
].map((name) => `src/${name}.ts`)

/**
 * Code is split into chunks by which entries reach it, and a game's bundler drops only whole chunks of tables.
 * So the base and each half of each feature count as entries, though the package exports none of them.
 */
const parts = readdirSync('src/features', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `src/features/${file}`)
  .concat('src/core/world.ts', 'src/renderer/index.ts')

export default defineConfig([
  {
    ...shared,
    entry: [...entries, 'src/cli.ts', ...parts],
    format: 'esm',
    plugins: [shortSharedNames()],
    external: [/^node:/],
    removeNodeProtocol: false,
    dts: { entry: entries },
    clean: ['!wetlight.global.js'],
    treeshake: { moduleSideEffects: false },
  },
  {
    ...shared,
    entry: { wetlight: 'src/global.ts' },
    format: 'iife',
    globalName: 'wetlight',
    noExternal: [/./],
    minify: true,
    banner: { js: licenceNotices() },
  },
])
