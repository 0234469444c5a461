import { AirBody, Litter } from './air-body'
import { Block } from './block'
import { Camera } from './camera'
import { Capsule } from './capsule'
import { Clock } from './clock'
import { Cloud } from './cloud'
import { Drop, Droplet, Impact, RainBox } from './drop'
import { Emitter, EmitterKey } from './emitter'
import { Effect, EffectTally, Recipe } from './effect'
import { Eye, Probe } from './eye'
import { Flame } from './flame'
import { Fog } from './fog'
import { Foliage, Sway } from './foliage'
import { Ground } from './ground'
import { Light } from './light'
import { Position } from './position'
import { Print } from './print'
import { Shelter } from './shelter'
import { Sky } from './sky'
import { Smoke } from './smoke'
import { Sprite } from './sprite'
import { Strike, Thunder } from './strike'
import { OwnSubstance } from './substance'
import { LocalTransition, Path, Slide, Transition } from './transition'
import { Claim, Possession, Rig, Viewpoint } from './viewpoint'
import { Water } from './water'
import { Weather } from './weather'
import { GroundCell, Wettable } from './wettable'

/** What an entity can have, under the keys that descriptions use. */
export const ENTITY_COMPONENTS = {
  position: Position,
  sprite: Sprite,
  ground: Ground,
  light: Light,
  capsule: Capsule,
  block: Block,
  shelter: Shelter,
  wettable: Wettable,
  substance: OwnSubstance,
  water: Water,
  cloud: Cloud,
  fog: Fog,
  viewpoint: Viewpoint,
  airBody: AirBody,
  foliage: Foliage,
  emitter: Emitter,
  flame: Flame,
  smoke: Smoke,
}

export type EntityComponents = typeof ENTITY_COMPONENTS
export type ComponentName = keyof EntityComponents
export const COMPONENT_NAMES = Object.keys(ENTITY_COMPONENTS) as ComponentName[]

/** An entity has at most one of these. */
export const DRAWABLES: readonly ComponentName[] = ['sprite', 'water', 'ground']

/** What a world has one of. */
export const SINGLETONS = {
  clock: Clock,
  weather: Weather,
  sky: Sky,
  camera: Camera,
  eye: Eye,
  rainBox: RainBox,
  rig: Rig,
  possession: Possession,
  sway: Sway,
  effectTally: EffectTally,
}

/** Rows that belong to no entity. */
export const POOLS = {
  drop: Drop,
  droplet: Droplet,
  impact: Impact,
  groundCell: GroundCell,
  emitterKey: EmitterKey,
  strike: Strike,
  thunder: Thunder,
  recipe: Recipe,
  effect: Effect,
  print: Print,
  probe: Probe,
  transition: Transition,
  localTransition: LocalTransition,
  path: Path,
  slide: Slide,
  claim: Claim,
  litter: Litter,
}
