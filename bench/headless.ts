// Times the rainy street's simulation in Node, with the walker strolling and the camera following.
import { loadScenario } from 'wetlight'
import { rainyNight } from '../demos/rainy-night/scenario'
import { addWalker, stroll } from '../demos/rainy-night/walker'

const SECONDS = 60

const world = loadScenario(rainyNight)
addWalker(world, stroll())
world.step(10 * world.tickRate) // lets the compiler warm up

const start = performance.now()
world.step(SECONDS * world.tickRate)
const elapsedMs = performance.now() - start
const perTick = elapsedMs / (SECONDS * world.tickRate)
console.log(
  `${perTick.toFixed(3)} ms a tick, ${((1000 * SECONDS) / elapsedMs).toFixed(0)} times real time, ${world.stats.drops} drops`,
)
