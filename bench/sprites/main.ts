// Sprites of one atlas: a few in sight, the same few in a huge level, and a great many in sight.
import { type World, createWorld } from 'wetlight'
import { describe, gpuName, percentChanged, pictureOf, playWorld, timeFrames } from '../frames'
import { paint } from '../peers/work'
import { report } from '../timing'

function level(inSight: number, total: number, size: number): World {
  const world = createWorld({ maxDrops: 0 })
  world.setCamera({ projection: 'oblique', y: 5, height: 12 })
  world.spawn({ position: { y: 6, z: 3 }, light: { lumens: 8000, range: 14 } })
  for (let i = 0; i < total; i++) {
    const x = i < inSight ? 20 * ((i * 0.7548777) % 1) - 10 : 30 + i / 25
    world.spawn({
      position: { x, y: 10 * ((i * 0.5698403) % 1), z: (i % 7) / 10 },
      sprite: { image: 'atlas', width: size, height: size },
    })
  }
  return world
}

const bare = playWorld({ world: level(0, 0, 1), live: () => '' })
const emptyPicture = pictureOf(bare)
report(gpuName(bare))
bare.dispose()

async function measure(name: string, world: World): Promise<number> {
  const player = playWorld({
    world,
    setImages: (renderer) => renderer.setImage('atlas', paint(64, 64, '#a86')),
    live: ({ stats }) => `${stats.sprites} drawn`,
  })
  const timing = await timeFrames(player)
  report(`${name}: ${describe(timing)}; ${player.live()}`)
  report(`  ${percentChanged(emptyPicture, pictureOf(player))} of pixels covered; GPU: ${await player.gpuMs?.()}`)
  player.dispose()
  return timing.lone
}

const few = await measure('500 sprites', level(500, 500, 0.5))
const huge = level(500, 100_000, 0.5)
report(`${((await measure('500 of 100,000', huge)) / few).toFixed(2)} times`)
huge.on('tick', ({ tick }) => {
  huge.despawn(1000 + tick)
  huge.spawn({ position: { x: 50 + tick }, sprite: { image: 'atlas' } })
  huge.move(90_000, 100 + tick, 0, 0)
})
await measure('The same, with one added, one moved and one removed in each frame', huge)
await measure('16,000 in sight', level(16_000, 16_000, 0.12))
report('DONE')
