// A looping sound at an entity.
import { checkEntity } from '../commands/check'
import { resolveEntity } from '../commands/roster'
import { checkKeys, checkPatch, checkValue, checked } from '../ecs/check'
import { defineComponent, multiplier, size, text } from '../ecs/fields'
import { length3, mix } from '../math/scalar'
import { speedOfSound } from '../physics/lightning'
import type { State } from '../state/state'
import { OPEN_HZ, airCutoffHz, distanceGain, dopplerRate, dulled } from './acoustics'
import { type Spot, Track, panAt } from './ear'
import { MUFFLED, mufflingBetween } from './muffling'
import type { SourceMix, SourceOptions } from './types'

const NAME = text("A sound's name.")
const LEVELS = defineComponent('source', 'How far a sound carries.', {
  gain: multiplier('Scales it.'),
  radius: size('Within this it has its full gain.', 1),
  range: size('Here it has faded to nothing.', 60),
})

export class Source {
  readonly mix: SourceMix
  readonly track = new Track()
  readonly levels = {
    gain: LEVELS.fields.gain.default as number,
    radius: LEVELS.fields.radius.default as number,
    range: LEVELS.fields.range.default as number,
  }

  constructor(state: State, options: SourceOptions) {
    const { entity, sound, ...levels } = checked((faults) =>
      checkKeys(options, ['entity', 'sound', ...LEVELS.givenNames], 'source', faults),
    )
    const given = checked((faults) => checkEntity(entity, 'source.entity', faults))
    this.set(levels)
    this.mix = {
      entity: resolveEntity(state, given, 'source.entity'),
      sound: checked((faults) => checkValue(NAME, sound, 'source.sound', faults)),
      distance: 0,
      muffling: 0,
      gain: 0,
      cutoffHz: OPEN_HZ,
      pan: 0,
      rate: 1,
    }
  }

  set(patch: unknown): void {
    const clean = checked((faults) => checkPatch(LEVELS, patch, 'source', faults))
    Object.assign(this.levels, clean)
  }

  hear(state: State, ear: Spot, earTrack: Track): void {
    const heard = this.mix
    const { gain, radius, range } = this.levels
    const place = state.stage.placeOf(heard.entity)
    heard.distance = length3(place.x - ear.x, place.y - ear.y, place.z - ear.z)
    heard.muffling = heard.distance < range ? mufflingBetween(state, ear, place) : 0
    heard.gain = gain * distanceGain(heard.distance, radius, range) * mix(1, MUFFLED.gain, heard.muffling)
    heard.cutoffHz = dulled(airCutoffHz(heard.distance), MUFFLED.cutoffHz, heard.muffling)
    heard.pan = panAt(state, place.x, place.z)
    const soundSpeed = speedOfSound(state.weather.temperatureC)
    heard.rate = dopplerRate(soundSpeed, earTrack.speedAlong(ear, place), this.track.speedAlong(place, ear))
  }
}
