import { vec2, vec4 } from 'gl-matrix'
import type { Pass } from '../../gpu/device'
import { ByteTarget, type Target } from '../../gpu/target'
import { UniformBlock } from '../../gpu/uniform-block'
import castersShader from '../../shaders/tile-casters.glsl'
import { LAYOUT } from './constants'
import type { Gathered } from './gather/gathered'
import { LIGHT } from './layouts/light'

/** As many lights as the smallest uniform block holds. */
const BATCH_FLOATS = 4096
const BATCH_LIGHTS = BATCH_FLOATS / (4 * LIGHT.texels)

/** Sums the lights into a target. `step` of the grid's texels, each way, make one of the target's. */
export type Gather = (target: Target, step: number) => void

/** Cuts a picture into tiles, and gathers in each the lights that reach it. shaders/lib/light-tiles.glsl is its other half. */
export class LightTiles {
  private readonly block: UniformBlock
  private readonly casters: Target
  private readonly pickCasters: Record<'PLAIN' | 'VOLUME', Pass>
  private readonly grid: Float32Array
  private readonly castersSize: Float32Array
  private readonly batch: Float32Array

  constructor(private readonly scene: Gathered) {
    const { device } = scene
    this.block = new UniformBlock(device, 'LIGHT_BATCH')
    this.casters = new ByteTarget(device, ['u_tileCasters'])
    this.pickCasters = { PLAIN: device.pass(castersShader), VOLUME: device.pass(castersShader, { variant: 'VOLUME' }) }
    this.grid = device.vector('u_tileGrid', 4)
    this.castersSize = device.vector('u_tileCastersSize', 2)
    this.batch = device.vector('u_lightPass', 4)
  }

  /** Sends this draw's lights. Their data is whole lines of a texture, and each line is a batch. */
  upload(): void {
    const { data, size } = this.scene.lights.records
    this.block.upload(data, 4 * size)
  }

  /** Lays tiles of `side` texels over a target, and picks each one's casters. */
  cut({ width, height }: Target, side: number, variant: 'PLAIN' | 'VOLUME'): void {
    const { casters } = this
    const { count, mostCasters } = this.scene.lights
    const words = Math.ceil(mostCasters / 32)
    const columns = Math.ceil(width / side)
    const rows = Math.ceil(height / side)
    vec4.set(this.grid, columns, rows, side, words)
    const gridRows = Math.ceil((count * words) / LAYOUT.GRIDS_IN_ROW)
    // It only grows, since the buffer and the volume take turns with it.
    casters.resize(Math.max(casters.width, LAYOUT.GRIDS_IN_ROW * columns), Math.max(casters.height, gridRows * rows))
    vec2.set(this.castersSize, casters.width, casters.height)
    this.pickCasters[variant](casters, count * words)
  }

  gatherer(shader: string, variant?: string): Gather {
    const { grid, batch, block } = this
    const { device, lights } = this.scene
    const first = device.pass(shader, { variant })
    const further = device.pass(shader, { variant, blend: 'add' })
    return (target, step) => {
      const side = (2 * grid[2]) / step
      for (let from = 0; from === 0 || from < lights.count; from += BATCH_LIGHTS) {
        block.select((from / BATCH_LIGHTS) * BATCH_FLOATS, BATCH_FLOATS)
        vec4.set(batch, from, Math.min(lights.count - from, BATCH_LIGHTS), side / target.width, side / target.height)
        const pass = from === 0 ? first : further
        pass(target, grid[0] * grid[1])
      }
    }
  }
}
