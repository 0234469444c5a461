import type {
  CameraPatch,
  ClaimOptions,
  Command,
  Description,
  DisturbancePatch,
  EffectOptions,
  Entity,
  EntityPatch,
  EntityValues,
  PourPatch,
  SkyPatch,
  Smoothing,
  StrikePatch,
  TileEdit,
  Timing,
  WeatherPatch,
} from '../commands/types'
import type { Drop, Droplet, Impact } from '../components/drop'
import type { EffectRecipe } from '../components/effect-layers'
import type { ComponentName, EntityComponents } from '../components'
import type { Camera } from '../components/camera'
import type { Sky } from '../components/sky'
import type { Weather } from '../components/weather'
import type { Component, Values } from '../ecs/fields'
import type { FloorValues } from '../queries/floor'
import type { GroundValues } from '../queries/ground'
import type { Loudness } from '../queries/loudness'
import type { WaterValues } from '../queries/water'
import type { WorldEvents } from '../state/events'
import type { TickSystemName } from '../systems/tick/schedule'
import type { RecordOptions, Recording } from './recorder'

export interface WorldOptions {
  /** Decides every random choice. */
  seed?: string | number
  /** Ticks in a second of game time. 60 by default. */
  tickRate?: number
  /** World seconds to a game second, for the sun, wetting and drying. 1 by default. */
  pace?: number
  /** The most drops simulated at once. It changes the grain of the rain, and never `hash()`. */
  maxDrops?: number
}

/** A component's arrays. Rows 0 to `count - 1` are in use. Commands and ticks may reorder rows and replace arrays. */
export type Arrays<C extends Component> = { readonly count: number } & {
  readonly [Name in keyof Values<C>]: C['fields'][Name]['storage'] extends 'text'
    ? readonly string[]
    : ArrayLike<number>
}

export interface EntityArrays {
  readonly count: number
  /** The handle that owns each row. */
  readonly entity: ArrayLike<number>
  /** An entity's row, or -1 if it lacks this component. */
  rowOf(entity: Entity): number
}

export type Components<C extends Component = never> = {
  readonly [Each in C | EntityComponents[ComponentName] as Each['name']]: Arrays<Each> & EntityArrays
} & { readonly [Each in typeof Drop | typeof Droplet | typeof Impact as Each['name']]: Arrays<Each> }

export interface WorldStats {
  readonly entities: number
  readonly drops: number
  readonly droplets: number
  /** Leaves and puffs of dust that the wind has raised by itself. */
  readonly litter: number
  /** Drops and droplets that `maxDrops` had no room for in the last tick. */
  readonly overBudget: number
  /** Effects under way, and those that were ever ended early because there were too many. */
  readonly effects: number
  readonly effectsCutShort: number
}

export interface System<C extends Component = never> {
  name: string
  /** A built-in system or one added earlier. By default it runs last. */
  after?: TickSystemName | (string & {})
  /** Reads freely. The commands it gives apply at the tick's end. */
  run(world: World<C>): void
}

export interface Vector {
  x: number
  y: number
  z: number
}

/** A refused command throws a `WetlightError` and changes nothing. */
export interface Commanding<C extends Component = never> {
  /** Returns the new entity's handle. */
  spawn(description: Description<C>): number
  set(entity: Entity, patch: EntityPatch<C>, timing?: Timing): void
  /** Sets x, y and z, and without options allocates nothing. */
  move(entity: Entity, x: number, y: number, z: number, options?: Smoothing): void
  /** Its children go with it. */
  despawn(entity: Entity): void
  setWeather(weather: WeatherPatch, timing?: Timing): void
  setSky(sky: SkyPatch, timing?: Timing): void
  setCamera(camera: CameraPatch, timing?: Timing): void
  setPace(pace: number, timing?: Timing): void
  /** Lightning strikes in the next tick. */
  strike(place?: StrikePatch): void
  /** Gives a recipe a name. Effects under way keep the recipe that they began with. */
  defineEffect(name: string, recipe: EffectRecipe): void
  /** Plays a recipe of the game's own, or `'explosion'`, `'impact'` or `'bonfire'`. */
  playEffect(name: string, options?: EffectOptions): void
  /** Stops the lasting layers of every effect that was played with this `id`. */
  stopEffect(id: string): void
  /** Replaces a rectangle of a map's cells. */
  setTiles(map: Entity, edit: TileEdit): void
  /** Puts water into the side map at a point, or bails it out. */
  pour(pour: PourPatch): void
  /** Makes waves in whatever water lies at a place. */
  disturb(disturbance: DisturbancePatch): void
  /** Gives the camera to an entity's viewpoint, until a later or higher claim, or its release. */
  claim(entity: Entity, options?: ClaimOptions): void
  release(entity: Entity, options?: ClaimOptions): void
  /** Says which body the input steers; `null` for none. */
  possess(entity: Entity | null): void
  /** Any of the above as data. A spawn returns its handle. */
  apply(command: Command<C>): number | undefined
}

