import type { DrawCommand } from 'regl'
import type { Backlog, Chore } from './backlog'
import type { Program, Programs } from './programs'
import type { Stages } from './stages'

interface Owner {
  readonly features: number
  readonly programs: Programs
  readonly backlog: Backlog
}

interface Variant {
  readonly chore: Chore
  command?: DrawCommand
}

/** A pass's programs: one for each set of the features that its code tests for. */
export class Variants {
  private readonly byFeatures = new Map<number, Variant>()
  private stages: Stages | undefined
  private tested = 0
  private last: DrawCommand | undefined

  constructor(
    private readonly owner: Owner,
    private readonly featureNames: readonly string[],
    private readonly split: () => Stages,
    private readonly build: (program: Program, code: string) => DrawCommand,
  ) {}

  /** The command for the features that are on, or failing that the last one that it picked. */
  pick(): DrawCommand | undefined {
    const stages = (this.stages ??= this.read())
    const features = this.owner.features & this.tested
    let variant = this.byFeatures.get(features)
    if (!variant) this.byFeatures.set(features, (variant = this.start(stages, features)))
    if (this.owner.backlog.isReady(variant.chore)) this.last = variant.command
    return this.last
  }

  private read(): Stages {
    const stages = this.split()
    const code = stages.vertex + stages.fragment
    this.tested = this.featureNames.reduce((bits, name, i) => bits | (Number(code.includes(name)) << i), 0)
    return stages
  }

  private start({ vertex, fragment }: Stages, features: number): Variant {
    const { programs, backlog } = this.owner
    const macros = this.featureNames
      .map((name, i) => (this.tested & (1 << i) ? `#define ${name} ${!!(features & (1 << i))}\n` : ''))
      .join('')
    let program: Program | undefined
    const link = (): Program => (program ??= programs.start({ vertex: macros + vertex, fragment: macros + fragment }))
    if (backlog.patience !== 'goOn' || programs.hasTime) link()
    // regl writes code for each command, which takes milliseconds.
    const next = (): IteratorResult<void> => {
      programs.check(link())
      variant.command = this.build(link(), vertex + fragment)
      return { done: true, value: undefined }
    }
    const canStart = (): boolean => (!!program || programs.hasTime) && programs.isCompiled(link())
    const variant: Variant = { chore: backlog.add({ next }, canStart) }
    return variant
  }
}
