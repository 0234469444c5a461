import { loadScenario } from 'wetlight'
import { setImages } from './art'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { thunderstorm } from './scenario'

export const world = loadScenario(thunderstorm)

strollWalker(world, [
  { x: 4, seconds: 6 },
  { x: -6.5, seconds: 4 },
])

const share = { min: 0, max: 1, step: 0.01 }

runDemo({
  world,
  setImages,
  sound: true,
  knobs: [
    ...pickKnobs(weatherKnobs(world), 'rain', 'wind', 'hour'),
    {
      name: 'convection',
      label: 'convection',
      ...share,
      get: () => world.weather.convection,
      set: (convection) => world.setWeather({ convection }),
    },
    {
      name: 'lens',
      label: 'wet lens',
      ...share,
      get: () => world.camera.lensDrops,
      set: (lensDrops) => world.setCamera({ lensDrops }),
    },
  ],
  actions: [{ name: 'strike', label: 'Strike now', run: () => world.strike({ x: (world.tick % 90) - 30, z: -200 }) }],
})
