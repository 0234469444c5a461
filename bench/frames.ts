// Times frames of any engine in the same way. The address can set `frames`, and `scale` for a quick try at a smaller size.
import type { World } from 'wetlight'
import { type Renderer, type RendererOptions, createRenderer } from 'wetlight/render'
import { middleOf } from './timing'

export const query = new URLSearchParams(location.search)
export const SCALE = Number(query.get('scale') ?? 1)
export const WIDTH = Math.round(1920 * SCALE)
export const HEIGHT = Math.round(1080 * SCALE)
export const FRAMES = Number(query.get('frames') ?? 60)

export interface Player {
  gl: WebGLRenderingContext | WebGL2RenderingContext
  /** Updates by a sixtieth of a second, and draws. */
  frame(): void
  /** How many things it is drawing, in its own words. */
  live(): string
  dispose(): void
  gpuMs?(): Promise<string>
}

/** Medians, in ms. */
export interface Timing {
  cpu: number
  /** From the start of the update until a pixel can be read back. */
  lone: number
  /** As in a game's loop, where the CPU prepares a frame while the GPU draws the last. */
  backToBack: number
}

const pixel = new Uint8Array(4)

export const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume))

export function waitForGpu({ gl }: Pick<Player, 'gl'>): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
}

export async function timeFrames(player: Player): Promise<Timing> {
  const cpu: number[] = []
  const lone: number[] = []
  for (let frame = -Math.ceil(FRAMES / 2); frame < FRAMES; frame++) {
    await pause()
    const start = performance.now()
    player.frame()
    const drawn = performance.now()
    waitForGpu(player)
    if (frame < 0) continue // still warming up
    cpu.push(drawn - start)
    lone.push(performance.now() - start)
  }
  const runs = Array.from({ length: 3 }, () => {
    const [start, count] = [performance.now(), Math.ceil(FRAMES / 2)]
    for (let frame = 0; frame < count; frame++) {
      player.frame()
      player.gl.flush()
    }
    waitForGpu(player)
    return (performance.now() - start) / count
  })
  return { cpu: middleOf(cpu), lone: middleOf(lone), backToBack: middleOf(runs) }
}

export function describe({ cpu, lone, backToBack }: Timing): string {
  return `${lone.toFixed(2)} ms alone (CPU ${cpu.toFixed(2)}), ${backToBack.toFixed(2)} back to back`
}

export function pictureOf(player: Player): Uint8Array {
  const { gl } = player
  const bytes = new Uint8Array(4 * WIDTH * HEIGHT)
  player.frame()
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  return bytes
}

/** The percentage of pixels that differ by more than a dither. */
export function percentChanged(before: Uint8Array, after: Uint8Array): string {
  let changed = 0
  for (let at = 0; at < before.length; at += 4)
    changed += Number([0, 1, 2].some((channel) => Math.abs(before[at + channel] - after[at + channel]) > 2))
  return `${((400 * changed) / before.length).toFixed(0)} %`
}

export function gpuName({ gl }: Player): string {
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
}

export function newCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
}

export interface Setup {
  world: World
  options?: RendererOptions
  setImages?(renderer: Renderer): void
  live(renderer: Renderer): string
}

/** Timing the passes makes the GPU wait between them, so that is left to a second renderer. */
export function playWorld({ world, options, setImages, live }: Setup): Player {
  const canvas = newCanvas()
  const open = (timing: boolean): Renderer => {
    const opened = createRenderer(world, { canvas, ...options, timing, waitForShaders: true })
    setImages?.(opened)
    return opened
  }
  let renderer = open(false)
  const player: Player = {
    gl: canvas.getContext('webgl2') as WebGL2RenderingContext,
    frame() {
      world.step()
      renderer.draw()
    },
    live: () => `${live(renderer)}, ${renderer.stats.draws} draws`,
    async gpuMs() {
      renderer.dispose()
      renderer = open(true)
      const samples: Record<string, number>[] = []
      for (let frame = 0; frame < Math.max(4, FRAMES / 2); frame++) {
        player.frame()
        waitForGpu(player)
        await pause()
        samples.push({ ...renderer.stats.gpuMs })
      }
      const passes = Object.keys(renderer.stats.gpuMs).map((name) => ({
        name,
        ms: middleOf(samples.map((each) => each[name] ?? 0)),
      }))
      return passes.flatMap(({ name, ms }) => (ms >= 0.02 ? `${name} ${ms.toFixed(2)}` : [])).join(', ')
    },
    dispose() {
      renderer.dispose()
      player.gl.getExtension('WEBGL_lose_context')?.loseContext()
    },
  }
  return player
}
