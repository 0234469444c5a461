// What a tick of a side map's water costs: at rest, and with 2,000 columns moving.
import { type World, createWorld } from 'wetlight'
import { median } from './timing'

function lakeOf(columns: number, size: number, water: string): World {
  const world = createWorld({ maxDrops: 0 })
  const rows = [`#${'.'.repeat(columns)}#`, ...Array(3).fill(`#${water.repeat(columns)}#`), '#'.repeat(columns + 2)]
  world.spawn({
    position: { y: 5 * size },
    tiles: { size, kinds: { '#': {}, '~': { shape: 'empty', water: 1 } }, rows },
  })
  world.step(60)
  return world
}

/** The best of several turns, since a busy machine only ever adds time. */
function tickMs(world: World, stir: () => void = () => {}): number {
  const turn = (): number => {
    stir()
    world.step(30)
    return median(60, () => world.step())
  }
  return Math.min(...Array.from({ length: 9 }, turn))
}

function stirAll(world: World, size: number): void {
  for (let column = 3; column < 2000; column += 5)
    world.pour({ x: column * size, y: 9, cubicMeters: 0.02 * size * size })
}

const dry = tickMs(lakeOf(2000, 1, '.'))
for (const columns of [2000, 200_000])
  console.log(
    `at rest, ${columns} columns: ${(tickMs(lakeOf(columns, 1, '~')) - dry).toFixed(4)} ms a tick more than a dry map`,
  )
for (const size of [1, 0.25]) {
  const world = lakeOf(2000, size, '~')
  console.log(
    `2,000 moving columns of ${size} m: ${(tickMs(world, () => stirAll(world, size)) - dry).toFixed(3)} ms a tick (at most 0.5)`,
  )
}
