// What the shared core needs from an adapter.
import type { ImageSource } from '../gpu/images'
import type { RendererOptions } from '../renderer/types'
import type { Area, Point, TileKindOptions } from './types'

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

export type CaptureRole = 'layer' | 'ground' | 'normals' | 'emissive' | 'actors'

/** The part of the level that is in the frame. */
export interface View extends Area {
  isTurned: boolean
}

/** The cells of a host's tile layer. */
export interface HostGrid {
  readonly columns: number
  readonly rows: number
  /** A cell's side in the level, as it is now. */
  readonly size: number
  /** Changes whenever the cell's kind may have. */
  stampAt(column: number, row: number): number
  tileAt(column: number, row: number): unknown
  /** As the host's own collision has it; nothing for an empty cell. */
  kindAt(column: number, row: number): TileKindOptions | undefined
  /** As the tile's own properties have it. */
  substanceAt(column: number, row: number): TileKindOptions['substance']
  /** Tells of the cells that a call of the host's may have changed. Returns the undoing. */
  watch(onEdit: (column: number, row: number, columns: number, rows: number) => void): () => void
}

/** In a level, a host that has a tree of objects sorts them into these. */
export interface GameParts<Followed> {
  readonly picture: Capture
  /** The actors alone, laid out like the picture. */
  readonly actorPicture: Capture
  /** An object by itself. It stays a part of the picture. */
  pictureOf(object: Followed): Capture
  /** The same for some objects, which may be others each time. */
  pictureOfAll(objects: () => readonly Followed[]): Capture
  /** Something that is another whenever the object shows another texture. */
  frameOf(object: Followed): unknown
  /** What is drawn after the first of some layers, in order, less `named` and what is set apart. */
  drawnAfter(layers: readonly Followed[], named: readonly Followed[]): Followed[]
  readonly actors: Set<Followed>
  readonly backdrops: Set<Followed>
  readonly excluded: Set<Followed>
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
  /** Where an object shows, before the scroll that `wet.scroll` gave. */
  boundsOf(object: Followed): Area | undefined
  /** The members of a group, or else the object itself. */
  membersOf?(object: Followed): readonly Followed[]
  /** Nothing, if it is no tile layer of this host. */
  gridOf?(layer: unknown): HostGrid | undefined
  splitGame?(hasBackdrops: boolean, role: CaptureRole): GameParts<Followed>
  isTileLayer?(object: Followed): boolean
  holds?(source: Source, object: Followed): boolean
  /** Runs work that uses the host's GL context, and tells the host afterwards. */
  lendContext?(work: () => void): void
}
