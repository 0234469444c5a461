import { loadScenario } from 'wetlight'
import { setCountryImages } from '../art/meadow-images'
import { drawCobbles } from '../art/meadow-grounds'
import { drawCourt } from '../art/waterside-court'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { SHOPS, mirrorPuddle } from './scenario'

export const world = loadScenario(mirrorPuddle)
strollWalker(world, [
  { x: -1.9, seconds: 4 },
  { x: 3.6, seconds: 1 },
  { x: -0.2, seconds: 3 },
  { x: -4.4, seconds: 1 },
])
stirWithPointer(world)

runDemo({
  world,
  setImages: (renderer) => setCountryImages(renderer, drawCobbles(), drawCourt(), SHOPS),
  knobs: [
    {
      name: 'squash',
      label: 'squash',
      min: 0.3,
      max: 1.5,
      step: 0.01,
      ...fieldKnob(world, 'puddle', 'water', 'squash'),
    },
    {
      name: 'pane',
      label: 'window',
      min: 0,
      max: 1,
      step: 0.01,
      ...fieldKnob(world, 'pane', 'sprite', 'reflectance'),
    },
    ...weatherKnobs(world),
  ],
})
