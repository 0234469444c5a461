import { MOST_COLOR_KEYS } from '../../../components/emitter-layer'
import type { Records } from '../../../gpu/records'
import { cosDeg } from '../../../math/portable'
import { length3 } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import type { PlumeLayer, Plume } from '../../../queries/plumes'
import { LAYER } from '../layouts/emitter'

const FIELD = LAYER.at

const color: Rgb = [0, 0, 0]

/** Its colour keys come first, a texel each, so that they end where its record begins. */
function writeLayer(records: Records, layer: PlumeLayer, fireExposure: number): void {
  const { aimX, aimY, aimZ, colors } = layer
  const aim = length3(aimX, aimY, aimZ)
  const firstColor = records.claim(MOST_COLOR_KEYS)
  const at = records.begin(LAYER)
  const { data } = records
  records.put3(at + FIELD.aim, aim ? aimX / aim : 0, aim ? aimY / aim : 1, aim ? aimZ / aim : 0)
  data[at + FIELD.cosCone] = cosDeg(layer.coneDeg / 2)
  data[at + FIELD.endSize] = layer.endSize || layer.size
  records.put2(at + FIELD.frames, layer.image ? layer.columns : 0, layer.rows)
  data[at + FIELD.life] = layer.life
  data[at + FIELD.lifeJitter] = layer.lifeJitter
  data[at + FIELD.speed] = layer.speed
  data[at + FIELD.speedJitter] = layer.speedJitter
  data[at + FIELD.shape] = layer.shape
  data[at + FIELD.radius] = layer.radius
  data[at + FIELD.wobble] = layer.wobble
  data[at + FIELD.wobbleHz] = layer.wobbleHz
  data[at + FIELD.size] = layer.size
  data[at + FIELD.stretch] = layer.stretch
  data[at + FIELD.wind] = layer.wind
  data[at + FIELD.style] = layer.style
  data[at + FIELD.ragged] = layer.ragged
  data[at + FIELD.drag] = layer.drag
  data[at + FIELD.gravity] = layer.gravity
  data[at + FIELD.buoyancy] = layer.buoyancy
  data[at + FIELD.cooling] = layer.cooling
  data[at + FIELD.opacity] = layer.opacity
  data[at + FIELD.fadeIn] = layer.fadeIn
  data[at + FIELD.fadeOut] = layer.fadeOut
  data[at + FIELD.soot] = layer.soot
  for (let i = 0; i < MOST_COLOR_KEYS; i++) {
    const key = colors[Math.min(i, colors.length - 1)]
    data[at + FIELD.colorTimes + i] = key.at
    linearFromPacked(key.color, color)
    records.put4(firstColor + 4 * i, color[0], color[1], color[2], key.nits * fireExposure)
  }
}

export const LAYER_TEXELS = MOST_COLOR_KEYS + LAYER.texels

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
    about.first = this.records.size + MOST_COLOR_KEYS
    for (let i = 0; i < plume.layers.length; i++) writeLayer(this.records, plume.layers[i], fireExposure)
    return about.first
  }

  private about(plume: Plume): { draw: number; first: number; reach: number } {
    let about = this.known.get(plume)
    if (!about) this.known.set(plume, (about = { draw: 0, first: 0, reach: Math.max(0, ...plume.layers.map(reachOf)) }))
    return about
  }
}
