import { loadScenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawSetts } from '../art/floors'
import { drawCypress } from '../art/woods'
import { drawYard } from '../art/yard'
import { fieldKnob } from '../shell/field-knob'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { LAMP_NAMES, shadows } from './scenario'

export const world = loadScenario(shadows)

function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [...drawYard(), drawCypress()])
  setSheet(renderer, drawSetts())
}

function dimmer(entity: string, name: string): Knob {
  return { name, label: name, min: 0, max: 1, step: 0.01, ...fieldKnob(world, entity, 'light', 'dimmer') }
}

runDemo({
  world,
  setImages,
  knobs: [
    ...['point', 'cone', 'line', 'area'].map((shape, i) => dimmer(LAMP_NAMES[i], shape)),
    dimmer('far light', 'directional'),
    {
      name: 'radius',
      label: 'bulb radius, m',
      min: 0.01,
      max: 0.4,
      step: 0.005,
      ...fieldKnob(world, 'bulb', 'light', 'sourceRadius'),
    },
    ...pickKnobs(weatherKnobs(world), 'hour', 'cloud'),
  ],
  actions: [{ name: 'sun', label: 'Sun shadows', run: () => world.setSky({ utc: '2024-09-20T15:40:00Z' }) }],
})
