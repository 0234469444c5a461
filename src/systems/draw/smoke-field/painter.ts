import type { Pass, Surface } from '../../../gpu/pass'
import { Target, red } from '../../../gpu/target'
import shadeShader from '../../../shaders/smoke-field-shade.glsl'
import overShader from '../../../shaders/smoke-field.glsl'
import type { Scene } from '../scene'
import type { Field } from './field'

/** Draws the field. Shading is most of its cost, so that is done no finer than a mirror's. */
export class Painter {
  private readonly shaded: Target
  private readonly passes: Record<'shade' | 'over' | 'mirror', Pass>

  constructor(
    private readonly scene: Scene,
    private readonly field: Field,
  ) {
    const { device } = scene
    this.shaded = new Target(device, ['u_smokeShaded', red('u_smokeDepth')])
    this.passes = {
      shade: device.pass(shadeShader),
      over: device.pass(overShader, { blend: 'over' }),
      mirror: device.pass(shadeShader, { variant: 'MIRROR', blend: 'over', depth: 'test' }),
    }
  }

  draw(): void {
    const { sight, tier, picture } = this.scene
    const { shaded, passes, field } = this
    // They compile beside the field's own programs, for which the first smoke waits.
    passes.shade.prepare()
    passes.over.prepare()
    if (field.tilesToDraw === 0) return
    shaded.resize(Math.ceil(sight.width / tier.mirrorStep), Math.ceil(sight.height / tier.mirrorStep))
    shaded.clear()
    passes.shade(shaded, field.tilesToDraw)
    passes.over(picture, field.tilesToDraw)
  }

  drawMirrored(surface: Surface): void {
    this.passes.mirror.prepare()
    this.passes.mirror(surface, this.field.tilesToDraw)
  }
}
