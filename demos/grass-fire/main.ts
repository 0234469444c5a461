import { loadScenario } from 'wetlight'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { groundUnder } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { embers } from './embers'
import { REGROW_SECONDS, features } from './fire'
import { MATCHES, grassFire } from './scenario'

export const world = loadScenario(grassFire, { features })

// The page gives commands and writes no column, so that a recording holds all that the visitor did.
function lightGrassAt({ x, z }: { x: number; z: number }): void {
  const { position } = world.components
  for (const tuft of world.query('fuel')) {
    const row = position.rowOf(tuft)
    if (Math.hypot(position.x[row] - x, position.z[row] - z) < 0.5) world.set(tuft, { fuel: { heat: 1 } })
  }
}

function startAgain(): void {
  const burnt = world.query('fuel').filter((tuft) => world.get(tuft).fuel?.age)
  for (const tuft of burnt) world.set(tuft, { fuel: { heat: 0, age: REGROW_SECONDS } })
  for (const tuft of MATCHES) world.set(tuft, { fuel: { heat: 1, age: 0 } })
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement
canvas.style.cursor = 'pointer'
canvas.addEventListener('pointerdown', (event) => {
  const point = groundUnder(world, canvas, event)
  if (point) lightGrassAt(point)
})

runDemo({
  world,
  setImages,
  passes: [embers(world)],
  hasOwnFeatures: true,
  knobs: pickKnobs(weatherKnobs(world), 'wind', 'rain'),
  actions: [{ name: 'relight', label: 'Regrow and relight', run: startAgain }],
})
