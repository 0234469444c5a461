import { vec2, vec3 } from 'gl-matrix'
import { type Pass, prepareAll } from '../../gpu/pass'
import { Records } from '../../gpu/records'
import { Target, redGreen } from '../../gpu/target'
import { RIPPLE_SPEED } from '../../physics/water'
import dentsShader from '../../shaders/wave-dents.glsl'
import stepShader from '../../shaders/wave-step.glsl'
import { ANY_WATER, DENT_CAPACITY, DENT_TICKS } from '../../state/dents'
import { LAYOUT } from './constants'
import { FIELDS_ACROSS, FIELD_HEIGHT, FIELD_WIDTH } from './gather/fields'
import type { Gathered } from './gather/gathered'
import { DENT } from './layouts/dent'

/** The grid blows up above 0.707. */
const LARGEST_COURANT = 0.5

/** A ring's height falls to 1/e in this time, besides what it loses by spreading. */
const RING_SECONDS = 0.9

/** What the last part of `u_waveStep` says of the fields. */
const HOLDING = { none: -1, asEachSays: 0, all: 1 }

/** Catches the wave fields up with simulated time: nothing if no tick has passed, and at most `DENT_TICKS`. */
export function waveStep(scene: Gathered): () => void {
  const waves = new Waves(scene)
  return () => waves.catchUp()
}

class Waves {
  private current: Target
  private spare: Target
  private readonly passes: Record<'step' | 'dent', Pass>
  private readonly dents: Records
  private readonly stepUniform: Float32Array
  private readonly sizeUniform: Float32Array
  /** The tick that the fields have reached, and the number of the first dent that they have not had. */
  private tick = -Infinity
  private nextDent = 0
  /** The dents of the state that was drawn last. A rewind brings others. */
  private source: object | undefined

  constructor(private readonly scene: Gathered) {
    const { device } = scene
    this.spare = new Target(device, [redGreen('u_waves')])
    this.current = new Target(device, [redGreen('u_waves')])
    this.passes = { step: device.pass(stepShader), dent: device.pass(dentsShader, { blend: 'add' }) }
    this.dents = new Records(device, 'u_dents')
    this.stepUniform = device.vector('u_waveStep', 3)
    this.sizeUniform = device.vector('u_waveSize', 2)
  }

  catchUp(): void {
    const { waters, state, device, sight } = this.scene
    const { tick, tickRate } = state.clock
    const substeps = Math.ceil((RIPPLE_SPEED * LAYOUT.DEEP_SWIFTNESS) / tickRate / LAYOUT.FINEST_CELL / LARGEST_COURANT)
    const seconds = 1 / (tickRate * substeps)
    device.uniforms.u_waveRewind = sight.rewind * substeps
    vec3.set(
      this.stepUniform,
      (RIPPLE_SPEED * seconds) / LAYOUT.FINEST_CELL,
      Math.exp(-seconds / RING_SECONDS),
      HOLDING.asEachSays,
    )
    if (this.source !== state.dents.tick || tick - this.tick > DENT_TICKS) this.restart()
    if (waters.fields.used > 0) {
      if (!prepareAll(this.passes)) return
      if (this.growAtlas()) this.restart()
      if (this.tick < tick) this.run(substeps)
    }
    this.tick = tick
    this.source = state.dents.tick
  }

  /** Returns whether it grew, which empties it. */
  private growAtlas(): boolean {
    const rows = 2 ** Math.ceil(Math.log2(Math.max(2, this.scene.waters.fields.all.length / FIELDS_ACROSS)))
    vec2.set(this.sizeUniform, FIELDS_ACROSS * FIELD_WIDTH, rows * FIELD_HEIGHT)
    this.spare.resize(this.sizeUniform[0], this.sizeUniform[1])
    return this.current.resize(this.sizeUniform[0], this.sizeUniform[1])
  }

  /** Starts from flat water, as far back as the world remembers dents. */
  private restart(): void {
    const { state, waters } = this.scene
    this.tick = Math.max(0, state.clock.tick - DENT_TICKS)
    this.nextDent = 0
    this.stepUniform[2] = HOLDING.none
    for (const field of waters.fields.all) field.holdsWaves = false
  }

  private run(substeps: number): void {
    const { waters, state } = this.scene
    const fields = waters.fields.all
    this.nextDent = Math.max(this.nextDent, state.dents.total - DENT_CAPACITY)
    while (this.tick < state.clock.tick) {
      this.tick++
      for (let i = 0; i < substeps; i++) this.stepOnce()
      this.addDents()
    }
    for (let i = 0; i < fields.length; i++) fields[i].holdsWaves = fields[i].owner !== 0
  }

  private stepOnce(): void {
    const next = this.spare
    this.passes.step(next, this.scene.waters.standing)
    this.spare = this.current
    this.current = next
    this.scene.device.uniforms.u_waves = next.textures[0]
    this.stepUniform[2] = HOLDING.all
  }

  private addDents(): void {
    const { dents } = this.scene.state
    this.dents.size = 0
    for (; this.nextDent < dents.total; this.nextDent++) {
      const at = this.nextDent % DENT_CAPACITY
      if (dents.tick[at] > this.tick) break
      if (dents.tick[at] === this.tick) this.addDent(at)
    }
    this.dents.upload()
    this.passes.dent(this.current, this.dents.size / DENT.texels)
  }

  private addDent(at: number): void {
    const { waters, state } = this.scene
    const { water, x, z, depthMm, radius } = state.dents
    for (let i = 0; i < waters.standing; i++) {
      const { handle, cell, staged } = waters.seen.items[i]
      if (cell === 0 || (water[at] !== handle && water[at] !== ANY_WATER)) continue
      if (radius[at] === 0 && cell > LAYOUT.COARSEST_RAIN_CELL) continue
      const dent = this.dents.begin(DENT)
      this.dents.put2(dent + DENT.at.center, x[at] - staged.x, z[at] - staged.z)
      this.dents.data[dent + DENT.at.depthMm] = depthMm[at]
      this.dents.data[dent + DENT.at.radius] = radius[at]
      this.dents.data[dent + DENT.at.water] = i
    }
  }
}
