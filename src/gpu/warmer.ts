import type { DrawCommand, Framebuffer2D } from 'regl'
import type { Surface } from './pass'

const WARMING_DRAWS = 3

/**
 * A driver finishes a program when it is switched to for the second time, for the kind of target that it draws into.
 * So the last few that were built in the background take turns to draw, on no pixel.
 */
export class Warmer {
  /** For a pass that has not drawn yet. Without one, nothing is warmed up. */
  target: Framebuffer2D | undefined = undefined
  /** Meanwhile every texture must be a blank one, since a pass may not read its own target. */
  isDrawing = false

  private recent: { command: DrawCommand; framebuffer: Framebuffer2D }[] = []

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly aimAt: (surface: Surface) => void,
  ) {}

  /** `usual` is what its pass last drew into. */
  warm(command: DrawCommand, usual: Framebuffer2D | null): void {
    if (!this.target) return
    this.recent = [{ command, framebuffer: usual ?? this.target }, ...this.recent.slice(0, WARMING_DRAWS - 1)]
    this.isDrawing = true
    for (const each of this.recent) {
      this.aimAt({ framebuffer: each.framebuffer, width: 0, height: 0 })
      each.command()
    }
    this.isDrawing = false
    this.gl.flush()
  }
}
