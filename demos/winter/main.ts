import { loadScenario } from 'wetlight'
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

runDemo({ world, setImages: setStreetImages, knobs: weatherKnobs(world) })
