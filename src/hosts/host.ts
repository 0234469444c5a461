// What the shared core needs from an adapter.
import type { ImageSource } from '../gpu/images'
import type { RendererOptions } from '../renderer/types'
import type { Area, Point } from './types'

/** One host source, as a picture for the renderer. */
export interface Capture {
  /** The same object for as long as the capture lives. */
  readonly image: ImageSource
  /** Brings the image up to date: with an area, of that part of the level, and otherwise of the frame. */
  take(area: Area | undefined): void
  /** Where the source is in the level, if the host can tell. It may be empty. */
  bounds(): Area | undefined
  /** Whether the host would draw it now. A host that has this knows where a live source is, too. */
  isShown?(): boolean
  /** Whether its ancestors, or a mask, now do something to it that a picture taken once would get wrong. */
  isAltered?(): boolean
  /** Whether the host has destroyed the source. */
  isGone?(): boolean
  release?(): void
}

export type CaptureRole = 'layer' | 'ground' | 'normals' | 'emissive'

/** The part of the level that is in the frame. */
export interface View extends Area {
  isTurned: boolean
}

export interface Host<Source, Followed> {
  /** 1 if its y runs down the screen, and -1 if up. */
  readonly down: 1 | -1
  readonly surface: Pick<RendererOptions, 'canvas' | 'gl' | 'restoreState' | 'transparent'>
  readView(out: View): void
  /** Throws unless it is a source of this host. */
  checkSource(source: Source, path: string): void
  /** A normal or emissive map is given the source that it belongs to. */
  capture(source: Source, role: CaptureRole, layer?: Source): Capture
  /** Below 0 if the host would draw `a` before `b`. */
  compareOrder?(a: Source, b: Source): number
  /** Writes an object's place in the level. Returns false if the host has destroyed it. */
  locate(object: Followed, out: Point): boolean
  isShown(object: Followed): boolean
  canFollow(object: unknown): boolean
  holds?(source: Source, object: Followed): boolean
  /** Runs work that uses the host's GL context, and tells the host afterwards. */
  lendContext?(work: () => void): void
}
