// Numbers that shaders share with TypeScript. Each becomes a macro of the same name.
import { RECORDS_WIDTH } from '../../gpu/records'
import { TURN } from '../../gpu/turn'
import { NOISE_SIZE } from '../../math/noise'
import { CLEAR_EXTINCTION } from '../../physics/air'
import { BASIN_SHAPES } from '../../physics/basin'
import { LUMINANCE_WEIGHTS } from '../../physics/color'
import {
  CLOUD_BACKSCATTER,
  CLOUD_SHADOW_METERS,
  CLOUD_SHADOW_SOFTNESS,
  LOWEST_CLOUD_BEAM,
  THIN_CLOUD_BEAM,
  ZENITH_DEPTH,
} from '../../physics/daylight'
import { FOG_BACKSCATTER, MOST_BANKS } from '../../physics/fog'
import { EASE_TERMS, GLOW_SLICES } from '../../physics/glow'
import { EASE_FROM_RANGE_SHARE, LINE_SOFTNESS, SMOOTH_GAIN, SOURCE_KINDS, SUN_DISTANCE } from '../../physics/light'
import { BRIGHTEST_STAR, STAR_COUNT_POWER, STAR_COUNT_SLOPE } from '../../physics/night'
import { WATER_INDICES, rainbowRadiusDeg } from '../../physics/rainbow'
import { FLATTEST_EDGE, SHARPEST_PENUMBRA } from '../../physics/shadow'
import { DEEPEST_SCOUR, HIGHEST_HEAP, LEE_LENGTHS, SCOUR_LENGTHS } from '../../physics/snow'
import { WATER_INDEX } from '../../physics/water'
import { TYPICAL_FALL_SPEED } from '../../queries/cover'
import { DRIP_MM } from '../tick/rain-sim/drips'
import { BANK, ROOM } from './layouts/level'

/** Drawn literally, a wet night is black and empty. These set the overall scale; every dependence stays physical. */
export const LOOK = {
  /** Multiplies the lamplight that drops and droplets send to the eye. */
  DROP_LAMP_GAIN: 0.9,
  /** Multiplies the rain's cover from the side, where none is near the eye and the dry places must show by contrast. */
  SIDE_RAIN_GAIN: 3.5,
  /** Multiplies that, and the snow's, from above, where only a thin layer of air is in sight. */
  TOP_RAIN_GAIN: 1.5,
  /** A painted side view has as many lines, flakes and splashes as pixel art of so many rows would. */
  SIDE_ROWS: 270,
  /** The most that rain and snow hide of a side view's backdrops. They are painted for fair weather, and stand far off. */
  BACKDROP_VEIL: 0.7,
  /** A streak is the way a drop falls in this time. */
  SHUTTER_SECONDS: 1 / 20,
  /** The share of the snow's cross-section that simulated flakes are drawn with. All would make them as big as fists. */
  SIMULATED_SNOW_SHARE: 0.06,
  /** The eye adapts to a fire as if this many lux more lay round it, so a flame keeps its colour at night. */
  FIRE_GLARE_LUX: 9000,
  /** Of a splash's crown, in metres. */
  CROWN_RADIUS: 0.06,
  /** The extinction of spray on the ground, over that of the rain that raises it. */
  SPRAY_PER_EXTINCTION: 14,
  /** Multiplies the lamplight that the air scatters. */
  GLOW_GAIN: 1,
  /** Metres between the crests of a ring. */
  RING_WAVELENGTH: 0.1,
  /** Multiplies Fresnel's share of the mirror picture, on wet ground and in water, by night and by day. */
  NIGHT_MIRROR_GAIN: 2.6,
  DAY_MIRROR_GAIN: 1.1,
  /** Painted ground is far brighter than wet asphalt, and would drown Fresnel's share. Its waters mirror at least this. */
  PAINTED_LEAST_MIRROR: 0.85,
  /** The share of the light that the steepest side of a ring sends to the eye. */
  CREST_GAIN: 0.14,
  PAINTED_CREST_GAIN: 0.6,
  /** The same for a rivulet. */
  RIVULET_GAIN: 0.16,
  /** The share of its bed's light that a puddle's silt takes. */
  PUDDLE_MURK: 0.35,
  /** Multiplies the light that comes through a leaf. */
  THROUGH_LEAF_GAIN: 2,
  /** The brightest of a rainbow, as a share of the beam. */
  RAINBOW_GAIN: 0.16,
  /** The share of all light that the lens scatters. */
  BLOOM_SHARE: 0.06,
  /** In the painted look: the same of the light above white, and the most that lamps multiply the art's own colour by. */
  PAINTED_BLOOM: 0.1,
  PAINTED_BRIGHTEST: 3.5,
  /** A game's own background is seen through as much rain and fog as if it stood at this z. */
  BACKGROUND_Z: -12,
}

/** The waterline of a sprite that stands in none: far below any ground. */
export const NO_WATER = -1e6

const BLOOM_LEVELS = 5
const BLOOM_FALLOFF = 0.85

export const MOST_ROOMS = 8

