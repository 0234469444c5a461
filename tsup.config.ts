import { type Options, defineConfig } from 'tsup'
import { glslForEsbuild } from './tools/glsl.ts'
import { licenceNotices } from './tools/notices.ts'

const shared: Options = { platform: 'browser', target: 'es2022', esbuildPlugins: [glslForEsbuild] }
const entries = ['index', 'render', 'physics', 'testing', 'cli', 'pixi', 'phaser', 'three', 'canvas']

export default defineConfig([
  {
    ...shared,
    entry: entries.map((name) => `src/${name}.ts`),
    format: 'esm',
    external: [/^node:/],
    removeNodeProtocol: false,
    dts: true,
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
