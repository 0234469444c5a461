// The rain's whole cross-section at every depth: simulated drops with fine streaks among them, streaks alone behind
// those, and behind the streaks the veils and the extinction of shaders/lib/air.glsl.
import { vec2 } from 'gl-matrix'
import type { Pass, Surface } from '../../../gpu/pass'
import { wrap } from '../../../math/scalar'
import { dropSizeSlope, dropsPerCubicMeter, rainExtinction } from '../../../physics/rain'
import { snowExtinction } from '../../../physics/snow'
import { snowShareAt } from '../../../queries/air'
import crownsShader from '../../../shaders/rain-crowns.glsl'
import dropsShader from '../../../shaders/rain-drops.glsl'
import fineShader from '../../../shaders/rain-fine.glsl'
import { Projection } from '../../../state/view'
import { SMALLEST_DROP_MM, budgetShare, dropDensity, fitBox, rainIn } from '../../tick/rain-sim/box'
import { LOOK } from '../constants'
import type { Floors } from '../gather/floors'
import type { Scene } from '../scene'
import { createCover } from './cover'
import { DropColumns } from './drop-columns'
import { Range, createStreaks } from './streaks'

type Needs = Scene & { floors: Floors }

/** A drop is drawn for at most this many, for each metre of the frame's height. Streaks make up the rest. */
const MOST_CROWD_PER_METER = 16

/** The far range is as deep as the eye is distant, and has this share of the streaks. */
const FAR_SHARE = 0.45

/** A painted game's view draws only a few of its streaks, as lines, so it picks them from fewer. */
const SIDE_STREAK_SHARE = 0.2
/** A mirror is coarser, and gets this share of the near streaks. */
const MIRRORED_SHARE = 0.08

/** Flakes grow with the fall up to a blizzard's, in mm/h. What is heavier than that is drawn as haze. */
const HEAVIEST_FLAKES = 6

/** Crowns on a square metre at any moment of a downpour. */
const CROWNS_PER_AREA = 6
/** From the side, those of every depth would be one white line. So only a floor this deep has them, in metres. */
const SIDE_CROWN_DEPTH = 1

/** The share of the spectrum's cross-section that is in drops large enough to be simulated. */
function largeShare(rainMmPerHour: number): number {
  const cut = dropSizeSlope(rainMmPerHour) * SMALLEST_DROP_MM
  return Math.exp(-cut) * (1 + cut + (cut * cut) / 2)
}

export class Rain {
  /** The heaviest in sight. */
  mmPerHour = 0
  /** The extinction of the snow that no flake stands for. */
  whiteout = 0

  private readonly near = new Range([3.4, 3.9, 4.4, 5], 0)
  private readonly far = new Range([4.4, 5.2, 6, 7], 1 << 22)
  private readonly projection = new Projection()
  private readonly drops: DropColumns
  private readonly passes: Record<'drops' | 'streaks' | 'flakes' | 'crowns' | 'mirroredDrops' | 'mirroredStreaks', Pass>
  private readonly drawCover: ReturnType<typeof createCover>
  private readonly drawRange: ReturnType<typeof createStreaks>
  private readonly lens: Float32Array
  private readonly crowns: Float32Array
  /** At the ground, and at each third of the way to the top of the near range. */
  private readonly snowShares: Float32Array
  private mostCrowd = 0
  private flakeShare = 1

  constructor(private readonly scene: Needs) {
    const { device } = scene
    const seen = { depth: 'test', blend: 'over', isTriangles: true } as const
    const mirrored = { variant: 'MIRROR', blend: 'over', isTriangles: true } as const
    this.passes = {
      drops: device.pass(dropsShader, seen),
      streaks: device.pass(fineShader, seen),
      flakes: device.pass(fineShader, { ...seen, variant: 'FLAKES' }),
      crowns: device.pass(crownsShader, { depth: 'test', blend: 'over' }),
      mirroredDrops: device.pass(dropsShader, mirrored),
      mirroredStreaks: device.pass(fineShader, mirrored),
    }
    this.drops = new DropColumns(scene)
    this.drawCover = createCover(scene)
    this.drawRange = createStreaks(scene)
    this.lens = device.vector('u_lens', 2)
    this.snowShares = device.vector('u_snowShares', 4)
    this.crowns = device.vector('u_crowns', 2)
  }

  /** Where the streaks end. */
  get farZ(): number {
    return this.far.farZ
  }

  update(): void {
    const { camera } = this.scene.state
    vec2.set(this.lens, camera.aperture, camera.focusZ)
    this.mostCrowd = MOST_CROWD_PER_METER * camera.height
    this.shareSnow()
    this.fitRanges()
    this.drops.update(this.mostCrowd, LOOK.SIMULATED_SNOW_SHARE * this.flakeShare)
    this.scene.counts.streaks = this.near.count + this.far.count
    if (this.mmPerHour > 0 || (this.scene.sight.isSide && this.drops.count > 0)) this.drawCover(this.near)
  }

