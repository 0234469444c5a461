import { FLAME_TAIL_SECONDS } from '../../../commands/recipes'
import type { Layer } from '../../../components/effect-layers'
import { List } from '../../../ecs/list'
import type { Pass, Surface } from '../../../gpu/pass'
import { Records } from '../../../gpu/records'
import { NOISE_SIZE } from '../../../math/noise'
import { smoothstep, wrap } from '../../../math/scalar'
import { type Rgb, linearFromPacked } from '../../../physics/color'
import flameShader from '../../../shaders/effect-flame.glsl'
import { Pose } from '../gather/pose'
import { ROLLING_FLAME } from '../layouts/rolling-flame'
import type { Scene } from '../scene'
import { Fluid, Solver, riseSecondsOf, sideOf } from './fluid'
import { flameCellsOf } from './layout'
import type { Played } from './played'

/** Further flames in sight are drawn from noise. */
const MOST_FLUIDS = 4

const FIELD = ROLLING_FLAME.at

const bed = new Pose()
const rgb: Rgb = [0, 0, 0]

class RollingFlame {
  played!: Played
  layerIndex = 0
  fluid: Fluid | undefined = undefined
  /** The pool's rows before this one are behind it. */
  poolRow = 0
}

/** The flames in sight, in the order of drawing. One keeps its fluid for as long as it stays in sight. */
export class RollingFlames extends List<RollingFlame> {
  private readonly fluids: Fluid[] = []
  private readonly records: Records
  private readonly solver: Solver
  /** By whether it has a fluid, and then by whether it is mirrored. */
  private readonly passes: Pass[][]

  constructor(private readonly scene: Scene) {
    super()
    const { device } = scene
    this.records = new Records(device, 'u_flames')
    this.solver = new Solver(device)
    this.passes = ['PLAIN', 'SOLVED'].map((variant) => [
      device.pass(flameShader, { variant, blend: 'over', depth: 'test' }),
      device.pass(flameShader, { variant: `${variant} MIRROR`, blend: 'over', depth: 'test' }),
    ])
  }

  add(played: Played, layer: Layer<'flame'>, index: number, poolRow: number): void {
    const { sight } = this.scene
    const { x, z } = played.along(layer.offset, bed)
    const isOut = played.age >= this.stopAgeOf(played, layer) + FLAME_TAIL_SECONDS
    if (isOut || z > sight.nearestZ || Math.abs(x) - (sideOf(layer) * played.scale) / 2 > sight.halfWidthAt(z)) return
    const flame = this.items[this.count] ?? new RollingFlame()
    this.push(flame)
    flame.played = played
    flame.layerIndex = index
    flame.poolRow = poolRow
  }

  step(): void {
    const { fluids, items, records } = this
    for (let i = 0; i < fluids.length; i++) fluids[i].isWanted = false
    for (let i = 0; i < this.count; i++) items[i].fluid = this.keptBy(items[i])
    for (let i = 0; i < fluids.length; i++) if (!fluids[i].isWanted) fluids[i].owner = undefined
    // Nearest first, since those show the most.
    for (let i = this.count - 1; i >= 0; i--) items[i].fluid ??= this.lendTo(items[i])
    records.size = 0
    for (let i = 0; i < this.count; i++) {
      const { fluid, played } = items[i]
      if (fluid) this.solver.catchUp(fluid, played)
      else this.scene.counts.effectsOverLimit++
      this.describe(items[i])
    }
    records.upload()
  }

  draw(surface: Surface, isMirror: boolean, index: number): void {
    const { fluid } = this.items[index]
    if (fluid) this.scene.device.uniforms.u_fluid = fluid.field.textures[0]
    this.passes[Number(!!fluid)][Number(isMirror)](surface, 1, index)
  }

  private stopAgeOf(played: Played, layer: Layer<'flame'>): number {
    return layer.lasts ? played.stopAge : layer.delay + layer.seconds
  }

  private keptBy({ played, layerIndex }: RollingFlame): Fluid | undefined {
    for (let i = 0; i < this.fluids.length; i++) {
      const fluid = this.fluids[i]
      if (fluid.owner !== played || fluid.layerIndex !== layerIndex) continue
      fluid.isWanted = true
      return fluid
    }
    return undefined
  }

  private lendTo({ played, layerIndex }: RollingFlame): Fluid | undefined {
    const { device, style } = this.scene
    const { fluids } = this
    let at = 0
    while (at < fluids.length && fluids[at].owner) at++
    if (at === MOST_FLUIDS || !device.hasFloats) return undefined
    const fluid = (fluids[at] ??= new Fluid(device, flameCellsOf(style.tier)))
    fluid.owner = played
    fluid.layerIndex = layerIndex
    fluid.steps = -Infinity
    return fluid
  }

  private describe({ played, layerIndex, fluid }: RollingFlame): void {
    const { records } = this
    const layer = played.recipe.layers[layerIndex] as Layer<'flame'>
    const side = sideOf(layer)
    const rise = riseSecondsOf(played, layer)
    const age = played.age - layer.delay
    const unfed = played.age - this.stopAgeOf(played, layer)
    const { x, y, z } = played.along(layer.offset, bed)
    linearFromPacked(layer.fire, rgb)
    const at = records.begin(ROLLING_FLAME)
    const { data } = records
    records.put3(at + FIELD.bed, x, y, z)
    data[at + FIELD.side] = side * played.scale
    records.put(at + FIELD.color, rgb)
    data[at + FIELD.brightness] = layer.brightness
    data[at + FIELD.halfWidth] = layer.width / side / 2
    data[at + FIELD.height] = layer.height / side
    data[at + FIELD.fuel] = smoothstep(0, rise, age) * (1 - smoothstep(0, rise, unfed))
    data[at + FIELD.lean] = (played.windX * rise) / (layer.height * played.scale)
    data[at + FIELD.lag] = fluid?.lagOf(played, layer) ?? 0
    data[at + FIELD.phase] = wrap(age / rise, NOISE_SIZE)
    data[at + FIELD.seed] = played.keyOf(layerIndex) % 256
    data[at + FIELD.soot] = 1 - smoothstep(0, FLAME_TAIL_SECONDS, unfed)
  }
}
