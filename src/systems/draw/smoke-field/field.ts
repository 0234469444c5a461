import { vec4 } from 'gl-matrix'
import type { Chore } from '../../../gpu/backlog'
import { type Pass, prepareAll } from '../../../gpu/pass'
import { Target } from '../../../gpu/target'
import { SMOKE_LIFE_SECONDS } from '../../../physics/smoke'
import stepShader from '../../../shaders/smoke-field-step.glsl'
import strokesShader from '../../../shaders/smoke-field-strokes.glsl'
import tilesShader from '../../../shaders/smoke-field-tiles.glsl'
import type { SmokeState } from '../../../state/features'
import { KEPT_SECONDS } from '../../../state/strokes'
import type { Scene } from '../scene'
import { SmokeAir } from './air'
import { SMOKE_FIELD } from './constants'
import { makePatterns } from './patterns'
import { Sheet } from './sheet'
import { StrokeBatch } from './strokes'

const STEPS_PER_SECOND = 60

/** What is farther behind than the longest frame is caught up in longer steps, which bounds the cost of a warm-up. */
const LONGEST_FRAME_SECONDS = 0.25
const WARM_UP_STEPS_PER_SECOND = 30 // with fewer, a swelling trail breaks into beads

/** The sheet follows the mean depth of new smoke with this lag. */
const DEPTH_LAG_SECONDS = 4

/** The textures of colour and flow, and their steps through simulated time. */
export class Field {
  private current: Target
  private spare: Target
  private readonly tiles: Target
  private readonly passes: Record<'step' | 'strokes' | 'tiles', Pass>
  private readonly patterns: Chore
  private readonly sheet: Sheet
  private readonly batch: StrokeBatch
  private readonly air: SmokeAir
  private readonly fromUniform: Float32Array
  private readonly stepUniform: Float32Array
  /** The tick that it has reached, and the one by which all its smoke will be gone. */
  private tick = 0
  private emptyInTick = 0
  private era: object | undefined = undefined
  /** The camera's x at the last step. */
  private cameraX = 0

  constructor(private readonly scene: Scene<SmokeState>) {
    const { device } = scene
    this.spare = new Target(device, ['u_smoke', 'u_smokeFlow'])
    this.current = new Target(device, ['u_smoke', 'u_smokeFlow'])
    this.tiles = new Target(device, ['u_smokeTiles'])
    this.passes = {
      step: device.pass(stepShader),
      strokes: device.pass(strokesShader, { blend: 'add' }),
      tiles: device.pass(tilesShader),
    }
    this.patterns = device.backlog.add(makePatterns(device))
    this.sheet = new Sheet(scene)
    this.batch = new StrokeBatch(scene)
    this.air = new SmokeAir(scene)
    this.fromUniform = device.vector('u_smokeFrom', 4)
    this.stepUniform = device.vector('u_smokeStep', 4)
  }

  /** The quads of a pass that draws it. */
  get tilesToDraw(): number {
    return this.isEmpty ? 0 : this.sheet.tiles
  }

  get z(): number {
    return this.isEmpty ? -Infinity : this.sheet.z
  }

  private get isEmpty(): boolean {
    return this.tick >= this.emptyInTick
  }

  catchUp(): void {
    const { state, sight, device } = this.scene
    const { tick, tickRate } = state.clock
    if (!prepareAll(this.passes) || !device.backlog.isReady(this.patterns)) return
    const hasResized = this.sheet.fit()
    const isStale = this.era !== state.strokes.era || tick - this.tick > KEPT_SECONDS * tickRate
    if (hasResized || isStale || (!this.isEmpty && this.sheet.isLeftBehind)) this.restart()
    const fine = Math.max(1, Math.round(tickRate / STEPS_PER_SECOND))
    const coarse = Math.ceil(tickRate / WARM_UP_STEPS_PER_SECOND)
    while (tick - this.tick >= coarse + Math.ceil(LONGEST_FRAME_SECONDS * tickRate)) this.advance(coarse)
    while (tick - this.tick >= fine) this.advance(fine)
    if (this.isEmpty) return
    this.sheet.publish()
    this.air.publishBillows()
    device.uniforms.u_smokeAhead = sight.seconds - this.tick / tickRate
  }

  /** Starts from clear air, as far back as the world remembers strokes. */
  private restart(): void {
    const { clock, strokes } = this.scene.state
    this.era = strokes.era
    this.tick = this.emptyInTick = Math.max(0, clock.tick - KEPT_SECONDS * clock.tickRate)
    this.batch.rewindTo(this.tick)
  }

  /** A stroke is laid a tick late, since a picture between ticks has its source short of the stroke's end. */
  private advance(ticks: number): void {
    const { batch } = this
    batch.readBefore(this.tick + ticks)
    if (batch.hasSmoke) {
      if (this.isEmpty) this.open()
      this.emptyInTick = this.tick + ticks + SMOKE_LIFE_SECONDS * this.scene.state.clock.tickRate
    }
    if (!this.isEmpty) this.step(ticks)
    this.tick += ticks
  }

  private open(): void {
    const { sight } = this.scene
    const { columns, rows } = this.sheet
    this.current.resize(columns, rows)
    this.spare.resize(columns, rows)
    this.tiles.resize(columns / SMOKE_FIELD.SMOKE_TILE, rows / SMOKE_FIELD.SMOKE_TILE)
    this.current.clear()
    this.tiles.clear()
    this.sheet.open(this.batch.z)
    this.cameraX = sight.x
  }

  private step(ticks: number): void {
    const { device, counts } = this.scene
    const { passes, batch, spare: next } = this
    this.moveSheet(ticks)
    this.air.publishStep(this.tick, this.tick + ticks)
    batch.upload()
    next.clear()
    passes.step(next, this.sheet.tiles)
    passes.strokes(next, batch.count)
    this.spare = this.current
    this.current = next
    device.uniforms.u_smoke = next.textures[0]
    device.uniforms.u_smokeFlow = next.textures[1]
    passes.tiles(this.tiles)
    counts.smokeSteps++
    counts.smokeStrokes += batch.count
  }

  private moveSheet(ticks: number): void {
    const { sight, state } = this.scene
    const { sheet, batch } = this
    const seconds = ticks / state.clock.tickRate
    const nearer = batch.hasSmoke ? ((batch.z - sheet.z) * seconds) / DEPTH_LAG_SECONDS : 0
    sheet.slideTo(sheet.z + nearer)
    sheet.follow(this.fromUniform)
    sheet.publish()
    this.fromUniform[3] = nearer
    vec4.set(this.stepUniform, seconds, 1 / state.clock.tickRate, sight.x - this.cameraX, 0)
    this.cameraX = sight.x
  }
}
