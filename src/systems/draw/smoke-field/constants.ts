import { ROUGHNESS_LENGTH } from '../../../physics/air'
import { SMOKE_FADE_SECONDS, SMOKE_LOSS_PER_SECOND, THICKEST_SMOKE } from '../../../physics/smoke'
import { GUST_METERS, GUST_RANGE } from '../../../queries/wind'

/** What the smoke field's shaders share with TypeScript. */
export const SMOKE_FIELD = {
  /** Texels along a tile, which is stepped and drawn only if there is smoke in or beside it. */
  SMOKE_TILE: 16,
  /** Swirls and billows repeat after this many metres. */
  SMOKE_PATTERN_METERS: 240,
  /** The steepest slope that the bytes of the billows' texture hold, in heights to its width. */
  STEEPEST_BILLOW: 40,
  ...{ SMOKE_FADE_SECONDS, SMOKE_LOSS_PER_SECOND, THICKEST_SMOKE, ROUGHNESS_LENGTH, GUST_METERS, GUST_RANGE },
}
