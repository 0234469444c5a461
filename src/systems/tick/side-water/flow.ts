// The shallow-water equations on runs and openings, after Stelling and Duinmeijer (2003). Lengths are in cells.
// Water moves only as a flux from one run to another, so none is made or lost.

import { clamp } from '../../../math/scalar'
import type { SideWaterState } from '../../../state/features'
import { COURANT_SQUARED, type MapWater } from '../../../state/side-water/map-water'
import type { Opening, Run } from '../../../state/side-water/run'
import { WAKEFUL_TICKS, dropRow, meter, store, storeFlow, wake } from './rows'

/** Water less deep than this over a sill clings there. In metres. */
const CLINGS = 0.004
/** Less deep than this it only trickles, which would go on for minutes, and so it may sleep. */
const TRICKLES = 0.008
/** Ice breaks up where the water under it rises or sinks this fast, in m/s. */
const BREAKS_ICE = 0.05
/** Water is at rest under this speed in m/s, and this slope. */
const CALM_SPEED = 0.0005
const CALM_SLOPE = 3e-5
/** So much flow, in m²/s, is neither rest nor a trickle, which spares the closer look. */
const PLAIN_FLUX = 0.002

/** Slow water loses this share of its speed in a second, so that it comes to rest. Above the speed, in m/s, that fades. */
const DAMPING = 0.6
const SLOW = 0.3
const BED_FRICTION = 0.0004
/** A run pushes back on what fills it by this share of a step's rise, which damps waves as short as a cell. */
const VISCOSITY = 0.25
/** The slot of a full run gives its water back over so many seconds. That rings unless flooded openings are damped faster. */
const SLOT_SECONDS = 3
const FLOODED_DAMPING = 0.6
/** A full run bears the pressure of water this far above its map, and past that water is squeezed out. */
const HIGHEST_HEAD = 16
/** Of its speed, what water keeps after a fall. */
const AFTER_FALL = 0.3
/** (2/3)^1.5: the most that can cross a sill, for a given energy. */
const CRITICAL = 0.5443

function byPlace(a: Run, b: Run): number {
  return a.column - b.column || a.row - b.row
}

function depthOver({ sill, top }: Opening, from: Run): number {
  return Math.min(from.level - from.ice, top) - sill
}

function isStirred(opening: Opening, size: number): boolean {
  const { left, right, speed } = opening
  if (Math.abs(opening.flux) * size * size > PLAIN_FLUX) return true
  const isMoving = Math.abs(speed) * size > CALM_SPEED || Math.abs(left.level - right.level) > CALM_SLOPE
  return isMoving && depthOver(opening, left.level > right.level ? left : right) * size > TRICKLES
}

/** Wakes the runs that water is about to reach, and sums up what comes into each. */
function survey(state: SideWaterState, water: MapWater, run: Run): void {
  const openings = water.openingsOf(run)
  let gain = 0
  run.outflow = run.fluxRight = run.speedRight = run.fluxLeft = run.speedLeft = 0
  for (let i = 0; i < openings.length; i++) {
    const opening = openings[i]
    const { speed, flux, sill } = opening
    if (isStirred(opening, water.size)) {
      run.wakefulTicks = WAKEFUL_TICKS
      if (opening.beyond(run).wakefulTicks === 0) wake(state, water, opening.beyond(run))
    }
    const inflow = opening.right === run ? flux : -flux
    gain += inflow
    if (inflow <= 0) continue
    const carried = inflow * Math.abs(speed) * (sill > run.level + 1 ? AFTER_FALL : 1)
    if (flux > 0) {
      run.fluxRight += inflow
      run.speedRight += carried
    } else {
      run.fluxLeft += inflow
      run.speedLeft += carried
    }
  }
  if (run.fluxRight > 0) run.speedRight /= run.fluxRight
  if (run.fluxLeft > 0) run.speedLeft /= run.fluxLeft
  run.driving = run.level + (VISCOSITY * water.seconds * gain) / (run.level > run.ceiling ? water.slotOf(run) : 1)
}

/** Water that speeds up keeps its energy, and water that slows down keeps its momentum. */
function advect(speed: number, coming: number, inflow: number, depth: number, seconds: number): number {
  if (speed > coming) return speed - (seconds * (speed * speed - coming * coming)) / 2
  return speed + Math.min(1, (seconds * inflow) / depth) * (coming - speed)
}

