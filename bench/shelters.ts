// What 200 shelters in view add to a tick with 20,000 drops: awnings and umbrellas, of which every fourth moves.
import { type World, createWorld } from 'wetlight'
import { median } from './timing'

const DROPS = 20_000

function rainOn(shelters: number, maxDrops: number): World {
  const world = createWorld({ maxDrops })
  world.setWeather('downpour')
  world.setCamera({ y: 8, height: 24, distance: 30 })
  for (let i = 0; i < shelters; i++) {
    const position = { x: ((i * 0.618) % 1) * 54 - 27, y: 2 + (i % 4), z: ((i * 0.377) % 1) * 16 }
    const shelter =
      i % 2 ? { width: 2, length: 1.2, slopeZ: -0.3 } : { shape: 'dome' as const, width: 1.1, length: 1.1 }
    const handle = world.spawn({ position, shelter })
    if (i % 4 === 0) world.set(handle, { position: { x: -position.x } }, { over: 60 })
  }
  world.step(300)
  return world
}

/** Shelters take drops out of the air and add drips, so each world gets the budget that leaves it as many. */
function withAllDrops(shelters: number): World {
  return rainOn(shelters, Math.round((DROPS * DROPS) / rainOn(shelters, DROPS).stats.drops))
}

const worlds = [0, 200].map(withAllDrops)
const rounds = [0, 1, 2, 3, 4].map(() => worlds.map((world) => median(120, () => world.step())))
const [open, sheltered] = worlds.map((_, i) => Math.min(...rounds.map((round) => round[i])))
const drops = worlds.map(({ stats }) => stats.drops).join(' and ')
console.log(
  `shelters   ${open.toFixed(3)} ms a tick with none, ${sheltered.toFixed(3)} with 200: ${(sheltered / open).toFixed(2)} times; ${drops} drops`,
)
