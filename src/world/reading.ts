// The part of a world's surface that only reads.
import { readField } from '../commands/fields'
import { FEATURE_BY_NAME, requireFeature } from '../commands/lacking'
import { resolveEntity } from '../commands/roster'
import type { Entity, EntityValues } from '../commands/types'
import { Camera } from '../components/camera'
import { Sky } from '../components/sky'
import { Weather } from '../components/weather'
import { checkAlone } from '../ecs/check'
import { rowOf } from '../ecs/entities'
import { choice } from '../ecs/fields'
import { type Rows, columnOf } from '../ecs/table'
import { liveValues, readValues } from '../ecs/values'
import { fail, quote } from '../errors'
import { visibility } from '../physics/air'
import { extinctionAt, windShare } from '../queries/air'
import { rainAt } from '../queries/cover'
import { floorAt, solidAt } from '../queries/floor'
import { frictionAt, groundAt } from '../queries/ground'
import { luxAt } from '../queries/light'
import { loudnessAt } from '../queries/loudness'
import { waterAt } from '../queries/water'
import { gustAt } from '../queries/wind'
import type { EffectState, WindblownState } from '../state/features'
import { checkScope, hashState } from '../state/hash'
import { type State, hasFeature, tableOf } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import type { Components, World, WorldStats } from './types'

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

function valuesOf(state: State, handle: number, part: string): object {
  const component = state.kit.components[part]
  const values = readValues(component, (field) => readField(state, handle, part, field))
  // These can be read, but stay behind when the description is copied or given again.
  for (const [name, { access }] of Object.entries(component.fields))
    if (access === 'live') Object.defineProperty(values, name, { enumerable: false })
  for (const readInputs of state.kit.hooks.readInputs) readInputs(state, handle, part, values)
  return values
}

function describe(state: State, entity: Entity): EntityValues {
  const handle = resolveEntity(state, entity, 'get')
  const { identity } = state
  const name = identity.name[rowOf(identity, handle)]
  const parent = identity.parent[rowOf(identity, handle)]
  const components = state.kit.componentNames
    .filter((part) => rowOf(tableOf(state, part), handle) >= 0)
    .map((part) => [part, valuesOf(state, handle, part)])
  return {
    ...(name && { name }),
    ...(parent && { parent: identity.name[rowOf(identity, parent)] || parent }),
    ...Object.fromEntries(components),
  }
}

/** The columns that a game may see. */
export function openColumnsOf({ definition: { fields } }: Rows): string[] {
  return Object.keys(fields).filter((name) => fields[name].access !== 'inner' || name === 'entity')
}

function arraysOf(state: State, table: Rows): object {
  const arrays = {}
  for (const name of ['count', ...openColumnsOf(table)]) {
    Object.defineProperty(arrays, name, { enumerable: true, get: () => fresh(state) && columnOf(table, name) })
  }
  return arrays
}

function componentsOf(state: State): Components {
  const ofEntities = state.kit.componentNames.map((name) => {
    const rowOfEntity = (entity: Entity): number => rowOf(tableOf(state, name), resolveEntity(state, entity, 'rowOf'))
    return [name, Object.assign(arraysOf(state, tableOf(state, name)), { rowOf: rowOfEntity })]
  })
  const ofPools = (['drop', 'droplet', 'impact'] as const).map((name) => [name, arraysOf(state, state.pools[name])])
  return Object.fromEntries([...ofEntities, ...ofPools])
}

/** The world's own list, which stays the same array until one of the components comes or goes. */
export function cachedQuery(state: State, names: readonly string[]): readonly number[] {
  const { entities, kit } = state
  let query = entities.narrow(entities.any, state.identity)
  for (let i = 0; i < names.length; i++) {
    if (typeof names[i] !== 'string' || !Object.hasOwn(kit.components, names[i])) {
      requireFeature(kit, FEATURE_BY_NAME.get(names[i]), 'query')
      checkAlone(choice('A component that entities have.', kit.componentNames), names[i], 'query')
    }
    query = entities.narrow(query, tableOf(state, names[i]))
  }
  return entities.handlesOf(query)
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
      return hasFeature<EffectState>(state, 'effects') ? state.pools.effect.count : 0
    },
    get effectsCutShort(): number {
      return hasFeature<EffectState>(state, 'effects') ? state.effectTally.cutShort : 0
    },
    get droplets(): number {
      return state.pools.droplet.count
    },
    get litter(): number {
      return hasFeature<WindblownState>(state, 'windblown') ? state.pools.litter.count : 0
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
  | `${'light' | 'rain' | 'wind' | 'visibility' | 'solid' | 'floor' | 'water' | 'ground' | 'friction' | 'loudness'}At`
>

export function createReading(state: State): Reading {
  return {
    get: (entity) => describe(fresh(state), entity),
    weather: liveValues(Weather, (field) => readField(state, 0, 'weather', field)),
    sky: liveValues(Sky, (field) => readField(fresh(state), 0, 'sky', field)),
    camera: liveValues(Camera, (field) => state.camera[field as keyof State['camera']]),
    stats: statsOf(state),
    components: componentsOf(state),
    query: (...names) => cachedQuery(state, names).slice(),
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
    solidAt: (x, y, z) => solidAt(freshAt(state, x, y, z), x, y, z),
    floorAt: (x, y, z, out = { y: 0, substance: '', waterMm: 0, snowMm: 0, friction: 0 }) =>
      floorAt(freshAt(state, x, y, z), x, y, z, out),
    waterAt: (x, y, z, out = { depth: 0, surfaceY: 0, flowX: 0 }) => waterAt(freshAt(state, x, y, z), x, y, z, out),
    groundAt: (x, z, out = { y: 0, slope: 0, waterMm: 0, soakedMm: 0, standingMm: 0, snowMm: 0, iceMm: 0 }) =>
      groundAt(freshAt(state, x, 0, z), x, z, out),
    frictionAt: (x, z) => frictionAt(freshAt(state, x, 0, z), x, z),
    loudnessAt: (x, y, z, out = {}) => loudnessAt(freshAt(state, x, y, z), x, y, z, out),
  }
}
