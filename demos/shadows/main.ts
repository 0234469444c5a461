import { loadScenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawDistance } from '../art/distance'
import { drawSetts } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { toMillimeters } from '../art/placing'
import { drawCypress, drawSedge } from '../art/woods'
import { drawYard } from '../art/yard'
import { fieldKnob } from '../shell/field-knob'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { dragWithPointer } from './dragging'
import { BULB, HANDLES, LAMP_NAMES, shadows } from './scenario'

export const world = loadScenario(shadows)

const SWING = { meters: 0.7, seconds: 5.5 }

// The bulb sways, to set the shadows moving, until someone takes hold of it.
const stopSwinging = world.on('tick', ({ tick }) => {
  const across = SWING.meters * Math.sin((2 * Math.PI * tick) / (world.tickRate * SWING.seconds))
  world.move('bulb', toMillimeters(BULB.x + across), BULB.y, BULB.z)
})
dragWithPointer(world, HANDLES, (name) => name === 'bulb' && stopSwinging())

function setImages(renderer: Renderer): void {
  setAtlas(renderer, 'street', [...drawYard(), drawCypress(), drawSedge(), ...drawDistance(), ...drawFurniture()])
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
  actions: [{ name: 'sun', label: 'Sun shadows', run: () => world.setSky({ sunAltitudeDeg: 15, sunAzimuthDeg: 212 }) }],
})
