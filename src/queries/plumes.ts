import { ColorKey, EmitterLayer, type EmitterLayerPatch } from '../components/emitter-layer'
import type { Singleton } from '../ecs/fields'
import { filledIn } from '../ecs/values'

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
