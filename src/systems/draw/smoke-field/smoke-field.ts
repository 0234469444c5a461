import type { Surface } from '../../../gpu/pass'
import type { SmokeState } from '../../../state/features'
import type { Scene } from '../scene'
import { Field } from './field'
import { Painter } from './painter'

/** The smoke field as the other systems see it. Until a world first smokes, it holds nothing on the GPU. */
export class SmokeField {
  private field: Field | undefined = undefined
  private painter: Painter | undefined = undefined

  constructor(private readonly scene: Scene<SmokeState>) {}

  /** The mean depth of its smoke. An empty field is behind everything. */
  get z(): number {
    return this.field?.z ?? -Infinity
  }

  /** Catches up with simulated time: nothing if no tick has passed. */
  step(): void {
    const { state, device, tier, counts } = this.scene
    counts.smokeSteps = counts.smokeStrokes = counts.smokeStrokesOverLimit = 0
    if (device.hasFloats && state.strokes.total > 0) this.field ??= new Field(this.scene)
    if (!this.field) return
    device.uniforms.u_smokeShadeStep = tier.mirrorStep
    this.field.catchUp()
    this.painter ??= new Painter(this.scene, this.field)
  }

  prepare(): void {
    if (this.scene.device.hasFloats) this.painter ??= new Painter(this.scene, (this.field ??= new Field(this.scene)))
  }

  draw(): void {
    this.painter?.draw()
  }

  drawMirrored(surface: Surface): void {
    this.painter?.drawMirrored(surface)
  }
}
