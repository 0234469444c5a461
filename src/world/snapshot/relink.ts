// Makes a state into its draft, and stages again only the entities that differ.
import { nextDifference } from '../../ecs/columns'
import { type EntityRows, type Handle, rowOf } from '../../ecs/entities'
import { callAll } from '../../state/kit'
import { Place } from '../../state/stage'
import { type State, entityTablesOf, overwriteState } from '../../state/state'
import { refreshStage } from '../../systems/tick/stage-build'

/** Adds the owners of the rows that are not alike in both. */
function addChanged(old: EntityRows, now: EntityRows, changed: Set<Handle>): void {
  if (old.count === now.count && now.columns.every((column, i) => column === old.columns[i])) return
  const common = Math.min(old.count, now.count)
  const flags = new Uint8Array(Math.max(old.count, now.count)).fill(1, common)
  now.columns.forEach((column, i) => {
    if (column === old.columns[i]) return
    for (let row = -1; (row = nextDifference(old.columns[i], column, row + 1, common)) < common;) flags[row] = 1
  })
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

export function relink(state: State, draft: State): void {
  // An entity that has just gone must lose its parts before its handle can come back.
  refreshStage(state)
  const [olds, tables] = [entityTablesOf(state), entityTablesOf(draft)]
  const changed = new Set<Handle>()
  tables.forEach((table, i) => addChanged(olds[i], table, changed))
  // In order of handle, which is the order that children and strips are kept in.
  const handles = Uint32Array.from(changed).sort()
  for (const handle of handles) enrol(state, olds, tables, handle)
  overwriteState(state, draft)
  for (const handle of handles) restage(state, handle)
  for (const place of state.stage.places.values()) place.movedInTick = -1
  callAll(state.kit.hooks.restored, state)
  state.stage.markAllBare()
  state.stage.hasNewRows = true
}
