// Runs a probe in a process of its own, bundled as a game would be, so that nothing else is on its heap.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { glslForEsbuild } from '../../tools/glsl.ts'
import type { PROBES } from './probes'

type Probes = typeof PROBES

const REGL = 'regl/dist/regl.min.js'

const V8_FLAGS = [
  '--no-turbo-allocation-folding', // keeps boxed numbers apart, so that their size tells them from objects
  '--no-concurrent-recompilation', // so that what is optimised by then does not depend on the machine's load
  '--no-lazy-feedback-allocation',
  '--expose-gc',
]

export async function probe<Name extends keyof Probes>(
  name: Name,
  ...args: Parameters<Probes[Name]>
): Promise<ReturnType<Probes[Name]>> {
  const folder = mkdtempSync(join(tmpdir(), 'wetlight-probe-'))
  const outfile = join(folder, 'probe.mjs')
  const reglPath = createRequire(import.meta.url).resolve(REGL)
  const contents = `import { PROBES } from './probes'
    console.log(JSON.stringify(PROBES.${name}(...${JSON.stringify(args)})))`
  try {
    await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      mainFields: ['module', 'main'],
      alias: { [REGL]: reglPath },
      external: [reglPath],
      plugins: [glslForEsbuild],
    })
    return JSON.parse(execFileSync(process.execPath, [...V8_FLAGS, outfile], { encoding: 'utf8' }))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
