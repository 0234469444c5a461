// What feet have left in sight: rings in water, and prints in snow.

import { Records } from '../../../../gpu/records'
import { Target } from '../../../../gpu/target'
import marksShader from '../../../../shaders/top-marks.glsl'
import type { SnowState, TileState } from '../../../../state/features'
import { hasFeature } from '../../../../state/state'
import { MARK } from '../../layouts/top'
import type { Scene } from '../../scene'

const RING_SECONDS = 1.3
/** In metres. */
const RING_RADIUS = 1.1

export function createMarks({ device, state, sight }: Scene<TileState>): () => void {
  const target = new Target(device, ['u_marks'])
  const records = new Records(device, 'u_topMarks')
  const pass = device.pass(marksShader, { blend: 'add' })
  let isClear = false

  function add(x: number, y: number, z: number, radius: number, age: number): void {
    if (Math.abs(x - sight.x) > sight.halfWidth + radius || sight.isFarAlongZ(z - y, radius)) return
    records.put4(records.begin(MARK), x - sight.x, y - sight.baseY - z, radius, age)
  }

  function addPrints({ pools: { print } }: SnowState): void {
    for (let row = 0; row < print.count; row++) add(print.x[row], print.y[row], print.z[row], print.radius[row], -1)
  }

  return () => {
    const { ring } = state.kicks
    records.size = 0
    for (let i = 0; i < ring.length; i++) {
      const age = (sight.seconds - ring[i].tick / state.clock.tickRate) / RING_SECONDS
      if (age >= 0 && age < 1) add(ring[i].x, ring[i].y, ring[i].z, RING_RADIUS, age)
    }
    if (hasFeature<SnowState>(state, 'snow')) addPrints(state)
    if (!target.resize(sight.width, sight.height) && isClear && records.size === 0) return
    records.upload()
    target.clear()
    pass(target, records.size / MARK.texels)
    isClear = records.size === 0
  }
}
