import type { Surface } from '../../../gpu/device'
import type { Scene } from '../scene'

/** One kind of fire or smoke, with those in sight sorted from far to near. */
export interface Sorted {
  readonly count: number
  zOf(index: number): number
  drawSome(surface: Surface, isMirror: boolean, first: number, end: number): void
}

/** Each turn from one kind to another is a draw. After this many, the rest go kind by kind. */
const MOST_TURNS = 24

/** What is less than this far behind the smoke field is drawn over it, so that a rocket's own flame shows. */
const WITHIN_SMOKE = 0.5

/** Draws flames, emitters and effects in one order of depth, in two parts with the smoke field between them. */
export class FireOrder {
  private readonly kinds: Sorted[]
  /** How many of each kind are drawn already. */
  private readonly drawn = [0, 0, 0]
  private turns = 0

  constructor(private readonly scene: Scene) {
    this.kinds = [scene.flames, scene.emitters, scene.effects]
  }

  drawBehindSmoke(): void {
    this.scene.effects.drawScorches()
    this.begin(this.scene.picture, false)
  }

  drawBeforeSmoke(): void {
    this.drawUpTo(Infinity, this.scene.picture, false)
  }

  drawMirrored(surface: Surface): void {
    this.scene.flames.drawMirroredBodies(surface)
    this.begin(surface, true)
    this.scene.smokeField.drawMirrored(surface)
    this.drawUpTo(Infinity, surface, true)
  }

  private begin(surface: Surface, isMirror: boolean): void {
    this.drawn.fill((this.turns = 0))
    this.drawUpTo(this.scene.smokeField.z - WITHIN_SMOKE, surface, isMirror)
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
    return this.drawn[kind] < this.kinds[kind].count ? this.kinds[kind].zOf(this.drawn[kind]) : Infinity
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
