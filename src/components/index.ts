// Made by `npm run schema` from the list in src/world.ts.
import type { ByName } from '../ecs/fields'
import type { BaseComponent } from './base'
import type { Fog } from './fog'
import type { AirBody } from './air-body'
import type { Foliage } from './foliage'
import type { Emitter } from './emitter'
import type { Flame } from './flame'
import type { Smoke } from './smoke'
import type { Tiles } from './tiles'
import type { Spring } from './side-water'

/** The types of all that wetlight's entities can have, for the public surface. */
export type EntityComponents = ByName<
  | BaseComponent
  | typeof Fog
  | typeof AirBody
  | typeof Foliage
  | typeof Emitter
  | typeof Flame
  | typeof Smoke
  | typeof Tiles
  | typeof Spring
>
export type ComponentName = keyof EntityComponents
