import type { State } from '../../state/state'
import { airBodies } from './air-bodies'
import { emitters, openEmitters } from './emitters'
import { effects } from './effects'
import { follow } from './follow'
import { lightning } from './lightning'
import { fillRain, rainSim } from './rain-sim'
import { script } from './script'
import { placeSlides, slide } from './slide'
import { smokeStrokes } from './smoke-strokes'
import { refreshStage, stageBuild } from './stage-build'
import { openEye } from './stage-build/eye'
import { buildView } from './stage-build/view'
import { refreshAir, weather } from './weather'
import { previewWetness, wetness } from './wetness'

/** A system adds to `errors` what must be reported but must not stop the tick. */
export interface TickSystem {
  name: string
  run(state: State, errors: unknown[]): void
}

export const TICK_SYSTEMS = [
  { name: 'script', run: script },
  { name: 'weather', run: weather },
  { name: 'stageBuild', run: stageBuild },
  { name: 'lightning', run: lightning }, // needs the storm cells' places
  { name: 'rainSim', run: rainSim }, // needs this tick's wind and roofs
  { name: 'wetness', run: wetness }, // takes the rain rate, never single drops
  { name: 'airBodies', run: airBodies },
  { name: 'emitters', run: emitters },
  { name: 'effects', run: effects },
] as const satisfies (TickSystem & { name: TickSystemName })[]

/** Spelt out, since a type taken from the list would carry the whole state into the public types. */
export type TickSystemName =
  'script' | 'weather' | 'stageBuild' | 'lightning' | 'rainSim' | 'wetness' | 'airBodies' | 'emitters' | 'effects'

/** Ends a tick, once the commands given in it have been applied, so that the camera never trails them by a tick. */
export function closeTick(state: State): void {
  refreshStage(state)
  slide(state)
  follow(state)
  smokeStrokes(state)
}

/** Makes the local state that follows from the rest: the air is full of rain, and the eye is adapted. */
export function openScene(state: State): void {
  buildView(state)
  openEye(state)
  fillRain(state)
}

/**
 * Brings what is derived up to date with the commands given so far. Before the first tick it also opens the scene,
 * as a pure function of those commands. Calling it more or less often therefore changes nothing.
 */
export function refresh(state: State): void {
  if (state.stage.isHeld) return
  refreshStage(state)
  if (!state.needsRefresh) return
  state.needsRefresh = false
  refreshAir(state)
  previewWetness(state)
  if (state.clock.tick === 0) openEmitters(state)
  placeSlides(state)
  if (state.clock.tick === 0) openScene(state)
}
