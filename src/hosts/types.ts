// Places and lengths here are in the host's pixels, before scroll and zoom. In three.js they are its units, with y up.
import type { ImageSource } from '../gpu/images'
import type { Description } from '../commands/types'
import type { FloorValues } from '../queries/floor'
import type { WaterValues } from '../queries/water'
import type { Loudness } from '../queries/loudness'
import type { Renderer, RendererOptions } from '../renderer/types'
import type { Scenario } from '../scenario/types'
import type { ComponentsOf, Feature } from '../world/feature-types'
import type { Vector, World, WorldOptions } from '../world/types'

export interface Point {
  x: number
  y: number
}

/** From its corner with the least x and y. */
export interface Area extends Point {
  width: number
  height: number
}

/** The row of the ground on which something stands, which gives its depth. A function is asked in every frame. */
export type BaseY = number | (() => number)

export interface AttachOptions extends WorldOptions {
  /** How many of the host's pixels make a metre. A door is two metres tall. */
  pixelsPerMeter: number
  view?: 'street'
  /** The row of the street line, where the house fronts stand and the ground begins. */
  groundY: number
  /** How far down the screen a metre toward the eye goes, in metres. 0.35 by default. */
  slope?: number
  /**
   * Filters nothing, and draws every effect on the art's own pixels. For art that is drawn at 2x or 3x, give 2 or 3.
   * A side or top view in Phaser takes it from the game's config.
   */
  pixelArt?: boolean | number
  /** `'painted'` keeps the art's own colours on a dry day. That is the default of a side or top view, and `'physical'` of a street. */
  look?: RendererOptions['look']
  /** The least light anywhere, as a colour. */
  ambient?: RendererOptions['ambient']
  /** Without it, the game's own background shows. It is off by default in the painted look. */
  sky?: RendererOptions['sky']
  quality?: RendererOptions['quality']
  flashes?: RendererOptions['flashes']
  frameBudgetMs?: RendererOptions['frameBudgetMs']
  maxEffectPixels?: RendererOptions['maxEffectPixels']
  waitForShaders?: RendererOptions['waitForShaders']
  timing?: RendererOptions['timing']
  /** A world of your own, in place of a new one. */
  world?: World
}

/** A host's options for a street, or for a level of tiles that is seen from the side or from above. */
export type InAnyView<Options extends AttachOptions> =
  Options | (Omit<Options, 'view' | 'groundY' | 'slope'> & { view: 'side' | 'top'; groundY?: number })

export interface GroundOptions<Source> {
  /** Names its entity, and its pictures in warnings. */
  name?: string
  substance?: NonNullable<Description['wettable']>['substance']
  /** The same things drawn as a normal map: red is right, green is up. */
  normals?: Source
  /** Takes the picture once and leaves it where it is in the level, until `refresh`. */
  static?: boolean
  /** The part of the level that a static picture covers. By default, the source's own bounds. */
  area?: Area
}

export interface LayerOptions<Source> extends GroundOptions<Source> {
  /** `groundY` by default. */
  baseY?: BaseY
  /** A far layer's depth in metres, negative away from the eye. It is still mirrored about `baseY`. */
  z?: number
  /** The share of it that haze and rain hide, from 0 to 1, in place of what its depth would give. */
  haze?: number
  /** The same things drawn with only what glows. */
  emissive?: Source
  /** The luminance of white where it glows: 50 by default with `emissive`, like a lit window. */
  emissiveNits?: number
  /** From 0 for walls to 1 for bodies and trees, round which light wraps. */
  roundness?: number
  unlit?: boolean
  mirrored?: boolean
  /** With `outline`, what is drawn in it casts its own shadow. */
  shadow?: 'none' | 'outline'
}

export interface Layer {
  /** Its handle in the world. */
  readonly entity: number
  /** Takes a static layer's picture again, in the next frame. */
  refresh(): void
  /** Hands its sources back to the host. A second call does nothing. */
  remove(): void
}

export interface Placement<Followed> {
  /** Where it shows; with `follow`, from that object's place. */
  x?: number
  y?: number
  /** By default, that of the layer that holds `follow`, or else `groundY`. A light then hangs a metre nearer. From above it is guessed from what is there. */
  baseY?: BaseY
  /** A host object to keep to. This goes and comes with it, as the host hides, shows or destroys it. */
  follow?: Followed
  name?: string
}

/** The light component, with `range`, `sourceRadius`, `width`, `height` and `aimY` in the host's terms. */
export type LightOptions<Followed> = Placement<Followed> & Description['light']

/** An ellipse on the ground as it shows, centred on `x` and `y`, or an `outline` of pixels from there. */
export type PuddleOptions<Followed> = Omit<Placement<Followed>, 'baseY'> &
  Omit<NonNullable<Description['water']>, 'length'> & { height?: number }

/**
 * The middle of its rim is on `x` and `y`, and a `line` is in pixels from there.
 * It is as long toward the eye as it is wide, unless given a `length`.
 */
export type ShelterOptions<Followed> = Placement<Followed> & Description['shelter']

/** It stands on `x` and `y`. */
export type CasterOptions<Followed> = Placement<Followed> & Description['capsule']

export interface Thing<Options> {
  /** Its handle in the world. */
  readonly entity: number
  /** Changes the options that are given. */
  set(options: Options): void
  /** A second call does nothing. */
  remove(): void
}

/** Any components, with their lengths in pixels. */
export type SpawnOptions<Followed> = Placement<Followed> & Omit<Description, 'position' | 'parent'>

