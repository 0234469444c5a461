import { Position } from '../../../components/position'
import { rowOf } from '../../../ecs/entities'
import { clamp } from '../../../math/scalar'
import type { WindblownState } from '../../../state/features'
import { stageMoved } from '../stage-build'
import { Body } from './flight'
import { isAsleep, moveBody } from './life'
import { blowLitter } from './litter'

/** Plants take about this long to answer a gust. */
export const SWAY_LAG_SECONDS = 0.6

const FARTHEST = Position.fields.x.max
const DEEPEST = Position.fields.z.max
const MOST_DEG = Position.fields.rotationDeg.max

const body = new Body()

export function airBodies(state: WindblownState): void {
  const { airBody, foliage } = state.tables
  const { air, weather, sway, clock } = state
  for (let row = 0; row < airBody.count; row++) {
    if (!isAsleep(state, airBody, row, airBody.entity[row])) moveSpawned(state, row)
  }
  // The emitters come next, and must find the same places whether or not a game's system has looked in between.
  state.stage.heldUntil = 'emitters'
  if (state.rollback) return
  blowLitter(state)
  if (foliage.count > 0) sway.gustX += (air.windX - weather.windX - sway.gustX) / (SWAY_LAG_SECONDS * clock.tickRate)
}

function moveSpawned(state: WindblownState, row: number): void {
  const { airBody, position } = state.tables
  const handle = airBody.entity[row]
  const place = state.stage.placeOf(handle)
  if (place.parent) return
  const at = rowOf(position, handle)
  const { x, y, z, rotationDeg } = position
  body.row = row
  body.key = handle
  body.x = x[at]
  body.y = y[at]
  body.z = z[at]
  body.rotationDeg = rotationDeg[at]
  body.cos = place.cos
  body.sin = place.sin
  body.scale = position.scale[at]
  moveBody(state, airBody, body)
  if (body.x === x[at] && body.y === y[at] && body.z === z[at] && body.rotationDeg === rotationDeg[at]) return
  x[at] = clamp(body.x, -FARTHEST, FARTHEST)
  y[at] = clamp(body.y, -FARTHEST, FARTHEST)
  z[at] = clamp(body.z, -DEEPEST, DEEPEST)
  rotationDeg[at] = Math.abs(body.rotationDeg) > MOST_DEG ? body.rotationDeg % 360 : body.rotationDeg
  stageMoved(state, place, at)
}
