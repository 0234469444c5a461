import type { Patience } from '../gpu/backlog'
import { Device } from '../gpu/device'
import { warn } from '../gpu/images'
import { Textures } from '../gpu/textures'
import { GpuTimer } from '../gpu/timer'
import { shaderConstants } from '../systems/draw/constants'
import { Frame } from '../systems/draw/frame'
import { createHookLists } from '../systems/draw/hooks'
import { Detail, TIERS } from '../systems/draw/quality'
import { SWITCH_NAMES } from '../systems/draw/switches'
import { type Settings, styleOf } from './options'
import type { Sources } from './sources'
import type { DrawTarget, HostTarget, RendererStats } from './types'

/** All that lives on the GPU. It is made from the world and the images alone, so a lost one is simply made again. */
export class Pipeline {
  private readonly device: Device
  readonly frame: Frame
  private readonly stats: RendererStats
  private readonly settings: Settings
  /** It times each system, or else for `auto` the whole draw, which costs less. */
  private readonly timer: GpuTimer | undefined
  private readonly whole = { draw: NaN }
  private hasDrawn = false

  constructor(private readonly sources: Sources) {
    const { state, images, stats, settings, allowance, hosting, features, gamePasses } = sources
    const { gl, quality, timing } = settings
    this.stats = stats
    this.settings = settings
    const constantsFor = (hasFloats: boolean): Record<string, number> =>
      Object.assign(shaderConstants(hasFloats, settings.pixelGrid > 0), ...features.map(({ constants }) => constants))
    const glsl: Record<string, string> = Object.assign({}, ...features.map(({ glsl }) => glsl))
    const device = (this.device = new Device(gl, constantsFor, glsl, SWITCH_NAMES, allowance.floats))
    if (stats.floatTargets && !this.device.hasFloats && !gl.isContextLost()) {
      warn('this GPU cannot draw into floats, so light is coarser, and there are no wave fields and no smoke field.')
    }
    stats.floatTargets = this.device.hasFloats
    const style = styleOf(settings, allowance.mostPixels, hosting)
    const textures = new Textures(device, images)
    const setting = { state, device, textures, style, counts: stats, tier: new Detail(style), hooks: createHookLists() }
    this.frame = new Frame(setting, features, (pass, error) => gamePasses.drop(pass, error))
    // Drawing in software, a browser would compile each program twice.
    if (!stats.software) device.warmer.target = this.frame.scene.picture.framebuffer
    gamePasses.addAllTo(this.frame)
    this.timer = timing || quality === 'auto' ? new GpuTimer(gl, timing ? stats.gpuMs : this.whole) : undefined
  }

  /** The GPU's time for a recent draw, or NaN. */
  get gpuMs(): number {
    const { stats } = this
    const { passes } = this.frame
    if (!this.settings.timing) return this.whole.draw
    let total = 0
    for (let i = 0; i < passes.length; i++) total += stats.gpuMs[passes[i].name] ?? NaN
    return total
  }

  /** Starts compiling, and draws nothing. */
  prepare(later: readonly string[]): void {
    const { device, frame } = this
    if (!this.hasDrawn) this.aimAt(undefined)
    device.begin(device.outputFramebuffer, this.settings.isBorrowed, 'rehearse')
    frame.scene.textures.beginDraw()
    // It sets the switches, and makes the parts that only what is in sight needs.
    frame.passes[0].run()
    frame.prepare(later)
    this.count()
  }

  /** Goes on with that for a few milliseconds. Returns whether all is ready. */
  compileSome(): boolean {
    this.device.begin(this.device.outputFramebuffer, this.settings.isBorrowed, 'goOn')
    this.count()
    return this.stats.compiling === 0
  }

  /** Returns false if the GPU refused a target. The allowance is then lower, and a new pipeline must take over. */
  draw(target: HostTarget | undefined): boolean {
    const { device } = this
    const { sight, textures } = this.frame.scene
    this.aimAt(target)
    if (!this.hasDrawn) this.rehearse(target)
    textures.beginDraw()
    this.run(target, this.hasDrawn && !this.settings.waitForShaders ? 'goOn' : 'wait')
    if (!this.hasDrawn) device.backlog.finishAll()
    this.hasDrawn = true
    this.stats.draws = device.draws
    this.count()
    if (!device.hasRefusedTarget()) return true
    this.sources.allowance.lower(sight.width * sight.height, device.hasFloats)
    return false
  }

  destroy(): void {
    this.timer?.destroy()
    this.device.destroy()
  }

  /** Starts every program that the first frame needs, and then uploads its images while the driver is at work. */
  private rehearse(target: HostTarget | undefined): void {
    const { programs } = this.device
    const { textures } = this.frame.scene
    textures.beginDraw(false)
    programs.linkAfter(() => this.run(target, 'rehearse'))
    textures.beginDraw()
    this.run(target, 'rehearse')
    programs.askAll()
  }

  private aimAt(target: HostTarget | undefined): void {
    const { output, gl } = this.device
    output.x = target?.x ?? 0
    output.y = target?.y ?? 0
    output.width = target?.width ?? gl.drawingBufferWidth
    output.height = target?.height ?? gl.drawingBufferHeight
    output.askedWidth = (target ?? gl.canvas).width
    output.askedHeight = (target ?? gl.canvas).height
    output.isLinear = target?.linear ?? false
    output.isFlipped = target?.isFlipped ?? false
    this.frame.scene.tier.wanted = TIERS[this.stats.quality]
  }

  private count(): void {
    const { device, stats } = this
    stats.gpuBytes = device.memory.bytes
    stats.programs = device.programs.count
    stats.compiling = device.backlog.count
  }

  private run(target: DrawTarget | undefined, patience: Patience): void {
    const { timer, settings } = this
    const { passes } = this.frame
    this.device.begin(target?.framebuffer ?? null, settings.isBorrowed, patience)
    if (settings.timing) return this.runTimed()
    timer?.begin('draw')
    for (let i = 0; i < passes.length; i++) passes[i].run()
    timer?.end()
  }

  private runTimed(): void {
    const { timer, stats } = this
    const { passes } = this.frame
    for (let i = 0; i < passes.length; i++) {
      const { name, run } = passes[i]
      timer?.begin(name)
      const startMs = performance.now()
      run()
      stats.cpuMs[name] = performance.now() - startMs
      timer?.end()
    }
  }
}
