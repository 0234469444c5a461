import type { Layer } from '../../../components/effect-layers'
import type { Pass } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { smoothstep } from '../../../math/scalar'
import scorchShader from '../../../shaders/effect-scorch.glsl'
import { SCORCH } from '../layouts/scorch'
import type { Scene } from '../scene'
import type { Played } from './played'

/** A mark that lasts darkens over this time. */
const CHARRING_SECONDS = 1.5

/** Marks on the ground and on walls. */
export class Scorches {
  readonly records: Records
  private readonly pass: Pass

  constructor(private readonly scene: Scene) {
    this.records = new Records(scene.device, 'u_scorches')
    this.pass = scene.device.pass(scorchShader, { blend: 'over', depth: 'test' })
  }

  add(played: Played, layer: Layer<'scorch'>, index: number): void {
    const radius = layer.radius * played.scale
    const age = played.age - layer.delay
    const grown = smoothstep(0, layer.lasts ? CHARRING_SECONDS : 0.05, age)
    const opacity = layer.opacity * grown * (1 - smoothstep(2 / 3, 1, played.spent(layer)))
    if (opacity === 0 || Math.abs(played.x) - radius > this.scene.sight.halfWidthAt(played.z - radius)) return
    const cooled = played.spent(layer) * layer.seconds
    const at = this.records.begin(SCORCH)
    const { data } = this.records
    this.records.put3(at + SCORCH.at.center, played.x, played.y, played.z)
    data[at + SCORCH.at.radius] = radius
    data[at + SCORCH.at.opacity] = opacity
    data[at + SCORCH.at.heat] = layer.glowSeconds > 0 ? Math.max(0, 1 - cooled / layer.glowSeconds) : 0
    data[at + SCORCH.at.seed] = played.keyOf(index) % 256
    data[at + SCORCH.at.marksWalls] = Number(played.direction.z > 0.3)
  }

  draw(): void {
    this.records.upload()
    this.pass(this.scene.picture, this.records.size / SCORCH.texels)
  }
}
