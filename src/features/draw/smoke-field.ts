import type { SmokeState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { SMOKE_FIELD } from '../../systems/draw/smoke-field/constants'
import { SmokeField } from '../../systems/draw/smoke-field/smoke-field'

export const smokeField: DrawManifest<SmokeState> = {
  name: 'smokeField',
  rank: 7,
  constants: SMOKE_FIELD,
  isInUse: ({ state }) => state.tables.smoke.count > 0,
  create(scene) {
    const field = new SmokeField(scene)
    return {
      hooks: { sheetZ: () => field.z, mirrorSheet: (mirror) => field.drawMirrored(mirror) },
      passes: [
        { name: 'smokeStep', after: 'waveStep', reads: [], writes: ['u_smoke'], run: () => field.step() },
        {
          name: 'smokeField',
          after: 'farFire',
          reads: ['u_smoke', 'u_scene', 'u_volumeLight'],
          writes: ['u_scene'],
          run: () => field.draw(),
        },
      ],
      prepare: () => field.prepare(),
    }
  },
}
