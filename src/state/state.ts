import type { BASE_POOLS, BASE_SINGLETONS, BaseComponent } from '../components/base'
import { Identity } from '../components/identity'
import type { Data } from '../ecs/check'
import { Entities, type EntityRows, type EntityTable, type Handle, createEntityTable } from '../ecs/entities'
import { type Component, type Singleton, createSingleton } from '../ecs/fields'
import { List } from '../ecs/list'
import { type Rows, type Table, createTable } from '../ecs/table'
import { type Random, createRandom } from '../math/random'
import { Air } from './air'
import { Dents } from './dents'
import type { Happening } from './events'
import type { Kit } from './kit'
import { type Place, Stage } from './stage'
import { Timeline } from './timeline'
import { View } from './view'

export const GROUND: Handle = 1

/** The seeded streams, and the kind of state that each belongs to. */
export const STREAMS = { weather: 'shared', rainSim: 'local' } as const

type SingletonsOf<C extends Component> = { readonly [Each in C as Each['name']]: Singleton<Each> }
type PoolsOf<C extends Component> = { readonly [Each in C as Each['name']]: Table<Each> }
type TablesOf<C extends Component> = { readonly [Each in C as Each['name']]: EntityTable<Each> }

export type Singletons = SingletonsOf<(typeof BASE_SINGLETONS)[number]>
export type Pools = PoolsOf<(typeof BASE_POOLS)[number]>
export type Tables = TablesOf<BaseComponent>

/** The state as a feature sees it: the base's, with the feature's own components, pools and singletons. */
export type StateWith<C extends Component, P extends Component = never, One extends Component = never> = State &
  SingletonsOf<One> & { readonly tables: TablesOf<C>; readonly pools: PoolsOf<P> }

/** A world that has gone back with its local state kept. Until it is at `tick` again, nothing local runs. */
export interface Rollback {
  readonly tick: number
  /** Some of the pools, as they were at that tick. */
  readonly pools: Readonly<Record<string, Rows>>
  end(state: State): void
}

/**
 * Everything that a world is. The singletons, tables, pools, streams and timeline decide all the rest.
 * Its members, and each table and pool, stay the same objects through a rewind. Keep nothing deeper between draws.
 */
export interface State extends Singletons {
  readonly kit: Kit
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
  readonly happenings: List<Happening>
  /** The camera jumped in this tick, so the picture must not sweep from where it was. */
  cameraWasCut: boolean
  /** A tick is under way. */
  stepping: boolean
  /** How far through the last tick the picture should be, from 0 to 1. */
  tickShare: number
  /** Commands have come since what is derived was last brought up to date. */
  needsRefresh: boolean
  /** The latest handle that a spawn has been promised, in a tick under way. */
  lastPromised: Handle
  /** The game has given a command, so the timeline no longer has the world to itself. */
  hasHadCommands: boolean
  rollback: Rollback | undefined
}

export function mapValues<Value>(
  object: Readonly<Record<string, Value>>,
  map: (value: Value, key: string) => unknown,
): unknown {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))
}

type Lasting =
  | keyof Singletons
  | 'kit'
  | 'identity'
  | 'tables'
  | 'pools'
  | 'random'
  | 'handleByName'
  | 'entities'
  | 'stage'
  | 'sliding'

type Traces = Pick<State, 'view' | 'dents'>

/** What ticks leave for the picture. A restore starts these afresh, and a rollback keeps them. */
export function createTraces({ features }: Kit): Traces {
  return Object.assign({ view: new View(), dents: new Dents() }, ...features.map((feature) => feature.traces?.()))
}

/** The members that every restore starts afresh. */
export function createFleeting(): Omit<State, Lasting | keyof Traces> {
  return {
    timeline: new Timeline(),
    images: {},
    air: new Air(),
    happenings: new List(),
    cameraWasCut: false,
    stepping: false,
    tickShare: 1,
    needsRefresh: true,
    lastPromised: 0,
    hasHadCommands: false,
    rollback: undefined,
  }
}

/** A state with no entities, not even the ground. */
export function createState(kit: Kit, seed: string): State {
  const members: State = {
    ...(mapValues(kit.singletons, createSingleton) as Singletons),
    ...createFleeting(),
    ...createTraces(kit),
    kit,
    identity: createEntityTable(Identity),
    tables: mapValues(kit.components, createEntityTable) as Tables,
    pools: Object.fromEntries(kit.pools.map((pool) => [pool.name, createTable(pool)])) as unknown as Pools,
    random: mapValues(STREAMS, (_, stream) => createRandom(seed, stream)) as State['random'],
    entities: new Entities(),
    handleByName: new Map(),
    stage: new Stage(),
    sliding: new List(),
  }
  members.clock.seed = seed
  // Made in one go, since an object that gains many members one by one becomes slow to read.
  const parts = [members, ...kit.features.map((feature) => feature.caches?.() ?? {})]
  return Object.fromEntries(parts.flatMap(Object.entries)) as unknown as State
}

export function entityTablesOf({ identity, tables }: State): EntityRows[] {
  return [identity, ...Object.values(tables)]
}

/** A component's table by its name, for code that serves every component. */
export function tableOf({ tables }: State, name: string): EntityTable {
  return (tables as unknown as Record<string, EntityTable>)[name]
}

export function singletonOf(state: State, name: string): Singleton<Component> {
  return (state as unknown as Record<string, Singleton<Component>>)[name]
}

/** Whether a world has a feature, and so the members that the feature sees. */
export function hasFeature<S extends State>(state: State, name: string): state is S {
  const { features } = state.kit
  for (let i = 0; i < features.length; i++) if (features[i].name === name) return true
  return false
}

/** Makes a state into a draft of it, in place, so that what a renderer holds of it stays good. */
export function overwriteState(state: State, { tables, pools, images, rollback, ...members }: State): void {
  state.images = images
  state.rollback = rollback
  overwriteMembers(state.tables, tables)
  overwriteMembers(state.pools, pools)
  overwriteMembers(state, members)
}

/** By plain stores, which V8 makes several times faster than `Object.assign` and `Reflect.set`. */
function overwriteMembers(holder: object, members: object): void {
  for (const [name, member] of Object.entries(members)) {
    const held = (holder as Data)[name] as Data
    if (held === member) continue
    if (typeof member === 'object' && !(member instanceof Map)) for (const key in member) held[key] = member[key]
    else Reflect.set(holder, name, member)
  }
}
