import { loadScenario } from 'wetlight'
import { drawMeadow } from '../art/meadow'
import { drawGrass } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { drawWaterside } from '../art/waterside'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { addStroller } from '../shell/stroller'
import { DUCKS, pond } from './scenario'

export const world = loadScenario(pond)
for (const [name, , x] of DUCKS)
  addStroller(world, { name, speed: 0.28, stops: [x + 2.6, x - 1].map((to) => ({ x: to, seconds: 2 })) })
stirWithPointer(world)

runDemo({
  world,
  setImages: (renderer) =>
    setCountryImages(renderer, drawGrass(), [...drawMeadow(), ...drawTrees(), ...drawWaterside()]),
  knobs: [
    {
      name: 'depth',
      label: 'depth, mm',
      min: 20,
      max: 1000,
      step: 10,
      ...fieldKnob(world, 'pond', 'water', 'waterMm'),
    },
    ...weatherKnobs(world),
  ],
})
