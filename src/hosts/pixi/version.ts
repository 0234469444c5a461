// What differs between PixiJS 7 and 8. Classes are reached through the app's own objects, so that the adapter works with
// any copy of PixiJS and loads on a server.
import type { Container, Matrix } from 'pixi.js'
import type { HostTarget } from '../../renderer/types'
import type { Overrides } from '../tree/overrides'
import type { Tree } from '../tree/types'

/** What one render of the stage fills: the screen, or a texture. */
export interface Frame {
  width: number
  height: number
  resolution: number
  /** From the screen's own coordinates to those of the frame. */
  readonly fromScreen: Matrix
}

export interface RenderTexture {
  readonly glTexture: WebGLTexture
  readonly pixelWidth: number
  readonly pixelHeight: number
  /** Returns its width and height as they have been rounded to whole texels. */
  resize(width: number, height: number, resolution: number): { width: number; height: number }
  /** Clears it, and draws a container as if that had this transform and no parent. */
  draw(container: Container, transform: Matrix): void
  destroy(): void
}

/** The arguments of `renderer.render`. */
export type RenderCall = [what: unknown, options?: unknown]

export interface Version extends Pick<Tree<Container>, 'altersChildren' | 'hide' | 'drawOnly'> {
  readonly gl: WebGL2RenderingContext
  /** Brought up to date. */
  localTransformOf(node: Container): Matrix
  localBoundsOf(node: Container): { x: number; y: number; width: number; height: number }
  createTexture(): RenderTexture
  /** What a call draws. */
  containerOf(call: RenderCall): Container
  readFrame(call: RenderCall, out: Frame): void
  /** Does what must happen once in a frame, however often the stage is drawn in it. */
  beginFrame(sources: readonly Container[], overrides: Overrides): void
  /** Makes a call with its clearing, and says where that drew. */
  drawUnder(call: RenderCall, out: HostTarget): void
  /** Makes the same call without. */
  drawOver(call: RenderCall): void
  /** Runs work that uses the context, and has PixiJS forget what it knew of its state. */
  lendContext(work: () => void): void
  /** Leaves the game's objects as they were. */
  destroy?(): void
}
