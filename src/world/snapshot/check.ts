// Indexes restored tables, and refuses those that contradict each other.
import { canTravel, componentOf } from '../../commands/fields'
import { parseRoute } from '../../commands/paths'
import { MOST_GENERATIONS } from '../../commands/relations'
import { type EntityRows, type Handle, rowOf } from '../../ecs/entities'
import { quote } from '../../errors'
import type { Manifest } from '../../state/kit'
import { GROUND, type Pools, type State, tableOf } from '../../state/state'
import { damaged } from './format'

function indexEntities({ identity, handleByName, clock }: State): void {
  const { count, entity, name, rowByHandle } = identity
  for (let row = 0; row < count; row++) {
    const handle = entity[row]
    if (handle === 0 || handle > clock.lastHandle || rowByHandle.get(handle) >= 0)
      damaged(`there can be no entity ${handle}`)
    rowByHandle.set(handle, row)
    if (!name[row]) continue
    if (handleByName.has(name[row])) damaged(`two entities are named ${quote(name[row])}`)
    handleByName.set(name[row], handle)
  }
}

function indexRows({ identity }: State, { count, entity, rowByHandle, definition }: EntityRows): void {
  const known = identity.rowByHandle
  for (let row = 0; row < count; row++) {
    const handle = entity[row]
    if (known.get(handle) < 0 || rowByHandle.get(handle) >= 0)
      damaged(`entity ${handle} has a stray ${definition.name}`)
    rowByHandle.set(handle, row)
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

export function checkTables(state: State): void {
  const { identity, tables } = state
  indexEntities(state)
  for (const table of Object.values(tables)) indexRows(state, table)
  if (tables.position.count !== identity.count) damaged('an entity has no position')
  if (tables.ground.count !== 1 || rowOf(tables.ground, GROUND) < 0 || rowOf(tables.wettable, GROUND) < 0)
    damaged('it has no ground')
  checkFamilies(state)
  checkReferences(state)
  for (const feature of state.kit.features) checkFeature(state, feature)
}
