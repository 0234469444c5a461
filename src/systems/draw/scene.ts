import type { Renderbuffer } from 'regl'
import type { Device } from '../../gpu/device'
import type { Textures } from '../../gpu/textures'
import { createNoise } from '../../gpu/noise'
import { Target } from '../../gpu/target'
import type { Rgb } from '../../physics/color'
import type { State } from '../../state/state'
import { Rain } from './compose/rain'
import { Emitters } from './fire/emitters'
import { Flames } from './fire/flames'
import { FireOrder } from './fire/order'
import { Effects } from './effects'
import { Exposure } from './gather/exposure'
import { type FLASHES, Flash } from './gather/flash'
import { Floors } from './gather/floors'
import { Heavens } from './gather/heavens'
import { Lights } from './gather/lights'
import { Sight } from './gather/sight'
import { Sprites } from './gather/sprites'
import { MirrorViews } from './gather/views'
import { Waters } from './gather/waters'
import type { Hosting } from './hosting'
import { Mirror } from './mirror'
import { Pulses } from './pulses'
import { Detail, type Tier } from './quality'
import { SnowSurface } from './snow'
import { Refraction } from './refraction'
import { SmokeField } from './smoke-field'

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
export interface Style {
  /** The first one. What is baked or stepped keeps its size from this. */
  tier: Tier
  streaks: number | undefined
  maxEffectPixels: number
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
  /** Pixels of art to a metre, or 0. */
  pixelGrid: number
  flashes: (typeof FLASHES)[number]
}

/** What the draw systems share. They only ever read `state`. */
export class Scene {
  readonly tier: Detail
  /** What `tier` is fitted from in the next draw. */
  wantedTier: Tier
  readonly sight: Sight
  readonly exposure = new Exposure(this)
  readonly sprites: Sprites
  readonly lights: Lights
  readonly heavens: Heavens
  readonly flash: Flash
  readonly views: MirrorViews
  readonly floors: Floors
  readonly waters: Waters
  readonly snow: SnowSurface
  readonly emitters: Emitters
  readonly flames: Flames
  readonly rain: Rain
  readonly mirror: Mirror
  readonly pulses = new Pulses(this)
  readonly refraction = new Refraction(this)
  readonly smokeField = new SmokeField(this)
  readonly effects: Effects
  readonly fireOrder: FireOrder
  readonly depth: Renderbuffer
  /** These two share a depth buffer: the first writes it, and the second draws only what it lets through. */
  readonly surfaces: Target
  readonly picture: Target

  constructor(
    readonly state: State,
    readonly device: Device,
    readonly textures: Textures,
    readonly style: Style,
    readonly counts: Counts,
  ) {
    this.tier = new Detail(style)
    this.wantedTier = style.tier
    device.uniforms.u_noise = createNoise(device)
    const depth = (this.depth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' }))
    this.surfaces = new Target(device, ['u_surfaces'], depth)
    this.picture = new Target(device, ['u_scene'], depth)
    this.sight = new Sight(this)
    this.sprites = new Sprites(this)
    this.lights = new Lights(this)
    this.heavens = new Heavens(this)
    this.flash = new Flash(this)
    this.views = new MirrorViews(this)
    this.floors = new Floors(this)
    this.waters = new Waters(this)
    this.snow = new SnowSurface(this)
    this.emitters = new Emitters(this)
    this.flames = new Flames(this)
    this.rain = new Rain(this)
    this.mirror = new Mirror(this)
    this.effects = new Effects(this)
    this.fireOrder = new FireOrder(this)
  }

  /** Whether the ground has its own colour wherever it has no image. A painted game brings all its ground along. */
  get fillsGround(): boolean {
    return !(this.style.isPainted && this.style.hosting)
  }
}

/** Sets up its passes and targets once, and returns what runs in every draw. */
export type DrawSystem = (scene: Scene) => () => void
