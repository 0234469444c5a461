// The entry `wetlight`: the simulation. It needs no DOM and no GL.
export * from './common'
export { createPlayer, createWorld, loadScenario, restoreWorld, verifyReplay } from './world'
