import { loadScenario } from 'wetlight'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer, stoneAction } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { addStroller } from '../shell/stroller'
import { setImages } from './art'
import { DUCKS, pond } from './scenario'

export const world = loadScenario(pond)
for (const [name, , x] of DUCKS)
  addStroller(world, { name, speed: 0.28, stops: [x + 2.6, x - 1].map((to) => ({ x: to, seconds: 2 })) })
stirWithPointer(world)

runDemo({
  world,
  setImages,
  actions: [stoneAction(world, 'pond')],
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
