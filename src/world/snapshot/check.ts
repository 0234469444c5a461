// Indexes restored tables, and refuses those that contradict each other.
import { canTravel, componentOf } from '../../commands/fields'
import { parseRoute } from '../../commands/paths'
import { MOST_GENERATIONS } from '../../commands/relations'
import { type EntityRows, type Handle, rowOf } from '../../ecs/entities'
import { RowIndex } from '../../ecs/row-index'
import { quote } from '../../errors'
import type { Manifest } from '../../state/kit'
import { GROUND, type Pools, type State, tableOf } from '../../state/state'
import { damaged } from './format'

/** Where the owners are the same, the old index holds. */
function hasSameOwners(table: EntityRows, old: EntityRows): boolean {
  return table.columns[0] === old.entity && table.count === old.count
}

function indexRows(table: EntityRows, refuse: (handle: Handle) => never): void {
  const { count, entity } = table
  const index = (table.rowByHandle = new RowIndex())
  for (let row = 0; row < count; row++) {
    if (index.get(entity[row]) >= 0) refuse(entity[row])
    index.set(entity[row], row)
  }
}

function indexNames({ count, entity, name }: State['identity']): Map<string, Handle> {
  const handleByName = new Map<string, Handle>()
  for (let row = 0; row < count; row++) {
    if (!name[row]) continue
    if (handleByName.has(name[row])) damaged(`two entities are named ${quote(name[row])}`)
    handleByName.set(name[row], entity[row])
  }
  return handleByName
}

function refuseEntity(handle: Handle): never {
  return damaged(`there can be no entity ${handle}`)
}

function indexEntities(state: State, old: State['identity']): void {
  const { identity } = state
  const { count, entity } = identity
  const { lastHandle } = state.clock
  for (let row = 0; row < count; row++) if (entity[row] === 0 || entity[row] > lastHandle) refuseEntity(entity[row])
  const isSame = hasSameOwners(identity, old)
  if (!isSame) indexRows(identity, refuseEntity)
  if (!isSame || identity.name !== old.name) Object.assign(state, { handleByName: indexNames(identity) })
}

function indexComponents({ identity, tables }: State, before: State): void {
  const known = identity.rowByHandle
  for (const [name, table] of Object.entries<EntityRows>(tables)) {
    const refuse = (handle: Handle): never => damaged(`entity ${handle} has a stray ${name}`)
    const { count, entity } = table
    if (!hasSameOwners(table, tableOf(before, name))) indexRows(table, refuse)
    else if (known === before.identity.rowByHandle) continue
    for (let row = 0; row < count; row++) if (known.get(entity[row]) < 0) refuse(entity[row])
  }
}

function checkFamilies({ identity: { count, entity, parent, rowByHandle } }: State): void {
  for (let row = 0; row < count; row++) {
    for (let at = row, generations = 0; parent[at];) {
      const above = rowByHandle.get(parent[at])
      if (above < 0) damaged(`the parent of entity ${entity[at]} is missing`)
      if (++generations > MOST_GENERATIONS) damaged(`the parents of entity ${entity[row]} have no end`)
      at = above
    }
  }
}

function isSoundTransition(state: State, pool: Pools['transition'], row: number): boolean {
  const [target, part, name] = [pool.target[row], pool.part[row], pool.field[row]]
  const component = componentOf(state, target, part)
  if (!component?.givenNames?.includes(name) || !canTravel(component.fields[name])) return false
  return pool.ticks[row] >= 1 && (!target || rowOf(tableOf(state, part), target) >= 0)
}

function isSoundPath(pool: Pools['path'], row: number): boolean {
  const { distances } = parseRoute(pool.points[row])
  return pool.ticks[row] >= 1 && distances.length > 1 && Number.isFinite(distances.at(-1))
}

function checkReferences(state: State): void {
  const { transition, localTransition, path, slide, claim } = state.pools
  const exists = (handle: Handle): boolean => rowOf(state.identity, handle) >= 0
  const tests: [Pools[keyof Pools], (row: number) => boolean][] = [
    [transition, (row) => isSoundTransition(state, transition, row)],
    [localTransition, (row) => isSoundTransition(state, localTransition, row)],
    [path, (row) => exists(path.target[row]) && isSoundPath(path, row)],
    [slide, (row) => exists(slide.target[row])],
    [claim, (row) => rowOf(state.tables.viewpoint, claim.target[row]) >= 0],
  ]
  for (const [pool, isSound] of tests) {
    for (let row = 0; row < pool.count; row++) if (!isSound(row)) damaged(`a ${pool.definition.name} leads nowhere`)
  }
  if (state.possession.body && !exists(state.possession.body)) damaged('the possessed body is missing')
}

function checkFeature(state: State, { pools = [], checkRestored }: Manifest): void {
  try {
    checkRestored?.(state)
  } catch {
    const kinds = pools.map((pool) => pool.name).join(' or ')
    damaged(`a ${kinds} leads nowhere`)
  }
}

export function checkTables(state: State, before: State): void {
  const { identity, tables } = state
  indexEntities(state, before.identity)
  indexComponents(state, before)
  if (tables.position.count !== identity.count) damaged('an entity has no position')
  if (tables.ground.count !== 1 || rowOf(tables.ground, GROUND) < 0 || rowOf(tables.wettable, GROUND) < 0)
    damaged('it has no ground')
  checkFamilies(state)
  checkReferences(state)
  for (const feature of state.kit.features) checkFeature(state, feature)
}
