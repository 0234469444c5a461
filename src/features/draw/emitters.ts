import type { EmitterState } from '../../state/features'
import { mayShine } from '../../systems/draw/emitters/bursts'
import { Emitters } from '../../systems/draw/emitters/particles'
import type { DrawManifest } from '../../systems/draw/feature'
import { refractionOf } from '../../systems/draw/refraction'

export const emitters: DrawManifest<EmitterState> = {
  name: 'emitters',
  rank: 6,
  glows: true,
  isInUse: ({ state }) => state.tables.emitter.count > 0,
  create(scene) {
    const emitters = new Emitters(scene)
    return {
      hooks: { gatherRest: () => emitters.update(), mayShine: (light) => mayShine(scene, light), sorted: emitters },
      prepare: () => refractionOf(scene).prepare(),
    }
  },
}
