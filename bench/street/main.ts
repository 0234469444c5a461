// The rainy street, one tick and one draw a frame, while the walker strolls and the camera follows.
// The address can set the demo's knobs, and `quality`.
import { loadScenario } from 'wetlight'
import type { RendererOptions } from 'wetlight/render'
import { setStreetImages } from '../../demos/rainy-night/art'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { addWalker, stroll } from '../../demos/rainy-night/walker'
import { setKnobsFromAddress, weatherKnobs } from '../../demos/shell/knobs'
import { describe, gpuName, playWorld, query, timeFrames } from '../frames'
import { report } from '../timing'

for (const quality of (query.get('quality') ?? 'high,low').split(',') as RendererOptions['quality'][]) {
  const world = loadScenario(rainyNight)
  addWalker(world, stroll())
  setKnobsFromAddress(weatherKnobs(world), query)
  const player = playWorld({
    world,
    options: { quality },
    setImages: (renderer) => setStreetImages(renderer),
    live: ({ stats }) =>
      `${stats.sprites} sprites, ${stats.lights} lights, ${world.stats.drops} drops, ${stats.streaks} streaks`,
  })
  report(`${quality}: ${describe(await timeFrames(player))}; ${player.live()}; ${gpuName(player)}`)
  report(`  GPU: ${await player.gpuMs?.()}`)
  player.dispose()
}
report('DONE')
