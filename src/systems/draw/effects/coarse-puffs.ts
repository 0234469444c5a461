import type { ParticleLayer } from '../../../components/effect-layers'
import type { Pass } from '../../../gpu/pass'
import { Target } from '../../../gpu/target'
import particlesShader from '../../../shaders/effect-particles.glsl'
import puffsShader from '../../../shaders/effect-puffs.glsl'
import type { Scene } from '../scene'
import { EFFECT_LAYOUT } from './layout'
import type { Played } from './played'

const { POOL_COLUMNS, PUFF_STEP, PUFF_TILE } = EFFECT_LAYOUT

/** Fewer puffs than this overlap too little to gain, and smaller ones, in pixels, would lose their detail. */
const FEWEST_PUFFS = 16
const SMALLEST_PIXELS = 120

/** Whether a layer is a crowd of large puffs. Where even mirrors keep every pixel, none is. */
export function isCoarse({ sight, tier }: Scene, { scale, z }: Played, layer: ParticleLayer): boolean {
  if (!('growth' in layer) || layer.count < FEWEST_PUFFS || tier.mirrorStep === 1) return false
  const pixel = (2 * sight.halfHeight * sight.projection.spreadAt(z)) / sight.height
  return layer.size * Math.max(1, layer.growth) * scale > SMALLEST_PIXELS * pixel
}

/** Large puffs lie many deep, so they are blended in a target of half the size, and laid over the picture once. */
export class CoarsePuffs {
  private readonly target: Target
  private readonly blend: Pass
  private readonly layOver: Pass

  constructor(private readonly scene: Scene) {
    const { device } = scene
    this.target = new Target(device, ['u_puffs'])
    this.blend = device.pass(particlesShader, { variant: 'POOLED COARSE', blend: 'over' })
    this.layOver = device.pass(puffsShader, { blend: 'over' })
  }

  /** Rows of the pool, whose effect is at `z`. */
  draw(firstRow: number, endRow: number, z: number): void {
    const { sight, picture, device } = this.scene
    const { target } = this
    target.resize(Math.ceil(sight.width / PUFF_STEP), Math.ceil(sight.height / PUFF_STEP))
    target.clear()
    this.blend(target, (endRow - firstRow) * POOL_COLUMNS, firstRow * POOL_COLUMNS)
    device.uniforms.u_puffsZ = z
    this.layOver(picture, Math.ceil(target.width / PUFF_TILE) * Math.ceil(target.height / PUFF_TILE))
  }
}
