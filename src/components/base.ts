// What every world has. Features bring the rest.
import { Block } from './block'
import { Camera } from './camera'
import { Capsule } from './capsule'
import { Clock } from './clock'
import { Cloud } from './cloud'
import { Drop, Droplet, Impact, RainBox } from './drop'
import { Eye, Probe } from './eye'
import { Ground } from './ground'
import { Light } from './light'
import { Position } from './position'
import { Shelter } from './shelter'
import { Sky } from './sky'
import { Sprite } from './sprite'
import { OwnSubstance } from './substance'
import { LocalTransition, Path, Slide, Transition } from './transition'
import { Claim, Possession, Rig, Viewpoint } from './viewpoint'
import { Water } from './water'
import { Weather } from './weather'
import { GroundCell, Wettable } from './wettable'

/** What an entity can have. A patch is applied in this order, which therefore reaches the hash. */
export const BASE_COMPONENTS = [
  Position,
  Sprite,
  Ground,
  Light,
  Capsule,
  Block,
  Shelter,
  Wettable,
  OwnSubstance,
  Water,
  Cloud,
  Viewpoint,
]

/** What a world has one of. */
export const BASE_SINGLETONS = [Clock, Weather, Sky, Camera, Eye, RainBox, Rig, Possession]

/** Rows that belong to no entity. */
export const BASE_POOLS = [Drop, Droplet, Impact, GroundCell, Probe, Transition, LocalTransition, Path, Slide, Claim]

export type BaseComponent = (typeof BASE_COMPONENTS)[number]

/** An entity has at most one of these. */
export const DRAWABLES = ['sprite', 'water', 'ground'] as const
