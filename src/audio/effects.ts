// The sound layers of the effects under way. They follow from the events alone, so a seek needs no care.
import { ageOf } from '../commands/effects'
import { MOST_LAYERS, recipeAt } from '../commands/recipes'
import type { Layer } from '../components/effect-layers'
import { chanceOf } from '../math/noise'
import { clamp, length3, mix as blend } from '../math/scalar'
import { speedOfSound } from '../physics/lightning'
import type { EffectState } from '../state/features'
import { OPEN_HZ, airCutoffHz, distanceGain, dulled } from './acoustics'
import { type Spot, panAt } from './ear'
import { MUFFLED, mufflingBetween } from './muffling'
import type { EffectMix, Mix } from './types'

const place: Spot = { x: 0, y: 0, z: 0 }

/** A sound stays the same object while it plays, which is how its voice is found. */
function partOf({ effects }: Mix, count: number, key: number, { sound, lasts }: Layer<'sound'>): EffectMix {
  let at = count
  while (at < effects.length && (effects[at].key !== key || effects[at].sound !== sound)) at++
  if (at === effects.length)
    effects.push({ key, sound, isLoop: !!lasts, seconds: 0, distance: 0, gain: 0, cutoffHz: OPEN_HZ, pan: 0, rate: 1 })
  const part = effects[at]
  effects[at] = effects[count]
  return (effects[count] = part)
}

function hear(state: EffectState, ear: Spot, row: number, layer: Layer<'sound'>, part: EffectMix): void {
  const { effect } = state.pools
  const scale = effect.scale[row]
  const muffling = mufflingBetween(state, ear, place)
  part.gain *= distanceGain(part.distance, layer.radius * scale, layer.range) * blend(1, MUFFLED.gain, muffling)
  part.cutoffHz = dulled(airCutoffHz(part.distance), MUFFLED.cutoffHz, muffling)
  part.pan = panAt(state, place.x, place.z)
  // Each has a pitch of its own, and a larger one is deeper.
  part.rate = blend(0.9, 1.1, chanceOf(effect.seed[row], 1)) * clamp(scale ** -0.3, 0.5, 2)
}

export function hearEffects(state: EffectState, mix: Mix): void {
  const { effect } = state.pools
  const ear = mix.listener
  let count = 0
  for (let row = 0; row < effect.count; row++) {
    const { layers } = recipeAt(effect, row)
    place.x = effect.x[row]
    place.y = effect.y[row]
    place.z = effect.z[row]
    const distance = length3(place.x - ear.x, place.y - ear.y, place.z - ear.z)
    const heardAge = ageOf(state, row) - distance / speedOfSound(state.weather.temperatureC)
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i]
      if (layer.kind !== 'sound' || distance >= layer.range || heardAge < layer.delay) continue
      const spent = (heardAge - (layer.lasts ? effect.seconds[row] : layer.delay)) / layer.seconds
      if (spent >= 1) continue
      const part = partOf(mix, count++, effect.serial[row] * MOST_LAYERS + i, layer)
      part.seconds = heardAge - layer.delay
      part.distance = distance
      part.gain = layer.gain * (layer.lasts ? Math.min(1, 1 - spent) : 1)
      hear(state, ear, row, layer, part)
    }
  }
  mix.effects.length = count
}
