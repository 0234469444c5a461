// Checks a well-formed command against what the world holds. Nothing here changes the state.
import { DRAWABLES } from '../components/base'
import type { Handle } from '../ecs/entities'
import { fail, joinPath, quote } from '../errors'
import type { Kit } from '../state/kit'
import { GROUND, type State } from '../state/state'
import { type Roster, findEntity } from './roster'
import type { Command, Entity, EntityPatch } from './types'
import { subjectOf, verbOf } from './verbs'

/** Far more than any rig needs, and it keeps walks through a family off the end of the stack. */
export const MOST_GENERATIONS = 256

/** The entities that must be there for a command to be applied. */
export function needsOf(kit: Kit, command: Command): Entity[] {
  const parent = 'spawn' in command ? command.spawn.parent : 'set' in command ? command.to.parent : undefined
  return [subjectOf(kit, command), parent].filter((entity): entity is Entity => !!entity)
}

export function lacksEntity(state: State, command: Command): boolean {
  return needsOf(state.kit, command).some((entity) => findEntity(state, entity) === undefined)
}

export function refuseGround(handle: Handle, path: string, what: string): void {
  if (handle === GROUND) fail('conflict', path, `the ground cannot ${what}.`)
}

function generationsBelow(roster: Roster, handle: Handle): number {
  return roster.childrenOf(handle).reduce((most, child) => Math.max(most, 1 + generationsBelow(roster, child)), 0)
}

function checkParent(roster: Roster, handle: Handle, parent: Entity, path: string): void {
  const first = roster.resolve(parent, path)
  let generations = handle ? generationsBelow(roster, handle) : 0
  for (let above = first; above; above = roster.parentOf(above)) {
    if (above === handle) {
      const message = `with ${roster.labelOf(first)} as parent, ${roster.labelOf(handle)} would carry itself.`
      fail('parent-loop', path, message)
    }
    if (++generations > MOST_GENERATIONS) fail('bad-value', path, `parents may nest ${MOST_GENERATIONS} deep at most.`)
  }
}

function checkGroundPatch(patch: EntityPatch, path: string): void {
  for (const [key, value] of Object.entries(patch)) {
    if (key !== 'viewpoint' && key !== 'substance' && (value === null || (key !== 'ground' && key !== 'wettable'))) {
      fail(
        'conflict',
        joinPath(path, key),
        'only the fields of `ground`, `wettable` and `substance` can be set on the ground.',
      )
    }
  }
}

function checkDrawables(roster: Roster, handle: Handle, patch: EntityPatch, path: string): void {
  const [first, second] = DRAWABLES.filter((name) => (name in patch ? patch[name] : roster.has(handle, name)))
  if (!second) return
  const message = `one entity cannot be both a ${first} and a ${second}. Spawn one of them as a child of the other.`
  fail('conflict', joinPath(path, patch[second] ? second : first), message)
}

/** For a patch to an entity, or for a new entity if `handle` is 0. */
export function checkRelations(roster: Roster, handle: Handle, patch: EntityPatch, path: string): void {
  if (handle === GROUND) return checkGroundPatch(patch, path)
  if (patch.ground) fail('conflict', joinPath(path, 'ground'), 'only the entity "ground" has this component.')
  if (patch.name && (roster.find(patch.name) ?? handle) !== handle) {
    const message = `another entity is already named ${quote(patch.name)}. Give it another name, or none.`
    fail('duplicate-name', joinPath(path, 'name'), message)
  }
  if (patch.parent) checkParent(roster, handle, patch.parent, joinPath(path, 'parent'))
  for (const checkPatch of roster.state.kit.hooks.checkPatch) checkPatch(roster, handle, patch, path)
  checkDrawables(roster, handle, patch, path)
}

/** Every refusal that depends on the world is here, so a command that passes can be applied. Returns its entity, or 0. */
export function checkFit(roster: Roster, command: Command, path: string): Handle {
  const { kit } = roster.state
  const verb = verbOf(kit, command)
  const subject = subjectOf(kit, command)
  const handle = subject === undefined ? 0 : roster.resolve(subject, joinPath(path, verb))
  kit.verbs[verb].fit?.(roster, command, handle, path)
  return handle
}
