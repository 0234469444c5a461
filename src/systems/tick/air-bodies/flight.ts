// A body in the air: the wind that it meets, and its fall through that.
import { FASTEST_BODY, FASTEST_SPIN_DEG, type FLIGHT_FIELDS } from '../../../components/air-body'
import type { Columns, Component } from '../../../ecs/fields'
import { chanceOf } from '../../../math/noise'
import { RADIANS_PER_DEGREE, clamp, length2 } from '../../../math/scalar'
import { windShareAt } from '../../../physics/air'
import { Plate, fall, plateInertia, plateSpeed } from '../../../physics/plate'
import { isIndoors } from '../../../queries/cover'
import { gustAt } from '../../../queries/wind'
import type { WindblownState } from '../../../state/features'

export type Flights = Columns<Component<typeof FLIGHT_FIELDS>>

/** The body being moved. A spawned one keeps these in its position, and litter in its own row. */
export class Body {
  row = 0
  /** Tells its eddies from the others'. */
  key = 0
  x = 0
  y = 0
  z = 0
  rotationDeg = 0
  /** Of its rotation at the start of the tick. */
  cos = 1
  sin = 0
  scale = 1
}

class Velocity {
  x = 0
  y = 0
  z = 0
}

/** The friction velocity over the wind 10 m up, by the log profile. */
const FRICTION_SHARE = 0.4 * (windShareAt(Math.E) - windShareAt(1))

/** Standard deviations over the friction velocity (Panofsky and Dutton 1984). */
const EDDY_ALONG = 2.39
const EDDY_ACROSS = 1.92
const EDDY_UP = 1.25

/** Eddies are of full strength from the default gustiness up, and a steady wind has none. */
const FULL_EDDY_GUSTINESS = 0.3

/** No eddy is taken to be smaller than those at this height. */
const SMALLEST_EDDY_HEIGHT = 1

/** A body is never quite flat, so even at rest it feels the wind of this height. */
export const LOWEST_HEIGHT = 0.1

/** The plate swings in the plane of the screen. Along z it takes up the wind in about this time. */
const DEPTH_LAG_SECONDS = 0.3

/** A level plate is balanced on a knife's edge, and would sink straight for ever without this spin. */
const NUDGE = 0.05

const UNIFORM_TO_UNIT_VARIANCE = Math.sqrt(12)

/** What `feelWind` last found, in m/s. */
export const wind = new Velocity()

const plate = new Plate()

/** Moves its eddy on (Ornstein-Uhlenbeck). The pushes are a hash, so that no body's flight depends on another's. */
function stirEddy({ clock, air }: WindblownState, rows: Flights, { row, key }: Body, memories: number): void {
  const kept = 1 / (1 + memories * (1 + memories / 2)) // near e^-memories, and the variance is 1 whatever it is
  const push = Math.sqrt(1 - kept * kept) * UNIFORM_TO_UNIT_VARIANCE
  // Ten bits of one hash for each axis.
  const bits = (chanceOf(clock.tick, key ^ air.key) * 0x40000000) | 0
  rows.eddyX[row] = kept * rows.eddyX[row] + push * ((bits & 1023) / 1023 - 0.5)
  rows.eddyY[row] = kept * rows.eddyY[row] + push * (((bits >> 10) & 1023) / 1023 - 0.5)
  rows.eddyZ[row] = kept * rows.eddyZ[row] + push * ((bits >> 20) / 1023 - 0.5)
}

/** Sets `wind` to what a body meets, `seconds` after it last asked. */
export function feelWind(state: WindblownState, rows: Flights, body: Body, seconds: number): void {
  const { air, weather, stage } = state
  const { row, x, y, z } = body
  const speed = length2(air.windX, air.windZ)
  wind.x = wind.y = wind.z = 0
  if (speed === 0 || isIndoors(state, x, y, z)) return
  const height = Math.max(LOWEST_HEIGHT, stage.heightOf(x, y))
  const open = stage.level?.windOpenness(x, y + LOWEST_HEIGHT) ?? 1
  stirEddy(
    state,
    rows,
    body,
    (seconds * EDDY_UP * FRICTION_SHARE * speed) / (0.5 * Math.max(height, SMALLEST_EDDY_HEIGHT)),
  )
  const eddy = open * FRICTION_SHARE * Math.min(1, weather.gustiness / FULL_EDDY_GUSTINESS)
  const along = open * windShareAt(height) * gustAt(state, x) + eddy * EDDY_ALONG * rows.eddyX[row]
  const across = eddy * EDDY_ACROSS * rows.eddyZ[row]
  wind.x = air.windX * along - air.windZ * across
  wind.z = air.windZ * along + air.windX * across
  wind.y = speed * eddy * EDDY_UP * rows.eddyY[row] + wind.x * stage.terrain.slopeAt(x)
}

/** One tick of flight through `wind`. */
export function fly(rows: Flights, body: Body, seconds: number): void {
  const { row } = body
  const halfWidth = clamp(rows.width[row] * body.scale, 0.005, 100) / 2
  plate.inertia = plateInertia(halfWidth, rows.gramsPerM2[row] / 1000)
  const speed = plateSpeed(halfWidth, plate.inertia)
  const unitsPerSecond = speed / halfWidth
  const slipX = (rows.velocityX[row] - wind.x) / speed
  const slipY = (rows.velocityY[row] - wind.y) / speed
  plate.cos = body.cos
  plate.sin = body.sin
  plate.u = slipX * plate.cos + slipY * plate.sin
  plate.v = slipY * plate.cos - slipX * plate.sin
  plate.spin = (rows.spinDegPerSecond[row] * RADIANS_PER_DEGREE) / unitsPerSecond
  if (plate.spin === 0 && body.rotationDeg % 90 === 0) plate.spin = NUDGE * (2 * chanceOf(body.key, 1) - 1)

  fall(plate, seconds * unitsPerSecond)

  const { u, v, cos, sin } = plate
  const spinDeg = (plate.spin * unitsPerSecond) / RADIANS_PER_DEGREE
  rows.velocityX[row] = clamp(wind.x + speed * (u * cos - v * sin), -FASTEST_BODY, FASTEST_BODY)
  rows.velocityY[row] = clamp(wind.y + speed * (u * sin + v * cos), -FASTEST_BODY, FASTEST_BODY)
  rows.velocityZ[row] += (wind.z - rows.velocityZ[row]) * (seconds / (seconds + DEPTH_LAG_SECONDS))
  rows.spinDegPerSecond[row] = clamp(spinDeg, -FASTEST_SPIN_DEG, FASTEST_SPIN_DEG)
  body.x += wind.x * seconds + plate.x * halfWidth
  body.y += wind.y * seconds + plate.y * halfWidth
  body.z += rows.velocityZ[row] * seconds
  body.rotationDeg += plate.turn / RADIANS_PER_DEGREE
}
