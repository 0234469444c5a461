import { vec2, vec3 } from 'gl-matrix'
import type { Pass } from '../../gpu/device'
import { Records } from '../../gpu/records'
import { Target } from '../../gpu/target'
import { RIPPLE_SPEED } from '../../physics/water'
import dentsShader from '../../shaders/wave-dents.glsl'
import stepShader from '../../shaders/wave-step.glsl'
import { DENT_CAPACITY, DENT_TICKS } from '../../state/dents'
import { FIELDS_ACROSS, FIELD_HEIGHT, FIELD_WIDTH, FINEST_CELL } from './gather/puddles'
import type { DrawSystem, Scene } from './scene'

/** The grid blows up above 0.707. */
const LARGEST_COURANT = 0.5

/** A ring's height falls to 1/e in this time, besides what it loses by spreading. */
const RING_SECONDS = 0.9

/** A dent's depth for each mm of the drop's diameter, and the deepest. */
const DENT_DEPTH = 3.4
const DEEPEST_DENT_MM = 12

/** Catches the wave fields up with simulated time: nothing if no tick has passed, and at most `DENT_TICKS`. */
export const waveStep: DrawSystem = (scene) => {
  const waves = new Waves(scene)
  return () => waves.catchUp()
}

class Waves {
  private current: Target
  private spare: Target
  private readonly step: Pass
  private readonly dent: Pass
  private readonly dents: Records
  private readonly stepUniform: Float32Array
  private readonly sizeUniform: Float32Array
  /** The tick that the fields have reached, and the number of the first dent that they have not had. */
  private tick = -Infinity
  private nextDent = 0

  constructor(private readonly scene: Scene) {
    const { device } = scene
    this.spare = new Target(device, ['u_waves'])
    this.current = new Target(device, ['u_waves'])
    this.step = device.pass(stepShader)
    this.dent = device.pass(dentsShader, { blend: 'add' })
    this.dents = new Records(device, 'u_dents')
    this.stepUniform = device.vector('u_waveStep', 3)
    this.sizeUniform = device.vector('u_waveSize', 2)
  }

  catchUp(): void {
    const { puddles, state, device, sight } = this.scene
    const { tick, tickRate } = state.clock
    const substeps = Math.ceil(RIPPLE_SPEED / tickRate / FINEST_CELL / LARGEST_COURANT)
    device.uniforms.u_waveRewind = sight.rewind * substeps
    if (puddles.withFields > 0) {
      const hasGap = tick < this.tick || tick - this.tick > DENT_TICKS
      if (this.growAtlas() || hasGap) this.restart()
      if (this.tick < tick) this.run(substeps)
    }
    this.tick = tick
    this.nextDent = state.dents.total
    puddles.upload()
  }

  /** Returns whether it grew, which empties it. */
  private growAtlas(): boolean {
    const rows = 2 ** Math.ceil(Math.log2(Math.max(2, this.scene.puddles.fields.length / FIELDS_ACROSS)))
    vec2.set(this.sizeUniform, FIELDS_ACROSS * FIELD_WIDTH, rows * FIELD_HEIGHT)
    this.spare.resize(this.sizeUniform[0], this.sizeUniform[1])
    return this.current.resize(this.sizeUniform[0], this.sizeUniform[1])
  }

  /** Starts from flat water, as far back as the world remembers dents. */
  private restart(): void {
    const { state, puddles } = this.scene
    this.tick = Math.max(0, state.clock.tick - DENT_TICKS)
    this.nextDent = 0
    for (const field of puddles.fields) field.holdsWaves = false
  }

  private run(substeps: number): void {
    const { puddles, state } = this.scene
    const seconds = 1 / (state.clock.tickRate * substeps)
    vec3.set(this.stepUniform, RIPPLE_SPEED * seconds, Math.exp(-seconds / RING_SECONDS), 0)
    puddles.upload()
    this.nextDent = Math.max(this.nextDent, state.dents.total - DENT_CAPACITY)
    while (this.tick < state.clock.tick) {
      this.tick++
      for (let i = 0; i < substeps; i++) this.stepOnce()
      this.addDents()
    }
    for (let i = 0; i < puddles.fields.length; i++) puddles.fields[i].holdsWaves = puddles.fields[i].owner !== 0
  }

  private stepOnce(): void {
    const next = this.spare
    this.step(next, this.scene.puddles.withFields)
    this.spare = this.current
    this.current = next
    this.scene.device.uniforms.u_waves = next.textures[0]
    this.stepUniform[2] = 1
  }

  private addDents(): void {
    const { dents } = this.scene.state
    this.dents.size = 0
    for (; this.nextDent < dents.total; this.nextDent++) {
      const at = this.nextDent % DENT_CAPACITY
      if (dents.tick[at] > this.tick) break
      const puddle = this.scene.puddles.indexOf(dents.water[at])
      if (puddle < 0 || dents.tick[at] < this.tick) continue
      this.dents.add(dents.x[at], dents.z[at], Math.min(DENT_DEPTH * dents.diameterMm[at], DEEPEST_DENT_MM), puddle)
    }
    this.dents.upload()
    this.dent(this.current, this.dents.size)
  }
}
