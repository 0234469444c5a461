import { vec4 } from 'gl-matrix'
import type { Layer } from '../../../components/effect-layers'
import type { Device } from '../../../gpu/device'
import { type Pass, prepareAll } from '../../../gpu/pass'
import { Target, redGreen } from '../../../gpu/target'
import { NOISE_SIZE } from '../../../math/noise'
import { wrap } from '../../../math/scalar'
import { GRAVITY } from '../../../physics/rain'
import fluidShader from '../../../shaders/effect-fluid.glsl'
import type { Played } from './played'

/** A field takes this many steps in a second of game time, whatever the rates of ticks and frames. */
const STEP_RATE = 60

/** A field that is farther behind than this many steps starts afresh, from this many before now. */
const MOST_STEPS = 72

/** Even, so that the pressure ends where it began. It starts from that of the last step, so few are needed. */
const PRESSURE_ROUNDS = 8

/** The side of the square that a flame is solved in, in metres before its effect's scale. */
export function sideOf({ width, height }: Layer<'flame'>): number {
  return Math.max(1.7 * height, 2.4 * width)
}

/** How long gas takes from the bed to the tips. Buoyancy makes that go with the root of the height. */
export function riseSecondsOf({ scale }: Played, { height }: Layer<'flame'>): number {
  return 1.5 * Math.sqrt((height * scale) / GRAVITY)
}

/** One flame's gas. Its field holds the velocity in sides a second, the fuel and the soot. */
export class Fluid {
  owner: Played | undefined = undefined
  layerIndex = 0
  isWanted = false
  /** How many steps of its layer's age it has reached. */
  steps = 0
  readonly field: Target
  readonly spare: Target
  readonly pressures: Target[]

  constructor(device: Device, cells: number) {
    ;[this.field, this.spare] = [0, 1].map(() => new Target(device, ['u_fluid']))
    this.pressures = [0, 1].map(() => new Target(device, [redGreen('u_pressure')]))
    for (const target of [this.field, this.spare, ...this.pressures]) target.resize(cells, cells)
  }

  /** In seconds, from the moment that it has reached to that of the picture. */
  lagOf(played: Played, layer: Layer<'flame'>): number {
    return played.age - layer.delay - this.steps / STEP_RATE
  }
}

/** Stable fluids (Stam 1999): carry the field along itself, push it, and take out what would compress it. */
export class Solver {
  private readonly passes: Record<'carry' | 'diverge' | 'relax' | 'project', Pass>
  private readonly bed: Float32Array
  private readonly air: Float32Array
  private readonly clock: Float32Array

  constructor(private readonly device: Device) {
    this.passes = {
      carry: device.pass(fluidShader, { variant: 'CARRY' }),
      diverge: device.pass(fluidShader, { variant: 'RELAX FIRST' }),
      relax: device.pass(fluidShader, { variant: 'RELAX' }),
      project: device.pass(fluidShader, { variant: 'PROJECT' }),
    }
    this.bed = device.vector('u_fluidBed', 4)
    this.air = device.vector('u_fluidAir', 4)
    this.clock = device.vector('u_fluidClock', 4)
  }

  catchUp(fluid: Fluid, played: Played): void {
    if (!prepareAll(this.passes)) return
    const layer = played.recipe.layers[fluid.layerIndex] as Layer<'flame'>
    const due = Math.floor((played.tickAge - layer.delay) * STEP_RATE + 1e-6)
    if (due - fluid.steps > MOST_STEPS) {
      fluid.field.clear()
      fluid.pressures[0].clear()
      fluid.steps = Math.max(0, due - MOST_STEPS)
    }
    while (fluid.steps < due) {
      this.describe(played, layer, fluid.layerIndex, ++fluid.steps / STEP_RATE)
      this.step(fluid)
    }
  }

  private describe(played: Played, layer: Layer<'flame'>, index: number, age: number): void {
    const { scale, direction, velocity } = played
    const side = sideOf(layer)
    const meters = side * scale
    const rise = riseSecondsOf(played, layer)
    const isFed = age < (layer.lasts ? played.stopAge - layer.delay : layer.seconds)
    const speed = layer.height / side / rise
    // What blew up has soon stopped.
    const kept = Math.exp(-age / rise) / meters
    vec4.set(this.bed, layer.width / side / 2, layer.height / side, Number(isFed), layer.soot)
    const throwX = 0.5 * speed * direction.x + velocity.x * kept
    vec4.set(this.air, throwX, 0.5 * speed * direction.y + velocity.y * kept, played.windX / meters, 0)
    vec4.set(this.clock, 1 / STEP_RATE, rise, wrap(age / rise, NOISE_SIZE), played.keyOf(index) % NOISE_SIZE)
  }

  private step({ field, spare, pressures }: Fluid): void {
    const { passes } = this
    const { uniforms } = this.device
    uniforms.u_fluid = field.textures[0]
    passes.carry(spare)
    uniforms.u_fluid = spare.textures[0]
    for (let round = 0; round < PRESSURE_ROUNDS; round++) {
      uniforms.u_pressure = pressures[round % 2].textures[0]
      const pass = round === 0 ? passes.diverge : passes.relax
      pass(pressures[(round + 1) % 2])
    }
    uniforms.u_pressure = pressures[0].textures[0]
    passes.project(field)
  }
}