/** The `tiles` component, with its top left corner on `x` and `y`, and `size` in pixels. */
export type GridOptions<Followed> = Omit<Placement<Followed>, 'baseY'> &
  NonNullable<Description['tiles']> & {
    /** From above: an image of what stands on the whole grid, clear elsewhere, which shapes its shadows. It cannot be changed later. */
    outline?: ImageSource
  }

export type TileKindOptions = NonNullable<GridOptions<never>['kinds']>[string]

type WaterOptions = Pick<NonNullable<Description['tiles']>, 'medium' | 'tint' | 'cloudiness'>

export interface TileLayerOptions<Tile> extends WaterOptions {
  runoff?: number
  name?: string
  /** As in the `tiles` component, but 1 by default in a side view. Give 0 for dark caves. */
  skyLight?: number
  /** In pixels. */
  lightDepth?: number
  bounce?: number
  /** From above: how many pixels of a painted wall are its front. With 0, the default, only its top shows. */
  wallHeight?: number
  /** From above: its tiles are treetops, arches or roofs, under which one walks. */
  overhead?: boolean
  /** Says what a tile is, over what its collision says. It is asked again when the tile changes. */
  kindOf?(tile: Tile): TileKindOptions | undefined | null
}

export type SolidOptions = Pick<TileKindOptions, 'substance' | 'stopsRain' | 'stopsLight'> & {
  /** From above: how many pixels of it are its front, below its top. By default, all. */
  wallHeight?: number
  /** From above: its image, which shapes its shadow. PixiJS and Phaser need none. */
  outline?: ImageSource
}

/** `x` and `y` are its top left corner. */
export type PoolOptions = Area & { name?: string } & WaterOptions

export interface ActorOptions<Source> {
  name?: string
  /** The least light that it gets, as a colour. */
  ambient?: string
  /** `outline` by default. */
  shadow?: 'none' | 'outline'
  /** In Canvas 2D and three.js: the frame with only the actor drawn in it. Without that, its wetness does not show. */
  source?: Source
}

export interface Member {
  /** Undoes the call that returned this. A second call does nothing. */
  remove(): void
}

export interface Actor extends Member {
  /** Its handle in the world. */
  readonly entity: number
  /** From 0 for dry to 1 for soaked. */
  readonly wetness: number
}

/** An attachment whose world is typed from the `features` that it was given. */
export type WithFeatures<Plain, F extends Feature> = { readonly world: World<ComponentsOf<F>> } & Plain

/** What every host's `attach` returns. */
export interface Attachment<Source, Followed> {
  readonly world: World
  /** For its stats, for passes of your own, and for the images of sprites that you spawn in the world yourself. */
  readonly renderer: Pick<Renderer, 'setImage' | 'stats' | 'addPass' | 'prepare'>
  /** Stands a source up as a sheet at one depth: lit, shadowed, wetted, fogged and mirrored about its foot. */
  layer(source: Source, options?: LayerOptions<Source>): Layer
  /** Makes a source the ground's own picture, in place of any earlier one. */
  ground(source: Source, options?: GroundOptions<Source>): Layer
  light(options: LightOptions<Followed>): Thing<LightOptions<Followed>>
  puddle(options: PuddleOptions<Followed>): Thing<PuddleOptions<Followed>>
  shelter(options: ShelterOptions<Followed>): Thing<ShelterOptions<Followed>>
  /** Casts shadows. */
  caster(options: CasterOptions<Followed>): Thing<CasterOptions<Followed>>
  spawn(options: SpawnOptions<Followed>): Thing<SpawnOptions<Followed>>
  /** This and the next six are for a side view or a top view. */
  tiles(grid: GridOptions<Followed>): Thing<Partial<Omit<GridOptions<Followed>, 'outline'>>>
  /** The solids and things of what `loadMap` gave, without its art and its weather. Its top left corner goes on `corner`, or on (0, 0). */
  map(map: Scenario, corner?: Partial<Point>): Member & { readonly entity: number }
  /** Water in a box, for a game that has no tile map. */
  pool(options: PoolOptions): Member & { readonly entity: number }
  /** An object, or each member of a group, as a box that stops the weather. It is followed as it moves. */
  solid(object: Followed, options?: SolidOptions): Member
  /** It gets wet, drips, dries, kicks up water and leaves footprints. */
  actor(object: Followed, options?: ActorOptions<Source>): Actor
  /** Tinted by the hour. It takes no lamp and no wetness. */
  backdrop(object: Followed): Member
  /** Drawn untouched, on top. */
  exclude(object: Followed): Member
  /** The world's queries at a pixel, which on a street is over the street line, and from above is on the ground. Lengths come back in pixels. */
  rainAt(x: number, y: number): number
  lightAt(x: number, y: number, out?: { lux: number }): { lux: number }
  solidAt(x: number, y: number): boolean
  floorAt(x: number, y: number, out?: FloorValues): FloorValues
  waterAt(x: number, y: number, out?: WaterValues): WaterValues
  windAt(x: number, y: number, out?: Vector): Vector
  visibilityAt(x: number, y: number): number
  loudnessAt(x: number, y: number, out?: Loudness): Loudness
  /** For a game that scrolls by moving its sprites: the pixel of the level that is now at the host's own (0, 0). */
  scroll(x: number, y: number): void
  /** The point in metres that shows at a pixel and stands over the row `baseY`, which is `groundY` by default, or from above its own. */
  toWorld(x: number, y: number, baseY?: number, out?: Vector): Vector
  /** The pixel at which a point in metres shows. */
  toPixel(x: number, y: number, z: number, out?: Point): Point
  /** Frees all of ours and leaves the host as it was. A second call does nothing. */
  dispose(): void
}
