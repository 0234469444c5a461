// Makes again all that follows from restored tables, and refuses tables that contradict each other.
import { canTravel, componentOf } from '../../commands/fields'
import { parseRoute } from '../../commands/paths'
import { MOST_GENERATIONS } from '../../commands/relations'
import { type EntityRows, type Handle, rowOf } from '../../ecs/entities'
import { quote } from '../../errors'
import type { Manifest } from '../../state/kit'
import { Place } from '../../state/stage'
import { GROUND, type Pools, type State, tableOf } from '../../state/state'
import { damaged } from './format'

function adoptRows(state: State, table: EntityRows): void {
  for (let row = 0; row < table.count; row++) {
    const handle = table.entity[row]
    if (!state.entities.has(handle) || rowOf(table, handle) >= 0)
      damaged(`entity ${handle} has a stray ${table.definition.name}`)
    state.entities.adopt(table, row)
  }
}

function addEntities({ identity, entities, handleByName, stage, clock }: State): void {
  for (let row = 0; row < identity.count; row++) {
    const handle = identity.entity[row]
    const name = identity.name[row]
    if (handle === 0 || handle > clock.lastHandle || entities.has(handle)) damaged(`there can be no entity ${handle}`)
    if (handleByName.has(name)) damaged(`two entities are named ${quote(name)}`)
    entities.add(handle)
    if (name) handleByName.set(name, handle)
    stage.places.set(handle, new Place(handle))
  }
}

function linkFamilies({ identity, stage }: State): void {
  // In order of handle, which is the order that children and strips are kept in.
  for (const handle of identity.entity.slice(0, identity.count).sort()) {
    const place = stage.placeOf(handle)
    const parent = identity.parent[rowOf(identity, handle)]
    if (parent) place.parent = stage.places.get(parent) ?? damaged(`the parent of entity ${handle} is missing`)
    place.parent?.children.push(place)
    stage.markStale(handle)
  }
  for (const place of stage.places.values()) {
    let generations = 0
    for (let above = place.parent; above; above = above.parent) {
      if (++generations > MOST_GENERATIONS) damaged(`the parents of entity ${place.handle} have no end`)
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
  const exists = (handle: Handle): boolean => state.entities.has(handle)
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

export function relink(state: State): void {
  const { identity, tables } = state
  addEntities(state)
  for (const table of [identity, ...Object.values(tables)]) adoptRows(state, table)
  if (tables.position.count !== identity.count) damaged('an entity has no position')
  if (tables.ground.count !== 1 || rowOf(tables.ground, GROUND) < 0 || rowOf(tables.wettable, GROUND) < 0)
    damaged('it has no ground')
  linkFamilies(state)
  checkReferences(state)
  for (const feature of state.kit.features) checkFeature(state, feature)
}
