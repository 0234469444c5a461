import { vec4 } from 'gl-matrix'
import { Records } from '../../../gpu/records'
import { chanceOf } from '../../../math/noise'
import { length2, length3 } from '../../../math/scalar'
import { STROKE_SECONDS, strokeAt, strokeStrength, strokesOf } from '../../../physics/lightning'
import type { LightningState } from '../../../state/features'
import type { Scene } from '../scene'
import { Stretch, addBolt, setStretch } from './bolt'

/** What a stroke gives from a kilometre off, and the brightest that one is drawn, against the white that the eye is set for. */
const LUX_AT_1_KM = 900
const BRIGHTEST = 0.55

/** After a longer gap between draws, a flash that was missed stays missed. */
const LONGEST_FRAME_SECONDS = 0.3

const BOLT_SECONDS = 0.12
const CLOUD_BASE = 600

const channel = new Stretch()

/** The lightning of one draw. */
export class Strikes {
  readonly bolts: Records

  /** The moment of the last draw, and of the last one before that. */
  private drawnAt = -Infinity
  private drawnBefore = -Infinity

  constructor(private readonly scene: Scene<LightningState>) {
    this.bolts = new Records(scene.device, 'u_bolts')
  }

  update(): void {
    const { state, sight, flash } = this.scene
    if (sight.seconds !== this.drawnAt) this.drawnBefore = this.drawnAt
    this.drawnAt = sight.seconds
    flash.light = flash.boltLight = this.bolts.size = flash.uniform[3] = 0
    for (let row = 0; row < state.pools.strike.count; row++) if (state.pools.strike.tick[row] > 0) this.addStrike(row)
    this.bolts.upload()
  }

  /** The brightest that it has been since the last frame, so that no frame rate misses it. Strokes past `pulses` merge. */
  private levelOf(row: number, pulses: number, fadeSeconds: number): number {
    const { state, sight } = this.scene
    const key = state.pools.strike.key[row]
    const start = (state.pools.strike.tick[row] - 1) / state.clock.tickRate
    const gap = sight.seconds - this.drawnBefore
    const age = sight.seconds - start
    const since = age - (gap > 0 && gap <= LONGEST_FRAME_SECONDS ? gap : 0)
    let level = 0
    for (let stroke = 0; stroke < pulses && strokeAt(key, stroke) <= age; stroke++) {
      const heldUntil = strokeAt(key, stroke === pulses - 1 ? strokesOf(key) - 1 : stroke)
      level = Math.max(level, strokeStrength(key, stroke) * Math.exp(-Math.max(0, since - heldUntil) / fadeSeconds))
    }
    return level
  }

  /** The world has held strikes to the limit among themselves. Other flashes may have left them less. */
  private pulsesOf(row: number): number {
    const { state, pulses } = this.scene
    const { strike } = state.pools
    const key = strike.key[row]
    const given = pulses.givenTo(key)
    if (given !== undefined) return given
    const start = (strike.tick[row] - 1) / state.clock.tickRate
    let count = 0
    while (count < strike.pulses[row] && pulses.admit(start + strokeAt(key, count), Infinity)) count++
    return pulses.give(key, count)
  }

  private addStrike(row: number): void {
    const { state, sight, style, flash } = this.scene
    const { strike } = state.pools
    const x = strike.x[row] - (strike.isAnywhere[row] ? 0 : sight.x)
    const { baseZ } = sight.projection
    const z = strike.z[row] - (strike.isAnywhere[row] ? 0 : baseZ)
    const pulses = style.flashes === 'all' ? strokesOf(strike.key[row]) : this.pulsesOf(row)
    const kilometers = Math.max(length2(x, z), 100) / 1000
    const fullLight = Math.min(
      (LUX_AT_1_KM / (kilometers * kilometers)) * this.scene.exposure.lamps,
      BRIGHTEST / (this.scene.exposure.headroom * (1 + kilometers)),
    )
    const light = fullLight * this.levelOf(row, pulses, STROKE_SECONDS)
    if (light > 1e-3 && light > flash.uniform[3]) {
      const height = Math.min(CLOUD_BASE, 0.3 * length2(x, z) + 10)
      const { toBolt } = flash
      const distance = length3(x, height, z)
      vec4.set(
        flash.uniform,
        (toBolt.x = x / distance),
        (toBolt.y = height / distance),
        (toBolt.z = z / distance),
        light,
      )
      flash.boltLight = strike.reachesGround[row] ? 3.5 * light : 0
    }
    flash.light += light > 1e-3 ? light : 0
    // The bolt itself is thin, and does not flicker.
    const glow = strike.reachesGround[row] && z < sight.nearestZ ? this.levelOf(row, 1, BOLT_SECONDS) : 0
    if (glow > 0.01) this.addChannel(x, z + baseZ, strike.key[row], glow)
  }

  /** From above the frame down to where the ground shows. Past an oblique view's ground, it stands on the horizon. */
  private addChannel(x: number, z: number, key: number, glow: number): void {
    const { sight, state } = this.scene
    const { projection } = sight
    const isBeyond = projection.convergence === 0 && !projection.isTop && z < state.tables.ground.farZ[0]
    const spread = isBeyond ? 1 - z / sight.eyeZ : projection.spreadAt(z)
    const groundY = state.stage.terrain.heightAt(x + sight.x) - sight.baseY
    const footY = isBeyond ? sight.horizonY : (groundY - z * projection.slope) / spread
    const topY = Math.max(sight.top, footY) + 0.3 * sight.halfHeight
    const topX = x / spread + 0.5 * (topY - footY) * (chanceOf(key, 99) - 0.5)
    const seen = Math.exp(
      -0.25 * (state.air.haze + state.air.rainExtinction) * Math.min(Math.abs(z - projection.baseZ), 300),
    )
    addBolt(this.bolts, setStretch(channel, topX, topY, x / spread, footY, glow * seen), Math.max(z, -9000), key)
  }
}
