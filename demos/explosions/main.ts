import { loadScenario } from 'wetlight'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { groundUnder, pointAtDepth } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { BONFIRE, explosions } from './scenario'

export const world = loadScenario(explosions)

const canvas = document.querySelector('canvas') as HTMLCanvasElement
canvas.style.cursor = 'crosshair'
canvas.addEventListener('pointerdown', (event) => {
  const ground = groundUnder(world, canvas, event)
  if (ground && ground.z > 0) world.playEffect('explosion', { ...ground, scale: 0.7 })
  else world.playEffect('impact', { ...pointAtDepth(world, canvas, event, 0), z: 0.02, directionZ: 1 })
})

function relight(): void {
  world.stopEffect('bonfire')
  world.playEffect('bonfire', { ...BONFIRE, y: 0.1, id: 'bonfire' })
}

runDemo({
  world,
  setImages,
  knobs: pickKnobs(weatherKnobs(world), 'rain', 'wind', 'hour'),
  sound: true,
  actions: [
    { name: 'blast', label: 'Blast now', run: () => world.playEffect('explosion', { x: 0, z: 3 }) },
    { name: 'douse', label: 'Douse the fire', run: () => world.stopEffect('bonfire') },
    { name: 'light', label: 'Light the fire', run: relight },
  ],
})
