import type { EffectState } from '../../state/features'
import { Effects } from '../../systems/draw/effects/effects'
import { addJolts } from '../../systems/draw/effects/jolt'
import { EFFECT_LAYOUT } from '../../systems/draw/effects/layout'
import type { DrawManifest } from '../../systems/draw/feature'

export const effects: DrawManifest<EffectState> = {
  name: 'effects',
  rank: 8,
  constants: EFFECT_LAYOUT,
  glows: true,
  isInUse: ({ state }) => state.pools.effect.count + state.pools.recipe.count > 0,
  create(scene) {
    const effects = new Effects(scene)
    return {
      hooks: {
        shake: () => addJolts(scene),
        gatherRest: () => effects.update(),
        lights: effects.lights,
        drawDecals: () => effects.drawScorches(),
        sorted: effects,
        paneOverHalos: (pane) => effects.drawSome(pane, true, 0, effects.count),
      },
      // Particles bounce off the surfaces.
      passes: [
        {
          name: 'effectStep',
          after: 'surfaces',
          reads: ['u_surfaces', 'u_floorPlanes'],
          writes: ['u_poolPlaces', 'u_poolSpeeds', 'u_flipbook', 'u_fluid'],
          run: () => effects.step(),
        },
      ],
      prepare: () => effects.prepare(),
    }
  },
}
