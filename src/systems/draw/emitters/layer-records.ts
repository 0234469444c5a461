import { MOST_COLOR_KEYS } from '../../../components/emitter-layer'
import type { Records } from '../../../gpu/records'
import { cosDeg } from '../../../math/portable'
import { length3 } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import type { PlumeLayer, Plume } from '../../../queries/plumes'

const color: Rgb = [0, 0, 0]

/** In the order that shaders/lib/particle.glsl reads. */
function writeLayer(records: Records, layer: PlumeLayer, fireExposure: number): void {
  const { aimX, aimY, aimZ, colors } = layer
  const aim = length3(aimX, aimY, aimZ)
  records.add(layer.life, layer.lifeJitter, layer.speed, layer.speedJitter)
  records.add(aim ? aimX / aim : 0, aim ? aimY / aim : 1, aim ? aimZ / aim : 0, cosDeg(layer.coneDeg / 2))
  records.add(layer.shape, layer.radius, layer.wobble, layer.wobbleHz)
  records.add(layer.drag, layer.gravity, layer.buoyancy, layer.cooling)
  records.add(layer.size, layer.endSize || layer.size, layer.stretch, layer.wind)
  records.add(layer.opacity, layer.fadeIn, layer.fadeOut, layer.soot)
  records.add(layer.style, layer.ragged, layer.image ? layer.columns : 0, layer.rows)
  const times = records.claim(1)
  for (let i = 0; i < MOST_COLOR_KEYS; i++) {
    const key = colors[Math.min(i, colors.length - 1)]
    records.data[times + i] = key.at
    linearFromPacked(key.color, color)
    records.add(color[0], color[1], color[2], key.nits * fireExposure)
  }
}

export const LAYER_TEXELS = 8 + MOST_COLOR_KEYS

/** How far from its birthplace a particle can show, without the wind. */
function reachOf({ life, speed, drag, gravity, buoyancy, radius, wobble, size, endSize, stretch }: PlumeLayer): number {
  const coasting = Math.min(life, 1 / drag)
  const pushed = (Math.abs(gravity) + Math.abs(buoyancy)) * life * Math.min(life / 2, coasting)
  return speed * (coasting + stretch) + pushed + radius + 2 * wobble + 2 * Math.max(size, endSize)
}

/** Writes each plume's layers once in a draw, however many emitters share them. */
export class LayerRecords {
  private readonly known = new WeakMap<Plume, { draw: number; first: number; reach: number }>()
  private draw = 0

  constructor(private readonly records: Records) {}

  beginDraw(): void {
    this.draw++
  }

  reachOf(plume: Plume): number {
    return this.about(plume).reach
  }

  firstTexelOf(plume: Plume, fireExposure: number): number {
    const about = this.about(plume)
    if (about.draw === this.draw) return about.first
    about.draw = this.draw
    about.first = this.records.size
    for (let i = 0; i < plume.layers.length; i++) writeLayer(this.records, plume.layers[i], fireExposure)
    return about.first
  }

  private about(plume: Plume): { draw: number; first: number; reach: number } {
    let about = this.known.get(plume)
    if (!about) this.known.set(plume, (about = { draw: 0, first: 0, reach: Math.max(0, ...plume.layers.map(reachOf)) }))
    return about
  }
}
