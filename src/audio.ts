// The entry `wetlight/audio`: what a world sounds like, through Web Audio or as plain data.
export { createMixer } from './audio/mixer'
export { createSound } from './audio/sound'
export type { Mix, Mixer, Sample, Sound, SoundOptions, SoundSource, SourceOptions } from './audio/types'
