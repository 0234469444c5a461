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

/** Long code that few worlds need. Each is under its macro, and is sent only with one of its features. */
const OPTIONAL = Object.entries({
  PLACES_DIFFER: ['HAS_LEVEL_LIGHT', 'HAS_ROOMS', 'HAS_PLAN'],
  PAINTED: ['IS_PAINTED'],
  OUTLINES: ['HAS_OUTLINES'],
  FROM_THE_SIDE: ['IS_SIDE'],
  FROM_ABOVE: ['IS_TOP'],
  OVER_PLAN: ['HAS_PLAN'],
  FLAT_VIEW: ['IS_SIDE', 'IS_TOP'],
})

interface Code extends Stages {
  /** The features that it tests for. */
  readonly tested: number
}

/** A pass's programs: one for each set of the features that its code tests for. */
export class Variants {
  private readonly byFeatures = new Map<number, Variant>()
  /** By a bit for each of `OPTIONAL` that it has. */
  private readonly codes: Code[] = []
  /** The features of each of `OPTIONAL`. */
  private readonly optionalBits: number[]
  private last: DrawCommand | undefined

  constructor(
    private readonly owner: Owner,
    private readonly featureNames: readonly string[],
    private readonly split: (macros: string) => Stages,
    private readonly build: (program: Program, code: string) => DrawCommand,
  ) {
    this.optionalBits = OPTIONAL.map(([, names]) => this.bitsOf((name) => names.includes(name)))
  }

  /** The command for the features that are on, or failing that the last one that it picked. */
  pick(): DrawCommand | undefined {
    let optional = 0
    for (let i = 0; i < OPTIONAL.length; i++) if (this.owner.features & this.optionalBits[i]) optional |= 1 << i
    const stages = (this.codes[optional] ??= this.read(optional))
    const features = this.owner.features & stages.tested
    const key = (features << OPTIONAL.length) | optional
    let variant = this.byFeatures.get(key)
    if (!variant) this.byFeatures.set(key, (variant = this.start(stages, features)))
    if (this.owner.backlog.isReady(variant.chore)) this.last = variant.command
    return this.last
  }

  private bitsOf(holds: (name: string) => boolean): number {
    return this.featureNames.reduce((bits, name, i) => bits | (Number(holds(name)) << i), 0)
  }

  private read(optional: number): Code {
    const stages = this.split(OPTIONAL.map(([macro], i) => (optional & (1 << i) ? `#define ${macro}\n` : '')).join(''))
    const code = stages.vertex + stages.fragment
    return { ...stages, tested: this.bitsOf((name) => code.includes(name)) }
  }

  private start({ vertex, fragment, tested }: Code, features: number): Variant {
    const { programs, backlog } = this.owner
    const macros = this.featureNames
      .map((name, i) => (tested & (1 << i) ? `#define ${name} ${!!(features & (1 << i))}\n` : ''))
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
