// Spawns, changes and despawns entities. `relations.ts` has checked that each may be done.
import type { Data } from '../ecs/check'
import { type Handle, rowOf } from '../ecs/entities'
import { Place } from '../state/stage'
import { type State, type Tables, tableOf } from '../state/state'
import { dropClaims } from './claims'
import { stopTransitions, ticksOf, writePatch } from './fields'
import { resolveEntity } from './roster'
import { stopSlide } from './slides'
import type { EntityPatch, Timing } from './types'

const AT_ONCE: Timing = {}

function rename(state: State, handle: Handle, name: string): void {
  const row = rowOf(state.identity, handle)
  state.handleByName.delete(state.identity.name[row])
  state.identity.name[row] = name
  if (name) state.handleByName.set(name, handle)
}

function setParent(state: State, handle: Handle, parent: Handle): void {
  state.stage.setParent(handle, parent)
  state.identity.parent[rowOf(state.identity, handle)] = parent
}

function takeWaterAsGiven(state: State, table: Tables['wettable' | 'water'], handle: Handle): void {
  const row = rowOf(table, handle)
  if (!table.settled[row]) {
    // What it holds is only a preview, which is there or not as someone has looked.
    table.waterMm[row] = table.iceMm[row] = 0
    if ('soakedMm' in table) table.soakedMm[row] = table.pooledMm[row] = table.snowMm[row] = 0
  }
  table.settled[row] = 1
  table.balancedAt[row] = state.clock.worldSeconds
}

export function removeComponent(state: State, handle: Handle, name: string): void {
  stopTransitions(state, handle, name)
  if (name === 'viewpoint') dropClaims(state, handle)
  state.entities.detach(tableOf(state, name), handle)
  state.stage.markStale(handle)
}

function patchComponent(state: State, handle: Handle, name: string, patch: Data | null, timing: Timing): void {
  if (patch === null) return removeComponent(state, handle, name)
  const table = tableOf(state, name)
  if (rowOf(table, handle) < 0) {
    state.entities.attach(table, handle)
    state.stage.hasNewRows = true
  }
  // A transition starts from the balance that the weather would have given.
  const givesWater =
    ('waterMm' in patch || 'soakedMm' in patch || 'pooledMm' in patch || 'snowMm' in patch || 'iceMm' in patch) &&
    ticksOf(state, timing) === 0
  if (givesWater && (name === 'wettable' || name === 'water')) takeWaterAsGiven(state, state.tables[name], handle)
  writePatch(state, handle, name, patch, timing)
}

export function patchEntity(state: State, handle: Handle, patch: EntityPatch, timing: Timing): void {
  for (const patching of state.kit.hooks.patching) patching(state, handle, patch)
  // The parent first: it may be given by the name that this very patch is about to change.
  if (patch.parent !== undefined) setParent(state, handle, patch.parent ? resolveEntity(state, patch.parent, '') : 0)
  if (patch.name !== undefined) rename(state, handle, patch.name)
  for (const name of state.kit.componentNames) {
    const values = (patch as Record<string, Data | null | undefined>)[name]
    if (values !== undefined) patchComponent(state, handle, name, values, timing)
  }
  state.stage.markStale(handle)
  for (const patched of state.kit.hooks.patched) patched(state, handle, patch)
}

export function spawn(state: State, description: EntityPatch, handle = state.clock.lastHandle + 1): Handle {
  state.clock.lastHandle = Math.max(state.clock.lastHandle, handle)
  state.entities.add(handle)
  state.entities.attach(state.identity, handle)
  state.entities.attach(state.tables.position, handle)
  state.stage.places.set(handle, new Place(handle))
  patchEntity(state, handle, description, AT_ONCE)
  return handle
}

/** The same as setting x, y and z, but it allocates nothing. */
export function move(state: State, handle: Handle, x: number, y: number, z: number): void {
  const { position } = state.tables
  const row = rowOf(position, handle)
  stopTransitions(state, handle, 'position', 'x')
  stopTransitions(state, handle, 'position', 'y')
  stopTransitions(state, handle, 'position', 'z')
  position.x[row] = x + 0
  position.y[row] = y + 0
  position.z[row] = z + 0
  state.stage.markStale(handle)
}

/** Ends all that refers to an entity from outside its own rows. */
export function letGo(state: State, handle: Handle): void {
  stopTransitions(state, handle)
  stopSlide(state, handle)
  dropClaims(state, handle)
  if (state.possession.body === handle) state.possession.body = 0
}

/** Its children go with it. */
export function despawn(state: State, handle: Handle): void {
  const place = state.stage.placeOf(handle)
  while (place.children.length > 0) despawn(state, place.children[place.children.length - 1].handle)
  for (const patching of state.kit.hooks.patching) patching(state, handle, undefined)
  letGo(state, handle)
  rename(state, handle, '')
  for (const name of state.kit.componentNames) state.entities.detach(tableOf(state, name), handle)
  state.entities.detach(state.identity, handle)
  state.entities.remove(handle)
  state.stage.remove(handle)
  for (const patched of state.kit.hooks.patched) patched(state, handle, undefined)
}
