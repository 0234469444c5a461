// The entry `wetlight`: the simulation. It needs no DOM and no GL.
export type { Command, Description, Entity, EntityPatch, EntityValues, Timing } from './commands/types'
export { type ErrorCode, type Fault, WetlightError } from './errors'
export { loadScenario } from './scenario/load'
export type { Scenario } from './scenario/types'
export { createWorld } from './world'
export type { System, World, WorldOptions } from './world/types'
