import type { SmokeState } from '../../state/features'
import type { DrawManifest } from '../../systems/draw/feature'
import { overPicture } from '../../systems/draw/schedule'
import { SMOKE_FIELD } from '../../systems/draw/smoke-field/constants'
import { SmokeField } from '../../systems/draw/smoke-field/smoke-field'

const FIELD = ['u_smoke', 'u_smokeFlow', 'u_smokeTiles'] as const

export const smokeField: DrawManifest<SmokeState> = {
  name: 'smokeField',
  rank: 7,
  constants: SMOKE_FIELD,
  // Smoke hangs in the air after its source has gone.
  glows: true,
  isInUse: ({ state }) => state.tables.smoke.count + state.strokes.total > 0,
  create(scene) {
    const field = new SmokeField(scene)
    return {
      hooks: { sheetZ: () => field.z, mirrorSheet: (mirror) => field.drawMirrored(mirror) },
      passes: [
        { name: 'smokeStep', after: 'waveStep', reads: [], writes: FIELD, run: () => field.step() },
        { ...overPicture('smokeField', FIELD, () => field.draw()), after: 'farFire' },
      ],
      prepare: () => field.prepare(),
    }
  },
}
