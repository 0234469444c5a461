import type { TimelineEntry } from '../commands/types'
import { ENTITY_COMPONENTS, type EntityComponents, POOLS, SINGLETONS } from '../components'
import { Identity } from '../components/identity'
import { Entities, type EntityTable, type Handle, createEntityTable } from '../ecs/entities'
import { type Singleton, createSingleton } from '../ecs/fields'
import { type Table, createTable } from '../ecs/table'
import { type Random, createRandom } from '../math/random'
import { Air } from './air'
import { Dents } from './dents'
import { Stage } from './stage'
import { View } from './view'

export const GROUND: Handle = 1

/** The seeded streams, and the kind of state that each belongs to. */
export const STREAMS = { weather: 'shared', rainSim: 'local' } as const

export type Singletons = { readonly [Name in keyof typeof SINGLETONS]: Singleton<(typeof SINGLETONS)[Name]> }
export type Pools = { readonly [Name in keyof typeof POOLS]: Table<(typeof POOLS)[Name]> }
export type Tables = { readonly [Name in keyof EntityComponents]: EntityTable<EntityComponents[Name]> }

/** Everything that a world is. The singletons, tables, pools, streams and timeline decide all the rest. */
export interface State extends Singletons {
  readonly identity: EntityTable<typeof Identity>
  readonly tables: Tables
  readonly pools: Pools
  readonly random: Record<keyof typeof STREAMS, Random>
  /** Commands still to come, the soonest last. */
  readonly timeline: TimelineEntry[]

  // Worked out from the above.
  readonly entities: Entities
  readonly handleByName: Map<string, Handle>
  readonly air: Air
  readonly stage: Stage
  readonly view: View

  // Only the picture and the loop read these.
  readonly dents: Dents
  /** A tick is under way. */
  stepping: boolean
  /** How far through the last tick the picture should be, from 0 to 1. */
  tickShare: number
  /** Commands have come since what is derived was last brought up to date. */
  needsRefresh: boolean
}

function mapValues<Value>(object: Record<string, Value>, map: (value: Value, key: string) => unknown): unknown {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))
}

/** A state with no entities, not even the ground. */
export function createState(seed: string): State {
  const state: State = {
    ...(mapValues(SINGLETONS, createSingleton) as Singletons),
    identity: createEntityTable(Identity),
    tables: mapValues(ENTITY_COMPONENTS, createEntityTable) as Tables,
    pools: mapValues(POOLS, createTable) as Pools,
    random: mapValues(STREAMS, (_, stream) => createRandom(seed, stream)) as State['random'],
    timeline: [],
    entities: new Entities(),
    handleByName: new Map(),
    air: new Air(),
    stage: new Stage(),
    view: new View(),
    dents: new Dents(),
    stepping: false,
    tickShare: 1,
    needsRefresh: true,
  }
  state.clock.seed = seed
  return state
}
