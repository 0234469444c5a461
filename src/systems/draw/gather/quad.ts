import { mat2, vec3, vec4 } from 'gl-matrix'
import { LAYER_KINDS } from '../../../components/sprite'
import type { Frame } from '../../../gpu/images'
import type { Texture } from '../../../gpu/textures'
import { RADIANS_PER_DEGREE } from '../../../math/scalar'
import { LAYOUT } from '../constants'
import type { Scene } from '../scene'
import { Pose } from './pose'

export class SpritePose extends Pose {
  handle = 0
  row = 0
}

const size = new Float32Array(2)

/** Where a sprite is drawn: the middle of its bottom edge, its width and height as vectors, and its part of the image. */
export class Quad {
  readonly foot = vec3.create()
  readonly axes = mat2.create()
  readonly uvs = vec4.create()

  private frame: Frame | undefined = undefined

  /** Before `shape`. Returns nothing while the sprite's image or its frame is missing. */
  findImage({ state, textures }: Scene, row: number): Texture | undefined {
    const { image, frame } = state.tables.sprite
    const texture = image[row] ? textures.get(image[row]) : textures.white
    this.frame = texture && frame[row] ? textures.images.frameOf(image[row], frame[row]) : undefined
    return frame[row] && !this.frame ? undefined : texture
  }

  shape(scene: Scene, seen: SpritePose, image: Texture): void {
    const { state, sight } = scene
    const { sprite } = state.tables
    const { row } = seen
    const { foot, axes, uvs, frame } = this
    if (LAYER_KINDS[sprite.layer[row]] === 'frame') {
      const { window, projection } = sight
      const spread = projection.spreadAt(seen.z)
      vec3.set(foot, (window.left + window.width / 2) * spread, projection.heightAt(window.bottom, seen.z), seen.z)
      mat2.set(axes, window.width * spread, 0, 0, window.height * spread)
    } else {
      // Hosts round what falls half way between two pixels to the right and down.
      const nudge = sight.fineHeight > 0 && scene.style.pixelGrid > 0 ? sight.window.height / sight.fineHeight / 32 : 0
      vec3.set(foot, seen.x + nudge, seen.y - nudge, seen.z)
      size[0] = seen.scale * sprite.width[row] * (sprite.flipX[row] ? -1 : 1)
      size[1] = seen.scale * sprite.height[row]
      mat2.scale(axes, mat2.fromRotation(axes, seen.rotationDeg * RADIANS_PER_DEGREE), size)
    }
    const { width, height } = image
    const nudge = LAYER_KINDS[sprite.layer[row]] === 'frame' && sight.fineHeight === 0 ? sight.layerNudge : 0
    const u = nudge / sight.window.width
    const v = nudge / sight.window.height
    if (scene.style.hosting?.actors.has(seen.handle)) this.cutFromFrame(scene)
    else if (!frame) vec4.set(uvs, u, v, 1 + u, 1 + v)
    else
      vec4.set(
        uvs,
        frame.x / width,
        frame.y / height,
        (frame.x + frame.width) / width,
        (frame.y + frame.height) / height,
      )
    if (!sprite.flipY[row]) return
    // The axis turns over too, so that the relief does.
    vec3.set(foot, foot[0] + axes[2], foot[1] + axes[3], foot[2])
    axes[2] *= -1
    axes[3] *= -1
  }

  /** The share of the frame that the box round it covers. */
  shareOfFrame({ sight }: Scene): number {
    const { foot, axes } = this
    const { projection, halfWidth } = sight
    const spread = Math.max(projection.spreadAt(foot[2]), LAYOUT.NEAREST_SPREAD)
    const x = (foot[0] + axes[2] / 2) / spread
    const y = (foot[1] + axes[3] / 2 - foot[2] * projection.slope) / spread
    const reachX = (Math.abs(axes[0]) + Math.abs(axes[2])) / (2 * spread)
    const reachY = (Math.abs(axes[1]) + Math.abs(axes[3])) / (2 * spread)
    const width = Math.min(x + reachX, halfWidth) - Math.max(x - reachX, -halfWidth)
    const height = Math.min(y + reachY, sight.top) - Math.max(y - reachY, sight.bottom)
    return (Math.max(width, 0) * Math.max(height, 0)) / (4 * halfWidth * sight.halfHeight)
  }

  /** An actor's image is of the whole frame, and its quad shows the part that it covers. */
  private cutFromFrame(scene: Scene): void {
    const { window, projection } = scene.sight
    const { foot, axes, uvs } = this
    const left = (foot[0] - axes[0] / 2 - window.left) / window.width
    const bottom = 1 - (foot[1] - foot[2] * projection.slope - window.bottom) / window.height
    vec4.set(uvs, left, bottom - axes[3] / window.height, left + axes[0] / window.width, bottom)
  }
}
