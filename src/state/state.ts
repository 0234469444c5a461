import { ENTITY_COMPONENTS, type EntityComponents, POOLS, SINGLETONS } from '../components'
import { Identity } from '../components/identity'
import { Entities, type EntityTable, type Handle, createEntityTable } from '../ecs/entities'
import { type Singleton, createSingleton } from '../ecs/fields'
import { List } from '../ecs/list'
import { type Table, createTable } from '../ecs/table'
import { type Random, createRandom } from '../math/random'
import { Air } from './air'
import { Dents } from './dents'
import type { Happening } from './events'
import { type Place, Stage } from './stage'
import { Strokes } from './strokes'
import { Timeline } from './timeline'
import { View } from './view'

export const GROUND: Handle = 1

/** The seeded streams, and the kind of state that each belongs to. */
export const STREAMS = { weather: 'shared', rainSim: 'local' } as const

export type Singletons = { readonly [Name in keyof typeof SINGLETONS]: Singleton<(typeof SINGLETONS)[Name]> }
export type Pools = { readonly [Name in keyof typeof POOLS]: Table<(typeof POOLS)[Name]> }
export type Tables = { readonly [Name in keyof EntityComponents]: EntityTable<EntityComponents[Name]> }

/**
 * Everything that a world is. The singletons, tables, pools, streams and timeline decide all the rest.
 * Its members, and each table and pool, stay the same objects through a rewind. Keep nothing deeper between draws.
 */
export interface State extends Singletons {
  readonly identity: EntityTable<typeof Identity>
  readonly tables: Tables
  readonly pools: Pools
  readonly random: Record<keyof typeof STREAMS, Random>
  readonly timeline: Timeline
  /** The file of each named image, as the scenario gave it. It is kept, but never read or hashed. */
  images: Readonly<Record<string, string>>

  // Worked out from the above.
  readonly entities: Entities
  readonly handleByName: Map<string, Handle>
  readonly air: Air
  readonly stage: Stage
  readonly view: View
  /** The places that are drawn with an offset. */
  readonly sliding: List<Place>

  // Only the picture and the loop read these.
  readonly dents: Dents
  readonly strokes: Strokes
  readonly happenings: List<Happening>
  /** The camera jumped in this tick, so the picture must not sweep from where it was. */
  cameraWasCut: boolean
  /** A tick is under way. */
  stepping: boolean
  /** How far through the last tick the picture should be, from 0 to 1. */
  tickShare: number
  /** Commands have come since what is derived was last brought up to date. */
  needsRefresh: boolean
  /** The game has given a command, so the timeline no longer has the world to itself. */
  hasHadCommands: boolean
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
    timeline: new Timeline(),
    images: {},
    entities: new Entities(),
    handleByName: new Map(),
    air: new Air(),
    stage: new Stage(),
    view: new View(),
    sliding: new List(),
    dents: new Dents(),
    strokes: new Strokes(),
    happenings: new List(),
    cameraWasCut: false,
    stepping: false,
    tickShare: 1,
    needsRefresh: true,
    hasHadCommands: false,
  }
  state.clock.seed = seed
  return state
}

/** Makes one state into another, in place, so that what a renderer holds of it stays good. `other` is spent. */
export function overwriteState(state: State, { tables, pools, images, ...members }: State): void {
  state.images = images
  overwriteMembers(state.tables, tables)
  overwriteMembers(state.pools, pools)
  overwriteMembers(state, members)
}

function overwriteMembers(holder: object, members: object): void {
  for (const [name, member] of Object.entries(members)) {
    if (typeof member === 'object' && !(member instanceof Map)) Object.assign(Reflect.get(holder, name), member)
    else Reflect.set(holder, name, member)
  }
}
