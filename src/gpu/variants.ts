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

/** The code for places that have their own daylight is long. It is under this macro, and is sent only with these features. */
const PLACES = { macro: '#define PLACES_DIFFER\n', features: ['HAS_LEVEL_LIGHT', 'HAS_ROOMS'] }

interface Code extends Stages {
  /** The features that it tests for. */
  readonly tested: number
}

/** A pass's programs: one for each set of the features that its code tests for. */
export class Variants {
  private readonly byFeatures = new Map<number, Variant>()
  /** Without the code for places, and with it. */
  private readonly codes: Code[] = []
  private readonly placeBits: number
  private last: DrawCommand | undefined

  constructor(
    private readonly owner: Owner,
    private readonly featureNames: readonly string[],
    private readonly split: (macros: string) => Stages,
    private readonly build: (program: Program, code: string) => DrawCommand,
  ) {
    this.placeBits = featureNames.reduce((bits, name, i) => bits | (Number(PLACES.features.includes(name)) << i), 0)
  }

  /** The command for the features that are on, or failing that the last one that it picked. */
  pick(): DrawCommand | undefined {
    const hasPlaces = (this.owner.features & this.placeBits) !== 0
    const stages = (this.codes[Number(hasPlaces)] ??= this.read(hasPlaces))
    const features = this.owner.features & (stages.tested | this.placeBits)
    let variant = this.byFeatures.get(features)
    if (!variant) this.byFeatures.set(features, (variant = this.start(stages, features)))
    if (this.owner.backlog.isReady(variant.chore)) this.last = variant.command
    return this.last
  }

  private read(hasPlaces: boolean): Code {
    const stages = this.split(hasPlaces ? PLACES.macro : '')
    const code = stages.vertex + stages.fragment
    const tested = this.featureNames.reduce((bits, name, i) => bits | (Number(code.includes(name)) << i), 0)
    return { ...stages, tested }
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
