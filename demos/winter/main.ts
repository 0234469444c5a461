import { loadScenario } from 'wetlight'
import { weatherKnobs } from '../shell/knobs'
import { watchArrowKeys } from '../shell/keys'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { ROUND, winter } from './scenario'
import { addWalker, stroll } from '../rainy-night/walker'

export const world = loadScenario(winter)
const keys = watchArrowKeys()
const strolling = stroll()
addWalker(world, (x, z, facing) => (keys.wereUsed ? keys : strolling(x, z, facing)))

world.possess('walker')

runDemo({
  world,
  setImages,
  knobs: weatherKnobs(world),
  sound: true,
  loopSeconds: ROUND.every,
})
