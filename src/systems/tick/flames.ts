import { FLAME } from '../../physics/flame'
import type { FlameState } from '../../state/features'

/** A flame whose root is under a level's water goes out, and stays out until it is given heat again. */
export function douseFlames({ stage, tables: { flame } }: FlameState): void {
  for (let row = 0; stage.liquid && row < flame.count; row++) {
    if (flame.heat[row] === 0) continue
    const { x, y, scale, cos, sin, handle } = stage.placeOf(flame.entity[row])
    const body = flame.body[row] * FLAME.BODY * scale * flame.size[row]
    const rootX = x + body * (flame.normalX[row] * cos - flame.normalY[row] * sin)
    if (!stage.liquid.isUnder(rootX, y + body * (flame.normalX[row] * sin + flame.normalY[row] * cos))) continue
    flame.heat[row] = 0
    stage.markStale(handle)
  }
}
