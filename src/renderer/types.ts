import type { Canvas } from '../gpu/context'
import type { ImageOptions, ImageSource } from '../gpu/images'
import type { GamePass } from '../systems/draw/game-pass/source'
import type { Quality } from '../systems/draw/quality'
import type { Counts } from '../systems/draw/setting'

/** Give `canvas` or `gl`. */
export interface RendererOptions {
  canvas?: Canvas
  /** A context that stays yours. Whatever state it is in, the picture is right. */
  gl?: WebGL2RenderingContext
  /** With `gl`: puts its state back after each call. Give `false` if you reset it yourself, which is faster. */
  restoreState?: boolean
  /** `'high'` by default. `'auto'` moves between `'low'` and `'high'` to hold `frameBudgetMs`. */
  quality?: Quality | 'auto'
  /** With `'auto'`: the time from one frame to the next that is to be held. A sixtieth of a second by default. */
  frameBudgetMs?: number
  /** In a picture of more pixels than this, light, mirrors and other effects get no more texels. 1920 × 1080 by default. */
  maxEffectPixels?: number
  /**
   * Makes every draw complete, as screenshots and tests need. Without it only the first is sure to be: later, something
   * new is left out for the few frames that its shaders take to compile, so that play does not stall.
   */
  waitForShaders?: boolean
  /** The streaks of rain that are drawn without being simulated, in a downpour, in place of the quality's own number. */
  streaks?: number
  /** Leaves out the sky and the ground, for a canvas that lies over something else. Alpha is premultiplied. */
  transparent?: boolean
  /**
   * `'physical'`, the default, takes colours as what things reflect, and shows them through an eye that adapts.
   * `'painted'` is for art that is finished as it is: on a dry day it keeps its own colours, and all else moves from there.
   */
  look?: 'physical' | 'painted'
  /** The least light anywhere, as a colour that multiplies the art. In the painted look, the default leaves a night that can be played. */
  ambient?: string
  /** Without it, what was drawn before shows in its place, tinted by the hour. It is off by default in the painted look. */
  sky?: boolean
  /** For pixel art: draws on a grid of this many pixels to a metre, fixed to the world. */
  pixelGrid?: number
  /**
   * `'limited'` shows at most three flashes in any second, of lightning, effects and emitters together. `'none'` shows
   * no flash and no jolt, and of lightning only the bolt. The first is the default, unless the browser prefers reduced
   * motion.
   */
  flashes?: 'limited' | 'all' | 'none'
  /** Fills `stats.cpuMs`, and `stats.gpuMs` where the browser can time the GPU. It costs a little speed. */
  timing?: boolean
}

/** A rectangle of a framebuffer, in pixels from its bottom left. */
export interface DrawTarget {
  /** `null` is the canvas. */
  framebuffer: WebGLFramebuffer | null
  x?: number
  y?: number
  width: number
  height: number
  /** Writes linear light and not sRGB: for a float texture, or one that encodes by itself. */
  linear?: boolean
}

/** What the adapters may ask for as well. */
export interface HostTarget extends DrawTarget {
  /** Its first row is the picture's top, as in the render textures of PixiJS. */
  isFlipped?: boolean
}

export interface RendererStats extends Counts {
  /** The GPU's name, as the browser gives it. */
  gpu: string
  /** The browser is drawing without a GPU, many times slower. */
  software: boolean
  /** The GPU can draw into floats. Without that, a plainer picture is drawn. */
  floatTargets: boolean
  /** Draw calls in the last frame. */
  draws: number
  /** The tier of the last frame. */
  quality: Quality
  /** What its textures and targets take on the GPU. A host's own textures and the canvas are not counted. */
  gpuBytes: number
  /** Shader programs so far. */
  programs: number
  /** Passes and patterns that are not ready yet. While there are any, the picture lacks something. */
  compiling: number
  /** With `timing`: the CPU's time for each draw system in the last frame. */
  cpuMs: Record<string, number>
  /** With `timing`: the GPU's time for each draw system, a few frames late. */
  gpuMs: Record<string, number>
}

export type FeatureName = 'snow' | 'lightning' | 'fog' | 'windblown' | 'emitters' | 'flames' | 'smokeField' | 'effects'

export interface Renderer {
  /** Fills the canvas, or the target, with the world as it is now. It never changes the world. */
  draw(target?: DrawTarget): void
  /** Names an image for sprites and the ground, or forgets it. Call it again after painting on a canvas. */
  setImage(name: string, source: ImageSource | null, options?: ImageOptions): void
  /** Adds a pass of the game's own, and returns its removal. A shader that does not compile throws, with the game's line. */
  addPass(pass: GamePass): () => void
  /** Compiles all that the world uses, in sight or not, and the features that it will use later. */
  prepare(later?: readonly FeatureName[]): Promise<void>
  readonly stats: Readonly<RendererStats>
  /** Frees everything on the GPU. A second call does nothing. */
  dispose(): void
}

/** What draws one of wetlight's features. */
export interface Drawing {
  readonly name: string
}
