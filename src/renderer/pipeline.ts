import { Device } from '../gpu/device'
import { type Images, warn } from '../gpu/images'
import { Textures } from '../gpu/textures'
import { GpuTimer } from '../gpu/timer'
import type { State } from '../state/state'
import { shaderConstants } from '../systems/draw/constants'
import { FEATURE_NAMES } from '../systems/draw/features'
import { TIERS } from '../systems/draw/quality'
import { Scene } from '../systems/draw/scene'
import { DRAW_SYSTEMS } from '../systems/draw/schedule'
import type { Settings } from './options'
import type { DrawTarget, RendererStats } from './types'

/** All that lives on the GPU. It is made from the world and the images alone, so a lost one is simply made again. */
export class Pipeline {
  private readonly device: Device
  private readonly scene: Scene
  private readonly systems: { name: string; run(): void }[]
  private readonly timer: GpuTimer | undefined

  constructor(
    state: State,
    images: Images,
    private readonly stats: RendererStats,
    private readonly settings: Settings,
  ) {
    const { gl, quality, transparent, pixelGrid, flashes } = settings
    this.device = new Device(gl, shaderConstants, FEATURE_NAMES)
    stats.floatTargets = this.device.hasFloats
    if (!stats.floatTargets) warn('this GPU cannot draw into floats, so light is coarser and water has no wave fields.')
    const style = {
      tier: { ...TIERS[quality], fineStreaks: settings.streaks },
      isTransparent: transparent,
      pixelGrid,
      flashes,
    }
    this.scene = new Scene(state, this.device, new Textures(this.device, images), style, stats)
    this.systems = Object.entries(DRAW_SYSTEMS).map(([name, create]) => ({ name, run: create(this.scene) }))
    this.timer = settings.timing ? new GpuTimer(gl, stats.gpuMs) : undefined
  }

  draw(target: DrawTarget | undefined): void {
    const { device, systems, timer } = this
    const { output, gl } = device
    output.x = target?.x ?? 0
    output.y = target?.y ?? 0
    output.width = target?.width ?? gl.drawingBufferWidth
    output.height = target?.height ?? gl.drawingBufferHeight
    output.isLinear = target?.linear ?? false
    device.begin(target?.framebuffer ?? null, this.settings.isBorrowed)
    this.scene.textures.beginDraw()
    for (let i = 0; i < systems.length; i++) {
      timer?.begin(systems[i].name)
      systems[i].run()
      timer?.end()
    }
    this.stats.draws = device.draws
  }

  destroy(): void {
    this.timer?.destroy()
    this.device.destroy()
  }
}
