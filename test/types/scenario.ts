// `npm run typecheck` fails if one of these mistakes gets past the types.
import type { Scenario } from 'wetlight'

export const scenarios: Scenario[] = [
  { version: 1, weather: 'rain', timeline: [{ at: 1, every: 2, move: 'cart', path: [{ x: 5 }], over: 1, ease: 'in' }] },
  // @ts-expect-error no version
  { weather: 'rain' },
  // @ts-expect-error no such preset
  { version: 1, weather: 'monsoon?' },
  // @ts-expect-error a misspelt field
  { version: 1, entities: [{ light: { lumen: 5 } }] },
  // @ts-expect-error no such substance
  { version: 1, entities: [{ wettable: { substance: 'cheese' } }] },
  // @ts-expect-error a value that is only read
  { version: 1, sky: { lux: 5 } },
  // @ts-expect-error a number as text
  { version: 1, camera: { height: '12' } },
  // @ts-expect-error an entry with no time
  { version: 1, timeline: [{ weather: 'rain' }] },
  // @ts-expect-error nothing to set
  { version: 1, timeline: [{ at: 1, set: 'lamp' }] },
  // @ts-expect-error both a place and a path
  { version: 1, timeline: [{ at: 1, move: 'cart', to: {}, path: [] }] },
]
