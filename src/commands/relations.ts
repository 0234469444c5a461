// Checks a well-formed command against the entities that exist. Nothing here changes the state.
import { type ComponentName, DRAWABLES } from '../components'
import { type Handle, rowOf } from '../ecs/entities'
import { didYouMean, fail, joinPath, quote } from '../errors'
import { MOST_BANKS } from '../physics/fog'
import type { Place } from '../state/stage'
import { GROUND, type State } from '../state/state'
import { checkFires } from './fires'
import type { Entity, EntityPatch } from './types'

/** Far more than any rig needs, and it keeps walks through a family off the end of the stack. */
export const MOST_GENERATIONS = 256

export function findEntity(state: State, entity: Entity): Handle | undefined {
  if (typeof entity !== 'string') return state.entities.has(entity) ? entity : undefined
  return state.handleByName.get(entity) ?? state.handleByName.get(entity.normalize('NFC'))
}

export function resolveEntity(state: State, entity: Entity, path: string): Handle {
  const handle = findEntity(state, entity)
  if (handle !== undefined) return handle
  if (typeof entity === 'string') {
    fail('unknown-name', path, `no entity is named ${quote(entity)}.${didYouMean(entity, state.handleByName.keys())}`)
  }
  if (Number.isInteger(entity) && entity > 0 && entity <= state.clock.lastHandle) {
    fail('stale-handle', path, `entity ${entity} has been despawned.`)
  }
  return fail('bad-value', path, `${quote(entity)} is not a name, or a handle that this world has given out.`)
}

function labelOf(state: State, handle: Handle): string {
  const name = state.identity.name[rowOf(state.identity, handle)]
  return name ? quote(name) : `entity ${handle}`
}

export function refuseGround(handle: Handle, path: string, what: string): void {
  if (handle === GROUND) fail('conflict', path, `the ground cannot ${what}.`)
}

export function refuseName(name: string | undefined, path: string): never {
  const message = `another entity is already named ${quote(name)}. Give it another name, or none.`
  return fail('duplicate-name', joinPath(path, 'name'), message)
}

function generationsBelow(place: Place): number {
  return place.children.reduce((most, child) => Math.max(most, 1 + generationsBelow(child)), 0)
}

function checkParent(state: State, handle: Handle, parent: Handle, path: string): void {
  let generations = handle ? generationsBelow(state.stage.placeOf(handle)) : 0
  for (let above: Place | undefined = state.stage.placeOf(parent); above; above = above.parent) {
    if (above.handle === handle) {
      fail(
        'parent-loop',
        path,
        `with ${labelOf(state, parent)} as parent, ${labelOf(state, handle)} would carry itself.`,
      )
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

/** For a patch to an entity, or for a new entity if `handle` is 0. */
export function checkRelations(state: State, handle: Handle, patch: EntityPatch, path: string): void {
  if (handle === GROUND) return checkGroundPatch(patch, path)
  if (patch.ground) fail('conflict', joinPath(path, 'ground'), 'only the entity "ground" has this component.')

  const namesake = patch.name ? state.handleByName.get(patch.name) : undefined
  if (namesake !== undefined && namesake !== handle) refuseName(patch.name, path)
  if (patch.parent) {
    const at = joinPath(path, 'parent')
    checkParent(state, handle, resolveEntity(state, patch.parent, at), at)
  }
  if (patch.fog && rowOf(state.tables.fog, handle) < 0 && state.tables.fog.count >= MOST_BANKS) {
    fail(
      'too-large',
      joinPath(path, 'fog'),
      `a world has at most ${MOST_BANKS} banks of fog. Move one, or despawn one.`,
    )
  }
  checkFires(state, handle, patch, path)
  const willHave = (name: ComponentName): boolean =>
    name in patch ? !!patch[name] : rowOf(state.tables[name], handle) >= 0
  const [first, second] = DRAWABLES.filter(willHave)
  if (second) {
    const message = `one entity cannot be both a ${first} and a ${second}. Spawn one of them as a child of the other.`
    fail('conflict', joinPath(path, patch[second] ? second : first), message)
  }
}
