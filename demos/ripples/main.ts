import { loadScenario } from 'wetlight'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer, stoneAction } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { addStroller } from '../shell/stroller'
import { setImages } from './art'
import { ripples } from './scenario'

export const world = loadScenario(ripples)
addStroller(world, { name: 'yacht', speed: 0.4, stops: [2.4, -2.4].map((x) => ({ x, seconds: 1 })) })
stirWithPointer(world)

runDemo({
  world,
  setImages,
  actions: [stoneAction(world, 'basin')],
  knobs: [
    {
      name: 'depth',
      label: 'depth, mm',
      min: 20,
      max: 1500,
      step: 10,
      ...fieldKnob(world, 'basin', 'water', 'waterMm'),
    },
    {
      name: 'murk',
      label: 'murk, 1/m',
      min: 0,
      max: 4,
      step: 0.01,
      ...fieldKnob(world, 'basin', 'water', 'cloudiness'),
    },
    ...weatherKnobs(world),
  ],
})
