import { loadScenario } from 'wetlight'
import { fieldKnob } from '../shell/field-knob'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { setImages } from './art'
import { fog } from './scenario'

export const world = loadScenario(fog)

strollWalker(world, [
  { x: 5.5, seconds: 3 },
  { x: -6, seconds: 2 },
])

runDemo({
  world,
  setImages,
  knobs: [
    { name: 'top', label: 'fog top, m', min: 0.1, max: 4, step: 0.05, ...fieldKnob(world, 'ground fog', 'fog', 'top') },
    {
      name: 'sight',
      label: 'sight in it, m',
      min: 2,
      max: 60,
      step: 0.5,
      ...fieldKnob(world, 'ground fog', 'fog', 'visibility'),
    },
    { name: 'bank', label: 'bank at, m', min: -20, max: 30, step: 0.1, ...fieldKnob(world, 'bank', 'position', 'x') },
    { name: 'lean', label: 'its lean', min: -1, max: 3, step: 0.05, ...fieldKnob(world, 'bank', 'fog', 'lean') },
    {
      name: 'beacon',
      label: 'beacon at, m',
      min: -9,
      max: 2,
      step: 0.05,
      ...fieldKnob(world, 'beacon', 'position', 'x'),
    },
    ...pickKnobs(weatherKnobs(world), 'hour'),
  ],
})
