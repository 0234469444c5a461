// Together with the simulated drops, these streaks add up to the rain's whole cross-section at every depth.
import { vec2, vec3, vec4 } from 'gl-matrix'
import { List } from '../../../ecs/list'
import { NOISE_SIZE } from '../../../gpu/noise'
import { Records } from '../../../gpu/records'
import { Target } from '../../../gpu/target'
import { wrap } from '../../../math/scalar'
import { dropSizeSlope, rainExtinction } from '../../../physics/rain'
import { LEAN_PER_WIND, TYPICAL_FALL_SPEED } from '../../../queries/cover'
import coverShader from '../../../shaders/rain-cover.glsl'
import fineShader from '../../../shaders/rain-fine.glsl'
import type { StageShelter } from '../../../state/stage'
import { Box, SMALLEST_DROP_MM, budgetShare } from '../../tick/rain-sim/box'
import { Pose } from '../gather/sight'
import type { Scene } from '../scene'

/** In m/s. */
const FINE_SPEEDS = [3.4, 3.9, 4.4, 5]
const FAR_SPEEDS = [4.4, 5.2, 6, 7]

/** The far range is this many times as deep as the eye is distant, and has this share of the streaks. */
const FAR_DEPTH = 1
const FAR_SHARE = 0.45

const pose = new Pose()

/** The share of the spectrum's cross-section that is in drops too small to be simulated. */
function unsimulatedShare(rainMmPerHour: number): number {
  const cut = dropSizeSlope(rainMmPerHour) * SMALLEST_DROP_MM
  return 1 - Math.exp(-cut) * (1 + cut + (cut * cut) / 2)
}

/** Returns what draws the shelters of a box into the cover map. */
function createCover({ device, state, sight }: Scene): (box: Box) => void {
  const map = new Target(device, ['u_cover'])
  const records = new Records(device, 'u_shelters')
  const roofs = device.pass(coverShader, { blend: 'max' })
  const area = device.vector('u_coverArea', 4)
  const lean = device.vector('u_rainLean', 2)
  const near = new List<StageShelter>()
  map.resize(512, 256)

  return (box) => {
    const { air, stage } = state
    vec2.set(lean, air.windX * LEAN_PER_WIND, air.windZ * LEAN_PER_WIND)
    const halfWidth = box.halfWidth + Math.abs(lean[0]) * box.top
    const margin = Math.abs(lean[1]) * box.top
    vec4.set(area, -halfWidth, box.farZ - margin, 2 * halfWidth, box.nearZ - box.farZ + 2 * margin)

    const reach = halfWidth + Math.abs(lean[0]) * stage.highestShelter
    stage.shelters.find(sight.x - reach, sight.x + reach, near)
    records.size = 0
    for (let i = 0; i < near.count; i++) {
      const shelter = near.items[i]
      sight.pose(shelter.place, pose)
      records.add(pose.x, pose.y, pose.z, shelter.slope)
      records.add(shelter.halfWidth, shelter.halfLength, shelter.domeHeight, 0)
    }
    records.upload()
    map.clear()
    roofs(map, near.count)
  }
}

export function createFineRain(scene: Scene): () => void {
  const { device, state, sight, picture, tier } = scene
  const { weather, air, rainBox } = state
  const streaks = device.pass(fineShader, { depth: 'test', blend: 'over' })
  const drawCover = createCover(scene)
  const min = device.vector('u_rainMin', 3)
  const size = device.vector('u_rainSize', 3)
  const slide = device.vector('u_rainSlide', 4)
  const speeds = device.vector('u_rainSpeeds', 4)
  const fallen = device.vector('u_rainFallen', 4)
  const far = new Box()

  function drawRange(box: Box, fallSpeeds: number[], count: number, firstStreak: number, extinction: number): void {
    const width = 2 * box.halfWidth
    const height = box.top - box.bottom
    const depth = box.nearZ - box.farZ
    vec3.set(min, -box.halfWidth, box.bottom, box.farZ)
    vec3.set(size, width, height, depth)
    // They drift by the integral of the wind, so a gust bends them without making them jump.
    const carried = LEAN_PER_WIND * TYPICAL_FALL_SPEED
    const slidX = (weather.driftX - air.windX * sight.rewindSeconds) * carried - sight.x
    const slidZ = (weather.driftZ - air.windZ * sight.rewindSeconds) * carried
    const crossSection = (extinction * width * height * depth) / count
    vec4.set(slide, wrap(slidX / width, 1), wrap(slidZ / depth, 1), wrap(-slidX / 4, NOISE_SIZE), crossSection)
    for (let i = 0; i < 4; i++) {
      speeds[i] = fallSpeeds[i]
      fallen[i] = wrap((fallSpeeds[i] * sight.seconds) / height, 1)
    }
    drawCover(box)
    streaks(picture, count, firstStreak)
  }

  return () => {
    if (weather.rainMmPerHour === 0) return
    const depth = FAR_DEPTH * sight.eyeZ
    const spread = sight.projection.spreadAt(rainBox.farZ - depth) / sight.projection.spreadAt(rainBox.farZ)
    far.halfWidth = rainBox.halfWidth * spread
    far.bottom = rainBox.bottom
    far.top = rainBox.top * spread
    far.nearZ = rainBox.farZ
    far.farZ = rainBox.farZ - depth

    const extinction = rainExtinction(weather.rainMmPerHour)
    const count = tier.fineStreaks * Math.max(0.5, budgetShare(weather.rainMmPerHour))
    drawRange(far, FAR_SPEEDS, Math.round(count * FAR_SHARE), tier.fineStreaks, extinction)
    drawRange(
      rainBox,
      FINE_SPEEDS,
      Math.round(count * (1 - FAR_SHARE)),
      0,
      extinction * unsimulatedShare(weather.rainMmPerHour),
    )
  }
}
