import type { Surface } from '../../../gpu/pass'
import { type Sorted, drawAll } from '../hooks'
import type { Scene } from '../scene'

/** Each turn from one kind to another is a draw. After this many, the rest go kind by kind. */
const MOST_TURNS = 24

/** What is less than this far behind the smoke field is drawn over it, so that a rocket's own flame shows. */
const WITHIN_SMOKE = 0.5

/** Draws flames, emitters and effects in one order of depth, in two parts with the smoke field between them. */
export class Translucent {
  private readonly kinds: Sorted[]
  /** How many of each kind are drawn already. */
  private readonly drawn: number[] = []
  private turns = 0

  constructor(private readonly scene: Scene) {
    this.kinds = scene.hooks.sorted
  }

  drawBehindSmoke(): void {
    drawAll(this.scene.hooks.drawDecals, this.scene.picture)
    this.begin(this.scene.picture, false)
  }

  drawBeforeSmoke(): void {
    this.drawUpTo(Infinity, this.scene.picture, false)
  }

  drawMirrored(surface: Surface): void {
    drawAll(this.scene.hooks.mirrorBeforeSprites, surface)
    this.begin(surface, true)
    drawAll(this.scene.hooks.mirrorSheet, surface)
    this.drawUpTo(Infinity, surface, true)
  }

  private begin(surface: Surface, isMirror: boolean): void {
    this.drawn.length = this.kinds.length
    this.drawn.fill((this.turns = 0))
    this.drawUpTo((this.scene.hooks.sheetZ[0]?.() ?? -Infinity) - WITHIN_SMOKE, surface, isMirror)
  }

  private drawUpTo(z: number, surface: Surface, isMirror: boolean): void {
    const { kinds, drawn } = this
    for (let kind = this.farthestBut(-1); this.nextZ(kind) < z; kind = this.farthestBut(-1)) {
      const until = this.turns++ < MOST_TURNS ? this.nextZ(this.farthestBut(kind)) : Infinity
      const first = drawn[kind]
      while (this.nextZ(kind) < z && this.nextZ(kind) <= until) drawn[kind]++
      kinds[kind].drawSome(surface, isMirror, first, drawn[kind])
    }
  }

  private nextZ(kind: number): number {
    return kind < this.kinds.length && this.drawn[kind] < this.kinds[kind].count
      ? this.kinds[kind].zOf(this.drawn[kind])
      : Infinity
  }

  /** The kind whose next one is farthest, leaving one kind out. */
  private farthestBut(skipped: number): number {
    let farthest = skipped === 0 ? 1 : 0
    for (let kind = farthest + 1; kind < this.kinds.length; kind++) {
      if (kind !== skipped && this.nextZ(kind) < this.nextZ(farthest)) farthest = kind
    }
    return farthest
  }
}
