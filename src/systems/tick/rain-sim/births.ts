// A drop is born where air comes into the box: over its top, with the wind, or because the box has moved.
import { pow } from '../../../math/portable'
import { roundAtRandom } from '../../../math/random'
import { mix } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import {
  EXTINCTION_POWER,
  LARGEST_DROP_MM,
  dropSizeSlope,
  dropsPerCubicMeter,
  fallSpeed,
  sampleDropMm,
} from '../../../physics/rain'
import { CARRIED_SHARE, isCovered, rainThrough } from '../../../queries/cover'
import { gustAt } from '../../../queries/wind'
import type { State } from '../../../state/state'
import { Box, SMALLEST_DROP_MM, contains, copyBox, dropDensity, rainIn, volumeOf } from './box'
import { Particle, addDrop, removeDrop } from './particles'

const FASTEST_FALL = fallSpeed(LARGEST_DROP_MM)
const STRONGEST_WIND_SHARE = windShareAt(Infinity)

/** A drop takes some metres to answer the wind, so it carries the wind of this much higher up. */
const WIND_LAG = 3

const born = Object.assign(new Particle(), { meltsBelow: 0 })
const core = new Box()
const slab = new Box()

/** What the drops born in this tick have in common. */
export const rain = { mmPerHour: 0, sizeSlope: 0, density: 0, crowd: 0 }

export function measureRain(state: State, box: Box): void {
  rain.mmPerHour = rainIn(state, box)
  rain.density = dropDensity(state, box, rain.mmPerHour)
  if (rain.density === 0) return
  rain.sizeSlope = dropSizeSlope(rain.mmPerHour)
  rain.crowd = dropsPerCubicMeter(rain.mmPerHour, SMALLEST_DROP_MM) / rain.density
}

/** Picks a drop from the spectrum, already at its speed and drift. Returns whether it is above the ground. */
function pickDrop(state: State, box: Box): boolean {
  const { random, air, stage } = state
  born.x = box.x + box.halfWidth * (2 * random.rainSim() - 1)
  born.y = mix(box.bottom, box.top, random.rainSim())
  born.z = mix(box.farZ, box.nearZ, random.rainSim())
  born.diameterMm = sampleDropMm(rain.sizeSlope, SMALLEST_DROP_MM, random.rainSim)
  born.crowd = rain.crowd
  const height = born.y - stage.terrain.heightAt(born.x)
  const share = (stage.level ? CARRIED_SHARE : windShareAt(height + WIND_LAG)) * gustAt(state, born.x)
  born.velocityX = air.windX * share
  born.velocityY = -fallSpeed(born.diameterMm)
  born.velocityZ = air.windZ * share
  born.meltsBelow = 0
  const { dropBorn } = state.kit.hooks
  for (let i = 0; i < dropBorn.length; i++) dropBorn[i](state, born, height, rain.mmPerHour, rain.density)
  return height > 0 || !!stage.level
}

/** Beside a cloud there are fewer drops, by as much as the rain there is fainter. */
function isRainedOn(state: State): boolean {
  const here = rainThrough(state, born.x, born.y)
  if (here < rain.mmPerHour && state.random.rainSim() >= pow(here / rain.mmPerHour, EXTINCTION_POWER)) return false
  return !isCovered(state, born.x, born.y, born.z)
}

/** Fills a box with a share of the rain, but for the drops that were in `old` a tick ago. */
export function scatter(state: State, box: Box, share: number, old?: Box): void {
  const seconds = 1 / state.clock.tickRate
  for (let left = roundAtRandom(share * rain.density * volumeOf(box), state.random.rainSim); left > 0; left--) {
    if (!pickDrop(state, box)) continue
    const { x, y, z, velocityX, velocityY, velocityZ } = born
    if (old && contains(old, x - velocityX * seconds, y - velocityY * seconds, z - velocityZ * seconds)) continue
    if (isRainedOn(state)) addDrop(state, born, -velocityY, born.meltsBelow)
  }
}

function setSpan(box: Box, minX: number, maxX: number): void {
  box.x = (minX + maxX) / 2
  box.halfWidth = Math.max(0, maxX - minX) / 2
}

/** The part of a box whose air was surely in the old one a tick ago. Returns whether there is any. */
function findCore({ air, clock }: State, box: Box, old: Box): boolean {
  const driftX = (air.windX * STRONGEST_WIND_SHARE) / clock.tickRate
  const driftZ = (air.windZ * STRONGEST_WIND_SHARE) / clock.tickRate
  const minX = Math.max(box.x - box.halfWidth, old.x - old.halfWidth + Math.max(0, driftX))
  setSpan(core, minX, Math.min(box.x + box.halfWidth, old.x + old.halfWidth + Math.min(0, driftX)))
  core.bottom = Math.max(box.bottom, old.bottom)
  core.top = Math.min(box.top, old.top - FASTEST_FALL / clock.tickRate)
  core.farZ = Math.max(box.farZ, old.farZ + Math.max(0, driftZ))
  core.nearZ = Math.min(box.nearZ, old.nearZ + Math.min(0, driftZ))
  return core.halfWidth > 0 && core.top > core.bottom && core.nearZ > core.farZ
}

/** Tries only the six slabs round the core, so that the cost follows the air that came in. */
export function bringIn(state: State, box: Box, old: Box): void {
  if (!findCore(state, box, old)) return scatter(state, box, 1, old)
  copyBox(slab, box)
  setSpan(slab, box.x - box.halfWidth, core.x - core.halfWidth)
  scatter(state, slab, 1, old)
  setSpan(slab, core.x + core.halfWidth, box.x + box.halfWidth)
  scatter(state, slab, 1, old)
  setSpan(slab, core.x - core.halfWidth, core.x + core.halfWidth)
  slab.top = core.bottom
  scatter(state, slab, 1, old)
  slab.bottom = core.top
  slab.top = box.top
  scatter(state, slab, 1, old)
  copyBox(slab, core)
  slab.farZ = box.farZ
  slab.nearZ = core.farZ
  scatter(state, slab, 1, old)
  slab.farZ = core.nearZ
  slab.nearZ = box.nearZ
  scatter(state, slab, 1, old)
}

/** A box of another size has another density. This thins or adds to the drops that stay, and keeps the rain as heavy. */
export function matchDensity(state: State, box: Box, old: Box): void {
  const { drop } = state.pools
  const oldOverNew = dropDensity(state, old, rain.mmPerHour) / rain.density
  if (oldOverNew === 1) return
  for (let row = drop.count - 1; row >= 0; row--) {
    if (state.random.rainSim() * oldOverNew < 1) drop.crowd[row] *= oldOverNew
    else removeDrop(drop, row)
  }
  if (oldOverNew < 1 && findCore(state, box, old)) scatter(state, core, 1 - oldOverNew)
}
