// The entry `wetlight/core`: the base of the simulation, and each other feature as a value to give it.
export * from './common'
export * from './core/features'
export * from './core/world'
