// Flames as other systems read them.
import { type Handle, rowOf } from '../ecs/entities'
import { length3 } from '../math/scalar'
import { FLAME, type Vector, flameFlicker } from '../physics/flame'
import type { FlameState } from '../state/features'
import type { StageLight } from '../state/parts'
import { seedOf } from './seeds'

export function flickerOf(state: FlameState, flameRow: number, seconds: number): number {
  const { flame } = state.tables
  return flameFlicker(seconds, seedOf(state, flame.seed[flameRow], flame.entity[flameRow]))
}

/** A flame decides its entity's light, whatever else burns there. */
export function flameLevel(state: FlameState, handle: Handle, seconds: number, level: number): number {
  const { flame } = state.tables
  const row = rowOf(flame, handle)
  return row < 0 ? level : flame.heat[row] * flickerOf(state, row, seconds)
}

const normal: Vector = [0, 0, 0]

export function moveIntoFlame({ tables: { flame } }: FlameState, light: StageLight): void {
  const { handle, x, y, z, scale, cos, sin } = light.place
  const row = rowOf(flame, handle)
  if (row < 0) return
  const size = scale * flame.size[row]
  const body = flame.body[row] * FLAME.BODY * size
  turnedAxis(flame.normalX[row], flame.normalY[row], flame.normalZ[row], cos, sin, normal)
  light.isDriven = true
  light.x = x + body * normal[0]
  light.y = y + (body * normal[1] + FLAME.MIDDLE * size)
  light.z = z + body * normal[2]
}

/** One of a flame's axes, turned with its entity. */
export function turnedAxis(x: number, y: number, z: number, cos: number, sin: number, out: Vector): Vector {
  const length = length3(x, y, z) || 1
  out[0] = (x * cos - y * sin) / length
  out[1] = (x * sin + y * cos) / length
  out[2] = z / length
  return out
}
