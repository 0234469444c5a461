// What a pass is, and the states that it can draw in.
import type { DrawConfig, Framebuffer2D } from 'regl'
import type { Uniform } from './uniforms'

/** Somewhere to draw. Without a framebuffer, it is the canvas. */
export interface Surface {
  readonly framebuffer: Framebuffer2D | null
  readonly x?: number
  readonly y?: number
  readonly width: number
  readonly height: number
}

export const BLENDS = {
  replace: { enable: false },
  /** No colour is written, only depth. */
  none: { enable: false },
  add: { enable: true, equation: 'add', func: { src: 'one', dst: 'one' } },
  over: { enable: true, equation: 'add', func: { src: 'one', dst: 'one minus src alpha' } },
  multiply: { enable: true, equation: 'add', func: { src: 'dst color', dst: 'zero' } },
  min: { enable: true, equation: 'min', func: { src: 'one', dst: 'one' } },
  max: { enable: true, equation: 'max', func: { src: 'one', dst: 'one' } },
  replaceKeepingAlpha: {
    enable: true,
    equation: 'add',
    func: { srcRGB: 'one', dstRGB: 'zero', srcAlpha: 'zero', dstAlpha: 'one' },
  },
  /** `over` for the colour, while alpha stays as it was. */
  overKeepingAlpha: {
    enable: true,
    equation: 'add',
    func: { srcRGB: 'one', dstRGB: 'one minus src alpha', srcAlpha: 'zero', dstAlpha: 'one' },
  },
  /** `over` for the colour, while alpha keeps its largest value. */
  overKeepingMax: {
    enable: true,
    equation: { rgb: 'add', alpha: 'max' },
    func: { src: 'one', dst: 'one minus src alpha' },
  },
} satisfies Record<string, DrawConfig['blend']>

export const DEPTHS = {
  off: { enable: false },
  test: { enable: true, mask: false, func: 'lequal' },
  /** For what is drawn far to near already, so that what comes later can be tested against it. */
  overwrite: { enable: true, mask: true, func: 'always' },
  write: { enable: true, mask: true, func: 'less' },
} satisfies Record<string, DrawConfig['depth']>

export interface PassOptions {
  blend?: keyof typeof BLENDS
  depth?: keyof typeof DEPTHS
  /** Macros that pick a variant of the shader, with spaces between. */
  variant?: string
  /** It draws single triangles, and not quads. */
  isTriangles?: boolean
  /** For a game's shader, which has uniforms of its own and none of wetlight's macros. */
  uniforms?: Record<string, Uniform>
}

/** Draws quads. There are no attributes: a vertex shader finds its quad's data from gl_VertexID. */
export interface Pass {
  /** While its program is compiling, it draws with the one it had before, or not at all. */
  (surface: Surface, quads?: number, firstQuad?: number): void
  /** Starts compiling, and returns whether it would draw. What keeps its result for later draws must ask first. */
  prepare(): boolean
}

/** Starts every one of them, and returns whether all would draw. */
export function prepareAll(passes: Record<string, Pass>): boolean {
  let areReady = true
  for (const name in passes) areReady = passes[name].prepare() && areReady
  return areReady
}
