import { loadScenario } from 'wetlight'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer, stoneAction } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { setImages } from './art'
import { mirrorPuddle } from './scenario'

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
  setImages,
  actions: [stoneAction(world, 'puddle')],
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
