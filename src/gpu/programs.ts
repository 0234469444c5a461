import { fail } from '../errors'

/**
 * What a draw does about a program that is not ready. A rehearsal only starts the programs and draws nothing, so that
 * the driver builds them side by side.
 */
export type Patience = 'wait' | 'goOn' | 'rehearse'

export interface Program {
  /** Counts from 0. */
  readonly id: number
  readonly handle: WebGLProgram
  isReady: boolean
}

/** Compiles and links without asking how that went, since asking waits for the driver. */
export class Programs {
  private readonly bySource = new Map<string, Program>()
  private readonly pending: Program[] = []
  private readonly parallel: KHR_parallel_shader_compile | null

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly prelude: string,
  ) {
    this.parallel = gl.getExtension('KHR_parallel_shader_compile')
  }

  get count(): number {
    return this.bySource.size
  }

  get compiling(): number {
    return this.pending.length
  }

  /** The browser can say whether a program is ready without waiting for it. */
  get canPoll(): boolean {
    return this.parallel !== null
  }

  /** One source holds both stages, under `#ifdef VERTEX`. */
  start(source: string): Program {
    const known = this.bySource.get(source)
    if (known) return known
    const { gl } = this
    const program = { id: this.count, handle: gl.createProgram(), isReady: false }
    this.attach(program, gl.VERTEX_SHADER, `#define VERTEX\n#define varying out\n${source}`)
    this.attach(program, gl.FRAGMENT_SHADER, `#define varying in\n${source}`)
    gl.linkProgram(program.handle)
    this.bySource.set(source, program)
    this.pending.push(program)
    return program
  }

  /** They become ready all at once, because the passes of one feature make no sense without each other. */
  poll(): void {
    const { gl, parallel, pending } = this
    for (let i = 0; parallel && i < pending.length; i++)
      if (!gl.getProgramParameter(pending[i].handle, parallel.COMPLETION_STATUS_KHR)) return
    if (parallel) this.finishAll()
  }

  finishAll(): void {
    while (this.pending.length > 0) this.finish(this.pending[0])
  }

  /** Waits for it. */
  finish(program: Program): void {
    const { gl, pending } = this
    const { handle } = program
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = (gl.getAttachedShaders(handle) ?? []).map((shader) => gl.getShaderInfoLog(shader))
      fail('gpu', '', `This GPU refused a shader:\n${[...logs, gl.getProgramInfoLog(handle)].join('\n')}`)
    }
    program.isReady = true
    pending.splice(pending.indexOf(program), 1)
  }

  destroy(): void {
    for (const { handle } of this.bySource.values()) this.gl.deleteProgram(handle)
  }

  private attach({ handle }: Program, stage: number, source: string): void {
    const { gl } = this
    const shader = gl.createShader(stage)
    if (!shader) return // the context has just been lost
    gl.shaderSource(shader, `${this.prelude}\n${source}`)
    gl.compileShader(shader)
    gl.attachShader(handle, shader)
    gl.deleteShader(shader) // it goes when its program does
  }
}
