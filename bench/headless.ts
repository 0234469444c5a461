// Times the rainy street's simulation in Node, with the walker strolling and the camera following.
import { createPlayer, loadScenario, restoreWorld, verifyReplay } from 'wetlight'
import { rainyNight } from '../demos/rainy-night/scenario'
import { addWalker, stroll } from '../demos/rainy-night/walker'
import { median } from './timing'

const SECONDS = 60

function medianMs(work: (round: number) => unknown, rounds = 201): string {
  return `${median(rounds, work).toFixed(2)} ms`
}

function speed(msPerSecond: number): string {
  return `${(msPerSecond / world.tickRate).toFixed(3)} ms a tick, ${(1000 / msPerSecond).toFixed(0)} times real time`
}

const kB = ({ length }: { length: number }): string => `${(length / 1000).toFixed(0)} kB`

const world = loadScenario(rainyNight)
addWalker(world, stroll())
world.step(10 * world.tickRate) // lets the compiler warm up
const run = (): number => median(SECONDS, () => world.step(world.tickRate))

console.log(`step       ${speed(run())}, ${world.stats.entities} entities, ${world.stats.drops} drops`)
const bytes = world.snapshot()
console.log(
  `snapshot   ${medianMs(() => world.snapshot())}, ${kB(bytes)}; shared only, ${kB(world.snapshot('shared'))}`,
)
console.log(`restore    ${medianMs(() => restoreWorld(bytes))}`)
console.log(`hash       ${medianMs(() => world.hash())}; of all, ${medianMs(() => world.hash('all'))}`)

const recording = world.record()
const recordSpeed = speed(run())
const replay = JSON.stringify(recording.stop())
console.log(`record     ${recordSpeed}, ${kB(replay)} for ${SECONDS} s`)
console.log(`verify     ${speed(median(3, () => verifyReplay(replay)) / SECONDS)}`)

const player = createPlayer(replay)
const ticks = player.endTick - player.startTick
player.seek(player.endTick)
console.log(`seek       ${medianMs((round) => player.seek(player.startTick + ((round * 1999) % ticks)), 51)}`)
