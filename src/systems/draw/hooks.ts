// The named places at which a feature takes part in the base's drawing. Each is called for every feature that has it,
// but for `gatherBanks`, `spriteModifier` and `sheetZ`, of which a renderer has one.
import type { mat2, vec3 } from 'gl-matrix'
import type { Handle } from '../../ecs/entities'
import type { List } from '../../ecs/list'
import type { Surface } from '../../gpu/pass'
import type { Records } from '../../gpu/records'
import type { Texture } from '../../gpu/textures'
import type { Rgb } from '../../physics/color'
import type { StageLight } from '../../state/parts'
import type { Box } from '../tick/rain-sim/box'
import type { Batches } from './gather/batches'
import type { Pose } from './gather/pose'

/** One kind of fire or smoke, with those in sight sorted from far to near. */
export interface Sorted {
  readonly count: number
  zOf(index: number): number
  drawSome(surface: Surface, isMirror: boolean, first: number, end: number): void
}

/** Moves and colours sprites in the picture alone. It follows one sprite at a time: `begin`, and then the rest. */
export interface SpriteModifier {
  readonly darkening: number
  /** How far its top is bent aside, as a share of its width. `reshape` finds it. */
  readonly bend: number
  /** Takes the place of the emissive image. */
  readonly image: Texture | undefined
  begin(handle: Handle, spriteRow: number, pose: Pose): void
  reshape(spriteRow: number, pose: Pose, foot: vec3, axes: mat2): void
  vary(tint: Rgb): void
  /** Fills in its fields of the sprite's record, which begins at a float of the data. */
  write(records: Records, at: number): void
  /** Whether it is meant to show even when it is a speck. */
  keeps(handle: Handle): boolean
}

/** Quads that belong to no entity, and are sorted in among the sprites. */
export interface LooseQuads {
  update(): void
  /** Of the farthest one that is left, or else Infinity. It comes after a sprite at that very depth. */
  readonly nextZ: number
  addNext(records: Records, batches: Batches): void
}

export interface DrawHooks {
  /** May move the frame of this draw. */
  shake(): void
  /** Before the sky's light is worked out. */
  gatherSky(): void
  /** Writes the first records of the level, and returns how many banks of fog they hold. */
  gatherBanks(records: Records): number
  /** Adds roofs to the cover map, over a box whose y is the picture's. */
  gatherCover(records: Records, box: Box): void
  /** Once floors and waters are known. */
  gatherGround(): void
  /** Once sprites are known, and before the lights. */
  gatherRest(): void
  spriteModifier: SpriteModifier
  looseQuads: LooseQuads
  /** Lights that belong to no entity. */
  lights: List<StageLight>
  /** Whether a light that a feature drives may show in this draw. */
  mayShine(light: StageLight): boolean

  /** It draws top maps, and the base then leaves all the ground to it. */
  drawsPlan: true
  drawMaps(): void
  drawSurfaces(surfaces: Surface): void
  drawPlanes(planes: Surface): void
  drawOnGround(picture: Surface): void
  /** Onto the target that the sprites are about to be drawn on. */
  drawUnderSprites(target: Surface): void
  drawBehindSprites(picture: Surface): void
  /** After the sprites, and before all that is sorted. */
  drawDecals(picture: Surface): void
  sorted: Sorted
  /** The depth at which a pass of its own draws between the farther and the nearer of those. */
  sheetZ(): number
  /** Shifts the finished picture, rain and all. */
  refract(): void

  mirrorBehindSprites(mirror: Surface): void
  mirrorBeforeSprites(mirror: Surface): void
  /** Into a floor's mirror or a pane's. */
  mirrorSheet(mirror: Surface): void
  paneOverHalos(pane: Surface): void
}

/**
 * The places in shared shaders, each a line `#hook NAME`, at which a feature puts its GLSL. That code may use all that
 * stands above the line, so it includes no file of the base.
 */
export type ShaderHook =
  | 'FOG_DEPTH'
  | 'FOG_GLOW'
  | 'SNOW_CAP'
  | 'SNOW_ON_FLOOR'
  | 'SNOW_ON_SPRITE'
  | 'SNOW_SURFACE'
  | 'TILE_BEAM'
  | 'TILE_LIGHT'
  | 'TILE_SHADOW'
  | 'WINDBLOWN_LIGHT'
  | 'WINDBLOWN_SHAPE'

export type DrawHookLists = { readonly [Name in keyof DrawHooks]: DrawHooks[Name][] }

export function createHookLists(): DrawHookLists {
  return {
    ...{ shake: [], gatherSky: [], gatherBanks: [], gatherCover: [], gatherGround: [], gatherRest: [] },
    ...{ spriteModifier: [], looseQuads: [], lights: [], mayShine: [] },
    ...{ drawMaps: [], drawSurfaces: [], drawPlanes: [], drawOnGround: [], drawBehindSprites: [], drawDecals: [] },
    ...{ drawsPlan: [], drawUnderSprites: [], refract: [] },
    ...{ sorted: [], sheetZ: [], mirrorBehindSprites: [], mirrorBeforeSprites: [], mirrorSheet: [], paneOverHalos: [] },
  }
}

export function runAll(hooks: (() => void)[]): void {
  for (let i = 0; i < hooks.length; i++) hooks[i]()
}

export function drawAll(hooks: ((surface: Surface) => void)[], surface: Surface): void {
  for (let i = 0; i < hooks.length; i++) hooks[i](surface)
}
