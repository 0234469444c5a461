import { loadScenario } from 'wetlight'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { setImages } from './art'
import { rockets } from './scenario'

export const world = loadScenario(rockets)

strollWalker(world, [
  { x: 3.5, seconds: 1 },
  { x: -4, seconds: 1 },
])

function cameraKnob(name: string, field: 'x' | 'height', min: number, max: number): Knob {
  const set = (value: number): void => world.setCamera({ [field]: value })
  return { name, label: `${name}, m`, min, max, step: 0.05, get: () => world.camera[field], set }
}

runDemo({
  world,
  setImages,
  knobs: [
    ...pickKnobs(weatherKnobs(world), 'rain', 'wind', 'hour'),
    cameraKnob('pan', 'x', -6, 6),
    cameraKnob('view', 'height', 9, 20),
  ],
})
