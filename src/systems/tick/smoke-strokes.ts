// Notes what the smoke field needs of a tick: the lines that sources drew, the bodies in their way, and the wind.
import { List } from '../../ecs/list'
import { length2 } from '../../math/scalar'
import { SMOKE_LIFE_SECONDS } from '../../physics/smoke'
import type { SmokeState } from '../../state/features'
import type { StageCapsule } from '../../state/parts'
import { NO_COLOR, Stroke } from '../../state/strokes'

/** Bodies count this many widths of the view to either side of the camera. */
const BODY_REACH_VIEWS = 0.75

/** A body that went faster, in m/s, was put there, and drags no air along. */
const JUMP_SPEED = 40

/** Below this many m/s, a source's exhaust turns from straight behind it to its own upward. */
const SLOWEST_HEADING = 1

const stroke = new Stroke()
const capsules = new List<StageCapsule>()

export function smokeStrokes(state: SmokeState): void {
  const { tables, strokes, clock, weather } = state
  stroke.tick = clock.tick + 1
  for (let row = 0; row < tables.smoke.count; row++) addSource(state, row)
  if (state.rollback || stroke.tick - strokes.smokedInTick > SMOKE_LIFE_SECONDS * clock.tickRate) return
  strokes.addDrift(stroke.tick, weather.driftX, clock.tickRate)
  addBodies(state)
}

function addSource({ tables: { smoke }, stage, strokes, clock, rollback }: SmokeState, row: number): void {
  const { x, y, z, scale, sin, cos } = stage.placeOf(smoke.entity[row])
  const meters = length2(x - smoke.lastX[row], y - smoke.lastY[row])
  const hasMoved = smoke.hasBegun[row] === 1 && meters > 0 && meters * clock.tickRate <= smoke.jumpSpeed[row]
  stroke.fromX = hasMoved ? smoke.lastX[row] : x
  stroke.fromY = hasMoved ? smoke.lastY[row] : y
  stroke.toX = smoke.lastX[row] = x
  stroke.toY = smoke.lastY[row] = y
  smoke.hasBegun[row] = 1
  if (rollback) return
  if (smoke.density[row] > 0) strokes.smokedInTick = stroke.tick
  else if (stroke.tick - strokes.smokedInTick > SMOKE_LIFE_SECONDS * clock.tickRate) return
  const speed = hasMoved ? meters * clock.tickRate : 0
  const backward = -clock.tickRate / Math.max(speed, SLOWEST_HEADING)
  const upward = Math.max(0, 1 - speed / SLOWEST_HEADING)
  stroke.z = z
  stroke.radius = (scale * smoke.width[row]) / 2
  stroke.color = smoke.color[row]
  stroke.density = smoke.density[row]
  stroke.pressure = smoke.pressure[row]
  stroke.velocityX = smoke.exhaust[row] * (backward * (x - stroke.fromX) - upward * sin)
  stroke.velocityY = smoke.exhaust[row] * (backward * (y - stroke.fromY) + upward * cos)
  strokes.add(stroke, clock.tickRate)
}

function addBodies(state: SmokeState): void {
  const { camera, stage } = state
  const reach = BODY_REACH_VIEWS * camera.height * camera.aspect
  stage.capsules.find(camera.x - reach, camera.x + reach, capsules)
  stroke.color = NO_COLOR
  stroke.density = stroke.pressure = 0
  for (let i = 0; i < capsules.count; i++) addBody(state, capsules.items[i])
}

function addBody({ strokes, clock: { tickRate } }: SmokeState, capsule: StageCapsule): void {
  const { place } = capsule
  const velocityX = (place.x - capsule.stirredX) * tickRate
  const velocityY = (place.y - capsule.stirredY) * tickRate
  const isMoving = capsule.stirredInTick === stroke.tick - 1 && length2(velocityX, velocityY) <= JUMP_SPEED
  capsule.stirredX = place.x
  capsule.stirredY = place.y
  capsule.stirredInTick = stroke.tick
  stroke.fromX = capsule.x
  stroke.fromY = capsule.y
  stroke.toX = capsule.x + capsule.axisX
  stroke.toY = capsule.y + capsule.axisY
  stroke.z = capsule.z
  stroke.radius = capsule.radius
  stroke.velocityX = isMoving ? velocityX : 0
  stroke.velocityY = isMoving ? velocityY : 0
  strokes.add(stroke, tickRate)
}
