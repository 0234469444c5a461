// What stands round each lamp, for its shadows: see shaders/top-rows.glsl. It is kept while no lamp and no wall has changed.

import { Target } from '../../../../gpu/target'
import rowsShader from '../../../../shaders/top-rows.glsl'
import { LAYOUT } from '../../constants'
import type { Gathered } from '../../gather/gathered'
import { LIGHT } from '../../layouts/light'
import { PLAN_LOOK } from './area'

/** The target grows by so many rows. */
const ROWS_AT_ONCE = 16
/** A lamp that has moved less than this, in metres, keeps its row. */
const STILL = 0.005

/** Returns what brings the rows up to date with the lights, and with the plan of some revision. */
export function createLampRows({ device, sight, lights }: Gathered): (revision: number) => void {
  const target = new Target(device, ['u_planRows'])
  const pass = device.pass(rowsShader)
  const part = {
    framebuffer: target.framebuffer,
    x: 0,
    y: 0,
    width: LAYOUT.SHADOW_LINES * PLAN_LOOK.PLAN_BOXES,
    height: 0,
  }
  /** For each row, the place and the range that it was drawn for. */
  let known = new Float64Array(0)
  let knownRevision = -1

  function takeLamp(row: number): boolean {
    const { data } = lights.records
    const at = 4 * LIGHT.texels * row + LIGHT.at.position
    let hasChanged = false
    for (let i = 0; i < 4; i++)
      hasChanged ||= !(Math.abs(data[at + i] + (i === 0 ? sight.x : 0) - known[4 * row + i]) < STILL)
    for (let i = 0; i < 4 && hasChanged; i++) known[4 * row + i] = data[at + i] + (i === 0 ? sight.x : 0)
    return hasChanged
  }

  return (revision) => {
    const count = Math.min(lights.count, device.largestSide)
    if (count === 0 || !pass.prepare()) return
    const height = Math.max(target.height, Math.ceil(count / ROWS_AT_ONCE) * ROWS_AT_ONCE)
    if (target.resize(part.width, height)) known = new Float64Array(4 * height).fill(NaN)
    if (revision !== knownRevision) known.fill(NaN)
    knownRevision = revision
    for (let row = 0; row < count; row++) {
      part.y = row
      while (row < count && takeLamp(row)) row++
      part.height = row - part.y
      if (part.height > 0) pass(part)
    }
  }
}
