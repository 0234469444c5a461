import { loadScenario } from 'wetlight'
import { weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { chimneys } from './scenario'

export const world = loadScenario(chimneys)

runDemo({
  world,
  setImages,
  sound: true,
  knobs: weatherKnobs(world),
})
