import type { Tier } from '../quality'

/** Numbers that the shaders of effects share with TypeScript. */
export const EFFECT_LAYOUT = {
  PARTICLE_SPARKS: 0,
  PARTICLE_SMOKE: 1,
  PARTICLE_FIREBALL: 2,
  PARTICLE_FRAGMENTS: 3,
  /** Each layer takes whole rows of the pool. */
  POOL_COLUMNS: 32,
  POOL_ROWS: 2048,
  /** However long the time to make up, a particle takes no more steps than this in a draw. */
  MOST_PARTICLE_STEPS: 48,
  /** The flipbook is this many frames each way. */
  FLIPBOOK_SIDE: 4,
  /** The tile of billows is a cube of this many texels each way, with its slices side by side. */
  BILLOW_SIDE: 64,
  BILLOW_TILES: 8,
  /** Pixels of the picture, along each axis, to a texel of coarse puffs; and their texels along a tile. */
  PUFF_STEP: 2,
  PUFF_TILE: 16,
  /** Where a flame's bed is in its field, as a share of the height. */
  FLAME_BED: 0.06,
}

/** Pixels across a frame of the flipbook. Like the light buffer's, they go with the tier's step: 256 at `high`. */
export function puffPixelsOf({ lightStep }: Pick<Tier, 'lightStep'>): number {
  return Math.min(320, 768 / lightStep)
}

/** Cells across the field of a flame: 144 at `high`. */
export function flameCellsOf({ lightStep }: Pick<Tier, 'lightStep'>): number {
  return 432 / lightStep
}
