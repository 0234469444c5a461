// Where the voices meet: a gate that closes when the world stands still, and a limiter.

const GATE_SECONDS = 0.03

/** The limiter leaves all below the knee as it is, and bends the rest under the ceiling. */
const KNEE = 0.6
const CEILING = 0.95

/** A shaper's curve spans inputs from -1 to 1, so the sum is scaled down by this on its way in. */
const HEADROOM = 4
const CURVE_POINTS = 2049

function limiterCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: CURVE_POINTS }, (_, i) => {
    const value = HEADROOM * ((2 * i) / (CURVE_POINTS - 1) - 1)
    const over = Math.abs(value) - KNEE
    return over <= 0 ? value : Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)))
  })
}

export class Bus {
  readonly input: GainNode
  readonly output: GainNode
  private closesAt = -Infinity

  constructor(context: BaseAudioContext) {
    this.input = context.createGain()
    this.output = context.createGain()
    this.input.gain.value = 0
    // A compressor would delay the thunder, and promises no ceiling.
    const limiter = Object.assign(context.createWaveShaper(), { curve: limiterCurve() })
    this.input.connect(limiter).connect(this.output)
  }

  isOpenAt(now: number): boolean {
    return now < this.closesAt
  }

  /** The closing is scheduled ahead, so it happens even if no script runs again, as in a hidden tab. */
  keepOpen(now: number, seconds: number): void {
    const { gain } = this.input
    if (this.isOpenAt(now)) gain.cancelScheduledValues(this.closesAt)
    else gain.setTargetAtTime(1 / HEADROOM, now, GATE_SECONDS)
    this.closesAt = now + seconds
    gain.setTargetAtTime(0, this.closesAt, GATE_SECONDS)
  }
}
