import type { Handle } from '../ecs/entities'
import type { State } from '../state/state'
import { checkFit } from './relations'
import { Roster } from './roster'
import type { Command } from './types'
import { verbOf } from './verbs'

/**
 * Carries out a command that `checkCommand` returned, or throws and changes nothing.
 * A spawn returns its entity, which gets the handle `reserved` if one was promised earlier.
 */
export function applyCommand(state: State, command: Command, path = '', reserved?: Handle): Handle | undefined {
  const subject = checkFit(new Roster(state), command, path)
  const spawned = 'spawn' in command ? (reserved ?? state.clock.lastHandle + 1) : undefined
  state.kit.verbs[verbOf(state.kit, command)].apply(state, command, spawned ?? subject)
  return spawned
}
