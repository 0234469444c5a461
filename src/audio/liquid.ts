// The sounds of a level's water: its loudest fall, splashes, and the hush beneath it.
import { chanceOf } from '../math/noise'
import { length2, mix as blend } from '../math/scalar'
import type { SplashEvent } from '../state/events'
import type { State } from '../state/state'
import { OPEN_HZ, airCutoffHz, distanceGain, dulled, levelOf } from './acoustics'
import { type Spot, panAt } from './ear'
import { MUFFLED, mufflingBetween } from './muffling'
import type { EffectMix, Mix, Placed } from './types'

const UNDER_WATER = { gain: 0.4, cutoffHz: 350 }
/** In metres: within the first a sound has its full gain, and at the second none. */
const RADIUS = 4
const RANGE = 60
/** At half power: a fall's flow times its drop in m³/s, and a splash's speed in m/s. */
const HALF_FALL = 1
const HALF_SPLASH = 5
const SPLASH_SECONDS = 0.6
const MOST_SPLASHES = 8

const fall = { x: 0, y: 0, z: 0, power: 0 }

const soundOf = (key: number, sound: string, isLoop: boolean): EffectMix => ({
  key,
  sound,
  isLoop,
  seconds: 0,
  distance: 0,
  gain: 0,
  cutoffHz: OPEN_HZ,
  pan: 0,
  rate: 1,
})

function place(state: State, ear: Spot, source: Spot, gain: number, part: EffectMix): EffectMix {
  const muffling = mufflingBetween(state, ear, source)
  part.distance = length2(source.x - ear.x, source.y - ear.y)
  part.gain = gain * distanceGain(part.distance, RADIUS, RANGE) * blend(1, MUFFLED.gain, muffling)
  part.cutoffHz = dulled(airCutoffHz(part.distance), MUFFLED.cutoffHz, muffling)
  part.pan = panAt(state, source.x, source.z)
  return part
}

export class LiquidSounds {
  private readonly fall = soundOf(0, 'waterfall', true)
  private splashes: { event: SplashEvent & Spot; part: EffectMix }[] = []
  private count = 0

  addSplash(event: SplashEvent): void {
    const part = soundOf(++this.count, 'splash', false)
    part.rate = blend(0.85, 1.15, chanceOf(event.tick, event.entity))
    this.splashes = [...this.splashes.slice(1 - MOST_SPLASHES), { event: { ...event, z: 0 }, part }]
  }

  hear(state: State, { listener: ear, water }: Mix): void {
    const { tick, tickRate } = state.clock
    water.length = 0
    if (state.stage.liquid?.loudestFall(ear.x, ear.y, fall).power)
      water.push(place(state, ear, fall, levelOf(fall.power, HALF_FALL), this.fall))
    for (const { event, part } of this.splashes) {
      part.seconds = (tick - event.tick) / tickRate
      const left = 1 - part.seconds / SPLASH_SECONDS
      if (left > 0 && left <= 1)
        water.push(place(state, ear, event, left * left * levelOf(event.speed ** 2, HALF_SPLASH ** 2), part))
    }
  }
}

function muffle(part: Placed): void {
  part.gain *= UNDER_WATER.gain
  part.cutoffHz = Math.min(part.cutoffHz, UNDER_WATER.cutoffHz)
}

export function muffleUnderWater({ stage }: State, mix: Mix): void {
  if (!stage.liquid?.isUnder(mix.listener.x, mix.listener.y)) return
  for (const name of Object.keys(mix.layers) as (keyof Mix['layers'])[]) mix.layers[name] *= UNDER_WATER.gain
  mix.cutoffHz = mix.roofCutoffHz = UNDER_WATER.cutoffHz
  for (const parts of [mix.sources, mix.thunder, mix.effects, mix.water]) parts.forEach(muffle)
}
