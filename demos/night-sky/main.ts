import { loadScenario } from 'wetlight'
import { calendarKnobs } from '../shell/calendar'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { PLACES, nightSky } from './scenario'

export const world = loadScenario(nightSky)

function skyKnob(field: 'townLux' | 'discScale'): Pick<Knob, 'get' | 'set'> {
  return { get: () => world.sky[field], set: (value) => world.setSky({ [field]: value }) }
}

runDemo({
  world,
  setImages,
  knobs: [
    ...calendarKnobs(world, PLACES, 12),
    ...pickKnobs(weatherKnobs(world), 'cloud', 'wind', 'pace'),
    { name: 'town', label: 'town glow, lx', min: 0, max: 0.5, step: 0.01, ...skyKnob('townLux') },
    { name: 'moon', label: 'moon size', min: 1, max: 12, step: 0.5, ...skyKnob('discScale') },
  ],
})