export const LAYOUT = {
  SURFACE_SKY: -300,
  FALLOFF_SMOOTH: 1,
  FALLOFF_SKY: 2,
  IS_UNLIT: 1,
  IS_SUNKEN: 2,
  IS_ACTOR: 4,
  FLOOR_LEVEL: 0,
  FLOOR_STRETCH: 1,
  FLOOR_ROOF: 2,
  MIRROR_GROUND: 0,
  MIRROR_LEVEL: 1,
  MIRROR_PANE: 2,
  /** The roofs over a layer are sampled so many times along x. */
  ROOF_SAMPLES: 255,
  BLOWN_PLANT: 1,
  BLOWN_PLATE: 2,
  BLOWN_LEAF: 3,
  BLOWN_DUST: 4,
  /** Particles are drawn in runs of so many quads, and a ribbon takes one run. */
  CHUNK_QUADS: 12,
  LEVEL_FIRST_ROOM: MOST_BANKS * BANK.texels,
  LEVEL_FIRST_SAMPLE: MOST_BANKS * BANK.texels + MOST_ROOMS * ROOM.texels,
  LEVEL_SAMPLES: 480,
  GRIDS_IN_ROW: 32,
  /** In a light's row of a level's shadows. A power of two. */
  SHADOW_LINES: 512,
  VOLUME_COLUMNS: 112,
  VOLUME_ROWS: 48,
  VOLUME_SLICES: 32,
  VOLUME_TILE_COLUMNS: 8,
  VOLUME_SLICE_STEP: 0.16,
  /** In fog, a sprite past this share of the way to the eye also reads the volume as much nearer again. */
  FOG_FOREGROUND: 0.2,
  /** From above, cells are so many times as large, and only so much less of each slice is lit. */
  TOP_VOLUME_STEP: 2,
  /** Nothing nearer than this share of the eye's distance is drawn. */
  NEAREST_SPREAD: 0.05,
  /** Air with less extinction than this shows no shafts. */
  THINNEST_SHAFT_AIR: 0.015,
  /** The depth of the open snow is sampled so many times along x. */
  SNOW_SAMPLES: 128,
  /** A foot packs the snow no deeper than this. */
  DEEPEST_PRINT: 0.35,
  /** Rime is drawn as this thin a cover of snow. */
  RIME_COVER: 0.25,
  /** A floor rougher than this mirrors nothing. */
  ROUGHEST_MIRROR: 0.55,
  /** A floor is darkened within this of a caster. */
  CONTACT_REACH: 0.3,
  /** Round each card in the atlas of outlines, in texels. It is the widest blur, too. */
  OUTLINE_MARGIN: 16,
  /** The tag of a capsule or a block whose shadow an outline casts. It still cuts shafts. */
  NO_SHADOW: 4000,
  /** A water too large for its field at this size of cell gets coarser cells. */
  FINEST_CELL: 0.02,
  /** A water that would need coarser cells than this gets no field. */
  COARSEST_CELL: 0.05,
  /** A push on water with no field shows for this long. */
  RING_LIFE_SECONDS: 4,
  /** Waves run this many times as fast in deep water as in a puddle. */
  DEEP_SWIFTNESS: 2.2,
  /** On coarser cells than this, rain rings are analytic. */
  COARSEST_RAIN_CELL: 0.033,
}

/** Targets without floats end at 1, so light is drawn this much darker into them. */
export const PLAIN_HEADROOM = 4

function channels(name: string, values: number[]): Record<string, number> {
  return { [`${name}_RED`]: values[0], [`${name}_GREEN`]: values[1], [`${name}_BLUE`]: values[2] }
}

export function named(prefix: string, values: object): Record<string, number> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${prefix}_${key.toUpperCase()}`, value]))
}

export function shaderConstants(hasFloats: boolean, isOnGrid: boolean): Record<string, number> {
  return {
    ...LOOK,
    ...LAYOUT,
    ...TURN,
    ON_GRID: Number(isOnGrid),
    ...named('KIND', SOURCE_KINDS),
    ...named('SHAPE', BASIN_SHAPES),
    ...named('EASE_TERM', EASE_TERMS),
    ...channels('LUMINANCE', LUMINANCE_WEIGHTS),
    ...channels('ZENITH_DEPTH', ZENITH_DEPTH),
    ...channels(
      'BOW',
      WATER_INDICES.map((index) => rainbowRadiusDeg(index, 1)),
    ),
    ...channels(
      'SECOND_BOW',
      WATER_INDICES.map((index) => rainbowRadiusDeg(index, 2)),
    ),
    ...{
      CLEAR_EXTINCTION,
      CLOUD_BACKSCATTER,
      CLOUD_SHADOW_METERS,
      CLOUD_SHADOW_SOFTNESS,
      LOWEST_CLOUD_BEAM,
      THIN_CLOUD_BEAM,
      FOG_BACKSCATTER,
      GLOW_SLICES,
    },
    ...{ EASE_FROM_RANGE_SHARE, LINE_SOFTNESS, SMOOTH_GAIN, SUN_DISTANCE, FLATTEST_EDGE, SHARPEST_PENUMBRA },
    ...{
      BRIGHTEST_STAR,
      STAR_COUNT_POWER,
      STAR_COUNT_SLOPE,
      WATER_INDEX,
      TYPICAL_FALL_SPEED,
      DRIP_MM,
      NOISE_SIZE,
      RECORDS_WIDTH,
    },
    ...{ DEEPEST_SCOUR, HIGHEST_HEAP, LEE_LENGTHS, SCOUR_LENGTHS },
    HAS_FLOATS: Number(hasFloats),
    HEADROOM: hasFloats ? 1 : PLAIN_HEADROOM,
    BLOOM_FALLOFF,
    BLOOM_TOTAL: (1 - BLOOM_FALLOFF ** BLOOM_LEVELS) / (1 - BLOOM_FALLOFF),
    /** A few steps of the depth buffer, by which a later pass stays in front of the same surface. */
    DEPTH_NUDGE: 5e-7,
    /** A bias toward the larger mipmap: sprites face the eye, and blur shows more than shimmer. */
    SPRITE_SHARPNESS: -0.5,
  }
}
