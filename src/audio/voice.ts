// One clip as it plays: through a low-pass filter, a gain and a panner.
import type { Clip } from './samples'
import type { Placed } from './types'

export type Playing = Omit<Placed, 'distance'>

/** Changes take about this long, which hides their steps and makes the cross-fades. */
const GLIDE_SECONDS = 0.08

/** In dB, as Web Audio takes it: the sharpest filter that has no peak. */
const FLAT_Q = -3.01

/** An audio parameter that is only told of real changes, so that steady weather schedules nothing. */
class Glide {
  constructor(
    private readonly param: AudioParam,
    private target: number,
  ) {
    param.value = target
  }

  to(value: number, now: number): void {
    if (Math.abs(value - this.target) <= 1e-3 * Math.abs(value)) return
    this.param.setTargetAtTime((this.target = value), now, GLIDE_SECONDS)
  }
}

export interface Start {
  offsetSeconds: number
  /** A loop fades in. Anything else begins at its full gain. */
  isLoop: boolean
  /** It is heard from one point, so its channels are folded into one. */
  hasPlace: boolean
}

export class Voice {
  private readonly player: AudioBufferSourceNode
  private readonly glides: Record<keyof Playing, Glide>

  constructor(
    bus: AudioNode,
    private readonly clip: Clip,
    playing: Playing,
    { offsetSeconds, isLoop, hasPlace }: Start,
  ) {
    const { context } = bus
    const { buffer, loopStart, loopEnd } = clip
    const player = Object.assign(context.createBufferSource(), { buffer, loop: isLoop, loopStart, loopEnd })
    const [filter, gain, panner] = [context.createBiquadFilter(), context.createGain(), context.createStereoPanner()]
    filter.Q.value = FLAT_Q
    if (hasPlace) Object.assign(filter, { channelCount: 1, channelCountMode: 'explicit' })
    this.player = player
    this.glides = {
      gain: new Glide(gain.gain, isLoop ? 0 : playing.gain * clip.gain),
      cutoffHz: new Glide(filter.frequency, this.bounded(playing.cutoffHz)),
      pan: new Glide(panner.pan, playing.pan),
      rate: new Glide(player.playbackRate, playing.rate),
    }
    player.connect(filter).connect(gain).connect(panner).connect(bus)
    player.onended = () => panner.disconnect()
    player.start(0, offsetSeconds)
  }

  set({ gain, cutoffHz, pan, rate }: Playing, now: number): void {
    this.glides.gain.to(gain * this.clip.gain, now)
    this.glides.cutoffHz.to(this.bounded(cutoffHz), now)
    this.glides.pan.to(pan, now)
    this.glides.rate.to(rate, now)
  }

  fadeOut(now: number): void {
    this.glides.gain.to(0, now)
    this.player.stop(now + 8 * GLIDE_SECONDS)
  }

  stop(): void {
    this.player.stop()
  }

  private bounded(hz: number): number {
    return Math.min(hz, 0.45 * this.player.context.sampleRate)
  }
}
