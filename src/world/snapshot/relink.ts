// Hands what follows from one state's tables on to a restored one, so that only what differs is staged again.
import { type EntityRows, type Handle, rowOf } from '../../ecs/entities'
import type { Column } from '../../ecs/table'
import { Place } from '../../state/stage'
import { type State, entityTablesOf, featureMembersOf } from '../../state/state'
import { refreshStage } from '../../systems/tick/stage-build'

/** Wide numbers go by their bits, so that this loop sees few kinds of array. */
function cellsOf(column: Column, words: number): ArrayLike<unknown> {
  return words > 0 ? new Int32Array((column as Uint32Array).buffer) : column
}

function flagDifferences(old: Column, now: Column, rows: number, flags: Uint8Array): void {
  const words = Array.isArray(now) ? 0 : now.BYTES_PER_ELEMENT >> 2
  const [a, b, shift] = [cellsOf(old, words), cellsOf(now, words), words >> 1]
  for (let i = 0, end = rows << shift; i < end; i++) if (a[i] !== b[i]) flags[i >> shift] = 1
}

/** Adds the owners of the rows that are not alike in both. */
function addChanged(old: EntityRows, now: EntityRows, changed: Set<Handle>): void {
  const common = Math.min(old.count, now.count)
  const flags = new Uint8Array(Math.max(old.count, now.count)).fill(1, common)
  if (common > 0) now.columns.forEach((column, i) => flagDifferences(old.columns[i], column, common, flags))
  for (let row = flags.indexOf(1); row >= 0; row = flags.indexOf(1, row + 1)) {
    if (row < old.count) changed.add(old.entity[row])
    if (row < now.count) changed.add(now.entity[row])
  }
}

function enrol({ entities, stage }: State, olds: EntityRows[], tables: EntityRows[], handle: Handle): void {
  if (!entities.has(handle)) {
    entities.add(handle)
    stage.places.set(handle, new Place(handle))
  }
  tables.forEach((table, i) => {
    const has = rowOf(table, handle) >= 0
    if (has !== rowOf(olds[i], handle) >= 0) entities.setMember(table, handle, has)
  })
}

function restage({ identity, entities, stage }: State, handle: Handle): void {
  const row = rowOf(identity, handle)
  if (row < 0) {
    entities.remove(handle)
    stage.remove(handle)
  } else {
    stage.setParent(handle, identity.parent[row])
    stage.markStale(handle)
  }
}

/** `before` is spent. For a new world it is an empty state. */
export function relink(state: State, before: State): void {
  refreshStage(before)
  const [olds, tables] = [entityTablesOf(before), entityTablesOf(state)]
  const changed = new Set<Handle>()
  tables.forEach((table, i) => addChanged(olds[i], table, changed))
  for (const name of ['entities', 'stage', 'sliding', ...featureMembersOf(state.kit, 'caches')])
    Reflect.set(state, name, Reflect.get(before, name))
  // In order of handle, which is the order that children and strips are kept in.
  const handles = Uint32Array.from(changed).sort()
  for (const handle of handles) enrol(state, olds, tables, handle)
  for (const handle of handles) restage(state, handle)
  for (const place of state.stage.places.values()) place.movedInTick = -1
  state.stage.hasNewRows = true
}
