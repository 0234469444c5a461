// What is over the listener's head, and how the rain drums on it.
import { List } from '../ecs/list'
import type { Substance } from '../physics/substances'
import { Way } from '../physics/shadow'
import { MISS, sweep } from '../physics/sweep'
import { openRainAt, rainAt } from '../queries/cover'
import type { Collider, StageBarrier } from '../state/parts'
import type { State } from '../state/state'
import { levelOf } from './acoustics'
import type { Layer, Mix } from './types'

export const ROOF_LAYERS: readonly Layer[] = ['roofMetal', 'roofGlass', 'roofCanvas', 'roofWood', 'roofStone']

const ROOF_BY_SUBSTANCE = new Map<string, Layer>([
  ['metal', 'roofMetal'],
  ['glass', 'roofGlass'],
  ['canvas', 'roofCanvas'],
  ['cloth', 'roofCanvas'],
  ['foliage', 'roofCanvas'],
  ['wood', 'roofWood'],
])

/** A game's own substance rings like metal if it is as loud. */
function layerOf({ name, loudness }: Substance): Layer {
  return ROOF_BY_SUBSTANCE.get(name) ?? (loudness >= 0.8 ? 'roofMetal' : loudness > 0.4 ? 'roofWood' : 'roofStone')
}

/** Straight up, and two rings round that. Many rays make cover come by degrees as one walks under an edge. */
const RAYS = Array.from({ length: 17 }, (_, i) => {
  const tilt = i === 0 ? 0 : i % 2 ? 0.6 : 1.15
  const turn = (Math.PI * i) / 8
  return { x: Math.sin(tilt) * Math.cos(turn), y: Math.cos(tilt), z: Math.sin(tilt) * Math.sin(turn) }
})

const REACH = 20
const HALF_POWER_METERS = 4
const HALF_POWER_MM_PER_HOUR = 30

const shelters = new List<StageBarrier>()
const way = new Way()
const hit = { roof: undefined as Collider | undefined, at: 0 }

function findNearestRoof(): void {
  hit.roof = undefined
  hit.at = Infinity
  for (let i = 0; i < shelters.count; i++) {
    const { colliders, top } = shelters.items[i]
    for (let n = 0; top > way.y && n < colliders.length; n++) {
      const at = sweep(colliders[n], way)
      if (at === MISS || at >= hit.at) continue
      hit.roof = colliders[n]
      hit.at = at
    }
  }
}

/** The power that one ray would bring if it were all of them. */
function powerOn(state: State, roof: Collider): number {
  const rain = rainAt(state, way.x + way.alongX * hit.at, roof.top + 0.02, way.z + way.alongZ * hit.at)
  // A ray meets a room at once, being inside it, and the rain is on its ceiling.
  const meters = hit.at === 0 ? roof.top - way.y : hit.at * REACH
  const level = roof.substance.loudness * levelOf(rain * (1 - state.air.snowShare), HALF_POWER_MM_PER_HOUR)
  return (level * level) / (1 + (meters / HALF_POWER_METERS) ** 2)
}

/** Returns whether `way` passes under a roof of a top map, at the height of the one over the listener. */
function hearPlan(state: State, layers: Mix['layers']): boolean {
  const { plan } = state.stage
  const rise = plan ? plan.coverY(way.x, way.z) - way.y : 0
  if (!plan || rise <= 0) return false
  const x = way.x + (way.alongX * rise) / way.alongY
  const isCovered = plan.coverY(x, way.z + (way.alongZ * rise) / way.alongY) > way.y
  if (!isCovered) return false
  const { substance } = plan.met
  const level = substance.loudness * levelOf(openRainAt(state, x) * (1 - state.air.snowShare), HALF_POWER_MM_PER_HOUR)
  layers[layerOf(substance)] += (level * level) / (1 + (rise / HALF_POWER_METERS) ** 2) / RAYS.length
  return true
}

/** Sets the cover and the roofs' layers. */
export function hearRoofs(state: State, mix: Mix): void {
  const { listener, layers } = mix
  let covered = 0
  for (const layer of ROOF_LAYERS) layers[layer] = 0
  state.stage.shelters.find(listener.x - REACH, listener.x + REACH, shelters)
  Object.assign(way, listener)
  for (const ray of RAYS) {
    way.alongX = ray.x * REACH
    way.alongY = ray.y * REACH
    way.alongZ = ray.z * REACH
    findNearestRoof()
    if (!hit.roof) {
      covered += Number(hearPlan(state, layers))
      continue
    }
    covered++
    layers[layerOf(hit.roof.substance)] += powerOn(state, hit.roof) / RAYS.length
  }
  for (const layer of ROOF_LAYERS) layers[layer] = Math.min(1, Math.sqrt(layers[layer]))
  mix.cover = covered / RAYS.length
}
