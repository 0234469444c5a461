import type { ComponentName } from '../components'
import type { Columns, Component } from '../ecs/fields'
import type { TickSystemName } from '../systems/tick/schedule'
import type { Commanding, Components, EntityArrays, World } from './types'

/** A part of the simulation, as a value. `C` is the components that it gives a world. */
export interface Feature<C extends Component = Component> {
  readonly name: string
  /** Never set: it carries the type. */
  readonly gives?: C
}

/** The components that some features give a world. */
export type ComponentsOf<F extends Feature> = F extends Feature<infer C> ? C : never

export interface FeatureOptions<F extends Feature = Feature> {
  /** Each brings the features that it needs. Their order changes nothing. */
  features?: readonly F[]
}

type LocalName = 'viewpoint' | 'drop' | 'droplet' | 'impact'
type SharedReading =
  | 'tick'
  | 'tickRate'
  | 'pace'
  | 'weather'
  | 'sky'
  | 'has'
  | 'get'
  | `${'light' | 'rain' | 'wind' | 'visibility' | 'solid' | 'floor' | 'ground' | 'friction'}At`

/** What a feature's system sees: all that is the same on every machine. Its commands apply as soon as it returns. */
export interface SystemWorld<Own extends Component = never, Needed extends Component = never>
  extends Pick<World<Own | Needed>, SharedReading>, Commanding<Own | Needed> {
  /** The feature's own columns can be written. Take them anew in each run. */
  readonly components: Omit<Components<Needed>, LocalName> & {
    readonly [Each in Own as Each['name']]: Readonly<Columns<Each>> & EntityArrays
  }
  /** Oldest first. The list is cached, so it must not be changed. */
  query(...components: (Exclude<ComponentName, LocalName> | (Own | Needed)['name'])[]): readonly number[]
  /** From 0 up to 1. It follows from the seed, the tick, the system and the calls so far in this run. */
  random(): number
}

export interface FeatureSystem<Own extends Component = never, Needed extends Component = never> {
  name: string
  /** One of wetlight's systems or of a feature's. Systems with the same one run in order of name. By default, the last of wetlight's. */
  after?: TickSystemName | (string & {})
  /** It runs in playback too, so it must keep nothing outside the world's components. */
  run(world: SystemWorld<Own, Needed>): void
}

export interface FeatureDefinition<Own extends Component, Needed extends Component> {
  /** Files that need the feature carry this. */
  name: string
  needs?: readonly Feature<Needed>[]
  components?: readonly Own[]
  systems?: readonly FeatureSystem<NoInfer<Own>, NoInfer<Needed>>[]
}
