// What a feature is, and what a list of them comes to. `features/assemble.ts` makes the one from the other.
import type { Roster } from '../commands/roster'
import type { Command, Entity, EntityPatch } from '../commands/types'
import type { Data } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import type { Component, Field } from '../ecs/fields'
import type { Fault } from '../errors'
import type { Way } from '../physics/shadow'
import type { CellArea } from './level'
import type { Part, StageLight } from './parts'
import type { Place } from './stage'
import type { State } from './state'

/** One value of a field, a patch of a component, or whatever a check of its own takes. */
export type Argument = Field | Component | ((input: unknown, path: string, faults: Fault[], kit: Kit) => unknown)

/** A kind of command. Its check, its place in scenarios and its JSON Schema follow from this. */
export interface Verb<C = Command, S extends State = State> {
  value: Argument
  /** It needs exactly one of these keys. */
  oneOf?: Record<string, Argument>
  /** Keys that it may have. */
  options?: Component['fields']
  /** It changes only local state, so in a timeline it stays out of `hash()`. */
  isLocal?: boolean
  /** Throws if the world cannot take it. `subject` is the entity that it names, or 0, and `path` the command's own. */
  fit?(roster: Roster<S>, command: C, subject: Handle, path: string): void
  /** Never throws. For a spawn, `subject` is the new entity's handle. */
  apply(state: S, command: C, subject: Handle): void
}

/** Verbs by name, each with the type of its own command. */
export type Verbs<S extends State = State> = {
  [Name in Command extends infer Each ? (Each extends unknown ? keyof Each : never) : never]?: Verb<
    Extract<Command, Record<Name, unknown>>,
    S
  >
}

/** What a feature may change of a drop before it is added. */
export interface NewDrop {
  diameterMm: number
  velocityY: number
  crowd: number
  /** 0 for rain. A flake melts where less than this share of what falls is snow. */
  meltsBelow: number
}

/** The named places at which a feature takes part in the base's work. Each is called for every feature that has it. */
export interface Hooks<S extends State = State> {
  /** Throws if an entity, or a new one if `handle` is 0, cannot take a patch. */
  checkPatch(roster: Roster<S>, handle: Handle, patch: EntityPatch, path: string): void
  /** An entity is about to take a patch or, without one, to go. */
  patching(state: S, handle: Handle, patch: EntityPatch | undefined): void
  /** A patch has been merged into an entity, or the entity has gone, which takes all its components away. */
  patched(state: S, handle: Handle, patch: EntityPatch | undefined): void
  /** Some of a map's cells have been replaced. */
  edited(state: S, handle: Handle, area: CellArea): void
  /** Adds a component's `input` fields to what is read of it. */
  readInputs(state: S, handle: Handle, component: string, values: Data): void
  /** A snapshot has taken the place of its pools. */
  restored(state: S): void
  /** The commands that give a new world what this one has under way, for `toScenario`. */
  resume(state: S): Command[]
  /** Stands in for its systems while a timeline is tried without its ticks. What removes itself goes into `lost`. */
  rehearse(state: S, untilTick: number, lost: Set<Entity>): void

  /** Before the first tick, after each change. */
  open(state: S): void
  /** At a tick's very end, once its commands have been applied. */
  close(state: S): void

  /** An entity has changed, moved or gone, and the base has staged its parts. */
  stage(state: S, place: Place): void
  /** All that had changed has been staged. */
  staged(state: S): void
  /** How far a sprite reaches either side of its place, if it is not where its quad is. */
  spriteReach(state: S, part: Part, row: number, reach: number): number
  /** May move a light from its entity's place. One that sets `isDriven` is then asked for its `lightLevel`. */
  placeLight(state: S, light: StageLight): void
  /** The share of a driven light that shines at a game second. `level` is what earlier features said. */
  lightLevel(state: S, handle: Handle, seconds: number, level: number): number

  /** Adds to the air's extinction at a point, per metre. */
  extinction(state: S, x: number, height: number, z: number, extinction: number): number
  /** The optical depth that it adds along a way. */
  opticalDepth(state: S, way: Way): number
  /** What the depth of the snow at a place is multiplied by. */
  snowGain(state: S, x: number, z: number, snowMm: number): number

  /** May change a drop that is about to be added, so far above the ground. */
  dropBorn(state: S, born: NewDrop, height: number, mmPerHour: number, density: number): void
  beforeDropsMove(state: S): void
  afterDropsMove(state: S): void
  /** After the base's water balance, and after its preview of new rows. */
  soak(state: S): void
  previewSoak(state: S): void
}

/** One of wetlight's own systems. It adds to `errors` what must be reported but must not stop the tick. */
export interface TickSystem<S extends State = State> {
  name: string
  /** Needless if the schedule has a place of its name. */
  after?: string
  run(state: S, errors: unknown[]): void
}

/** A system in its place. That of a game's feature is run with a `SystemWorld`, and never sees the state. */
export type ScheduledSystem = TickSystem & { feature: Manifest }

/** A feature's simulation half. */
export interface Manifest<S extends State = State> {
  name: string
  /** Set for wetlight's own, which take part in this order. A game's come after them, in order of name. */
  rank?: number
  needs?: readonly Manifest[]
  /** What entities can have. */
  components?: readonly Component[]
  singletons?: readonly Component[]
  pools?: readonly Component[]
  /** Members of the state that its `stage` hook keeps up to date. Like the stage, they last through a restore. */
  caches?(): Data
  /** Members of the state that only the picture reads. A restore starts them afresh, unless it keeps local state. */
  traces?(): Data
  verbs?: Verbs<S>
  systems?: readonly TickSystem<S>[]
  hooks?: Partial<Hooks<S>>
  /** Throws if the rows that a snapshot gave it contradict each other. */
  checkRestored?(state: S): void
  /** Says where two worlds differ in its first pool, in place of a list of rows. */
  diff?(a: S, b: S): Iterable<{ handle: Handle; component: string; field: string; a: unknown; b: unknown }>
}

/** All that a world is made of. It never changes. */
export interface Kit {
  /** The base comes first. */
  readonly features: readonly Manifest[]
  /** In the order in which a patch is applied. */
  readonly components: Readonly<Record<string, Component>>
  readonly componentNames: readonly string[]
  readonly singletons: Readonly<Record<string, Component>>
  readonly pools: readonly Component[]
  readonly verbs: Readonly<Record<string, Verb>>
  readonly verbNames: readonly string[]
  readonly systems: readonly ScheduledSystem[]
  readonly hooks: { readonly [Name in keyof Hooks]: readonly Hooks[Name][] }
}

export function isGames({ rank }: Manifest): boolean {
  return rank === undefined
}

/** The names of a game's own features, which files carry. */
export function gameFeaturesOf(kit: Kit): string[] {
  return kit.features.filter(isGames).map(({ name }) => name)
}

export function gameComponentsOf(kit: Kit): Component[] {
  return kit.features.filter(isGames).flatMap(({ components = [] }) => components)
}

export function callAll(hooks: readonly ((state: State) => void)[], state: State): void {
  for (let i = 0; i < hooks.length; i++) hooks[i](state)
}
