import { loadScenario } from 'wetlight'

import { drawCobbles } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { drawShelters } from '../art/shelters'
import { drawCourt } from '../art/waterside-court'
import { weatherKnobs } from '../shell/knobs'
import { showReadings } from '../shell/readings'
import { runDemo } from '../shell/run'
import { COTTAGES, afterTheRain } from './scenario'

export const world = loadScenario(afterTheRain)

showReadings(world, () =>
  [
    world.sky.utc.slice(11, 16),
    `puddle ${world.get('puddle').water?.waterMm.toFixed(1)} mm`,
    `grip on the cobbles ${world.frictionAt(5, 2).toFixed(2)}`,
  ].join(' · '),
)

runDemo({
  world,
  setImages: (renderer) =>
    setCountryImages(renderer, drawCobbles(), [...drawShelters(), ...drawTrees(), ...drawCourt()], COTTAGES),
  knobs: weatherKnobs(world),
})
