import { checkKeys, checkValue, checked } from './ecs/check'
import { choice, flag } from './ecs/fields'
import { fail } from './errors'
import { type Canvas, checkContext, contextOf, gpuName, isSoftware } from './gpu/context'
import { Device } from './gpu/device'
import { type ImageOptions, type ImageSource, Images, Textures, warn } from './gpu/images'
import { GpuTimer } from './gpu/timer'
import type { State } from './state/state'
import { SHADER_CONSTANTS } from './systems/draw/constants'
import { type Quality, TIERS } from './systems/draw/quality'
import { type Counts, Scene } from './systems/draw/scene'
import { DRAW_SYSTEMS } from './systems/draw/schedule'
import { refresh } from './systems/tick/schedule'
import { stateOf } from './world'
import type { World } from './world/types'

/** Give `canvas` or `gl`. */
export interface RendererOptions {
  canvas?: Canvas
  gl?: WebGL2RenderingContext
  /** `'high'` by default. */
  quality?: Quality
  /** Fills `stats.gpuMs`, where the browser can time the GPU. It costs a little speed. */
  timing?: boolean
}

export interface RendererStats extends Counts {
  /** The GPU's name, as the browser gives it. */
  gpu: string
  /** The browser is drawing without a GPU, many times slower. */
  software: boolean
  /** Draw calls in the last frame. */
  draws: number
  /** With `timing`: the GPU's time for each draw system, a few frames late. */
  gpuMs: Record<string, number>
}

export interface Renderer {
  /** Fills the canvas with the world as it is now. It never changes the world. */
  draw(): void
  /** Names an image for sprites and the ground. Call it again after painting on a canvas. */
  setImage(name: string, source: ImageSource, options?: ImageOptions): void
  readonly stats: Readonly<RendererStats>
  /** Frees everything on the GPU. A second call does nothing. */
  dispose(): void
}

const QUALITY = choice('How much detail to draw.', Object.keys(TIERS) as Quality[], 'high')
const TIMING = flag('Whether to time the GPU.')

type Settings = Required<Pick<RendererOptions, 'gl' | 'quality' | 'timing'>> & { isBorrowed: boolean }

function checkOptions(options: RendererOptions): Settings {
  const { quality, timing } = checked((faults) => {
    const given = checkKeys(options, ['canvas', 'gl', 'quality', 'timing'], '', faults)
    return {
      quality: checkValue(QUALITY, given.quality ?? 'high', 'quality', faults),
      timing: checkValue(TIMING, given.timing ?? false, 'timing', faults),
    }
  })
  return {
    quality,
    timing,
    isBorrowed: !!options.gl,
    gl: options.gl ? checkContext(options.gl) : contextOf(options.canvas as Canvas),
  }
}

/** All that lives on the GPU. It is made from the world and the images alone, so a lost one is simply made again. */
function createPipeline(
  state: State,
  images: Images,
  stats: RendererStats,
  settings: Settings,
): Pick<Renderer, 'draw' | 'dispose'> {
  const device = new Device(settings.gl, SHADER_CONSTANTS)
  const scene = new Scene(state, device, new Textures(device, images), TIERS[settings.quality], stats)
  const systems = Object.entries(DRAW_SYSTEMS).map(([name, create]) => ({ name, run: create(scene) }))
  const timer = settings.timing ? new GpuTimer(settings.gl, stats.gpuMs) : undefined
  return {
    draw() {
      if (settings.isBorrowed) device.takeBack()
      device.draws = 0
      for (let i = 0; i < systems.length; i++) {
        timer?.begin(systems[i].name)
        systems[i].run()
        timer?.end()
      }
      stats.draws = device.draws
    },
    dispose() {
      timer?.destroy()
      device.destroy()
    },
  }
}

export function createRenderer(world: World, options: RendererOptions): Renderer {
  const state = stateOf(world)
  const settings = checkOptions(options)
  const { gl } = settings
  const gpu = gpuName(gl)
  const counts = { draws: 0, sprites: 0, lights: 0, shadowsOverLimit: 0, puddlesOverLimit: 0 }
  const stats: RendererStats = { gpu, software: isSoftware(gpu), ...counts, gpuMs: {} }
  if (stats.software) {
    warn(`the browser is drawing in software (${gpu}), which is very slow. Switch on its hardware acceleration.`)
  }

  const images = new Images()
  let pipeline = gl.isContextLost() ? undefined : createPipeline(state, images, stats, settings)
  let isDisposed = false

  function dropPipeline(event?: Event): void {
    event?.preventDefault() // asks the browser to restore the context
    pipeline?.dispose()
    pipeline = undefined
  }
  gl.canvas.addEventListener('webglcontextlost', dropPipeline)

  return {
    stats,
    setImage: (name, source, imageOptions) => images.set(name, source, imageOptions),
    draw() {
      if (isDisposed) fail('bad-call', 'draw', 'this renderer has been disposed.')
      if (gl.isContextLost() || gl.canvas.width === 0 || gl.canvas.height === 0) return
      refresh(state)
      pipeline ??= createPipeline(state, images, stats, settings)
      pipeline.draw()
    },
    dispose() {
      isDisposed = true
      gl.canvas.removeEventListener('webglcontextlost', dropPipeline)
      dropPipeline()
    },
  }
}
