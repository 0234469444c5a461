import { vec4 } from 'gl-matrix'
import { NOISE_SIZE, chanceOf } from '../../../math/noise'
import { mix, wrap } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import { GUST_METERS } from '../../../queries/wind'
import type { SmokeState } from '../../../state/features'
import type { Scene } from '../scene'
import { SMOKE_FIELD } from './constants'

/** Eddies drift with the wind of a height of 3 m, and turn from one pattern to another and back in this time. */
const EDDY_WIND_SHARE = windShareAt(3)
const EDDY_SECONDS = 9

/** A set of billows is carried along for this long, while it grows through the last set and sinks into the next. */
const BILLOW_SECONDS = 2

/** Tells the field's shaders how the air moves. */
export class SmokeAir {
  private readonly wind: Float32Array
  private readonly eddies: Float32Array
  private readonly billows: Float32Array[]

  constructor(private readonly scene: Scene<SmokeState>) {
    const { device } = scene
    this.wind = device.vector('u_smokeWind', 4)
    this.eddies = device.vector('u_smokeEddies', 4)
    this.billows = [device.vector('u_smokeBillowsA', 4), device.vector('u_smokeBillowsB', 4)]
  }

  publishStep(fromTick: number, toTick: number): void {
    const { strokes, clock, weather, air } = this.scene.state
    const drift = strokes.driftAt(toTick)
    const windX = ((drift - strokes.driftAt(fromTick)) * clock.tickRate) / (toTick - fromTick)
    const gustRow = wrap((air.key & 255) - weather.driftZ / GUST_METERS, NOISE_SIZE)
    vec4.set(this.wind, windX, weather.gustiness, wrap((this.scene.sight.x - drift) / GUST_METERS, NOISE_SIZE), gustRow)
    const turn = (2 * Math.PI * toTick) / clock.tickRate / EDDY_SECONDS
    const eddyDrift = wrap(drift * EDDY_WIND_SHARE, SMOKE_FIELD.SMOKE_PATTERN_METERS)
    vec4.set(this.eddies, eddyDrift, 0, Math.cos(turn), Math.sin(turn))
  }

  /** Each set is at its least distorted in the middle of its life, when it shows most. */
  publishBillows(): void {
    const { seconds } = this.scene.sight
    for (let set = 0; set < 2; set++) {
      const round = Math.floor(seconds / BILLOW_SECONDS + set / 2)
      const born = (round - set / 2) * BILLOW_SECONDS
      // The wind to the middle is not known yet at birth, so that of as long before stands in for it.
      const drift = this.driftAt(seconds) - 2 * this.driftAt(born) + this.driftAt(born - BILLOW_SECONDS / 2)
      const fromMiddle = seconds - born - BILLOW_SECONDS / 2
      const share = 1 - Math.abs((2 * fromMiddle) / BILLOW_SECONDS)
      vec4.set(this.billows[set], drift, fromMiddle, share, chanceOf(round, set))
    }
  }

  private driftAt(seconds: number): number {
    const { strokes, clock } = this.scene.state
    const tick = Math.floor(seconds * clock.tickRate)
    return mix(strokes.driftAt(tick), strokes.driftAt(tick + 1), seconds * clock.tickRate - tick)
  }
}
