// The sounds by name: the game's own, or else synthesised when first needed.
import { FIRE_SOUNDS } from '../components/fire'
import { checkKeys, checkValue, checked, isData } from '../ecs/check'
import { multiplier, number } from '../ecs/fields'
import { fail, quote, suggest } from '../errors'
import { RECIPES } from './recipes'
import { BANGS, synthesiseBang, synthesiseLoop } from './synth'
import type { Sample } from './types'

export type Clip = Required<Sample> & { isSynthesised: boolean }

const GAIN = multiplier('Scales it.')

function checkSample(input: unknown, path: string): Clip {
  const given = checked((faults) => checkKeys(input, ['buffer', 'loopStart', 'loopEnd', 'gain'], path, faults))
  const buffer = given.buffer as AudioBuffer
  if (typeof buffer?.getChannelData !== 'function')
    fail('bad-value', `${path}.buffer`, `${quote(buffer)} is not an AudioBuffer. decodeAudioData makes one.`)
  const time = number('A time in the buffer.', { unit: 's', min: 0, max: buffer.duration })
  const clip = checked((faults) => ({
    buffer,
    loopStart: checkValue(time, given.loopStart ?? 0, `${path}.loopStart`, faults),
    loopEnd: checkValue(time, given.loopEnd ?? buffer.duration, `${path}.loopEnd`, faults),
    gain: checkValue(GAIN, given.gain ?? 1, `${path}.gain`, faults),
    isSynthesised: false,
  }))
  if (clip.loopEnd <= clip.loopStart)
    fail('bad-value', `${path}.loopEnd`, `${clip.loopEnd} must be later than loopStart, ${clip.loopStart}.`)
  return clip
}

export function checkSamples(input: unknown = {}): Map<string, Clip> {
  if (!isData(input)) fail('bad-value', 'samples', `${quote(input)} is not an object. Give { name: { buffer } }.`)
  return new Map(Object.entries(input).map(([name, sample]) => [name, checkSample(sample, `samples.${name}`)]))
}

/** The right ear gets the same loop from this far in, which makes it surround the listener. */
const RIGHT_EAR_SHARE = 0.382

function isBang(name: string): name is keyof typeof BANGS {
  return Object.hasOwn(BANGS, name)
}

export class Clips {
  constructor(
    private readonly context: BaseAudioContext,
    private readonly byName: Map<string, Clip>,
  ) {}

  has(name: string): boolean {
    return this.byName.has(name) || isBang(name) || Object.hasOwn(RECIPES, name)
  }

  require(name: string): void {
    const names = [...new Set([...Object.keys(BANGS), ...Object.keys(RECIPES), ...this.byName.keys()])]
    if (!names.includes(name))
      fail('unknown-name', 'source.sound', `there is no sound or sample ${quote(name)}.${suggest(name, names)}`)
  }

  get(name: string): Clip {
    let clip = this.byName.get(name)
    if (clip) return clip
    const buffer = this.synthesise(name as keyof typeof RECIPES)
    clip = { buffer, loopStart: 0, loopEnd: buffer.duration, gain: 1, isSynthesised: true }
    this.byName.set(name, clip)
    return clip
  }

  private synthesise(name: keyof typeof RECIPES | keyof typeof BANGS): AudioBuffer {
    const { sampleRate } = this.context
    const wave = isBang(name) ? synthesiseBang(name, sampleRate) : synthesiseLoop(name, RECIPES[name], sampleRate)
    const hasPlace = isBang(name) || (FIRE_SOUNDS as readonly string[]).includes(name)
    const buffer = this.context.createBuffer(hasPlace ? 1 : 2, wave.length, sampleRate)
    buffer.copyToChannel(wave, 0)
    if (hasPlace) return buffer
    const turn = Math.round(RIGHT_EAR_SHARE * wave.length)
    buffer.copyToChannel(wave.subarray(turn), 1)
    buffer.copyToChannel(wave.subarray(0, turn), 1, wave.length - turn)
    return buffer
  }
}
