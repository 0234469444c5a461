import type { CameraPatch, Description, EntityPatch, SkyPatch, TimelineEntry, WeatherPatch } from '../commands/types'
import type { WorldOptions } from '../world/types'

/** A world's opening commands and its timeline, as plain data. */
export interface Scenario extends WorldOptions {
  /** For editors. The loader passes over it. */
  $schema?: string
  version: 1
  weather?: WeatherPatch
  sky?: SkyPatch
  camera?: CameraPatch
  /** A patch for the entity `'ground'`. */
  ground?: Pick<EntityPatch, 'ground' | 'wettable' | 'viewpoint'>
  /** The file of each named image, relative to the scenario's. See `loadImages`. */
  images?: Record<string, string>
  /** A parent comes before its children. */
  entities?: Description[]
  timeline?: TimelineEntry[]
}
