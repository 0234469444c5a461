import { ageOf } from '../../../commands/effects'
import { type FullRecipe, MOST_LAYERS, isLasting, recipeAt } from '../../../commands/recipes'
import type { Layer } from '../../../components/effect-layers'
import { List } from '../../../ecs/list'
import { chanceOf } from '../../../math/noise'
import { length3 } from '../../../math/scalar'
import { windShare } from '../../../queries/air'
import { gustAt } from '../../../queries/wind'
import type { EffectState } from '../../../state/features'
import type { Scene } from '../scene'
import { Pose } from '../gather/pose'

/** An effect feels the wind from this far above its place, in metres. */
const WIND_HEIGHT = 1.5

/** One effect as a renderer knows it. Its pose is relative to the camera. */
export class Played extends Pose {
  readonly recipe: FullRecipe
  readonly serial: number
  readonly direction = { x: 0, y: 1, z: 0 }
  readonly velocity: { x: number; y: number; z: number }
  windX = 0
  windZ = 0
  /** In seconds: at the last tick, in the picture, and when its lasting layers stop. */
  tickAge = 0
  age = 0
  stopAge = 0
  /** By layer: its first row in the pool, and the step of the pool that left it there. */
  readonly poolRows = new Int32Array(MOST_LAYERS)
  readonly poolSteps = new Float64Array(MOST_LAYERS).fill(-1)
  /** By layer: whether its flash may show, once that has been decided. */
  readonly mayFlash: (boolean | undefined)[] = []

  private readonly seed: number

  constructor({ state }: Scene<EffectState>, row: number) {
    super()
    const { effect } = state.pools
    this.recipe = recipeAt(effect, row)
    this.serial = effect.serial[row]
    this.seed = effect.seed[row]
    this.scale = effect.scale[row]
    this.velocity = { x: effect.velocityX[row], y: effect.velocityY[row], z: effect.velocityZ[row] }
    const [x, y, z] = [effect.directionX[row], effect.directionY[row], effect.directionZ[row]]
    const length = length3(x, y, z)
    if (length > 0) this.direction = { x: x / length, y: y / length, z: z / length }
  }

  follow({ state, sight }: Scene<EffectState>, row: number): void {
    const { effect } = state.pools
    const x = effect.x[row]
    this.x = x - sight.x
    this.y = effect.y[row] - sight.baseY
    this.z = effect.z[row]
    this.tickAge = ageOf(state, row)
    this.age = this.tickAge - sight.rewindSeconds
    this.stopAge = effect.seconds[row]
    const share = gustAt(state, x) * windShare(state, x, effect.y[row] + WIND_HEIGHT * this.scale, this.z)
    this.windX = state.air.windX * share
    this.windZ = state.air.windZ * share
  }

  /** A whole number for a layer's chances, small enough for a float to hold. */
  keyOf(index: number): number {
    return Math.floor(chanceOf(this.seed, index) * 0x100000)
  }

  /** How far through its `seconds` a layer is, from 0 to 1. One that lasts stays at 0 until it is stopped. */
  spent(layer: Layer & { seconds: number }): number {
    const from = isLasting(layer) ? this.stopAge : layer.delay
    return Math.min(1, Math.max(0, this.age - from) / layer.seconds)
  }

  /** The point so far along its direction, before its scale. */
  along(offset: number, out: Pose): Pose {
    out.x = this.x + this.direction.x * offset * this.scale
    out.y = this.y + this.direction.y * offset * this.scale
    out.z = this.z + this.direction.z * offset * this.scale
    return out
  }
}

/** Keeps one `Played` for each row of the world's effects. */
export class PlayedList extends List<Played> {
  private columns: unknown

  update(scene: Scene<EffectState>): void {
    const { effect } = scene.state.pools
    // A restore replaces the pool's arrays, and after one a serial may stand for another effect.
    if (effect.columns !== this.columns) this.count = 0
    this.columns = effect.columns
    const { items, count } = this
    // Both are in order of serial, and rows are only ever added at the end.
    for (let row = 0, at = 0; row < effect.count; row++) {
      while (at < count && items[at].serial < effect.serial[row]) at++
      items[row] = at < count ? items[at++] : new Played(scene, row)
      items[row].follow(scene, row)
    }
    this.count = effect.count
  }
}
