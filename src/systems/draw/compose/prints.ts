import { Records } from '../../../gpu/records'
import { Wetness } from '../../../physics/balance'
import { snowCover } from '../../../physics/snow'
import { openWetnessAt } from '../../../queries/ground'
import printsShader from '../../../shaders/snow-prints.glsl'
import type { DrawSystem } from '../scene'

const wet = new Wetness()

/** Trails in the snow. */
export const prints: DrawSystem = ({ device, state, sight, picture }) => {
  const records = new Records(device, 'u_prints')
  const rims = device.pass(printsShader, { variant: 'RIMS', depth: 'test', blend: 'multiply' })
  const hollows = device.pass(printsShader, { depth: 'test', blend: 'multiply' })

  return () => {
    const { x, z, radius, count } = state.pools.print
    records.size = 0
    for (let row = 0; row < count; row++) {
      if (Math.abs(x[row] - sight.x) > sight.halfWidthAt(z[row]) + 2) continue
      records.add(x[row] - sight.x, z[row], radius[row], snowCover(openWetnessAt(state, x[row], wet).snowMm / 2))
    }
    records.upload()
    rims(picture, records.size)
    hollows(picture, records.size)
  }
}