/** The simulation. It needs no DOM, GL or clock. `C` is the components of a game's features. */
export interface World<C extends Component = never> extends Commanding<C> {
  /** Ticks done. */
  readonly tick: number
  readonly tickRate: number
  readonly pace: number
  step(ticks?: number): void
  /** Runs the ticks that fit, at most a quarter second of them, and keeps the remainder. Returns how many ran. */
  advance(seconds: number): number

  /** Inside a tick, false as soon as a command has despawned it, though it can be read until the tick's end. */
  has(entity: Entity): boolean
  /** A copy of an entity's description, with its live values. The ground is the entity `'ground'`. */
  get(entity: Entity): EntityValues<C>
  readonly weather: Readonly<Values<typeof Weather>>
  readonly sky: Readonly<Values<typeof Sky>>
  readonly camera: Readonly<Values<typeof Camera>>
  readonly stats: WorldStats
  /** The handle of the entity whose claim on the camera is in force. */
  readonly claimed: number | undefined
  /** The handle of the body that the input steers. */
  readonly possessed: number | undefined
  /** The file of each image that the scenario named. */
  readonly images: Readonly<Record<string, string>>

  /** Each light that has bit 1 of its mask, face on and with shadows, plus the sky. */
  lightAt(x: number, y: number, z: number, out?: { lux: number }): { lux: number }
  /** In mm/h; 0 under cover. */
  rainAt(x: number, y: number, z: number): number
  /** In m/s, with the present gust. It slows toward the ground. */
  windAt(x: number, y: number, z: number, out?: Vector): Vector
  /** In metres. */
  visibilityAt(x: number, y: number, z: number): number
  /** Whether a point is in a tile or a block, or under the street. */
  solidAt(x: number, y: number, z: number): boolean
  /** The highest floor at or below a point: the street, a roof or a tile. */
  floorAt(x: number, y: number, z: number, out?: FloorValues): FloorValues
  /** The water round a point, or on the floor below it. */
  waterAt(x: number, y: number, z: number, out?: WaterValues): WaterValues
  /** How high and how wet the street's ground is. */
  groundAt(x: number, z: number, out?: GroundValues): GroundValues
  /** The ground's coefficient of friction under a rubber sole. */
  frictionAt(x: number, z: number): number
  /** How loud the rain is on each substance within earshot, from 0 to 1. */
  loudnessAt(x: number, y: number, z: number, out?: Loudness): Loudness

  readonly components: Components<C>
  /** The handles of the entities that have all these components, oldest first. */
  query(...components: (ComponentName | C['name'])[]): number[]
  /** Returns the listener's removal. */
  on<Type extends keyof WorldEvents>(type: Type, listener: (event: WorldEvents[Type]) => void): () => void
  /** Returns the system's removal. */
  addSystem(system: System<C>): () => void

  /** Of the shared state; with `'all'`, of the camera, the drops and the eye too. */
  hash(scope?: 'shared' | 'all'): string
  /** The whole state, for `restoreWorld`; with `'shared'`, only what every machine agrees on. */
  snapshot(scope?: 'shared' | 'all'): Uint8Array
  /** Keeps the present state, every command from now on, and hashes along the way. */
  record(options?: RecordOptions): Recording
}
