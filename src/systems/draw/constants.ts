// Numbers that shaders share with TypeScript. Each becomes a macro of the same name.
import { NOISE_SIZE } from '../../gpu/noise'
import { RECORDS_WIDTH } from '../../gpu/records'
import { LUMINANCE_WEIGHTS } from '../../physics/color'
import { EASE_FROM_RANGE_SHARE, SHARPEST_PENUMBRA } from '../../physics/light'
import { WATER_INDEX } from '../../physics/water'
import { TYPICAL_FALL_SPEED } from '../../queries/cover'

/** Drawn literally, a wet night is black and empty. These set the overall scale; every dependence stays physical. */
export const LOOK = {
  /** Multiplies the rain's cross-section. */
  RAIN_OPACITY: 0.85,
  /** Multiplies the lamplight that drops and droplets send to the eye. */
  DROP_LAMP_GAIN: 1.3,
  /** A streak is the way a drop falls in this time. */
  SHUTTER_SECONDS: 1 / 20,
  /** Multiplies the lamplight that the air scatters. */
  GLOW_GAIN: 1,
  /** Metres between the crests of a ring. */
  RING_WAVELENGTH: 0.1,
  /** Multiplies Fresnel's share of the mirror picture, on wet ground and in puddles. */
  MIRROR_GAIN: 2.6,
  /** The share of the light that the steepest side of a ring sends to the eye. */
  CREST_GAIN: 0.14,
  /** The share of its bed's light that a puddle's silt takes. */
  PUDDLE_MURK: 0.5,
  /** The share of all light that the lens scatters. */
  BLOOM_SHARE: 0.06,
}

export const BLOOM_LEVELS = 5
const BLOOM_FALLOFF = 0.85

export const LAYOUT = {
  SURFACE_SKY: -2,
  SURFACE_SPRITE: -1,
  KIND_BULB: 0,
  KIND_AREA: 1,
  KIND_SUN: 2,
  IS_UNLIT: 1,
  IS_MIRRORED: 2,
  IS_SUNKEN: 4,
  LIGHT_TEXELS: 7,
  SPRITE_TEXELS: 6,
  VOLUME_COLUMNS: 112,
  VOLUME_ROWS: 48,
  VOLUME_SLICES: 32,
  VOLUME_TILE_COLUMNS: 8,
  VOLUME_STREET_SLICE: 17,
  VOLUME_SLICE_STEP: 0.14,
  /** Nothing nearer than this share of the eye's distance is drawn. */
  NEAREST_SPREAD: 0.05,
}

export const SHADER_CONSTANTS = {
  ...LOOK,
  ...LAYOUT,
  BLOOM_FALLOFF,
  BLOOM_TOTAL: (BLOOM_FALLOFF * (1 - BLOOM_FALLOFF ** BLOOM_LEVELS)) / (1 - BLOOM_FALLOFF),
  /** A few steps of the depth buffer, by which a later pass stays in front of the same surface. */
  DEPTH_NUDGE: 5e-7,
  /** A bias toward the larger mipmap: sprites face the eye, and blur shows more than shimmer. */
  SPRITE_SHARPNESS: -0.5,
  LUMINANCE_RED: LUMINANCE_WEIGHTS[0],
  LUMINANCE_GREEN: LUMINANCE_WEIGHTS[1],
  LUMINANCE_BLUE: LUMINANCE_WEIGHTS[2],
  EASE_FROM_RANGE_SHARE,
  SHARPEST_PENUMBRA,
  WATER_INDEX,
  TYPICAL_FALL_SPEED,
  NOISE_SIZE,
  RECORDS_WIDTH,
}
