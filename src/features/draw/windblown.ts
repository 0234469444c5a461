import lightCode from '../../shaders/lib/windblown-light.glsl'
import shapeCode from '../../shaders/lib/windblown.glsl'
import type { WindblownState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { LitterQuads } from '../../systems/draw/windblown/litter'
import { BlownSprites } from '../../systems/draw/windblown/sprites'

export const windblown: DrawManifest<WindblownState> = {
  name: 'windblown',
  rank: 4,
  glsl: { WINDBLOWN_LIGHT: lightCode, WINDBLOWN_SHAPE: shapeCode },
  switch: 'HAS_WINDBLOWN',
  leavesAir: true,
  isInUse: ({ state: { tables, pools } }) => tables.foliage.count + tables.airBody.count + pools.litter.count > 0,
  create: (scene) => ({ hooks: { spriteModifier: new BlownSprites(scene), looseQuads: new LitterQuads(scene) } }),
}
