import { LAYOUT } from '../constants'
import type { Scene } from '../scene'
import type { MirrorViews } from './views'
import type { Waters } from './waters'

/** A mirror's picture runs below the frame by less than this share of the frame's half height. */
const MIRROR_MARGIN = 0.5

/** The heights at which a thing can show, itself or in a floor or a water. They are from the sight's base. */
export class HeightsInSight {
  /** The highest line that anything is mirrored about, and the least squash. */
  private level = 0
  private squash = 1

  constructor(private readonly scene: Scene & { views: MirrorViews; waters: Waters }) {}

  /** `reach` is how far to either side things may stand. */
  update(reach: number): void {
    const { sight, state, views, waters } = this.scene
    this.level = -Infinity
    this.squash = 1
    for (let i = 0; i < views.count; i++) {
      const { isNeeded, top, kind, level, squash } = views.items[i]
      if (!isNeeded || top + MIRROR_MARGIN * sight.halfHeight < sight.bottom) continue
      this.level = Math.max(this.level, level)
      this.squash = Math.min(this.squash, squash)
      if (kind !== LAYOUT.MIRROR_GROUND) continue
      const { high } = state.stage.terrain.heightsBetween(sight.x - reach, sight.x + reach)
      this.level = Math.max(this.level, high - sight.baseY, waters.highestLevel - sight.baseY)
    }
  }

  lowestAt(z: number): number {
    const { projection, bottom } = this.scene.sight
    return Math.min(projection.heightAt(bottom, z), projection.heightAt(bottom, this.farthestImageOf(z)))
  }

  highestAt(z: number): number {
    const { projection, bottom, top, halfHeight } = this.scene.sight
    const deepest = projection.heightAt(bottom - MIRROR_MARGIN * halfHeight, z)
    const upright = Math.max(projection.heightAt(top, z), projection.heightAt(top, this.farthestImageOf(z)))
    return Math.max(upright, this.level + (this.level - deepest) / this.squash)
  }

  /** A pane shows what stands before it as far behind it. Heights are linear in depth, so the two ends bound the rest. */
  private farthestImageOf(z: number): number {
    return Math.min(z, 2 * this.scene.state.stage.farthestPane - z)
  }
}
