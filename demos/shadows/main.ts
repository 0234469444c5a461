import { loadScenario } from 'wetlight'
import { toMillimeters } from '../art/placing'
import { fieldKnob } from '../shell/field-knob'
import { type Knob, pickKnobs, weatherKnobs } from '../shell/knobs'
import { rewindable } from '../shell/rewindable'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { dragWithPointer, handleKnobs } from './dragging'
import { BULB, HANDLES, LAMP_NAMES, shadows } from './scenario'

export const world = loadScenario(shadows)

const SWING = { meters: 0.7, seconds: 5.5 }

// The bulb sways, to set the shadows moving, until someone takes hold of it.
const bulb = rewindable(world, { sways: true })
world.on('tick', ({ tick }) => {
  if (!bulb.sways) return
  const across = SWING.meters * Math.sin((2 * Math.PI * tick) / (world.tickRate * SWING.seconds))
  world.move('bulb', toMillimeters(BULB.x + across), BULB.y, BULB.z)
})
const grips = handleKnobs(world, HANDLES, (name) => (bulb.sways &&= name !== 'bulb'))

/** For those who have no pointer to drag it with. */
function bulbKnob(axis: 'x' | 'y' | 'z', min: number, max: number): Knob {
  const { get, set } = fieldKnob(world, 'bulb', 'position', axis)
  function hold(value: number): void {
    bulb.sways = false
    set(value)
  }
  return { name: axis, label: `bulb ${axis}, m`, min, max, step: 0.05, get, set: hold }
}

function dimmer(entity: string, name: string): Knob {
  return { name, label: name, min: 0, max: 1, step: 0.01, ...fieldKnob(world, entity, 'light', 'dimmer') }
}

runDemo({
  world,
  setImages,
  useHands: (hands) => dragWithPointer(world, HANDLES, grips, hands),
  knobs: [
    ...grips,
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
    bulbKnob('x', -7, 7),
    bulbKnob('y', 0.2, 5),
    bulbKnob('z', 0.2, 5.5),
    ...pickKnobs(weatherKnobs(world), 'hour', 'cloud'),
  ],
  actions: [
    {
      name: 'sun',
      label: 'Sun shadows',
      lasts: true,
      run: () => world.setSky({ sunAltitudeDeg: 15, sunAzimuthDeg: 212 }),
    },
  ],
})
