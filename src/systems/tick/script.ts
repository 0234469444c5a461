import { playNextCue } from '../../commands/cues'
import { advanceTransitions } from '../../commands/fields'
import { advancePaths } from '../../commands/paths'
import { lacksEntity } from '../../commands/relations'
import { WetlightError } from '../../errors'
import type { State } from '../../state/state'
import type { Cue } from '../../state/timeline'
import { refreshStage } from './stage-build'
import { previewWetness } from './wetness'

/**
 * A timeline that has loaded plays to its end, so a round that the world cannot take is passed over. Only the game can
 * be at fault, and it is told if it stands in the way of a first round, as by having taken a name.
 */
function playRound(state: State, errors: unknown[]): void {
  const { entry, done, due } = state.timeline.next as Cue
  try {
    playNextCue(state, `timeline[at ${due}]`)
  } catch (error) {
    const isNews = state.hasHadCommands && done === 0 && !lacksEntity(state, entry)
    if (isNews || !(error instanceof WetlightError)) errors.push(error)
  }
}

/** Applies the timeline's due commands, then moves every transition and path on by a tick. */
export function script(state: State, errors: unknown[]): void {
  const { timeline, clock } = state
  while (timeline.isDueBy(clock.tick, clock.tickRate)) playRound(state, errors)
  if (state.stage.hasNewRows) {
    // A transition may start from the water of something that the timeline has just spawned.
    refreshStage(state)
    previewWetness(state)
  }
  advanceTransitions(state, state.pools.transition)
  if (!state.rollback) advanceTransitions(state, state.pools.localTransition)
  advancePaths(state)
}
