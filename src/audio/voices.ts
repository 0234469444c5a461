// Keeps one voice playing for each audible part of a mix.
import { ROOF_LAYERS } from './roofs'
import type { Clips } from './samples'
import type { EffectMix, Layer, Mix, SourceMix, ThunderMix } from './types'
import { type Playing, Voice } from './voice'

/** 66 dB down. */
const QUIETEST = 0.0005

/** Thunder that is no later than this keeps its crack. */
const FRESH_SECONDS = 0.1

const GOLDEN_SHARE = 0.618

type Part = Layer | SourceMix | ThunderMix | EffectMix

export class Voices {
  private readonly byPart = new Map<Part, { voice: Voice; round: number }>()
  private readonly layer: Playing = { gain: 0, cutoffHz: 0, pan: 0, rate: 1 }
  private round = 0

  constructor(
    private readonly bus: AudioNode,
    private readonly clips: Clips,
  ) {}

  play(mix: Mix, now: number): void {
    const { layer } = this
    this.round++
    for (const name in mix.layers) {
      layer.gain = mix.layers[name as Layer]
      layer.cutoffHz = ROOF_LAYERS.includes(name as Layer) ? mix.roofCutoffHz : mix.cutoffHz
      layer.rate = name === 'wind' ? mix.windRate : 1
      this.keep(name as Layer, layer, now)
    }
    for (const source of mix.sources) this.keep(source, source, now)
    for (const thunder of mix.thunder) this.keep(thunder, thunder, now)
    for (const effect of mix.effects) if (this.clips.has(effect.sound)) this.keep(effect, effect, now)
    for (const part of mix.water) this.keep(part, part, now)
    for (const [part, { voice, round }] of this.byPart) {
      if (round === this.round) continue
      voice.fadeOut(now)
      this.byPart.delete(part)
    }
  }

  stop(): void {
    for (const { voice } of this.byPart.values()) voice.stop()
    this.byPart.clear()
  }

  private keep(part: Part, playing: Playing, now: number): void {
    if (playing.gain < QUIETEST) return
    let kept = this.byPart.get(part)
    if (!kept) this.byPart.set(part, (kept = { voice: this.start(part, playing), round: 0 }))
    kept.round = this.round
    kept.voice.set(playing, now)
  }

  private start(part: Part, playing: Playing): Voice {
    const hasPlace = typeof part !== 'string'
    if (hasPlace && 'seconds' in part) {
      const offsetSeconds = part.seconds > FRESH_SECONDS ? part.seconds * part.rate : 0
      const clip = this.clips.get('sound' in part ? part.sound : 'thunder')
      const isLoop = 'isLoop' in part && part.isLoop
      const from = isLoop ? offsetSeconds % clip.loopEnd : offsetSeconds
      return new Voice(this.bus, clip, playing, { offsetSeconds: from, isLoop, hasPlace })
    }
    const clip = this.clips.get(hasPlace ? part.sound : part)
    // Two fires must not crackle in step. A game's sample may have a beginning, so it starts there.
    const offsetSeconds = hasPlace && clip.isSynthesised ? ((part.entity * GOLDEN_SHARE) % 1) * clip.loopEnd : 0
    return new Voice(this.bus, clip, playing, { offsetSeconds, isLoop: true, hasPlace })
  }
}
