import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { CHAPTERS, YEAR_SECONDS } from './chapters'
import { createShowpiece } from './world'

export const world = createShowpiece()

runDemo({
  world,
  setImages,
  sound: true,
  loopSeconds: YEAR_SECONDS,
  chapters: CHAPTERS,
  knobs: pickKnobs(weatherKnobs(world), 'rain', 'wind', 'celsius', 'cloud'),
})
