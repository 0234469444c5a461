import { WetlightError, fail } from '../errors'
import { gpuName, isSoftware } from '../gpu/context'
import { Guest } from '../gpu/guest'
import { Images, warn } from '../gpu/images'
import { hasFeature } from '../state/state'
import type { DrawManifest } from '../systems/draw/feature'
import { checkPass } from '../systems/draw/game-pass/check'
import { timedAs } from '../systems/draw/game-pass/source'
import type { Hosting } from '../systems/draw/hosting'
import { createCounts } from '../systems/draw/setting'
import { refresh } from '../systems/tick/schedule'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'
import { Allowance } from './allowance'
import { AutoQuality } from './auto-quality'
import { checkFeatureNames, checkOptions, checkTarget } from './options'
import { Pipeline } from './pipeline'
import { GamePassList } from './sources'
import type { DrawTarget, Renderer, RendererOptions, RendererStats } from './types'

/** How often `prepare` asks whether the driver is done. */
const POLL_MS = 16

/** A lost context has no name, and may come back on another GPU. */
function nameGpu(gl: WebGL2RenderingContext, stats: RendererStats): void {
  const gpu = gpuName(gl)
  if (isSoftware(gpu) && !stats.software) {
    warn(`the browser is drawing in software (${gpu}), which is very slow. Switch on its hardware acceleration.`)
  }
  stats.gpu = gpu
  stats.software = isSoftware(gpu)
}

/** `drawings` are the features that it can draw. It draws those of them that the world has. */
export function newRenderer(
  drawings: readonly DrawManifest[],
  world: World,
  options: RendererOptions,
  hosting?: Hosting,
): Renderer {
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
  const guest = settings.isBorrowed ? new Guest(gl, settings.restoreState, hosting !== undefined) : undefined
  const auto = settings.quality === 'auto' ? new AutoQuality(settings.frameBudgetMs) : undefined
  const features = drawings.filter(({ name }) => hasFeature(state, name)).sort((a, b) => a.rank - b.rank)
  const gamePasses = new GamePassList()
  const sources = { state, images, stats, settings, allowance: new Allowance(), hosting, features, gamePasses }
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

  function betweenDraws(work: () => void): void {
    if (hosting) hosting.lendContext(() => withContext(work))
    else withContext(work)
  }

  function build(): Pipeline {
    if (!pipeline) nameGpu(gl, stats)
    return (pipeline ??= new Pipeline(sources))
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

  function refuseIfDisposed(call: string): void {
    if (isDisposed) fail('bad-call', call, 'this renderer has been disposed.')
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
      refuseIfDisposed('draw')
      if (target !== undefined) checkTarget(target)
      const { width, height } = target ?? gl.canvas
      if (gl.isContextLost() || width === 0 || height === 0) return
      refresh(state)
      withContext(drawInto, target)
      gamePasses.report(pipeline?.frame)
    },
    addPass(given) {
      refuseIfDisposed('addPass')
      const pass = checkPass(given)
      gamePasses.refuseTwin(pass)
      if (!gl.isContextLost()) betweenDraws(() => build().frame.addGamePass(pass))
      gamePasses.passes.add(pass)
      return () => {
        if (gamePasses.passes.delete(pass) && pipeline) betweenDraws(() => pipeline?.frame.removeGamePass(pass))
        Reflect.deleteProperty(stats.cpuMs, timedAs(pass))
        Reflect.deleteProperty(stats.gpuMs, timedAs(pass))
      }
    },
    async prepare(later = []) {
      refuseIfDisposed('prepare')
      const names = checkFeatureNames(later, features)
      let prepared: Pipeline | undefined
      let isReady = false
      const goOn = (): void => {
        refresh(state)
        if (prepared !== build()) (prepared = build()).prepare(names)
        isReady = prepared.compileSome()
      }
      while (!isDisposed && !gl.isContextLost()) {
        betweenDraws(goOn)
        if (isReady) return
        await new Promise((resolve) => setTimeout(resolve, POLL_MS))
      }
    },
    dispose() {
      if (isDisposed) return
      isDisposed = true
      gl.canvas.removeEventListener('webglcontextlost', dropPipeline)
      dropPipeline()
    },
  }
}
