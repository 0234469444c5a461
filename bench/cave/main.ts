// A whole frame of the cave demo in rain, at 1920x1080 and `high`, with more and more moving lamps.
// The address can set `frames` and `scale`.
import { loadScenario } from 'wetlight'
import { TILE } from '../../demos/art/platformer-cells'
import { setImages } from '../../demos/cave/art'
import { cave } from '../../demos/cave/scenario'
import { describe, gpuName, playWorld, timeFrames } from '../frames'
import { report } from '../timing'

async function measure(lamps: number, pixelGrid: number, hasLift: boolean): Promise<void> {
  const world = loadScenario(cave)
  world.setWeather('rain')
  const light = { lumens: 8000 / lamps, range: 6, bulb: 0 }
  const handles = Array.from({ length: lamps }, () => world.spawn({ light }))
  const lift = hasLift ? world.spawn({ tiles: { kinds: { 1: { color: '#a74' } }, rows: ['111'] } }) : undefined
  world.on('tick', () => {
    const seconds = world.tick / world.tickRate
    handles.forEach((lamp, i) =>
      world.move(lamp, 12 * Math.sin(0.3 * seconds + 2.4 * i), 3 + 2.5 * Math.sin(seconds + i), 1),
    )
    if (lift) world.move(lift, 9 * Math.sin(seconds), 3, 0)
  })
  const options = { look: 'painted', quality: 'high', pixelGrid } as const
  const player = playWorld({ world, options, setImages, live: ({ stats }) => `${stats.lights} lights` })
  const name = `${pixelGrid ? 'pixel art' : 'smooth art'}, ${lamps} lamps${lift ? ' and a lift' : ''}`
  report(`${name}: ${describe(await timeFrames(player))}; ${player.live()}; ${gpuName(player)}`)
  report(`  ${await player.gpuMs?.()}`)
  player.dispose()
}

try {
  for (const pixelGrid of [TILE, 0]) for (const lamps of [16, 256]) await measure(lamps, pixelGrid, false)
  await measure(16, TILE, true)
} catch (error) {
  report(`FAILED: ${(error as Error).stack}`)
}
report('DONE')
