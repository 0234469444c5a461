import { loadScenario } from 'wetlight'
import { weatherKnobs } from '../shell/knobs'
import { watchArrowKeys } from '../shell/keys'
import { runDemo } from '../shell/run'
import { setStreetImages } from './art'
import { rainyNight } from './scenario'
import { addWalker, stroll } from './walker'

export const world = loadScenario(rainyNight)
const keys = watchArrowKeys()
const strolling = stroll()
addWalker(world, (x, z) => (keys.wereUsed ? keys : strolling(x, z)))
world.possess('walker')

runDemo({ world, setImages: setStreetImages, knobs: weatherKnobs(world), sound: true })
