import { loadScenario } from 'wetlight'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { TORCHES, torches } from './scenario'

export const world = loadScenario(torches)

const names = TORCHES.flatMap(({ name }) => name ?? [])

function fire(preset: 'sparks' | 'zap'): void {
  world.spawn({
    position: { x: 1.2, y: 1, z: 3 },
    emitter: { preset, once: true, stop: 1.5 },
    light: { lumens: 900, kelvin: preset === 'zap' ? 15_000 : 2600, range: 7, flicker: 0.4, flickerHz: 20 },
  })
}

runDemo({
  world,
  setImages,
  sound: true,
  knobs: [
    {
      name: 'heat',
      label: 'heat',
      min: 0,
      max: 2,
      step: 0.01,
      get: () => world.get(names[0]).flame?.heat ?? 0,
      set: (heat) => names.forEach((name) => world.set(name, { flame: { heat } })),
    },
    ...pickKnobs(weatherKnobs(world), 'wind', 'rain', 'hour'),
  ],
  actions: [
    { name: 'sparks', label: 'Sparks', run: () => fire('sparks') },
    { name: 'zap', label: 'Zap', run: () => fire('zap') },
  ],
})
