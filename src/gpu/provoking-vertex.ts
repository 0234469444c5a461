// A `flat` varying is taken from one vertex of its triangle. WebGL names the last, Metal and Direct3D the first, and there
// the browser rewrites each draw to make up for it. Ours are the same at all three, so either gives the same picture.

interface Extension {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number
  readonly PROVOKING_VERTEX_WEBGL: number
  provokingVertexWEBGL(convention: number): void
}

/** A lost context forgets the extension and the setting, so each life of a context needs a new one of these. */
export class ProvokingVertex {
  /** Browsers offer it only where the first vertex is faster. */
  private readonly extension: Extension | null
  private saved = 0

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.extension = gl.getExtension('WEBGL_provoking_vertex')
  }

  useFirst(): void {
    this.extension?.provokingVertexWEBGL(this.extension.FIRST_VERTEX_CONVENTION_WEBGL)
  }

  /** Asking waits for the GPU. */
  save(): void {
    if (this.extension) this.saved = this.gl.getParameter(this.extension.PROVOKING_VERTEX_WEBGL)
  }

  restore(): void {
    this.extension?.provokingVertexWEBGL(this.saved)
  }
}
