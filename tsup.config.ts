import { defineConfig } from 'tsup'
import { glslForEsbuild } from './tools/glsl'

export default defineConfig({
  entry: ['src/index.ts', 'src/render.ts', 'src/physics.ts'],
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  dts: true,
  clean: true,
  treeshake: { moduleSideEffects: false },
  esbuildPlugins: [glslForEsbuild],
})
