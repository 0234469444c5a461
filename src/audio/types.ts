import type { Entity } from '../commands/types'

export type Layer =
  | 'lightRain'
  | 'heavyRain'
  | 'wind'
  | 'snow'
  | 'drips'
  | 'roofMetal'
  | 'roofGlass'
  | 'roofCanvas'
  | 'roofWood'
  | 'roofStone'

/** How to play one sound that has a place. */
export interface Placed {
  /** From the listener, in metres. */
  distance: number
  gain: number
  /** Of a low-pass filter. */
  cutoffHz: number
  /** -1 is left and 1 right. */
  pan: number
  /** Scales the speed of playing, and so the pitch. */
  rate: number
}

export interface SourceMix extends Placed {
  readonly entity: number
  readonly sound: string
  /** 0 with nothing in the way, and near 1 behind a wall. It is already in `gain` and `cutoffHz`. */
  muffling: number
}

export interface ThunderMix extends Placed {
  /** When it reached the listener. */
  readonly tick: number
  readonly x: number
  readonly z: number
  /** Game seconds since then. */
  seconds: number
}

export interface EffectMix extends Placed {
  /** The same for as long as this sound plays, and never used again. */
  readonly key: number
  readonly sound: string
  readonly isLoop: boolean
  /** Game seconds since it reached the listener. */
  seconds: number
}

/** What is heard now, as plain data. */
export interface Mix {
  readonly listener: { x: number; y: number; z: number }
  /** 0 under the open sky, and 1 under a wide roof or indoors. */
  cover: number
  /** The gain of each loop, from 0 to 1. */
  readonly layers: Record<Layer, number>
  /** Of a low-pass filter on every layer but the roofs. */
  cutoffHz: number
  /** The same for the roofs. */
  roofCutoffHz: number
  /** Scales the speed of playing the wind, whose pitch rises in a gust. */
  windRate: number
  readonly sources: SourceMix[]
  /** The thunder that is rolling, oldest first. */
  readonly thunder: ThunderMix[]
  /** The sounds of effects that have reached the listener, oldest first. */
  readonly effects: EffectMix[]
  /** The loudest `'waterfall'` of a side map, and each `'splash'`. */
  readonly water: EffectMix[]
}

export interface SourceOptions {
  /** It sounds from this entity's position, and ends when that is despawned. */
  entity: Entity
  /** `'fire'`, or the name of any other sound or sample. */
  sound: string
  gain?: number
  /** Metres within which it has its full gain. Beyond, twice as far is half the gain. */
  radius?: number
  /** Metres at which it has faded to nothing. */
  range?: number
}

export interface SoundSource {
  set(patch: Pick<SourceOptions, 'gain' | 'radius' | 'range'>): void
  remove(): void
}

export interface Mixer {
  /** Every call refills and returns the same object. */
  read(): Readonly<Mix>
  addSource(options: SourceOptions): SoundSource
  dispose(): void
}

export interface Sample {
  buffer: AudioBuffer
  /** Seconds. It plays from its beginning, and then round and round between these. */
  loopStart?: number
  loopEnd?: number
  gain?: number
}

export interface SoundOptions {
  /** The game's own context. Without one, the sound makes one and closes it on `dispose`. */
  context?: BaseAudioContext
  /** By name. One named as a layer, `fire`, `thunder`, `blast` or `crack` replaces the synthesised sound. */
  samples?: Record<string, Sample>
}

export interface Sound extends Mixer {
  readonly context: BaseAudioContext
  /** The ambience bus. Nothing is heard until the game connects it. Its gain is the game's to set. */
  readonly output: GainNode
}
