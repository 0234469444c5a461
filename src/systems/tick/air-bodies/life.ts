// A body lands, lies, sails, lifts, and gets wet and dries.
import { BODY_MODES } from '../../../components/air-body'
import { clamp, length2 } from '../../../math/scalar'
import { AIR_DENSITY } from '../../../physics/plate'
import { GRAVITY } from '../../../physics/rain'
import { isIndoors, rainAt } from '../../../queries/cover'
import { isFrozenOver, liesOnGround, standingWaterAt } from '../../../queries/water'
import { gustAt } from '../../../queries/wind'
import { Dent } from '../../../state/dents'
import type { WindblownState } from '../../../state/features'
import type { StageWater } from '../../../state/parts'
import { type Body, type Flights, feelWind, fly, wind } from './flight'
import { frictionUnder, restingHeight, stopAtPlan, stopAtSolids } from './solids'

export const AIRBORNE = BODY_MODES.indexOf('airborne')
const LYING = BODY_MODES.indexOf('lying')
const FLOATING = BODY_MODES.indexOf('floating')

/** What is slow is done once in so many ticks, the bodies taking turns. It is a power of two. */
const TURN_TICKS = 16

/** A floating body moves at this share of the wind 10 m up. */
const SAIL_SHARE = 0.035

/** Of a curled leaf lying flat, over its whole area. */
const LYING_DRAG = 0.25

/** The pull along the ground that a soaked body withstands, in pascals. */
const WET_GRIP = 6

/** The burst that lifts a body tips it up by this, and is an updraught of so many standard deviations. */
const LIFT_DEG = 25
const LIFT_EDDY = 1.5

/** The film that makes a body wholly wet. */
const HOLDS_MM = 0.1

/** A body in a level's water is taken to reach this far above and below its place, in metres. */
const AFLOAT = 0.001
/** It falls when the surface is this far below it. */
const DROPS_FROM = 0.3

const dent = Object.assign(new Dent(), { depthMm: 12 })

function isTurnOf({ clock }: WindblownState, key: number): boolean {
  return ((clock.tick + key) & (TURN_TICKS - 1)) === 0
}

/** Whether there is nothing to do for a body in this tick. */
export function isAsleep(state: WindblownState, rows: Flights, row: number, key: number): boolean {
  return rows.mode[row] === LYING && rows.velocityY[row] <= 0 && !isTurnOf(state, key) && !state.stage.level?.hasMoved
}

function soak(state: WindblownState, rows: Flights, { row, x, y, z }: Body): void {
  const { air, clock } = state
  const rain = rainAt(state, x, y + 0.02, z) * (1 - air.snowShare)
  const hours = (TURN_TICKS * clock.pace) / (3600 * clock.tickRate)
  rows.wetness[row] = clamp(rows.wetness[row] + ((rain - air.evaporationMmPerHour) * hours) / HOLDS_MM, 0, 1)
}

function comeToRest(rows: Flights, body: Body, y: number, mode: number): void {
  const { row } = body
  rows.mode[row] = mode
  rows.velocityX[row] = rows.velocityY[row] = rows.velocityZ[row] = rows.spinDegPerSecond[row] = 0
  body.y = y
  body.rotationDeg = 180 * Math.round(body.rotationDeg / 180) + 0
}

function alight(state: WindblownState, rows: Flights, body: Body, water: StageWater): void {
  if (isFrozenOver(state, water)) return comeToRest(rows, body, water.level, LYING)
  comeToRest(rows, body, water.level, FLOATING)
  rows.wetness[body.row] = 1
  dent.water = water.handle
  dent.x = body.x
  dent.z = body.z
  dent.radius = Math.min(1, (rows.width[body.row] * body.scale) / 2)
  if (!state.rollback) state.dents.add(state.clock.tick + 1, dent)
}

/** The water that a body has reached, having come down by `fallen`. One that lies on the ground covers all below. */
function waterUnder(state: WindblownState, { x, y, z }: Body, fallen: number): StageWater | undefined {
  if (state.stage.waters.isEmpty) return undefined
  const crossed = standingWaterAt(state, x, y, z, fallen)
  if (crossed) return y <= crossed.level ? crossed : undefined
  const above = y <= state.stage.lowestBetween(x, x) ? standingWaterAt(state, x, y, z, Infinity) : undefined
  return above && liesOnGround(above) ? above : undefined
}

/** Puts a body that is under a level's water on top of it, and returns whether it was. */
function floatUp({ stage: { liquid } }: WindblownState, rows: Flights, body: Body): boolean {
  if (!liquid?.isUnder(body.x, body.y + AFLOAT)) return false
  comeToRest(rows, body, liquid.topY, liquid.isFrozen ? LYING : FLOATING)
  if (!liquid.isFrozen) rows.wetness[body.row] = 1
  return true
}

