import { compose } from './compose'
import { lens } from './compose/lens'
import { gather } from './gather'
import { lightBuffer } from './light-buffer'
import type { DrawSystem } from './scene'
import { surfaces } from './surfaces'
import { waveStep } from './wave-step'

export const DRAW_SYSTEMS: Record<string, DrawSystem> = {
  gather, // the one place where the world becomes GPU data
  waveStep,
  smokeStep: (scene) => () => scene.smokeField.step(),
  surfaces, // takes the waves' slopes
  effectStep:
    ({ effects }) =>
    () =>
      effects.step(), // bounces off the surfaces
  lightBuffer, // lights each pixel where the surfaces put it
  mirror:
    ({ mirror }) =>
    () =>
      mirror.drawFirst(), // lit from the light volume
  compose,
  farFire: (scene) => () => scene.fireOrder.drawBehindSmoke(),
  smokeField: (scene) => () => scene.smokeField.draw(),
  nearFire: (scene) => () => scene.fireOrder.drawBeforeSmoke(),
  rain:
    ({ rain }) =>
    () =>
      rain.draw(),
  refraction:
    ({ refraction }) =>
    () =>
      refraction.draw(), // bends all that has been drawn
  lens,
}
