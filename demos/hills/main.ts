import { loadScenario } from 'wetlight'
import { fieldKnob } from '../shell/field-knob'
import { weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { strollWalker } from '../shell/stroller'
import { setImages } from './art'
import { hills } from './scenario'

export const world = loadScenario(hills)
strollWalker(
  world,
  [9, -8].map((x) => ({ x, seconds: 3 })),
)

function readings(): string {
  const { x, z } = world.get('walker').position
  const { slope, standingMm } = world.groundAt(x, z)
  const grip = world.frictionAt(x, z)
  return `underfoot: slope ${slope.toFixed(2)} · water ${standingMm.toFixed(0)} mm · grip ${grip.toFixed(2)}`
}

runDemo({
  world,
  setImages,
  readings,
  knobs: [
    {
      name: 'shower',
      label: 'shower, mm/h',
      min: 0,
      max: 80,
      step: 1,
      ...fieldKnob(world, 'shower', 'cloud', 'rainMmPerHour'),
    },
    {
      name: 'width',
      label: 'its width, m',
      min: 2,
      max: 30,
      step: 0.5,
      ...fieldKnob(world, 'shower', 'cloud', 'width'),
    },
    ...weatherKnobs(world),
  ],
})
