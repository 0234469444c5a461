// The part of a world's surface that only reads.
import { readField } from '../commands/fields'
import { resolveEntity } from '../commands/roster'
import type { Entity, EntityValues } from '../commands/types'
import { COMPONENT_NAMES, ENTITY_COMPONENTS, SINGLETONS } from '../components'
import { checkValue, checked } from '../ecs/check'
import { rowOf } from '../ecs/entities'
import { choice } from '../ecs/fields'
import { type Rows, columnOf } from '../ecs/table'
import { liveValues, readValues } from '../ecs/values'
import { fail, quote } from '../errors'
import { visibility } from '../physics/air'
import { extinctionAt, windShare } from '../queries/air'
import { rainAt } from '../queries/cover'
import { frictionAt, groundAt } from '../queries/ground'
import { luxAt } from '../queries/light'
import { loudnessAt } from '../queries/loudness'
import { gustAt } from '../queries/wind'
import { checkScope, hashState } from '../state/hash'
import type { State } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import type { Components, World, WorldStats } from './types'

const COMPONENT = choice('A component that entities have.', COMPONENT_NAMES)

function fresh(state: State): State {
  refresh(state)
  return state
}

/** Beyond this, neighbouring strips of the level can no longer be told apart. */
const FARTHEST_POINT = 1e12

function freshAt(state: State, x: number, y: number, z: number): State {
  const areNumbers = typeof x === 'number' && typeof y === 'number' && typeof z === 'number'
  if (!areNumbers || !(Math.abs(x) + Math.abs(y) + Math.abs(z) <= FARTHEST_POINT)) {
    fail('bad-value', 'point', `(${quote(x)}, ${quote(y)}, ${quote(z)}) is not three finite numbers of metres.`)
  }
  return fresh(state)
}

function describe(state: State, entity: Entity): EntityValues {
  const handle = resolveEntity(state, entity, 'get')
  const { identity } = state
  const name = identity.name[rowOf(identity, handle)]
  const parent = identity.parent[rowOf(identity, handle)]
  const components = COMPONENT_NAMES.filter((part) => rowOf(state.tables[part], handle) >= 0).map((part) => [
    part,
    readValues(ENTITY_COMPONENTS[part], (field) => readField(state, handle, part, field)),
  ])
  return {
    ...(name && { name }),
    ...(parent && { parent: identity.name[rowOf(identity, parent)] || parent }),
    ...Object.fromEntries(components),
  }
}

function arraysOf(state: State, table: Rows): object {
  const arrays = {}
  const fields = Object.entries(table.definition.fields).filter(
    ([name, { access }]) => access !== 'inner' || name === 'entity',
  )
  for (const name of ['count', ...fields.map(([name]) => name)]) {
    Object.defineProperty(arrays, name, { enumerable: true, get: () => fresh(state) && columnOf(table, name) })
  }
  return arrays
}

function componentsOf(state: State): Components {
  const ofEntities = COMPONENT_NAMES.map((name) => {
    const rowOfEntity = (entity: Entity): number => rowOf(state.tables[name], resolveEntity(state, entity, 'rowOf'))
    return [name, Object.assign(arraysOf(state, state.tables[name]), { rowOf: rowOfEntity })]
  })
  const ofPools = (['drop', 'droplet', 'impact'] as const).map((name) => [name, arraysOf(state, state.pools[name])])
  return Object.fromEntries([...ofEntities, ...ofPools])
}

function statsOf(state: State): WorldStats {
  return {
    get entities(): number {
      return state.entities.count
    },
    get drops(): number {
      return fresh(state).pools.drop.count
    },
    get effects(): number {
      return state.pools.effect.count
    },
    get effectsCutShort(): number {
      return state.effectTally.cutShort
    },
    get droplets(): number {
      return state.pools.droplet.count
    },
    get litter(): number {
      return state.pools.litter.count
    },
    get overBudget(): number {
      return state.view.particlesOverBudget
    },
  }
}

type Reading = Pick<
  World,
  | 'get'
  | 'weather'
  | 'sky'
  | 'camera'
  | 'stats'
  | 'components'
  | 'query'
  | 'hash'
  | `${'light' | 'rain' | 'wind' | 'visibility' | 'ground' | 'friction' | 'loudness'}At`
>

export function createReading(state: State): Reading {
  return {
    get: (entity) => describe(fresh(state), entity),
    weather: liveValues(SINGLETONS.weather, (field) => readField(state, 0, 'weather', field)),
    sky: liveValues(SINGLETONS.sky, (field) => readField(fresh(state), 0, 'sky', field)),
    camera: liveValues(SINGLETONS.camera, (field) => state.camera[field as keyof State['camera']]),
    stats: statsOf(state),
    components: componentsOf(state),
    query(...names) {
      const known = checked((faults) => names.map((name) => checkValue(COMPONENT, name, 'query', faults)))
      return state.entities.query([state.identity, ...known.map((name) => state.tables[name])])
    },
    hash: (scope = 'shared') => hashState(fresh(state), checkScope(scope, 'hash')),

    lightAt(x, y, z, out = { lux: 0 }) {
      out.lux = luxAt(freshAt(state, x, y, z), x, y, z)
      return out
    },
    rainAt: (x, y, z) => rainAt(freshAt(state, x, y, z), x, y, z),
    windAt(x, y, z, out = { x: 0, y: 0, z: 0 }) {
      const { air } = freshAt(state, x, y, z)
      const share = windShare(state, x, y, z) * gustAt(state, x)
      out.x = air.windX * share
      out.y = 0
      out.z = air.windZ * share
      return out
    },
    visibilityAt: (x, y, z) => visibility(extinctionAt(freshAt(state, x, y, z), x, y, z)),
    groundAt: (x, z, out = { y: 0, slope: 0, waterMm: 0, soakedMm: 0, standingMm: 0, snowMm: 0, iceMm: 0 }) =>
      groundAt(freshAt(state, x, 0, z), x, z, out),
    frictionAt: (x, z) => frictionAt(freshAt(state, x, 0, z), x, z),
    loudnessAt: (x, y, z, out = {}) => loudnessAt(freshAt(state, x, y, z), x, y, z, out),
  }
}
