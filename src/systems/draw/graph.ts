// The frame as a graph. A pass says which textures it reads and writes, so its place can be checked and it can be skipped.
import { fail, quote, suggest } from '../../errors'
import type { SamplerName } from '../../gpu/uniforms'

/** A texture by the name that shaders know it by, or where the finished picture goes. */
export type Resource = SamplerName | 'output'

export interface DrawPass {
  /** As `stats.gpuMs` has it. */
  name: string
  /** For a feature's pass, the one that it follows. */
  after?: string
  reads: readonly Resource[]
  /** To draw over what a texture holds, a pass reads it too. */
  writes: readonly Resource[]
  run(): void
}

/** Puts each of `added` after its pass, and after those that were put there earlier. */
function inOrder(fixed: readonly DrawPass[], added: readonly DrawPass[]): DrawPass[] {
  const names = [...fixed, ...added].map(({ name }) => name)
  for (const { name, after = '' } of added)
    if (!names.includes(after))
      fail('unknown-name', `${name}.after`, `there is no pass ${quote(after)}.${suggest(after, names)}`)
  const withFollowers = (pass: DrawPass): DrawPass[] => [
    pass,
    ...added.filter(({ after }) => after === pass.name).flatMap(withFollowers),
  ]
  return fixed.flatMap(withFollowers)
}

/** A texture that no pass writes is a feature's that was left out, and shaders find it blank. */
function checkOrder(passes: readonly DrawPass[]): void {
  passes.forEach(({ name, reads }, place) => {
    for (const resource of reads) {
      const first = passes.findIndex(({ writes }) => writes.includes(resource))
      if (first >= place)
        fail('conflict', name, `this pass reads ${resource} before ${quote(passes[first].name)} has written it.`)
    }
  })
}

/** From the output back. */
function withoutUnread(passes: readonly DrawPass[]): DrawPass[] {
  const wanted = new Set<Resource>(['output'])
  const kept: DrawPass[] = []
  for (const pass of [...passes].reverse()) {
    if (!pass.writes.some((resource) => wanted.has(resource))) continue
    for (const resource of pass.reads) wanted.add(resource)
    kept.unshift(pass)
  }
  return kept
}

/** The passes that a draw runs, in order. */
export function planFrame(fixed: readonly DrawPass[], added: readonly DrawPass[]): DrawPass[] {
  const passes = inOrder(fixed, added)
  checkOrder(passes)
  return withoutUnread(passes)
}
