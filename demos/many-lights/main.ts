import { loadScenario } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { setAtlas, setSheet } from '../art/atlas'
import { drawDistance } from '../art/distance'
import { drawSetts } from '../art/floors'
import { drawFurniture } from '../art/furniture'
import { drawHarbour } from '../art/harbour'
import { drawHouse } from '../art/house'
import { drawLanterns } from '../art/lanterns'
import { HOUSES } from '../rainy-night/houses'
import { watchArrowKeys } from '../shell/keys'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { REACH_METERS, reach } from './reach'
import { OPENING_REACHES, REACHES, manyLights } from './scenario'

/** The camera turns back here, while the far lanterns still fill the frame. */
const FARTHEST_X = (REACHES / 2 - 4) * REACH_METERS
const KEY_SPEED = 12

export const world = loadScenario(manyLights)
const T = performance.now()
for (let index = -REACHES / 2; index < REACHES / 2; index++) {
  if (!OPENING_REACHES.includes(index)) for (const entity of reach(index)) world.spawn(entity)
}
console.log('built', performance.now() - T)

const keys = watchArrowKeys()
let speed = 0.7

function panTo(x: number): void {
  world.setCamera({ x: Math.max(-FARTHEST_X, Math.min(FARTHEST_X, x)) })
}

world.on('tick', () => {
  if (speed * world.camera.x > 0 && Math.abs(world.camera.x) >= FARTHEST_X) speed = -speed
  panTo(world.camera.x + (keys.x * KEY_SPEED || speed) / world.tickRate)
})

function setImages(renderer: Renderer): void {
  const scenery = [...drawFurniture(), ...drawDistance(), ...drawHarbour(), ...drawLanterns()]
  setAtlas(renderer, 'street', [...HOUSES.map(drawHouse), ...scenery])
  setSheet(renderer, drawSetts())
}

runDemo({
  world,
  setImages,
  knobs: [
    { name: 'x', label: 'along, m', min: -FARTHEST_X, max: FARTHEST_X, step: 1, get: () => world.camera.x, set: panTo },
    {
      name: 'speed',
      label: 'pan, m/s',
      min: -30,
      max: 30,
      step: 0.1,
      get: () => speed,
      set: (value) => (speed = value),
    },
    ...pickKnobs(weatherKnobs(world), 'rain', 'wind', 'humidity'),
  ],
})
