// The one vocabulary of the API, of timelines and of anything that records or sends commands.
import type { ComponentName, EntityComponents } from '../components'
import type { Camera } from '../components/camera'
import type { Disturbance } from '../components/disturbance'
import type { Playing } from '../components/effect'
import type { Pour } from '../components/side-water'
import type { Sky } from '../components/sky'
import type { StrikeOrder } from '../components/strike'
import type { CLAIMANTS } from '../components/viewpoint'
import type { Weather, WeatherPreset } from '../components/weather'
import type { Component, Patch, Values } from '../ecs/fields'
import type { Easing } from '../math/easing'
import type { FeatureCommand } from './feature-names'

/** An entity's handle or its name. */
export type Entity = number | string

/** `C` is the components of a game's features, here and below. */
export type Description<C extends Component = never> = { name?: string; parent?: Entity } & {
  [Each in C as Each['name']]?: Patch<Each>
} & {
  [Name in Exclude<ComponentName, 'ground'>]?: Patch<EntityComponents[Name]>
}

/** Merges into an entity. A component it lacks is added; `null` removes a component, or the parent. */
export type EntityPatch<C extends Component = never> = { name?: string; parent?: Entity | null } & {
  [Each in C as Each['name']]?: Patch<Each> | null
} & {
  [Name in ComponentName]?: Patch<EntityComponents[Name]> | null
}

/** An entity's description with its live values. */
export type EntityValues<C extends Component = never> = {
  name?: string
  parent?: Entity
  position: Values<EntityComponents['position']>
  /** Its cells come packed, unless it has none. */
  tiles?: { columns?: number; cells?: string; readonly waterCubicMeters?: number }
} & { [Each in C as Each['name']]?: Values<Each> } & {
  [Name in ComponentName]?: Values<EntityComponents[Name]>
}

export type WeatherPatch = WeatherPreset | Patch<typeof Weather>
export type SkyPatch = Patch<typeof Sky>
export type DisturbancePatch = Patch<typeof Disturbance>
export type PourPatch = Patch<typeof Pour>
export type StrikePatch = Patch<typeof StrikeOrder>
export type EffectOptions = Patch<typeof Playing>
export type TileEdit = {
  /** Of the rectangle's top left cell. 0 by default. */
  column?: number
  row?: number
} & Pick<Patch<EntityComponents['tiles']>, 'rows' | 'columns' | 'cells'>
export type CameraPatch = Patch<typeof Camera>

/** Numbers, colours and dates travel to their new values over this many game seconds. All else changes at once. */
export interface Timing {
  over?: number
  ease?: Easing
}

/** A coordinate that is left out stays as it is. */
export interface Point {
  x?: number
  y?: number
  z?: number
}

export interface Smoothing {
  /** The change is made at once, but the picture takes 0.2 s to catch up. */
  smooth?: boolean
}

export interface ClaimOptions extends Smoothing {
  /** A tool's claim outranks the game's. `'game'` by default. */
  by?: (typeof CLAIMANTS)[number]
}

export type Command<C extends Component = never> =
  | { spawn: Description<C> }
  | ({ set: Entity; to: EntityPatch<C> } & Timing)
  | ({ move: Entity; to: Point; path?: never } & Timing & Smoothing)
  | ({ move: Entity; path: Point[]; to?: never } & Timing)
  | { despawn: Entity }
  | ({ weather: WeatherPatch } & Timing)
  | ({ sky: SkyPatch } & Timing)
  | ({ camera: CameraPatch } & Timing)
  | ({ pace: number } & Timing)
  | FeatureCommand
  | { disturb: DisturbancePatch }
  | ({ claim: Entity } & ClaimOptions)
  | ({ release: Entity } & ClaimOptions)
  | { possess: Entity | null }

export interface Schedule {
  /** The game second at which it is first due. */
  at: number
  /** Game seconds from one round to the next. Without `times`, it repeats for ever. */
  every?: number
  /** How many rounds there are in all. */
  times?: number
}

export type TimelineEntry<C extends Component = never> = Command<C> & Schedule
