import type { DrawCommand, Framebuffer2D, Regl, Texture2D } from 'regl'
// This is the unchecked build. The checked one refuses what WebGL2 allows, such as mipmaps of any size.
import createRegl from 'regl/dist/regl.min.js'
import { fail } from '../errors'
import { canDrawHalfFloats, canDrawWholeFloats, isComplete, largestSideOf } from './abilities'
import { Backlog, type Patience } from './backlog'
import { type Loans, createFacade } from './facade'
import { Memory } from './memory'
import { BLENDS, DEPTHS, type Pass, type PassOptions, type Surface } from './pass'
import { type Program, Programs } from './programs'
import { ProvokingVertex } from './provoking-vertex'
import { type Stages, leanStages, wholeStages, withHooks } from './stages'
import type { NameOf, Uniform, Uniforms } from './uniforms'
import { Variants } from './variants'
import { Warmer } from './warmer'

interface InnerTexture {
  texture: WebGLTexture
  /** Returns its texture unit. */
  bind(): number
  unbind(): void
}

/** Where regl keeps the GL object behind a texture. This reaches into regl, so pin it. */
export function innerOf(sampler: Texture2D): InnerTexture {
  return (sampler as unknown as { _texture: InnerTexture })._texture
}

function macrosOf(constants: Record<string, number>): string {
  return Object.entries(constants)
    .map(([name, value]) => `#define ${name} (${value.toExponential()})\n`)
    .join('')
}

function refuseStrictPolicy(): void {
  try {
    new Function('')
  } catch {
    const mend = "Add 'unsafe-eval' to its script-src, or draw in a worker or a frame with a policy of its own."
    fail('gpu', '', `This page's content security policy forbids eval, with which regl builds its draw calls. ${mend}`)
  }
}

/** Owns regl, and through it every GPU object. Nothing on the GPU is the only copy, so a new device can take over. */
export class Device {
  readonly regl: Regl
  /** Every pass takes its uniforms from here by name. */
  readonly uniforms = {} as Uniforms
  /** Where the finished picture goes. It shows at the size that was asked for, though a browser may have given less. */
  readonly output = {
    framebuffer: null,
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    askedWidth: 0,
    askedHeight: 0,
    isLinear: false,
    /** Its first row is the picture's top. */
    isFlipped: false,
  }
  /** It can draw into half floats. If not, targets hold sRGB bytes. */
  readonly hasFloats: boolean
  readonly hasWholeFloats: boolean
  /** Of a texture, in texels. */
  readonly largestSide: number
  /** Framebuffers that have changed size, which the GPU may have refused. */
  readonly unchecked = new Set<Framebuffer2D>()
  /** Which of the features are on, a bit each. A shader that tests for one is compiled with it and without. */
  features = 0
  draws = 0
  /** All of wetlight's own so far. */
  readonly passes: Pass[] = []
  readonly programs: Programs
  readonly memory: Memory
  readonly warmer: Warmer
  readonly backlog = new Backlog()
  /** These free the GL objects that regl knows nothing of. */
  readonly cleanUps: (() => void)[] = []

  /** The features of the last draw that had all its programs. */
  private settledFeatures = 0
  private readonly constants: string
  private blank: Texture2D | undefined
  private readonly loans: Loans = { framebuffer: null, textures: new WeakSet(), program: null, trials: [] }
  private readonly call = { framebuffer: null as Framebuffer2D | null, count: 0, offset: 0 }
  private readonly viewport = { x: 0, y: 0, width: 0, height: 0 }

  /** What `constantsFor` returns become float macros in every shader, and `hooks` fill their `#hook` lines. */
  constructor(
    readonly gl: WebGL2RenderingContext,
    constantsFor: (hasFloats: boolean) => Record<string, number>,
    private readonly hooks: Readonly<Record<string, string>>,
    private readonly featureNames: readonly string[],
    mayUseFloats: boolean,
  ) {
    this.hasFloats = mayUseFloats && canDrawHalfFloats(gl)
    this.hasWholeFloats = this.hasFloats && canDrawWholeFloats(gl)
    this.largestSide = largestSideOf(gl)
    refuseStrictPolicy()
    new ProvokingVertex(gl).useFirst() // in a host's context, `Guest` puts it back and sets it again
    this.memory = new Memory(gl)
    const { facade, extensions } = createFacade(gl, this.loans, this.memory, this.hasFloats)
    this.regl = createRegl({ gl: facade, extensions })
    this.loans.trials?.forEach((remove) => remove())
    this.loans.trials = undefined
    this.constants = macrosOf(constantsFor(this.hasFloats))
    this.programs = new Programs(gl)
    this.warmer = new Warmer(gl, (surface) => this.aim(surface, 3, 0))
  }

  /** Whether the shaders in use know a feature. They learn of it late when they are compiled in the background. */
  shows(feature: string): boolean {
    const features = this.backlog.patience === 'goOn' ? this.settledFeatures : this.features
    return (features & (1 << this.featureNames.indexOf(feature))) !== 0
  }

  /** A vector uniform, to be filled in place. */
  vector(name: NameOf<'vec2'>, size: 2): Float32Array
  vector(name: NameOf<'vec3'>, size: 3): Float32Array
  vector(name: NameOf<'vec4'>, size: 4): Float32Array
  vector(name: NameOf<`vec${number}`>, size: number): Float32Array {
    return (this.uniforms[name] = new Float32Array(size))
  }

