import type { Renderbuffer } from 'regl'
import { createNoise } from '../../gpu/noise'
import { Target } from '../../gpu/target'
import type { State } from '../../state/state'
import { Flash } from './flash'
import { Exposure } from './gather/exposure'
import { Sight } from './gather/sight'
import { Pulses } from './pulses'
import type { Setting } from './setting'

/** What every part of the drawing shares: the view, the eye, and the two targets of the picture's size. */
export interface Scene<S extends State = State> extends Setting<S> {
  readonly sight: Sight
  readonly exposure: Exposure
  readonly flash: Flash
  readonly pulses: Pulses
  /** No snow in sight lies deeper, in metres. */
  readonly snowCover: { deepest: number }
  readonly depth: Renderbuffer
  /** These two share a depth buffer: the first writes it, and the second draws only what it lets through. */
  readonly surfaces: Target
  readonly picture: Target
}

export function createScene(setting: Setting): Scene {
  const { device } = setting
  device.uniforms.u_noise = createNoise(device)
  const depth = device.regl.renderbuffer({ width: 1, height: 1, format: 'depth' })
  const surfaces = new Target(device, ['u_surfaces'], depth)
  const picture = new Target(device, ['u_scene'], depth)
  const sight = new Sight(setting)
  return {
    ...setting,
    ...{ sight, depth, surfaces, picture },
    exposure: new Exposure({ ...setting, sight }),
    flash: new Flash(device),
    pulses: new Pulses(setting),
    snowCover: { deepest: 0 },
  }
}
