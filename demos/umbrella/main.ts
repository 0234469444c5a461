import { loadScenario } from 'wetlight'
import { TROT } from '../art/meadow-pieces'
import { weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { addStroller, strollWalker } from '../shell/stroller'
import { setImages } from './art'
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

function readings(): string {
  const { x, z } = world.get('walker').position
  const [loudest] = Object.entries(world.loudnessAt(x, 1.65, z)).sort((a, b) => b[1] - a[1])
  return [
    `${world.get('dog').wettable?.soakedMm.toFixed(2)} mm in the dog's coat`,
    `${world.components.impact.count} hits a tick`,
    loudest ? `loudest on ${loudest[0]}` : 'quiet',
  ].join(' · ')
}

runDemo({
  world,
  setImages,
  readings,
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