function accelerate({ gravity, seconds, size }: MapWater, opening: Opening): void {
  const { left, right, sill, top } = opening
  const isRightward = opening.speed === 0 ? left.level > right.level : opening.speed > 0
  const from = isRightward ? left : right
  const to = isRightward ? right : left
  const depth = depthOver(opening, from)
  if (depth * size <= CLINGS) return void (opening.speed = opening.flux = 0)
  const coming = isRightward ? from.speedRight : from.speedLeft
  const meanDepth = (depth + Math.max(depthOver(opening, to), 0)) / 2
  let speed = advect(Math.abs(opening.speed), coming, isRightward ? from.fluxRight : from.fluxLeft, meanDepth, seconds)
  // A jet that falls free is at the air's pressure, about its middle.
  const drop = from.driving - Math.max(to.driving, to.level < sill ? sill + depth / 2 : sill)
  // Where waves would outrun the step, they are slowed.
  speed += drop * Math.min(gravity * seconds, COURANT_SQUARED / (seconds * Math.max(depth, 1)))
  const slowness = (speed * size) / SLOW
  const damping = Math.max(
    DAMPING / (1 + slowness * slowness),
    to.level > top && from.level > top ? FLOODED_DAMPING : 0,
  )
  speed = clamp(
    speed / (1 + seconds * (damping + (BED_FRICTION * Math.abs(speed)) / depth)),
    -0.9 / seconds,
    0.9 / seconds,
  )
  const energy = from.level - sill + (coming * coming) / (2 * gravity)
  const flux =
    speed > 0
      ? Math.min(depth * speed, CRITICAL * energy * Math.sqrt(gravity * energy))
      : Math.max(depthOver(opening, to), 0) * speed
  opening.speed = isRightward ? speed : -speed
  opening.flux = isRightward ? flux : -flux
  if (flux > 0) from.outflow += flux
  else to.outflow -= flux
}

/** A run gives no more than it has. */
function limitOutflow(water: MapWater, run: Run): void {
  const openings = run.openings as Opening[]
  const { outflow } = run
  const liquid = run.amount - run.ice
  if (outflow * water.seconds <= liquid) return
  for (let i = 0; i < openings.length; i++)
    if (openings[i].flux > 0 === (openings[i].left === run)) openings[i].flux *= liquid / (outflow * water.seconds)
}

function bearPressure(state: SideWaterState, water: MapWater, run: Run): void {
  const slot = water.slotOf(run)
  const most = water.map.rows + HIGHEST_HEAD - run.ceiling
  const over = (run.amount - run.capacity) / slot
  run.head = clamp(run.head + over * Math.min(water.seconds / SLOT_SECONDS, 0.1), 0, most)
  if (Math.abs(over) > CALM_SLOPE) run.wakefulTicks = WAKEFUL_TICKS
  const squeezed = (over + run.head - most) * slot
  if (squeezed <= 0) return
  run.amount -= squeezed
  run.ice = Math.min(run.ice, run.amount)
  meter(state, water, 'squeezedCubicMeters', squeezed)
}

function move(state: SideWaterState, water: MapWater, run: Run): void {
  const openings = run.openings as Opening[]
  let gain = 0
  for (let i = 0; i < openings.length; i++) {
    const inflow = (openings[i].right === run ? openings[i].flux : -openings[i].flux) * water.seconds
    gain += inflow
    if (inflow < 0 && openings[i].beyond(run).isPit) meter(state, water, 'drainedCubicMeters', -inflow)
  }
  run.amount = Math.max(run.amount + gain, run.ice)
  if (Math.abs(gain) * water.size > BREAKS_ICE * water.seconds) run.ice = 0
  if (run.head > 0 || run.amount > run.capacity) bearPressure(state, water, run)
  water.measure(run)
}

function step(state: SideWaterState, water: MapWater): void {
  const { awake } = water
  for (let i = 0; i < awake.count; i++) survey(state, water, awake.items[i])
  for (let i = 0; i < awake.count; i++) {
    const run = awake.items[i]
    const openings = run.openings as Opening[]
    for (let n = 0; n < openings.length; n++) {
      const opening = openings[n]
      const beyond = opening.beyond(run)
      if (beyond.wakefulTicks === 0 && !beyond.isPit) opening.speed = opening.flux = 0
      else if (opening.keeper === run) accelerate(water, opening)
    }
  }
  for (let i = 0; i < awake.count; i++) limitOutflow(water, awake.items[i])
  for (let i = 0; i < awake.count; i++) move(state, water, awake.items[i])
}

function fallAsleep(run: Run): void {
  const openings = run.openings as Opening[]
  for (let i = 0; i < openings.length; i++) openings[i].speed = openings[i].flux = 0
}

/** One tick of the runs that are awake. */
export function flow(state: SideWaterState, water: MapWater): void {
  const { awake } = water
  if (!water.isSorted) awake.sort(byPlace)
  water.isSorted = true
  for (let i = 0; i < water.steps; i++) step(state, water)
  for (let i = 0; i < awake.count; i++) if (--awake.items[i].wakefulTicks === 0) fallAsleep(awake.items[i])
  let kept = 0
  for (let i = 0; i < awake.count; i++) {
    const run = awake.items[i]
    store(state, water, run)
    storeFlow(state, water, run)
    if (run.wakefulTicks > 0) awake.items[kept++] = run
    else if (run.amount === 0) dropRow(state, run)
  }
  awake.count = kept
}