function flyAndLand(state: WindblownState, rows: Flights, body: Body): void {
  const seconds = 1 / state.clock.tickRate
  const { x: fromX, y: fromY, z: fromZ } = body
  feelWind(state, rows, body, seconds)
  fly(rows, body, seconds)
  const { level, terrain, plan } = state.stage
  const hasLanded = level
    ? stopAtSolids(state, level, rows, body, fromX, fromY, fromZ)
    : plan && stopAtPlan(plan, rows, body, fromX, fromY, fromZ)
  if (floatUp(state, rows, body)) return
  if (hasLanded) return comeToRest(rows, body, body.y, LYING)
  const groundY = level ? -Infinity : terrain.heightAt(body.x)
  if (body.y >= fromY && body.y > groundY) return
  const water = waterUnder(state, body, Math.max(0, fromY - body.y))
  if (water) alight(state, rows, body, water)
  else if (body.y <= groundY) comeToRest(rows, body, groundY, LYING)
}

function lie(state: WindblownState, rows: Flights, body: Body): void {
  const { row } = body
  state.stage.level?.carry(body)
  if (!isTurnOf(state, body.key) || floatUp(state, rows, body)) return
  const water = waterUnder(state, body, 0)
  const isOnIce = water !== undefined && isFrozenOver(state, water)
  // It was moved, or the ground was, or a puddle has grown or thawed round it.
  if (body.y !== (isOnIce ? water.level : restingHeight(state, body))) return void (rows.mode[row] = AIRBORNE)
  if (water && !isOnIce) return alight(state, rows, body, water)

  feelWind(state, rows, body, TURN_TICKS / state.clock.tickRate)
  const speed = length2(wind.x, wind.z)
  const pull = 0.5 * AIR_DENSITY * LYING_DRAG * speed * speed - WET_GRIP * rows.wetness[row]
  if (pull <= 0 || pull <= (frictionUnder(state, body) * GRAVITY * rows.gramsPerM2[row]) / 1000) return
  rows.mode[row] = AIRBORNE
  rows.velocityY[row] = speed / 2
  rows.eddyY[row] = LIFT_EDDY + Math.abs(rows.eddyY[row])
  body.y += (rows.width[row] * body.scale) / 2
  body.rotationDeg += wind.x > 0 ? -LIFT_DEG : LIFT_DEG
}

/** It sails until a bank stops it, and is let down if the water goes. */
function sail(state: WindblownState, rows: Flights, body: Body): void {
  const { air, clock } = state
  const { row, x, y, z } = body
  const share = isIndoors(state, x, y, z) ? 0 : SAIL_SHARE * gustAt(state, x)
  const toX = x + (share * air.windX) / clock.tickRate
  const toZ = z + (share * air.windZ) / clock.tickRate
  const ahead = standingWaterAt(state, toX, y, toZ, 0)
  const water = ahead ?? standingWaterAt(state, x, y, z, 0)
  if (!water) return void (rows.mode[row] = AIRBORNE)
  if (isFrozenOver(state, water)) return comeToRest(rows, body, water.level, LYING)
  rows.wetness[row] = 1
  rows.velocityX[row] = ahead ? share * air.windX : 0
  rows.velocityZ[row] = ahead ? share * air.windZ : 0
  body.y = water.level
  body.x = ahead ? toX : x
  body.z = ahead ? toZ : z
}

/** In a level it rides the surface with the current too, as far as a wall or a fall. Returns false if there is no water. */
function drift(state: WindblownState, rows: Flights, body: Body): boolean {
  const { level, liquid } = state.stage
  const { row, x, y } = body
  if (!level || !liquid || !(liquid.find(x, y - AFLOAT) || liquid.find(x, y + AFLOAT)) || y > liquid.topY + DROPS_FROM)
    return false
  body.y = liquid.topY
  if (liquid.isFrozen) comeToRest(rows, body, liquid.topY, LYING)
  const speed = liquid.isFrozen
    ? 0
    : liquid.flowX + SAIL_SHARE * gustAt(state, x) * state.air.windX * level.windOpenness(x, body.y)
  const toX = x + speed / state.clock.tickRate
  const isFree = !level.isSolid(toX, body.y - AFLOAT)
  rows.velocityX[row] = isFree ? speed + 0 : 0
  if (isFree) body.x = toX
  if (!liquid.isFrozen) rows.wetness[row] = 1
  return true
}

/** One tick of a body that is not asleep. */
export function moveBody(state: WindblownState, rows: Flights, body: Body): void {
  const { row } = body
  if (isTurnOf(state, body.key)) soak(state, rows, body)
  if (rows.velocityY[row] > 0) rows.mode[row] = AIRBORNE
  if (rows.mode[row] === AIRBORNE) flyAndLand(state, rows, body)
  else if (rows.mode[row] === LYING) lie(state, rows, body)
  else if (!drift(state, rows, body)) sail(state, rows, body)
}
