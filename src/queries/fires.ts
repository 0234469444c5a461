// Emitters and flames as other systems read them.
import { ColorKey, EmitterLayer, type EmitterLayerPatch } from '../components/emitter-layer'
import { type Handle, rowOf } from '../ecs/entities'
import type { Singleton } from '../ecs/fields'
import { filledIn } from '../ecs/values'
import { chanceOf } from '../math/noise'
import { length3 } from '../math/scalar'
import { type Vector, flameFlicker } from '../physics/flame'
import type { State } from '../state/state'

export type PlumeLayer = Omit<Singleton<typeof EmitterLayer>, 'colors'> & { colors: Singleton<typeof ColorKey>[] }

/** An emitter's layers with every field filled in. */
export class Plume {
  readonly layers: PlumeLayer[]
  /** The longest of any particle. */
  readonly life: number
  readonly hasBursts: boolean
  readonly hasRate: boolean

  constructor(given: EmitterLayerPatch[]) {
    const layers = (this.layers = given.map((layer) => ({
      ...filledIn(EmitterLayer, layer),
      colors: (layer.colors?.length ? layer.colors : [{ nits: layer.style === 'smoke' ? 0 : 3000 }]).map((key) =>
        filledIn(ColorKey, key),
      ),
    })))
    this.life = Math.max(0, ...layers.map(({ life }) => life))
    this.hasBursts = layers.some(({ burst }) => burst > 0)
    this.hasRate = layers.some(({ rate, pilot }) => rate > 0 && !pilot)
  }
}

const MOST_CACHED = 4096
const plumes = new Map<string, Plume>()

export function plumeOf(layers: string): Plume {
  let plume = plumes.get(layers)
  if (plume) return plume
  if (plumes.size > MOST_CACHED) plumes.clear()
  plumes.set(layers, (plume = new Plume(JSON.parse(layers || '[]'))))
  return plume
}

/** A whole number that a float holds exactly. */
export function seedOf({ air }: State, given: number, handle: Handle): number {
  return Math.floor(0x400000 * (given ? chanceOf(given, 0) : chanceOf(handle, air.key)))
}

export function flickerOf(state: State, flameRow: number, seconds: number): number {
  const { flame } = state.tables
  return flameFlicker(seconds, seedOf(state, flame.seed[flameRow], flame.entity[flameRow]))
}

/** What an entity's flame, or else its emitter, leaves of its light at a game second. */
export function fireLevel(state: State, handle: Handle, seconds: number): number {
  const { flame, emitter } = state.tables
  const row = rowOf(flame, handle)
  return row >= 0 ? flame.heat[row] * flickerOf(state, row, seconds) : emitter.level[rowOf(emitter, handle)]
}

/** One of a flame's axes, turned with its entity. */
export function turnedAxis(x: number, y: number, z: number, cos: number, sin: number, out: Vector): Vector {
  const length = length3(x, y, z) || 1
  out[0] = (x * cos - y * sin) / length
  out[1] = (x * sin + y * cos) / length
  out[2] = z / length
  return out
}
