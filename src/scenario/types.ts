import type { CameraPatch, Description, EntityPatch, SkyPatch, TimelineEntry, WeatherPatch } from '../commands/types'
import type { Component } from '../ecs/fields'
import type { WorldOptions } from '../world/types'

/** A world's opening commands and its timeline, as plain data. */
export interface Scenario<C extends Component = never> extends WorldOptions {
  /** For editors. The loader passes over it. */
  $schema?: string
  /** For people, such as what `loadMap` took and what it passed over. The loader passes over them too. */
  notes?: string[]
  version: 1
  /** The names of the game's own features that it needs. */
  features?: string[]
  weather?: WeatherPatch
  sky?: SkyPatch
  camera?: CameraPatch
  /** A patch for the entity `'ground'`. */
  ground?: Pick<EntityPatch, 'ground' | 'wettable' | 'viewpoint'>
  /** The file of each named image, relative to the scenario's. See `loadImages`. */
  images?: Record<string, string>
  /** A parent comes before its children. */
  entities?: Description<C>[]
  timeline?: TimelineEntry<C>[]
}

/** A scenario as an object, as its text, or as a file's bytes. */
export type ScenarioSource<C extends Component = never> = Scenario<C> | string | Uint8Array | ArrayBuffer
