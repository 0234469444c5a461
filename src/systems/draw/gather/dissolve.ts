import { smoothstep } from '../../../math/scalar'
import type { Scene } from '../scene'
import type { Pose } from './pose'

/** A sprite's longer side, in pixels, at which it is gone and at which it is whole. So a thin wire stays. */
const GONE_PIXELS = 1.5
const WHOLE_PIXELS = 4

/** The share of a sprite's opacity that its size in the picture leaves it. A speck would only shimmer. */
export function presenceOf({ state, sight, style, hooks }: Scene, row: number, pose: Pose): number {
  const { sprite } = state.tables
  const meters = Math.abs(pose.scale) * Math.max(sprite.width[row], sprite.height[row])
  const pixels = (meters * sight.height) / Math.abs(2 * sight.halfHeight * sight.projection.spreadAt(pose.z))
  if (pixels >= WHOLE_PIXELS) return 1
  // These are meant to be specks: a pixel of art, a far lit window, a leaf. A layer's size is its frame's.
  const isKept =
    style.pixelGrid > 0 ||
    sprite.emissiveNits[row] > 0 ||
    sprite.layer[row] > 0 ||
    hooks.spriteModifier[0]?.keeps(sprite.entity[row])
  return isKept ? 1 : smoothstep(GONE_PIXELS, WHOLE_PIXELS, pixels)
}