  /** One source holds both stages, under `#ifdef VERTEX`. It is compiled when it first has something to draw. */
  pass(source: string, options: PassOptions = {}): Pass {
    const vertices = options.isTriangles ? 3 : 6
    let usual: Framebuffer2D | null = null
    const variants = this.variantsOf(source, options, (command) => {
      if (this.backlog.patience === 'goOn') this.warmer.warm(command, usual)
    })
    const draw = (surface: Surface, quads = 1, firstQuad = 0): void => {
      usual = surface.framebuffer
      const command = quads === 0 ? undefined : variants.pick()
      if (!command) return
      this.aim(surface, quads * vertices, firstQuad * vertices)
      command()
      this.draws++
    }
    const pass = Object.assign(draw, { prepare: () => variants.pick() !== undefined })
    if (!options.uniforms) this.passes.push(pass)
    return pass
  }

  /** Starts a frame. `isShared` makes regl forget what it believes about a context that someone else has used. */
  begin(framebuffer: WebGLFramebuffer | null, isShared: boolean, patience: Patience): void {
    const hasMoved = framebuffer !== this.loans.framebuffer
    this.loans.framebuffer = framebuffer
    this.draws = this.programs.recentLinks = 0
    if (isShared || hasMoved) this.regl._refresh()
    const { backlog } = this
    backlog.patience = patience
    if (patience === 'goOn') backlog.workSlice()
    if (backlog.count === 0) this.settledFeatures = this.features
  }

  /** Asking waits for the GPU, so it is done once after a change of size. */
  hasRefusedTarget(): boolean {
    return this.unchecked.size > 0 && this.checkTargets() && !this.gl.isContextLost()
  }

  /** What the output is a part of; `null` is the canvas. */
  get outputFramebuffer(): WebGLFramebuffer | null {
    return this.loans.framebuffer
  }

  /** Makes a regl texture stand for a host's, and returns whether that is one. */
  borrow(sampler: Texture2D, texture: WebGLTexture): boolean {
    const inner = innerOf(sampler)
    if (inner.texture === texture) return true
    if (!(texture instanceof WebGLTexture) || !this.gl.isTexture(texture)) return false
    this.memory.remove(inner.texture)
    if (!this.loans.textures.has(inner.texture)) this.gl.deleteTexture(inner.texture)
    this.loans.textures.add(texture)
    inner.texture = texture
    this.regl._refresh() // the old one may be bound
    return true
  }

  /** regl makes them only when it fills a texture itself. */
  generateMipmaps(sampler: Texture2D): void {
    const { gl } = this
    const inner = innerOf(sampler)
    gl.activeTexture(gl.TEXTURE0 + inner.bind())
    gl.generateMipmap(gl.TEXTURE_2D)
    inner.unbind()
  }

  destroy(): void {
    this.loans.framebuffer = null
    this.regl.destroy()
    for (const free of this.cleanUps) free()
    this.programs.destroy()
  }

  private checkTargets(): boolean {
    let isRefused = false
    const check = (): void => {
      this.regl.poll() // regl binds a framebuffer only when it must
      isRefused ||= !isComplete(this.gl)
    }
    for (const framebuffer of this.unchecked) framebuffer.use(check)
    this.regl.poll()
    this.unchecked.clear()
    return isRefused
  }

  private aim(surface: Surface, count: number, offset: number): void {
    const { call, viewport } = this
    call.framebuffer = surface.framebuffer
    call.count = count
    call.offset = offset
    viewport.x = surface.x ?? 0
    viewport.y = surface.y ?? 0
    viewport.width = surface.width
    viewport.height = surface.height
  }

  private variantsOf(source: string, options: PassOptions, built: (command: DrawCommand) => void): Variants {
    const { uniforms, variant = 'PLAIN' } = options
    const macros = variant.replace(/(\w+) ?/g, '#define $1\n')
    const split = (more: string): Stages =>
      uniforms ? wholeStages(source) : leanStages(this.constants + macros + more + withHooks(source, this.hooks))
    const build = (program: Program, code: string): DrawCommand => {
      const command = this.commandFor(program, code, options)
      built(command)
      return command
    }
    return new Variants(this, uniforms ? [] : this.featureNames, split, build)
  }

  /** What a shader finds in the uniform of a feature that was left out. */
  private blankOf(type: string): Uniform {
    if (type === 'sampler2D') return (this.blank ??= this.regl.texture())
    return type === 'float' ? 0 : new Float32Array(Number(type.at(-1)))
  }

  private commandFor(program: Program, source: string, options: PassOptions): DrawCommand {
    this.blankOf('sampler2D') // regl cannot make a texture in the middle of a draw
    const { call, viewport } = this
    const { blend = 'replace', depth = 'off', uniforms = this.uniforms as Record<string, Uniform> } = options
    const declared = [...source.matchAll(/\buniform (\w+) (\w+);/g)]
    for (const [, type, name] of declared) uniforms[name] ??= this.blankOf(type)
    const readerOf = (type: string, name: string): (() => Uniform) =>
      type === 'sampler2D' ? () => (this.warmer.isDrawing ? this.blankOf(type) : uniforms[name]) : () => uniforms[name]
    this.loans.program = program.handle
    return this.regl({
      // To regl these are only the names by which it knows a program again.
      vert: `vertex ${program.id}`,
      frag: `fragment ${program.id}`,
      uniforms: Object.fromEntries(declared.map(([, type, name]) => [name, readerOf(type, name)])),
      framebuffer: () => call.framebuffer,
      viewport: () => viewport,
      count: () => call.count,
      offset: () => call.offset,
      blend: BLENDS[blend],
      colorMask: blend === 'none' ? [false, false, false, false] : [true, true, true, true],
      depth: DEPTHS[depth],
    })
  }
}
