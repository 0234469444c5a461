// The types of all that wetlight's entities can have, for the public surface.
import type { ByName } from '../ecs/fields'
import type { AirBody } from './air-body'
import type { BaseComponent } from './base'
import type { Emitter } from './emitter'
import type { Flame } from './flame'
import type { Fog } from './fog'
import type { Foliage } from './foliage'
import type { Spring } from './side-water'
import type { Smoke } from './smoke'
import type { Tiles } from './tiles'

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
