import { Target } from '../../../gpu/target'
import streaksShader from '../../../shaders/lamp-streaks.glsl'
import spreadShader from '../../../shaders/lamp-streaks-spread.glsl'
import type { Gathered } from '../gather/gathered'

/** With more lights than this, their streaks run together. */
const MOST_SHARP_STREAKS = 96

/** A streak is as sharp as the picture, unless there are very many, or they lie on dry ground and have no detail. */
export function lampStreaks({ device, sight, lights, views, waters, picture }: Gathered): () => void {
  const coarse = new Target(device, ['u_lampStreaks'])
  const drawSharp = device.pass(streaksShader, { depth: 'test', blend: 'add' })
  const drawCoarse = device.pass(streaksShader, { blend: 'add', variant: 'COARSE' })
  const spread = device.pass(spreadShader, { blend: 'add' })

  return () => {
    const isDry = views.count === 1 && !views.items[0].isNeeded && waters.standing === 0
    const isSharp = !device.hasFloats || (lights.count <= MOST_SHARP_STREAKS && !(isDry && lights.count > 1))
    if (isSharp) return drawSharp(picture, lights.count)
    coarse.resize(Math.ceil(sight.width / lights.step), Math.ceil(sight.height / lights.step))
    coarse.clear()
    drawCoarse(coarse, lights.count)
    spread(picture)
  }
}
