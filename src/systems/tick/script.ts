import { applyCommand } from '../../commands/apply'
import { advanceTransitions } from '../../commands/fields'
import type { State } from '../../state/state'
import { refreshStage } from './stage-build'
import { previewWetness } from './wetness'

/** Applies the timeline's due commands, then moves every transition on by a tick. */
export function script(state: State, errors: unknown[]): void {
  const { timeline, clock } = state
  while (timeline.length > 0) {
    const entry = timeline[timeline.length - 1]
    if (Math.round(entry.at * clock.tickRate) > clock.tick) break
    timeline.pop()
    try {
      applyCommand(state, entry, `timeline[at ${entry.at}]`)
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
  advanceTransitions(state, state.pools.cameraTransition)
}
