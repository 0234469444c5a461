// How the smoke field thins. shaders/smoke-field-step.glsl does it, with these numbers.
import { log } from '../math/portable'

/** The most optical depth that a place holds. */
export const THICKEST_SMOKE = 32

/** Smoke falls to 1/e in this time, and besides loses so much optical depth a second, which brings it to nothing. */
export const SMOKE_FADE_SECONDS = 2.6
export const SMOKE_LOSS_PER_SECOND = 0.06

/** After this long, even the thickest smoke is gone. */
export const SMOKE_LIFE_SECONDS =
  SMOKE_FADE_SECONDS * log(1 + THICKEST_SMOKE / (SMOKE_LOSS_PER_SECOND * SMOKE_FADE_SECONDS))
