// What differs between Phaser 3 and 4. Classes are reached through the game's own objects, because importing Phaser
// throws where there is no DOM.
import type Phaser from 'phaser'
import type { HostTexture } from '../../gpu/images'
import type { HostTarget } from '../../renderer/types'
import { staticResolution } from '../static-area'
import type { Area } from '../types'
import type { View } from '../host'

export type GameObject = Phaser.GameObjects.GameObject
export type Camera = Phaser.Cameras.Scene2D.Camera

export interface RenderTexture extends HostTexture {
  /** Clears it and draws objects, each under the transform of its container: an area of the level, or the camera's view. */
  draw(objects: readonly GameObject[], area: Area | undefined): void
  destroy(): void
}

/** Where a camera is drawing. */
export interface Surface {
  readonly target: HostTarget
  draw(objects: readonly GameObject[]): void
}

export interface Version {
  readView(out: View): void
  createTexture(): RenderTexture
  /** An object for a camera's list, which calls back when it is drawn. */
  createStandIn(onDraw: (surface: Surface) => void): GameObject
  /** Runs work that uses the context, and has Phaser set its own state again. */
  lendContext(work: () => void): void
  destroy?(): void
}

export function another<Instance extends object>(like: Instance, ...args: unknown[]): Instance {
  return Reflect.construct(like.constructor, args)
}

/** The size of a static layer's texture. */
export function staticSize(gl: WebGL2RenderingContext, area: Area): [width: number, height: number] {
  const zoom = staticResolution(gl, area, 1)
  return [Math.max(1, Math.round(area.width * zoom)), Math.max(1, Math.round(area.height * zoom))]
}

/** A camera of so many pixels that sees just this part of the level. */
export function cameraOver(like: Camera, area: Area, width: number, height: number): Camera {
  const camera = another(like, 0, 0, width, height)
  camera.setScene(like.scene, false)
  Object.assign(camera, { id: like.id }) // so that it ignores the same objects
  camera.setOrigin(0, 0).setScroll(area.x, area.y)
  camera.setZoom(width / area.width, height / area.height).preRender()
  // Tile layers are culled by this, which Phaser 3 works out as if the origin were the middle.
  camera.worldView.setTo(area.x, area.y, area.width, area.height)
  return camera
}
