// What 1,000 air bodies add to a tick: leaves with sprites in a gusty breeze, in the air and lying wet on the ground.
import { type World, createWorld } from 'wetlight'
import { median } from './timing'

const BODIES = 1000

function withLeaves(count: number, y: number): World {
  const world = createWorld()
  world.setWeather({ windX: 4, gustiness: 0.5 })
  for (let i = 0; i < count; i++) {
    const position = { x: ((i * 0.618) % 1) * 40 - 20, y, z: ((i * 0.377) % 1) * 8 }
    world.spawn({ position, sprite: { width: 0.08, height: 0.1 }, airBody: { preset: 'leaf', wetness: y ? 0 : 1 } })
  }
  world.step(300)
  return world
}

const worlds = [withLeaves(0, 0), withLeaves(BODIES, 200), withLeaves(BODIES, 0)]
const rounds = Array.from({ length: 10 }, () => worlds.map((world) => median(96, () => world.step())))
const [none, ...times] = worlds.map((_, i) => Math.min(...rounds.map((round) => round[i])))
const [airborne, resting] = times.map((ms) => (ms - none).toFixed(3))
console.log(`air bodies ${airborne} ms a tick for ${BODIES} in the air, ${resting} at rest`)