  drawMirrored(surface: Surface): void {
    if (this.mmPerHour > 0 && this.snowShares[0] < 1)
      this.drawRange(this.passes.mirroredStreaks, surface, this.near, MIRRORED_SHARE)
    if (this.canDrawDrops) this.passes.mirroredDrops(surface, this.scene.state.pools.drop.count)
  }

  draw(): void {
    const { picture } = this.scene
    if (this.mmPerHour > 0) {
      this.drawFall(this.near)
      this.drawCrowns()
      if (!this.scene.sight.isFlat) this.drawCover(this.far)
      if (this.far.count > 0) this.drawFall(this.far)
    }
    if (this.canDrawDrops) this.passes.drops(picture, this.drops.count)
  }

  /** Until the shaders know of snow, they would draw each flake as a drop of its width. */
  private get canDrawDrops(): boolean {
    return this.scene.state.air.snowShare === 0 || this.scene.device.shows('HAS_SNOW')
  }

  private drawFall(range: Range): void {
    const { picture } = this.scene
    if (this.snowShares[0] < 1) this.drawRange(this.passes.streaks, picture, range, 1)
    if (this.snowShares[3] > 0) this.drawRange(this.passes.flakes, picture, range, 1, true)
  }

  private shareSnow(): void {
    const { weather, air } = this.scene.state
    const extinction = snowExtinction(weather.rainMmPerHour * air.snowShare)
    this.flakeShare = Math.min(1, snowExtinction(HEAVIEST_FLAKES) / extinction)
    this.whiteout = extinction * (1 - this.flakeShare)
  }

  /** From the camera as it is now, so that rain fills the frame even before the next tick. */
  private fitRanges(): void {
    const { state, sight, tier } = this.scene
    const { near, far, projection } = this
    projection.convergence = sight.projection.convergence
    projection.slope = sight.projection.slope
    projection.baseY = sight.baseY
    projection.isTop = sight.projection.isTop
    fitBox(state, projection, near)
    const crowd =
      dropsPerCubicMeter(rainIn(state, near), SMALLEST_DROP_MM) / dropDensity(state, near, rainIn(state, near))
    far.x = near.x
    far.nearZ = near.farZ
    far.farZ = near.farZ - sight.eyeZ
    far.halfWidth = (near.halfWidth * projection.spreadAt(far.farZ)) / projection.spreadAt(near.farZ)
    const low = state.stage.lowestBetween(far.x - far.halfWidth, far.x + far.halfWidth)
    const lowest = Math.min(projection.heightAt(sight.bottom + sight.baseY, far.farZ), near.bottom)
    const step = (near.top - near.bottom) / 4
    far.bottom = Math.max(Math.floor(low / step), Math.floor(lowest / step)) * step
    far.top = Math.max(Math.ceil(projection.heightAt(sight.top + sight.baseY, far.farZ) / step) * step, near.top)
    this.mmPerHour = rainIn(state, far)
    near.lower(sight.baseY)
    far.lower(sight.baseY)

    const most = tier.fineStreaks * (sight.isFlat && this.scene.style.isPainted ? SIDE_STREAK_SHARE : 1)
    const count = this.mmPerHour > 0 ? most * Math.max(0.3, budgetShare(this.mmPerHour)) : 0
    far.count = projection.isTop ? 0 : Math.round(count * FAR_SHARE)
    near.count = Math.round(count) - far.count
    far.extinction = rainExtinction(this.mmPerHour)
    const drawnShare = crowd > 0 ? Math.min(1, this.mostCrowd / crowd) : 0
    near.extinction = far.extinction * (1 - (crowd > 0 ? largeShare(this.mmPerHour) * drawnShare : 0))
    far.snowExtinction = snowExtinction(this.mmPerHour) * this.flakeShare
    near.snowExtinction = far.snowExtinction * (crowd > 0 ? 1 - LOOK.SIMULATED_SNOW_SHARE : 1)
    const span = state.stage.level ? Math.max(near.top, 1) : near.top
    this.scene.device.uniforms.u_snowSpan = span
    for (let i = 0; i < 4; i++) this.snowShares[i] = snowShareAt(state, (i * span) / 3)
  }

  /** Over the range that was drawn last. With fewer crowns than there should be, each is that much stronger. */
  private drawCrowns(): void {
    const { sight, tier, picture, floors } = this.scene
    const { near } = this
    if ((floors.count === 0 && !sight.isSide && !sight.showsPlan) || this.snowShares[0] === 1) return
    const wanted =
      CROWNS_PER_AREA *
      2 *
      near.halfWidth *
      (sight.isSide ? SIDE_CROWN_DEPTH : near.nearZ - near.farZ) *
      budgetShare(this.mmPerHour * (1 - this.snowShares[0])) ** 2
    const count = Math.min(Math.ceil(wanted), tier.crowns)
    vec2.set(
      this.crowns,
      wrap(sight.x / (2 * near.halfWidth), 1),
      sight.isSide ? 0.8 : Math.min(1, (0.4 * wanted) / count),
    )
    this.passes.crowns(picture, count)
  }
}
