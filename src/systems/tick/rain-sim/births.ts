import { cos, sin } from '../../../math/portable'
import { roundAtRandom } from '../../../math/random'
import { TAU, mix } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import { LARGEST_DROP_MM, dropSizeSlope, dropsPerCubicMeter, fallSpeed, sampleDropMm } from '../../../physics/rain'
import { isCovered } from '../../../queries/cover'
import type { StageShelter } from '../../../state/stage'
import type { State } from '../../../state/state'
import { type Box, SMALLEST_DROP_MM, contains, dropDensity, volumeOf } from './box'
import { Particle, addParticle, removeDrop } from './particles'

const FASTEST_FALL = fallSpeed(LARGEST_DROP_MM)

/** A drop takes some metres to answer the wind, so it carries the wind of this much higher up. */
const WIND_LAG = 3

const born = new Particle()

/** What the drops born in this tick have in common. */
const rain = { sizeSlope: 0, density: 0, crowd: 0 }

function measureRain(state: State, box: Box): void {
  const { rainMmPerHour } = state.weather
  rain.density = dropDensity(state, box)
  if (rain.density === 0) return
  rain.sizeSlope = dropSizeSlope(rainMmPerHour)
  rain.crowd = dropsPerCubicMeter(rainMmPerHour, SMALLEST_DROP_MM) / rain.density
}

/** Picks a drop from the spectrum, anywhere over the box's floor, already at its speed. */
function pickDrop(state: State, box: Box): void {
  const random = state.random.rainSim
  born.x = state.camera.x + box.halfWidth * (2 * random() - 1)
  born.z = mix(box.farZ, box.nearZ, random())
  born.diameterMm = sampleDropMm(rain.sizeSlope, SMALLEST_DROP_MM, random)
  born.velocityY = -fallSpeed(born.diameterMm)
}

function addDrop(state: State, speed: number, crowd: number): void {
  const { drop } = state.pools
  const row = addParticle(state, drop, born)
  if (row < 0) return
  drop.fallSpeed[row] = speed
  drop.crowd[row] = crowd
}

function addRaindrop(state: State): void {
  if (isCovered(state, born.x, born.y, born.z)) return
  const share = windShareAt(born.y + WIND_LAG)
  born.velocityX = state.air.windX * share
  born.velocityZ = state.air.windZ * share
  addDrop(state, -born.velocityY, rain.crowd)
}

/** Of a slab of air just above the box, the drops that cross its top in this tick. Fast ones cross more often. */
export function rainIn(state: State): void {
  const { rainBox: box, clock } = state
  const random = state.random.rainSim
  measureRain(state, box)
  const slab = FASTEST_FALL / clock.tickRate
  const candidates = roundAtRandom((rain.density * volumeOf(box) * slab) / (box.top - box.bottom), random)
  for (let i = 0; i < candidates; i++) {
    pickDrop(state, box)
    born.y = box.top + slab * random() + born.velocityY / clock.tickRate
    if (born.y < box.top && born.y > box.bottom) addRaindrop(state)
  }
}

/** Brings a box to an even density, keeping as many as it can of the drops that the old box had. */
export function refill(state: State, box: Box, old: Box | undefined): void {
  const { drop } = state.pools
  const random = state.random.rainSim
  measureRain(state, box)
  const oldOverNew = old && rain.density > 0 ? dropDensity(state, old) / rain.density : 1
  for (let row = drop.count - 1; row >= 0; row--) {
    const isInside = contains(box, drop.x[row] - state.camera.x, drop.y[row], drop.z[row])
    if (isInside && random() * oldOverNew < 1) drop.crowd[row] *= oldOverNew
    else removeDrop(drop, row)
  }
  for (let left = Math.round(rain.density * volumeOf(box)); left > 0; left--) {
    pickDrop(state, box)
    born.y = mix(box.bottom, box.top, random())
    const isTaken = old && contains(old, born.x - state.camera.x, born.y, born.z) && random() < oldOverNew
    if (!isTaken) addRaindrop(state)
  }
}

const DRIP_MM = 4
const DRIP_SPEED = fallSpeed(DRIP_MM)

/** A roof sheds about 8 drips a second from each square metre for each mm/h. One simulated drip stands for this many. */
const DRIP_CROWD = 12
const DRIPS_PER_AREA = 8.3 / DRIP_CROWD
const MOST_DRIPS_PER_METER = 14

const DOME_RIBS = 8
const DRIP_SPACING = 0.3

/** Water leaves a dome at its ribs, and a flat roof at steady spots along its front edge. */
function pickDripPoint(shelter: StageShelter, chance: number): void {
  const { place, halfWidth, halfLength } = shelter
  let dx: number
  if (shelter.isDome) {
    const angle = (TAU * Math.floor(chance * DOME_RIBS)) / DOME_RIBS
    dx = (halfWidth + 0.01) * cos(angle)
    born.z = place.z + (halfLength + 0.01) * sin(angle)
  } else {
    const spots = Math.ceil((2 * halfWidth) / DRIP_SPACING)
    const spot = Math.floor(chance * spots)
    dx = halfWidth * ((2 * (spot + 0.5 + 0.4 * sin(spot * spot))) / spots - 1)
    born.z = place.z + halfLength + 0.01
  }
  born.x = place.x + dx
  born.y = place.y + shelter.slope * dx - 0.04
}

export function dripOffShelters(state: State): void {
  const { shelters } = state.view
  const random = state.random.rainSim
  born.velocityX = born.velocityY = born.velocityZ = 0
  born.diameterMm = DRIP_MM
  for (let i = 0; i < shelters.count; i++) {
    const shelter = shelters.items[i]
    const { place, halfWidth, halfLength } = shelter
    const perMeter = Math.min(2 * halfLength * state.weather.rainMmPerHour * DRIPS_PER_AREA, MOST_DRIPS_PER_METER)
    const drips = roundAtRandom((2 * halfWidth * perMeter) / state.clock.tickRate, random)
    if (drips === 0 || isCovered(state, place.x, shelter.top + 0.01, place.z)) continue
    for (let n = 0; n < drips; n++) {
      pickDripPoint(shelter, random())
      if (contains(state.rainBox, born.x - state.camera.x, born.y, born.z)) addDrop(state, DRIP_SPEED, DRIP_CROWD)
    }
  }
}
