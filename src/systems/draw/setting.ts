// What a renderer is given, and all that draws can count on.
import type { Device } from '../../gpu/device'
import type { Textures } from '../../gpu/textures'
import type { Rgb } from '../../physics/color'
import type { State } from '../../state/state'
import type { DrawHookLists } from './hooks'
import type { Hosting } from './hosting'
import type { Detail, Detailed } from './quality'

/** `limited` shows at most three pulses in any second, and `none` only the bolt. */
export const FLASHES = ['limited', 'all', 'none'] as const

/** What the last draw held. */
export interface Counts {
  sprites: number
  lights: number
  /** Streaks of rain that are not simulated. */
  streaks: number
  /** Emitters and flames in sight, and the particles of the first. */
  emitters: number
  flames: number
  particles: number
  /** Particles left out because there were too many. */
  particlesOverLimit: number
  waters: number
  waveFields: number
  /** Times that the world was drawn again for a mirror. */
  mirrors: number
  /** Waters and roofs that show the mirror of another level, because there were too many levels. */
  mirrorsOverLimit: number
  /** Shadows left out because a light had more casters in reach than it may. */
  shadowsOverLimit: number
  /** Puddles drawn with simpler rings because every wave field was in use. */
  puddlesOverLimit: number
  /** Steps of the smoke field, and the strokes that sources and bodies laid in them. */
  smokeSteps: number
  smokeStrokes: number
  /** Strokes that the world had no room to keep until this draw. */
  smokeStrokesOverLimit: number
  /** Layers of effects left out because the pool was full, and flames drawn without their fluid. */
  effectsOverLimit: number
}

export function createCounts(): Counts {
  return {
    sprites: 0,
    lights: 0,
    streaks: 0,
    emitters: 0,
    flames: 0,
    particles: 0,
    particlesOverLimit: 0,
    waters: 0,
    waveFields: 0,
    mirrors: 0,
    mirrorsOverLimit: 0,
    shadowsOverLimit: 0,
    puddlesOverLimit: 0,
    smokeSteps: 0,
    smokeStrokes: 0,
    smokeStrokesOverLimit: 0,
    effectsOverLimit: 0,
  }
}

/** What a renderer was asked for. */
export interface Style extends Detailed {
  /** The GPU has refused the targets of a larger picture. */
  mostPixels: number
  isTransparent: boolean
  isPainted: boolean
  /** The least light anywhere, where white is the art's own colour. */
  ambient: Rgb
  /** If not, the game's own background shows in its place. */
  hasSky: boolean
  /** The output may hold a picture of somebody else's before a draw. */
  isBorrowed: boolean
  hosting: Hosting | undefined
  flashes: (typeof FLASHES)[number]
}

export interface Setting<S extends State = State> {
  /** Drawing only ever reads it. */
  readonly state: S
  readonly device: Device
  readonly textures: Textures
  readonly style: Style
  readonly counts: Counts
  readonly tier: Detail
  readonly hooks: DrawHookLists
}

/** Whether the ground has its own colour wherever it has no image. A painted game brings all its ground along. */
export function fillsGround(style: Style): boolean {
  return !(style.isPainted && style.hosting)
}
