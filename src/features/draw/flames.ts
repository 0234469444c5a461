import { FLAME } from '../../physics/flame'
import type { FlameState } from '../../state/features'
import { named } from '../../systems/draw/constants'
import type { DrawManifest } from '../../systems/draw/feature'
import { Flames } from '../../systems/draw/flames/flames'
import { refractionOf } from '../../systems/draw/refraction'

export const flames: DrawManifest<FlameState> = {
  name: 'flames',
  rank: 5,
  constants: /* @__PURE__ */ named('FLAME', FLAME),
  glows: true,
  isInUse: ({ state }) => state.tables.flame.count > 0,
  create(scene) {
    const flames = new Flames(scene)
    return {
      hooks: {
        gatherRest: () => flames.update(),
        drawSurfaces: () => flames.drawSurfaces(),
        drawBehindSprites: () => flames.drawBodies(),
        mirrorBeforeSprites: (mirror) => flames.drawMirroredBodies(mirror),
        sorted: flames,
      },
      prepare: () => refractionOf(scene).prepare(),
    }
  },
}
