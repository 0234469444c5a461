import { loadScenario } from 'wetlight'
import { drawBalloon } from '../art/balloon'
import { setStreetImages } from '../rainy-night/art'
import { weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { chimneys } from './scenario'

export const world = loadScenario(chimneys)

runDemo({
  world,
  setImages: (renderer) => setStreetImages(renderer, [drawBalloon()]),
  sound: true,
  knobs: weatherKnobs(world),
})
