import { WetlightError, fail } from '../errors'
import { gpuName, isSoftware } from '../gpu/context'
import { Guest } from '../gpu/guest'
import { Images, warn } from '../gpu/images'
import type { Hosting } from '../systems/draw/hosting'
import { createCounts } from '../systems/draw/scene'
import { refresh } from '../systems/tick/schedule'
import { stateOf } from '../world'
import type { World } from '../world/types'
import { Allowance } from './allowance'
import { AutoQuality } from './auto-quality'
import { checkOptions, checkTarget } from './options'
import { Pipeline } from './pipeline'
import type { DrawTarget, Renderer, RendererOptions, RendererStats } from './types'

/** A lost context has no name, and may come back on another GPU. */
function nameGpu(gl: WebGL2RenderingContext, stats: RendererStats): void {
  const gpu = gpuName(gl)
  if (isSoftware(gpu) && !stats.software) {
    warn(`the browser is drawing in software (${gpu}), which is very slow. Switch on its hardware acceleration.`)
  }
  stats.gpu = gpu
  stats.software = isSoftware(gpu)
}

export function createRenderer(world: World, options: RendererOptions): Renderer {
  return createHostedRenderer(world, options, undefined)
}

/** The adapters' way in. */
export function createHostedRenderer(world: World, options: RendererOptions, hosting: Hosting | undefined): Renderer {
  const state = stateOf(world)
  const settings = checkOptions(options)
  const { gl } = settings
  const stats: RendererStats = {
    gpu: '',
    software: false,
    floatTargets: true,
    draws: 0,
    ...createCounts(),
    quality: settings.quality === 'auto' ? 'high' : settings.quality,
    gpuBytes: 0,
    programs: 0,
    compiling: 0,
    cpuMs: {},
    gpuMs: {},
  }
  const images = new Images(settings.pixelGrid > 0 ? 'nearest' : 'linear')
  const guest = settings.isBorrowed ? new Guest(gl, settings.restoreState) : undefined
  const auto = settings.quality === 'auto' ? new AutoQuality(settings.frameBudgetMs) : undefined
  const allowance = new Allowance()
  let pipeline: Pipeline | undefined
  let isDisposed = false

  function withContext(work: (target?: DrawTarget) => void, target?: DrawTarget): void {
    guest?.enter()
    try {
      work(target)
    } finally {
      guest?.leave()
    }
  }

  function build(): Pipeline {
    if (!pipeline) nameGpu(gl, stats)
    return (pipeline ??= new Pipeline(state, images, stats, settings, allowance, hosting))
  }

  function drawInto(target?: DrawTarget): void {
    try {
      if (auto) stats.quality = auto.begin(build().gpuMs)
      while (!build().draw(target)) destroyPipeline()
      auto?.end()
    } catch (error) {
      // Our own refusals come between GL calls. Anything else has left regl and the fields half way through a frame.
      if (!(error instanceof WetlightError)) destroyPipeline()
      if (!gl.isContextLost()) throw error
    }
  }

  function destroyPipeline(): void {
    pipeline?.destroy()
    pipeline = undefined
    stats.gpuBytes = stats.programs = stats.compiling = 0
  }

  function dropPipeline(event?: Event): void {
    event?.preventDefault() // asks the browser to restore the context
    withContext(destroyPipeline)
    guest?.destroy()
  }

  if (!gl.isContextLost()) withContext(build)
  gl.canvas.addEventListener('webglcontextlost', dropPipeline)

  return {
    stats,
    setImage: (name, source, imageOptions) => images.set(name, source, imageOptions),
    draw(target) {
      if (isDisposed) fail('bad-call', 'draw', 'this renderer has been disposed.')
      if (target !== undefined) checkTarget(target)
      const { width, height } = target ?? gl.canvas
      if (gl.isContextLost() || width === 0 || height === 0) return
      refresh(state)
      withContext(drawInto, target)
    },
    dispose() {
      if (isDisposed) return
      isDisposed = true
      gl.canvas.removeEventListener('webglcontextlost', dropPipeline)
      dropPipeline()
    },
  }
}
