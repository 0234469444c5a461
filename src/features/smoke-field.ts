import { Smoke } from '../components/smoke'
import type { SmokeState } from '../state/features'
import type { Manifest } from '../state/kit'
import { Strokes } from '../state/strokes'
import { smokeStrokes } from '../systems/tick/smoke-strokes'

/** Smoke as a fluid, which bodies stir. The simulation only notes what the picture needs. */
export const smokeField: Manifest<SmokeState> = {
  name: 'smokeField',
  rank: 7,
  components: [Smoke],
  traces: () => ({ strokes: new Strokes() }),
  hooks: { close: smokeStrokes },
}
