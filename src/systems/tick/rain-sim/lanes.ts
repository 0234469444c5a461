// The rain box cut into cells, so that a drop in open air asks nothing and any other asks only its own lane.
import { List } from '../../../ecs/list'
import { clamp } from '../../../math/scalar'
import { gustAt } from '../../../queries/wind'
import type { Collider, StageBarrier, StageWater } from '../../../state/parts'
import type { State } from '../../../state/state'
import type { Box } from './box'

export const LANES = 64
export const TIERS = 64
const DEPTHS = 32

/** A drop's way is tested this many ticks back, so that a roof which rises to meet it does not pass it by. */
export const TICKS_TESTED = 3

/** No drop falls faster than this, in m/s. */
const FASTEST_DROP = 10

const waters = new List<StageWater>()

export class Lanes {
  readonly shelters = new List<StageBarrier>()
  /** For each lane and tier, a bit for each depth at which a drop may have met a collider. */
  readonly taken = new Int32Array(LANES * TIERS)
  /** The highest ground, tile or water on the ground in each lane. */
  readonly floors = new Float64Array(LANES)
  /** The travelling gust in the middle of each lane. */
  readonly gusts = new Float64Array(LANES)
  /** Above this there is no collider and no floor. */
  ceiling = 0
  /** From metres to cells. */
  left = 0
  lanesPerMeter = 0
  tiersPerMeter = 0
  depthsPerMeter = 0

  private readonly obstacles = new List<StageBarrier>()
  private readonly colliders = Array.from({ length: LANES }, () => new List<Collider>())
  /** The cells that each of those takes: its first and last tier and depth, in six bits each. */
  private readonly spans = Array.from({ length: LANES }, () => new List<number>())
  private readonly found = new List<Collider>()

  fill(state: State, box: Box): void {
    const { stage } = state
    this.left = box.x - box.halfWidth
    // A hair less, so that the box's far sides are in its last cells.
    this.lanesPerMeter = (LANES - 0.01) / (2 * box.halfWidth)
    this.tiersPerMeter = (TIERS - 0.01) / (box.top - box.bottom)
    this.depthsPerMeter = (DEPTHS - 0.01) / (box.nearZ - box.farZ)
    this.taken.fill(0)
    for (let lane = 0; lane < LANES; lane++) {
      this.colliders[lane].clear()
      this.spans[lane].clear()
      this.gusts[lane] = gustAt(state, this.left + (lane + 0.5) / this.lanesPerMeter)
    }
    this.fillFloors(state, box)
    this.ceiling = box.bottom
    for (let lane = 0; lane < LANES; lane++) this.ceiling = Math.max(this.ceiling, this.floors[lane])
    stage.shelters.find(this.left, box.x + box.halfWidth, this.shelters)
    stage.obstacles.find(this.left, box.x + box.halfWidth, this.obstacles)
    this.addAll(state, box, this.shelters)
    this.addAll(state, box, this.obstacles)
  }

  laneAt(x: number): number {
    return clamp(Math.floor((x - this.left) * this.lanesPerMeter), 0, LANES - 1)
  }

  /** The colliders that a drop in the box, or below it, may have met. */
  collidersAt(box: Box, lane: number, y: number, z: number): List<Collider> {
    const { found } = this
    const tier = y > box.bottom ? ((y - box.bottom) * this.tiersPerMeter) | 0 : 0
    const depth = ((z - box.farZ) * this.depthsPerMeter) | 0
    const { items, count } = this.spans[lane]
    found.clear()
    if ((this.taken[lane * TIERS + tier] & (1 << depth)) === 0) return found
    for (let i = 0; i < count; i++) {
      const span = items[i]
      if (depth >= ((span >> 12) & 63) && depth <= span >> 18 && tier >= (span & 63) && tier <= ((span >> 6) & 63))
        found.push(this.colliders[lane].items[i])
    }
    return found
  }

  private fillFloors({ stage }: State, box: Box): void {
    const { floors, left, lanesPerMeter } = this
    floors.fill(0)
    for (let lane = 0; lane < LANES && !stage.terrain.isLevel; lane++) {
      floors[lane] = stage.terrain.heightsBetween(left + lane / lanesPerMeter, left + (lane + 1) / lanesPerMeter).high
    }
    for (let lane = 0; lane < LANES && stage.level; lane++) {
      // A drop may have come through a corner in the next lane.
      const from = left + (lane - 1) / lanesPerMeter
      const to = left + (lane + 2) / lanesPerMeter
      floors[lane] = Math.max(stage.level.highestBetween(from, to), stage.liquid?.highestBetween(from, to) ?? -Infinity)
    }
    for (let lane = 0; lane < LANES && stage.plan; lane++) floors[lane] = Math.max(floors[lane], stage.plan.highest)
    stage.waters.find(left, box.x + box.halfWidth, waters)
    for (let i = 0; i < waters.count; i++) {
      const { minX, maxX, level } = waters.items[i]
      for (let lane = this.laneAt(minX); lane <= this.laneAt(maxX); lane++) floors[lane] = Math.max(floors[lane], level)
    }
  }

  private addAll(state: State, box: Box, barriers: List<StageBarrier>): void {
    for (let i = 0; i < barriers.count; i++) {
      const { colliders } = barriers.items[i]
      for (let n = 0; n < colliders.length; n++) this.add(state, box, colliders[n])
    }
  }

  /** A collider takes the cells where a drop can be after passing through it. */
  private add({ air, clock }: State, box: Box, collider: Collider): void {
    const seconds = TICKS_TESTED / clock.tickRate
    const driftX = (1.5 * Math.abs(air.windX) + 1) * seconds
    const reachZ = collider.halfLength + (1.5 * Math.abs(air.windZ) + 1) * seconds
    const low = Math.max(0, Math.floor((collider.bottom - FASTEST_DROP * seconds - box.bottom) * this.tiersPerMeter))
    const high = Math.min(TIERS - 1, Math.floor((collider.top - box.bottom) * this.tiersPerMeter))
    const far = Math.max(0, Math.floor((collider.z - reachZ - box.farZ) * this.depthsPerMeter))
    const near = Math.min(DEPTHS - 1, Math.floor((collider.z + reachZ - box.farZ) * this.depthsPerMeter))
    if (low > high || far > near) return
    this.ceiling = Math.max(this.ceiling, collider.top)
    const depths = (-1 << far) & (-1 >>> (DEPTHS - 1 - near))
    for (
      let lane = this.laneAt(collider.minX - driftX), last = this.laneAt(collider.maxX + driftX);
      lane <= last;
      lane++
    ) {
      this.colliders[lane].push(collider)
      this.spans[lane].push(low | (high << 6) | (far << 12) | (near << 18))
      for (let tier = low; tier <= high; tier++) this.taken[lane * TIERS + tier] |= depths
    }
  }
}
