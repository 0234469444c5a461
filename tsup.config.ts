import { existsSync } from 'node:fs'
import { type Options, defineConfig } from 'tsup'
import { glslForEsbuild } from './tools/glsl.ts'

const shared: Options = { platform: 'browser', target: 'es2022', esbuildPlugins: [glslForEsbuild] }
const entries = (...names: string[]): string[] =>
  names.map((name) => `src/${name}.ts`).filter((file) => existsSync(file))

export default defineConfig([
  {
    ...shared,
    entry: entries('index', 'render', 'physics', 'testing', 'cli', 'pixi', 'phaser', 'three', 'canvas'),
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
  },
])
