// A host's blend modes act on whatever is behind a sprite, and in a layer's texture nothing is. But all that a layer does
// to a colour behind it comes to
//
//   min(paint + light + (1 - paint's alpha) * filter * behind, ceiling)
//
// and the host gives each of those four pictures if it draws the layer with other blend factors. They are exchanged as it
// draws, at the context, which is the same for every host and leaves the textures of its own filters and masks alone.
import { wrapMethod } from './wrap'

type Gl = WebGL2RenderingContext

/** A layer whose sprites only cover needs the first alone. */
export type BlendPass = 'paint' | 'filter' | 'light' | 'ceiling'

/** `other` cannot be taken apart, as a minimum or an eraser cannot. It acts within its own layer. */
type Mode = 'cover' | 'add' | 'multiply' | 'screen' | 'other'

/** What becomes of a draw: it is drawn as it is, only dims what is there, or is left out. */
type Role = 'draws' | 'dims' | 'skips'

const ROLES: Record<BlendPass, Record<Mode, Role>> = {
  paint: { cover: 'draws', add: 'skips', multiply: 'draws', screen: 'dims', other: 'draws' },
  filter: { cover: 'skips', add: 'skips', multiply: 'draws', screen: 'dims', other: 'skips' },
  light: { cover: 'dims', add: 'draws', multiply: 'draws', screen: 'draws', other: 'dims' },
  ceiling: { cover: 'draws', add: 'draws', multiply: 'draws', screen: 'draws', other: 'draws' },
}

const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const
const WHITE = [1, 1, 1, 1]

export class BlendTap {
  /** The further passes that the draws since `forget` have called for. */
  readonly needs = { filter: false, light: false, ceiling: false }

  private pass: BlendPass | undefined
  /** The layer's framebuffer. It is the first that the host clears in a pass. */
  private target: WebGLFramebuffer | undefined
  private hasAdded = false
  /** The host's own factors for colour and alpha, and its equation. Asking the context would wait for the GPU. */
  private readonly factors: [source: number, behind: number, sourceAlpha: number, behindAlpha: number]
  private equation: number
  private setFactors!: Gl['blendFuncSeparate']
  private readonly undoings: (() => void)[]

  /** With `litOverPaint`, what is added over a layer's own paint counts as paint, and is lit with it. */
  constructor(
    private readonly gl: Gl,
    private readonly litOverPaint: boolean,
  ) {
    const names = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA]
    this.factors = names.map((name) => gl.getParameter(name)) as BlendTap['factors']
    this.equation = gl.getParameter(gl.BLEND_EQUATION_RGB)
    this.undoings = [...this.watchBlending(), this.watchClearing(), ...DRAWS.map((name) => this.watchDraws(name))]
  }

  forget(): void {
    this.needs.filter = this.needs.light = this.needs.ceiling = this.hasAdded = false
  }

  /** With no pass, the host draws as it would. */
  setPass(pass: BlendPass | undefined): void {
    this.pass = pass
    this.target = undefined
  }

  destroy(): void {
    for (const undo of this.undoings) undo()
  }

  private watchBlending(): (() => void)[] {
    const { gl } = this
    return [
      wrapMethod(gl, 'blendFunc', (inner) => (source, behind) => {
        this.noteFactors(source, behind, source, behind)
        inner(source, behind)
      }),
      wrapMethod(gl, 'blendFuncSeparate', (inner) => {
        this.setFactors = inner
        return (source, behind, sourceAlpha, behindAlpha) => {
          this.noteFactors(source, behind, sourceAlpha, behindAlpha)
          inner(source, behind, sourceAlpha, behindAlpha)
        }
      }),
      wrapMethod(gl, 'blendEquation', (inner) => (equation) => inner((this.equation = equation))),
      wrapMethod(gl, 'blendEquationSeparate', (inner) => (color, alpha) => inner((this.equation = color), alpha)),
    ]
  }

  private noteFactors(source: number, behind: number, sourceAlpha: number, behindAlpha: number): void {
    const { factors } = this
    factors[0] = source
    factors[1] = behind
    factors[2] = sourceAlpha
    factors[3] = behindAlpha
  }

  private watchClearing(): () => void {
    const { gl } = this
    return wrapMethod(gl, 'clear', (inner) => (buffers) => {
      inner(buffers)
      if (!this.pass || !(buffers & gl.COLOR_BUFFER_BIT)) return
      this.target ??= gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)
      if (this.isAtTarget() && (this.pass === 'filter' || this.pass === 'ceiling')) gl.clearBufferfv(gl.COLOR, 0, WHITE)
    })
  }

  private watchDraws(name: (typeof DRAWS)[number]): () => void {
    return wrapMethod(this.gl as Record<typeof name, (...args: number[]) => void>, name, (inner) => (...args) => {
      if (!this.pass || !this.isAtTarget()) return inner(...args)
      const mode = this.mode()
      const role = ROLES[this.pass][mode]
      this.note(mode)
      // A minimum or a maximum takes no factors.
      if (role !== 'draws' && this.equation !== this.gl.FUNC_ADD && this.factors[0] !== this.gl.ZERO) return
      this.setFactorsFor(mode, role)
      // What is skipped is still drawn, with no effect on colour, since it may be a mask that writes the stencil.
      inner(...args)
      this.setFactors(...this.factors)
    })
  }

  private isAtTarget(): boolean {
    return this.gl.getParameter(this.gl.DRAW_FRAMEBUFFER_BINDING) === this.target
  }

  private mode(): Mode {
    const { gl, factors } = this
    if (this.equation !== gl.FUNC_ADD || factors[0] === gl.ZERO) return 'other'
    if (factors[0] === gl.DST_COLOR) return 'multiply'
    if (factors[0] !== gl.ONE && factors[0] !== gl.SRC_ALPHA) return 'other'
    if (factors[1] === gl.ONE_MINUS_SRC_COLOR) return 'screen'
    // Phaser adds by the alpha that is behind, which on the screen is 1.
    return factors[1] === gl.ONE || factors[1] === gl.DST_ALPHA ? 'add' : 'cover'
  }

  private note(mode: Mode): void {
    const { needs } = this
    needs.filter ||= mode === 'multiply' || mode === 'screen'
    needs.light ||= mode === 'add' || mode === 'screen'
    needs.ceiling ||= this.hasAdded && mode !== 'add' && !this.litOverPaint
    this.hasAdded ||= mode === 'add'
  }

  private setFactorsFor(mode: Mode, role: Role): void {
    const { gl, factors } = this
    let source = role === 'draws' ? factors[0] : gl.ZERO
    if (this.litOverPaint && (mode === 'add' || mode === 'screen')) {
      if (this.pass === 'paint') source = gl.DST_ALPHA
      if (this.pass === 'light') source = gl.ONE_MINUS_DST_ALPHA
    }
    const behind = role === 'skips' || mode === 'add' ? gl.ONE : factors[1]
    // Only what covers adds to the paint's alpha.
    if (mode === 'cover' || mode === 'other') this.setFactors(source, behind, factors[2], factors[3])
    else this.setFactors(source, behind, gl.ZERO, gl.ONE)
  }
}
