// The entry `wetlight/inspect`: knobs, a transport bar and outlines over a running game.
export { type InspectOptions, type Inspector, inspect } from './inspect/index'
