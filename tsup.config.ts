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

export default defineConfig([
  {
    ...shared,
    entry: [...entries, 'src/cli.ts'],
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
