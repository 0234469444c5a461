import { loadScenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawCamp } from '../art/camp'
import { drawHeath } from '../art/floors'
import { drawLanterns } from '../art/lanterns'
import { drawPeaks } from '../art/mountains'
import { drawBoulders, drawSedge, drawSpruces } from '../art/woods'
import { calendarKnobs } from '../shell/calendar'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { PLACES, nightSky } from './scenario'

export const world = loadScenario(nightSky)

function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [
    drawPeaks(),
    ...drawSpruces(),
    ...drawCamp(),
    drawBoulders(),
    drawSedge(),
    ...drawLanterns(),
  ])
  setSheet(renderer, drawHeath())
}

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
