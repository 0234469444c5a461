import { loadScenario } from 'wetlight'
import { drawCrate } from '../art/yard'
import { weatherKnobs } from '../shell/knobs'
import { watchArrowKeys } from '../shell/keys'
import { runDemo } from '../shell/run'
import { setStreetImages } from '../rainy-night/art'
import { winter } from './scenario'
import { addWalker, stroll } from '../rainy-night/walker'

export const world = loadScenario(winter)
const keys = watchArrowKeys()
const strolling = stroll()
addWalker(world, (x, z) => (keys.wereUsed ? keys : strolling(x, z)))

world.possess('walker')

runDemo({
  world,
  setImages: (renderer) => setStreetImages(renderer, [drawCrate()]),
  knobs: weatherKnobs(world),
  sound: true,
})
