import { fail, quote } from '../errors'
import type { Images } from '../gpu/images'
import type { State } from '../state/state'
import type { DrawManifest } from '../systems/draw/feature'
import type { Frame } from '../systems/draw/frame'
import type { CheckedPass } from '../systems/draw/game-pass/source'
import type { Hosting } from '../systems/draw/hosting'
import type { Allowance } from './allowance'
import type { Settings } from './options'
import type { RendererStats } from './types'

/** A game's passes, kept apart from the GPU so that they outlast a lost context. */
export class GamePassList {
  readonly passes = new Set<CheckedPass>()
  private failures: { pass: CheckedPass; error: unknown }[] = []

  refuseTwin({ name }: CheckedPass): void {
    if ([...this.passes].some((pass) => pass.name === name))
      fail('duplicate-name', 'name', `there is already a pass ${quote(name)}.`)
  }

  addAllTo(frame: Frame): void {
    for (const pass of this.passes) {
      try {
        frame.addGamePass(pass)
      } catch (error) {
        this.drop(pass, error)
      }
    }
  }

  /** The frame goes on without it. */
  drop(pass: CheckedPass, error: unknown): void {
    if (this.passes.delete(pass)) this.failures.push({ pass, error })
  }

  /** For when a frame is done: removes the passes that have failed, and throws what the first of them threw. */
  report(frame: Frame | undefined): void {
    const { failures } = this
    if (failures.length === 0) return
    this.failures = []
    for (const { pass } of failures) frame?.removeGamePass(pass)
    throw failures[0].error
  }
}

/** All that a renderer keeps off the GPU. A pipeline is made from it. */
export interface Sources {
  readonly state: State
  readonly images: Images
  readonly stats: RendererStats
  readonly settings: Settings
  readonly allowance: Allowance
  readonly hosting: Hosting | undefined
  readonly features: readonly DrawManifest[]
  readonly gamePasses: GamePassList
}
