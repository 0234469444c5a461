interface TimerExtension {
  TIME_ELAPSED_EXT: number
  GPU_DISJOINT_EXT: number
}

/** Measures GPU time by name without ever waiting for it: a span is timed again once its last answer has come. */
export class GpuTimer {
  private readonly extension: TimerExtension | null
  private readonly queries = new Map<string, WebGLQuery>()
  private isTiming = false

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly milliseconds: Record<string, number>,
  ) {
    this.extension = gl.getExtension('EXT_disjoint_timer_query_webgl2')
  }

  begin(name: string): void {
    const { gl, extension } = this
    // Only one can run at a time, and a host may be timing its whole frame.
    if (!extension || gl.getQuery(extension.TIME_ELAPSED_EXT, gl.CURRENT_QUERY)) return
    let query = this.queries.get(name)
    if (!query) {
      this.queries.set(name, (query = gl.createQuery()))
    } else if (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) {
      return
    } else if (!gl.getParameter(extension.GPU_DISJOINT_EXT)) {
      this.milliseconds[name] = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6
    }
    gl.beginQuery(extension.TIME_ELAPSED_EXT, query)
    this.isTiming = true
  }

  end(): void {
    if (this.isTiming && this.extension) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT)
    this.isTiming = false
  }

  destroy(): void {
    this.end() // a draw may have been cut short
    for (const query of this.queries.values()) this.gl.deleteQuery(query)
  }
}
