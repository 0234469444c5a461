import { loadScenario } from 'wetlight'
import { weatherKnobs } from '../shell/knobs'
import { watchArrowKeys } from '../shell/keys'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { rainyNight } from './scenario'
import { addWalker, stroll } from './walker'

export const world = loadScenario(rainyNight)
const keys = watchArrowKeys()
const strolling = stroll()
addWalker(world, (x, z, facing) => (keys.wereUsed ? keys : strolling(x, z, facing)))
world.possess('walker')

runDemo({
  world,
  setImages,
  knobs: weatherKnobs(world),
  sound: true,
  readings: () => `${world.get('ground').wettable?.waterMm.toFixed(2)} mm of water on the road`,
})
