import { loadScenario } from 'wetlight'
import { TILE } from '../art/platformer-cells'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { addWalker } from '../shell/level-walker'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { winterLevel } from './scenario'

export const world = loadScenario(winterLevel)
addWalker(world, { left: -10.5, right: 1 })

const sun = { name: 'sun', label: 'sun, °', min: -18, max: 40, step: 0.5 }

runDemo({
  world,
  setImages,
  drawing: { look: 'painted', pixelGrid: TILE },
  knobs: [
    ...pickKnobs(weatherKnobs(world), 'rain', 'wind', 'celsius', 'cloud', 'pace'),
    { ...sun, get: () => world.sky.sunAltitudeDeg, set: (sunAltitudeDeg) => world.setSky({ sunAltitudeDeg }) },
  ],
  sound: true,
})
