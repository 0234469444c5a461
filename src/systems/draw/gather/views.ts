import { List } from '../../../ecs/list'
import { LAYOUT } from '../constants'
import type { Scene } from '../scene'

/** Each view draws the world again. Past this many, water shares the view of the nearest level. */
const MOST_VIEWS = 6

/** Levels closer together than this share a view. */
const SAME_LEVEL = 0.02

export const EVERY_SPRITE = 255

/** One mirror picture, and the floors and waters that show it. */
export class MirrorView {
  kind = 0
  level = 0
  squash = 1
  mask = EVERY_SPRITE
  /** Whether anything that shows it is smooth enough to, and the part of the frame where those things are. */
  isNeeded = false
  left = 0
  right = 0
  bottom = 0
  top = 0
  firstFloor = 0
  floors = 0
  firstWater = 0
  waters = 0

  constructor(readonly index: number) {}

  reset(kind: number, level: number, squash: number, mask: number): this {
    this.kind = kind
    this.level = level
    this.squash = squash
    this.mask = mask
    this.isNeeded = false
    this.left = this.bottom = Infinity
    this.right = this.top = -Infinity
    this.floors = this.waters = 0
    return this
  }

  include(x: number, y: number): void {
    this.isNeeded = true
    this.left = Math.min(this.left, x)
    this.right = Math.max(this.right, x)
    this.bottom = Math.min(this.bottom, y)
    this.top = Math.max(this.top, y)
  }
}

/** The mirror pictures that a draw needs. The ground's is the first. */
export class MirrorViews extends List<MirrorView> {
  constructor(private readonly scene: Scene) {
    super()
  }

  override clear(): void {
    this.count = this.scene.counts.mirrors = this.scene.counts.mirrorsOverLimit = 0
    this.add(LAYOUT.MIRROR_GROUND, 0, 1, EVERY_SPRITE)
  }

  at(level: number, squash: number, mask: number): MirrorView {
    const hasLevelGround = this.scene.state.stage.terrain.isLevel
    let nearest = this.items[0]
    for (let i = hasLevelGround ? 0 : 1; i < this.count; i++) {
      const view = this.items[i]
      const gap = Math.abs(view.level - level)
      if (gap < SAME_LEVEL && view.squash === squash && view.mask === mask) return view
      if (gap < Math.abs(nearest.level - level)) nearest = view
    }
    if (this.count < MOST_VIEWS) return this.add(LAYOUT.MIRROR_LEVEL, level, squash, mask)
    this.scene.counts.mirrorsOverLimit++
    return nearest
  }

  /** Widens a view to a level rectangle, given by its middle and half its sizes. */
  includeRectangle(view: MirrorView, x: number, y: number, z: number, halfWidth: number, halfLength: number): void {
    const { projection, nearestZ } = this.scene.sight
    for (let corner = 0; corner < 4; corner++) {
      const cornerZ = Math.min(z + (corner & 1 ? halfLength : -halfLength), nearestZ)
      const spread = projection.spreadAt(cornerZ)
      view.include((x + (corner & 2 ? halfWidth : -halfWidth)) / spread, (y - cornerZ * projection.slope) / spread)
    }
  }

  private add(kind: number, level: number, squash: number, mask: number): MirrorView {
    const view = this.items[this.count] ?? new MirrorView(this.count)
    this.push(view)
    return view.reset(kind, level, squash, mask)
  }
}
