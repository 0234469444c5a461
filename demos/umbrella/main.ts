import { loadScenario } from 'wetlight'
import { drawCobbles } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { TROT } from '../art/meadow-pieces'
import { drawTrees } from '../art/meadow-trees'
import { drawShelters } from '../art/shelters'
import { drawDog } from '../art/shelters-dog'
import { weatherKnobs } from '../shell/knobs'
import { showReadings } from '../shell/readings'
import { runDemo } from '../shell/run'
import { addStroller, strollWalker } from '../shell/stroller'
import { umbrella } from './scenario'

export const world = loadScenario(umbrella)
strollWalker(world, [
  { x: -0.55, seconds: 20 },
  { x: 2.6, seconds: 3 },
  { x: -2.2, seconds: 3 },
])
addStroller(world, {
  name: 'dog',
  speed: 1.5,
  // Long enough in the open to soak, and under the roof to dry again.
  stops: [
    { x: -2.9, seconds: 4 },
    { x: 0.55, seconds: 12 },
    { x: -2.8, seconds: 95 },
  ],
  animate(meters, facing) {
    const frame = meters > 0 ? `trot-${Math.floor((meters / TROT.strideMeters) * TROT.frames) % TROT.frames}` : 'dog'
    world.set('dog', { sprite: { frame, flipX: facing < 0 } })
  },
})

showReadings(world, () => {
  const { x, z } = world.get('walker').position
  const [loudest] = Object.entries(world.loudnessAt(x, 1.65, z)).sort((a, b) => b[1] - a[1])
  return [
    `${world.get('dog').wettable?.soakedMm.toFixed(2)} mm in the dog's coat`,
    `${world.components.impact.count} hits a tick`,
    loudest ? `loudest on ${loudest[0]}` : 'quiet',
  ].join(' · ')
})

runDemo({
  world,
  setImages: (renderer) =>
    setCountryImages(renderer, drawCobbles(), [...drawShelters(), ...drawTrees(), ...drawDog()], []),
  knobs: [
    {
      name: 'aperture',
      label: 'aperture, m',
      min: 0,
      max: 0.15,
      step: 0.001,
      get: () => world.camera.aperture,
      set: (aperture) => world.setCamera({ aperture }),
    },
    ...weatherKnobs(world),
  ],
})
