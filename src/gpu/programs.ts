import { fail } from '../errors'
import type { Stages } from './stages'

/** A browser that cannot say when a program is ready is left this long to build it in the background. */
const BLIND_MS = 600

const PRELUDE = '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;'

export interface Program {
  /** Counts from 0. */
  readonly id: number
  readonly handle: WebGLProgram
  readonly startMs: number
}

/** The programs of one context, by their source. They are deleted when their last holder lets go. */
class Shelf {
  readonly bySource = new Map<string, Program>()
  holders = 0
  readonly forget = (): void => this.bySource.clear()
}

const shelves = new WeakMap<WebGL2RenderingContext, Shelf>()

/** Keeps a context's programs, even between renderers, so that the next links none again. Returns what lets go. */
export function holdPrograms(gl: WebGL2RenderingContext): () => void {
  const shelf = shelves.get(gl) ?? new Shelf()
  shelves.set(gl, shelf)
  if (shelf.holders++ === 0) gl.canvas.addEventListener('webglcontextlost', shelf.forget)
  let isHeld = true
  return () => {
    if (!isHeld) return
    isHeld = false
    if (--shelf.holders > 0) return
    gl.canvas.removeEventListener('webglcontextlost', shelf.forget)
    for (const { handle } of shelf.bySource.values()) gl.deleteProgram(handle)
    shelf.forget()
  }
}

/** Compiles and links without asking how that went, since asking waits for the driver. */
export class Programs {
  /** In this draw. */
  recentLinks = 0
  private readonly used = new Set<Program>()
  private unlinked: WebGLProgram[] | undefined
  private readonly bySource: Map<string, Program>
  private readonly letGo: () => void
  private readonly parallel: KHR_parallel_shader_compile | null

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.parallel = gl.getExtension('KHR_parallel_shader_compile')
    this.letGo = holdPrograms(gl)
    this.bySource = (shelves.get(gl) as Shelf).bySource
  }

  get count(): number {
    return this.used.size
  }

  /** Whether this draw can link another. A browser that cannot say when one is ready also builds part of it in line. */
  get hasTime(): boolean {
    return !!this.parallel || this.recentLinks < 2
  }

  start(stages: Stages): Program {
    const source = stages.vertex + stages.fragment
    const program = this.bySource.get(source) ?? this.link(stages)
    this.bySource.set(source, program)
    this.used.add(program)
    return program
  }

  /** A link holds up what is sent after it until its shaders are compiled, so those that `work` starts are linked at its end. */
  linkAfter(work: () => void): void {
    this.unlinked = []
    try {
      work()
    } finally {
      for (const handle of this.unlinked) this.gl.linkProgram(handle)
      this.unlinked = undefined
    }
  }

  /** Asking about a program waits for all draws before it. A browser remembers the answers, so it pays to ask for all at once. */
  askAll(): void {
    const { gl } = this
    for (const { handle } of this.used)
      if (gl.getProgramParameter(handle, gl.LINK_STATUS)) gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS)
  }

  isCompiled({ handle, startMs }: Program): boolean {
    if (!this.parallel) return performance.now() - startMs >= BLIND_MS
    return this.gl.getProgramParameter(handle, this.parallel.COMPLETION_STATUS_KHR)
  }

  /** Waits for it. The unchecked build of regl would say nothing of a broken shader. */
  check(program: Program): void {
    const log = this.complaintAbout(program)
    if (log !== undefined) fail('gpu', '', `This GPU refused a shader:\n${log}`)
  }

  /** Waits for it, and returns the driver's log if it did not link. */
  complaintAbout({ handle }: Program): string | undefined {
    const { gl } = this
    if (gl.getProgramParameter(handle, gl.LINK_STATUS) || gl.isContextLost()) return undefined
    const logs = (gl.getAttachedShaders(handle) ?? []).map((shader) => gl.getShaderInfoLog(shader))
    return [...logs, gl.getProgramInfoLog(handle)].join('\n')
  }

  destroy(): void {
    this.gl.useProgram(null) // the one in use would otherwise stay
    this.letGo()
  }

  private link({ vertex, fragment }: Stages): Program {
    const { gl } = this
    const program = { id: this.bySource.size, handle: gl.createProgram(), startMs: performance.now() }
    this.attach(program, gl.VERTEX_SHADER, vertex)
    this.attach(program, gl.FRAGMENT_SHADER, fragment)
    if (this.unlinked) this.unlinked.push(program.handle)
    else gl.linkProgram(program.handle)
    this.recentLinks++
    return program
  }

  private attach({ handle }: Program, stage: number, source: string): void {
    const { gl } = this
    const shader = gl.createShader(stage)
    if (!shader) return // the context has just been lost
    gl.shaderSource(shader, `${PRELUDE}\n${source}`)
    gl.compileShader(shader)
    gl.attachShader(handle, shader)
    gl.deleteShader(shader) // it goes when its program does
  }
}
