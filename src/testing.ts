// The entry `wetlight/testing`, for Node. Failures are `AssertionError`s, so any test runner will do.
export { type Expectation, assertWorld } from './testing/assert'
export { assertReplay, matchReplay } from './testing/replays'
export { runScenario } from './testing/run'
