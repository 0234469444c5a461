// Rain that is drawn without being simulated.
import { vec3, vec4 } from 'gl-matrix'
import type { Pass, Surface } from '../../../gpu/pass'
import { NOISE_SIZE } from '../../../math/noise'
import { wrap } from '../../../math/scalar'
import { LEAN_PER_WIND, TYPICAL_FALL_SPEED } from '../../../queries/cover'
import { Box, volumeOf } from '../../tick/rain-sim/box'
import type { Scene } from '../scene'

const FLAKE_SPEEDS = [0.8, 0.92, 1.04, 1.16]

/** A box of air full of streaks. Its x is the camera's, and its y the picture's. */
export class Range extends Box {
  count = 0
  /** Were all of it rain, and were all of it snow. */
  extinction = 0
  snowExtinction = 0

  /** Four speeds of fall, in m/s, and where in the one list of all streaks this range's begin. */
  constructor(
    readonly speeds: number[],
    readonly firstStreak: number,
  ) {
    super()
  }

  lower(by: number): void {
    this.bottom -= by
    this.top -= by
  }
}

/** Returns what draws a range, with all its streaks or with a share of them that stand for the rest. */
export function createStreaks({
  device,
  state,
  sight,
}: Scene): (pass: Pass, surface: Surface, range: Range, share: number, asSnow?: boolean) => void {
  const min = device.vector('u_rainMin', 3)
  const size = device.vector('u_rainSize', 3)
  const slide = device.vector('u_rainSlide', 4)
  const speeds = device.vector('u_rainSpeeds', 4)
  const fallen = device.vector('u_rainFallen', 4)

  return (pass, surface, range, share, asSnow) => {
    const { weather, air } = state
    const count = Math.ceil(range.count * share)
    const width = 2 * range.halfWidth
    const height = range.top - range.bottom
    const depth = range.nearZ - range.farZ
    vec3.set(min, -range.halfWidth, range.bottom, range.farZ)
    vec3.set(size, width, height, depth)
    // They drift by the integral of the wind, so a gust bends them without making them jump.
    const carried = LEAN_PER_WIND * TYPICAL_FALL_SPEED
    const slidX = (weather.driftX - air.windX * sight.rewindSeconds) * carried - sight.x
    // From above the box moves along z too, and the streaks stay where they are.
    const slidZ =
      (weather.driftZ - air.windZ * sight.rewindSeconds) * carried - (sight.projection.isTop ? range.farZ : 0)
    const crossSection = ((asSnow ? range.snowExtinction : range.extinction) * volumeOf(range)) / count
    vec4.set(slide, wrap(slidX / width, 1), wrap(slidZ / depth, 1), wrap(-slidX / 4, NOISE_SIZE), crossSection)
    for (let i = 0; i < 4; i++) {
      const speed = (speeds[i] = asSnow ? FLAKE_SPEEDS[i] : range.speeds[i])
      fallen[i] = wrap((speed * sight.seconds + range.bottom + sight.baseY) / height, 1)
    }
    pass(surface, count, range.firstStreak)
  }
}
