import { callAll } from '../../state/kit'
import type { State } from '../../state/state'
import { follow } from './follow'
import { fillRain } from './rain-sim'
import { placeSlides, slide } from './slide'
import { refreshStage } from './stage-build'
import { openEye } from './stage-build/eye'
import { buildView } from './stage-build/view'
import { refreshAir } from './weather'
import { previewWetness } from './wetness'

/** The named places of a tick. Each is there in every world, so a system can come after one whose feature is left out. */
export const PLACES = [
  'script',
  'weather',
  'stageBuild',
  'lightning', // needs the storm cells' places
  'rainSim', // needs this tick's wind and roofs
  'wetness', // takes the rain rate, never single drops
  'airBodies',
  'emitters',
  'effects',
] as const

export type TickSystemName = (typeof PLACES)[number]

/** Ends a tick, once the commands given in it have been applied, so that the camera never trails them by a tick. */
export function closeTick(state: State): void {
  refreshStage(state)
  slide(state)
  if (!state.rollback) follow(state)
  callAll(state.kit.hooks.close, state)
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
  if (state.stage.heldUntil) return
  refreshStage(state)
  if (!state.needsRefresh) return
  state.needsRefresh = false
  refreshAir(state)
  previewWetness(state)
  const isOpening = state.clock.tick === 0 && !state.stepping
  if (isOpening) callAll(state.kit.hooks.open, state)
  placeSlides(state)
  if (isOpening && !state.rollback) openScene(state)
}
