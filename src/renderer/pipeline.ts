import type { Patience } from '../gpu/backlog'
import { Device } from '../gpu/device'
import { type Images, warn } from '../gpu/images'
import { Textures } from '../gpu/textures'
import { GpuTimer } from '../gpu/timer'
import type { State } from '../state/state'
import { shaderConstants } from '../systems/draw/constants'
import { FEATURE_NAMES } from '../systems/draw/features'
import type { Hosting } from '../systems/draw/hosting'
import { TIERS } from '../systems/draw/quality'
import { Scene } from '../systems/draw/scene'
import { DRAW_SYSTEMS } from '../systems/draw/schedule'
import type { Allowance } from './allowance'
import { type Settings, styleOf } from './options'
import type { DrawTarget, HostTarget, RendererStats } from './types'

/** All that lives on the GPU. It is made from the world and the images alone, so a lost one is simply made again. */
export class Pipeline {
  private readonly device: Device
  private readonly scene: Scene
  private readonly systems: { name: string; run(): void }[]
  /** It times each system, or else for `auto` the whole draw, which costs less. */
  private readonly timer: GpuTimer | undefined
  private readonly whole = { draw: NaN }
  private hasDrawn = false

  constructor(
    state: State,
    images: Images,
    private readonly stats: RendererStats,
    private readonly settings: Settings,
    private readonly allowance: Allowance,
    hosting: Hosting | undefined,
  ) {
    const { gl, quality, timing } = settings
    this.device = new Device(gl, shaderConstants, FEATURE_NAMES, allowance.floats)
    if (stats.floatTargets && !this.device.hasFloats && !gl.isContextLost()) {
      warn('this GPU cannot draw into floats, so light is coarser, and there are no wave fields and no smoke field.')
    }
    stats.floatTargets = this.device.hasFloats
    const style = styleOf(settings, allowance.mostPixels, hosting)
    this.scene = new Scene(state, this.device, new Textures(this.device, images), style, stats)
    this.systems = Object.entries(DRAW_SYSTEMS).map(([name, create]) => ({ name, run: create(this.scene) }))
    this.timer = timing || quality === 'auto' ? new GpuTimer(gl, timing ? stats.gpuMs : this.whole) : undefined
  }

  /** The GPU's time for a recent draw, or NaN. */
  get gpuMs(): number {
    const { systems, stats } = this
    if (!this.settings.timing) return this.whole.draw
    let total = 0
    for (let i = 0; i < systems.length; i++) total += stats.gpuMs[systems[i].name] ?? NaN
    return total
  }

  /** Returns false if the GPU refused a target. The allowance is then lower, and a new pipeline must take over. */
  draw(target: HostTarget | undefined): boolean {
    const { device, scene, stats } = this
    const { output, gl } = device
    output.x = target?.x ?? 0
    output.y = target?.y ?? 0
    output.width = target?.width ?? gl.drawingBufferWidth
    output.height = target?.height ?? gl.drawingBufferHeight
    output.askedWidth = (target ?? gl.canvas).width
    output.askedHeight = (target ?? gl.canvas).height
    output.isLinear = target?.linear ?? false
    output.isFlipped = target?.isFlipped ?? false
    scene.wantedTier = TIERS[stats.quality]
    scene.textures.beginDraw()
    if (!this.hasDrawn) this.run(target, 'rehearse')
    this.run(target, this.hasDrawn && !this.settings.waitForShaders ? 'goOn' : 'wait')
    if (!this.hasDrawn) device.backlog.finishAll()
    this.hasDrawn = true
    stats.draws = device.draws
    stats.gpuBytes = device.memory.bytes
    stats.programs = device.programs.count
    stats.compiling = device.backlog.count
    if (!device.hasRefusedTarget()) return true
    this.allowance.lower(scene.sight.width * scene.sight.height, device.hasFloats)
    return false
  }

  destroy(): void {
    this.timer?.destroy()
    this.device.destroy()
  }

  private run(target: DrawTarget | undefined, patience: Patience): void {
    const { systems, timer, settings } = this
    this.device.begin(target?.framebuffer ?? null, settings.isBorrowed, patience)
    if (settings.timing) return this.runTimed()
    timer?.begin('draw')
    for (let i = 0; i < systems.length; i++) systems[i].run()
    timer?.end()
  }

  private runTimed(): void {
    const { systems, timer, stats } = this
    for (let i = 0; i < systems.length; i++) {
      const { name, run } = systems[i]
      timer?.begin(name)
      const startMs = performance.now()
      run()
      stats.cpuMs[name] = performance.now() - startMs
      timer?.end()
    }
  }
}
