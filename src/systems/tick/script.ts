import { playNextCue } from '../../commands/cues'
import { advanceTransitions } from '../../commands/fields'
import { advancePaths } from '../../commands/paths'
import type { State } from '../../state/state'
import { refreshStage } from './stage-build'
import { previewWetness } from './wetness'

/** Applies the timeline's due commands, then moves every transition and path on by a tick. */
export function script(state: State, errors: unknown[]): void {
  const { timeline, clock } = state
  while (timeline.isDueBy(clock.tick, clock.tickRate)) {
    try {
      playNextCue(state, `timeline[at ${timeline.next?.due}]`)
    } catch (error) {
      errors.push(error) // the game may have despawned what the entry names
    }
  }
  if (state.stage.hasNewRows) {
    // A transition may start from the water of something that the timeline has just spawned.
    refreshStage(state)
    previewWetness(state)
  }
  advanceTransitions(state, state.pools.transition)
  advanceTransitions(state, state.pools.localTransition)
  advancePaths(state)
}
