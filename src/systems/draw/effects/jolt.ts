import { ageOf } from '../../../commands/effects'
import { recipeAt } from '../../../commands/recipes'
import { TAU, clamp, length2 } from '../../../math/scalar'
import { chanceOf } from '../../../math/noise'
import type { EffectState } from '../../../state/features'
import type { Scene } from '../scene'

/** Jolts together move the frame by no more than this share of its half height. */
const LARGEST_SHARE = 0.1

/** The sideways swing is smaller and slower, so the two never fall into a line. */
const SIDEWAYS = { size: 0.6, pace: 0.73 }

/** Shakes the frame of this draw. A transparent picture must stay on whatever lies under it. */
export function addJolts({ state, sight, style }: Scene<EffectState>): void {
  const { effect } = state.pools
  if (effect.count === 0 || style.flashes === 'none' || style.isTransparent) return
  let x = 0
  let y = 0
  for (let row = 0; row < effect.count; row++) {
    const { layers } = recipeAt(effect, row)
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i]
      const age = ageOf(state, row) - sight.rewindSeconds - layer.delay
      if (layer.kind !== 'jolt' || age <= 0 || age >= layer.seconds) continue
      const far =
        length2(effect.x[row] - sight.x, effect.z[row] - sight.projection.baseZ) / (layer.range * effect.scale[row])
      const size = (layer.shift * effect.scale[row] * (1 - age / layer.seconds) ** 2) / (1 + far * far)
      const side = chanceOf(effect.seed[row], i) < 0.5 ? -1 : 1
      x += side * SIDEWAYS.size * size * Math.sin(TAU * SIDEWAYS.pace * layer.hz * age)
      y += size * Math.sin(TAU * layer.hz * age)
    }
  }
  const most = LARGEST_SHARE * sight.halfHeight
  sight.x += clamp(x, -most, most)
  sight.y += clamp(y, -most, most)
}
