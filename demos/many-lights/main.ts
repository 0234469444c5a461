import { type Description, loadScenario } from 'wetlight'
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
import { showReadings } from '../shell/readings'
import { runDemo } from '../shell/run'
import { REACH_METERS, reach } from './reach'
import { OPENING_REACHES, REACHES, manyLights } from './scenario'

/** The farthest lanterns are seen this far to either side. */
const SIGHT_METERS = 4 * REACH_METERS
const FARTHEST_X = (REACHES / 2) * REACH_METERS - SIGHT_METERS
const KEY_SPEED = 12
const SPAWNS_PER_TICK = 120

export const world = loadScenario(manyLights)

/** The rest of the level, from the middle outward. */
function* farEntities(): Generator<Description> {
  for (let step = OPENING_REACHES.length; step < REACHES; step++) yield* reach(step % 2 ? (step + 1) / 2 : -step / 2)
}

const unbuilt = farEntities()
let builtToX = REACH_METERS

/** Spawning it all at once would hold the first picture up for seconds. Returns whether any is left. */
function buildSome(): boolean {
  for (let i = 0; i < SPAWNS_PER_TICK; i++) {
    const { value, done } = unbuilt.next()
    if (done) return false
    world.spawn(value)
    if (!value.parent) builtToX = Math.max(builtToX, Math.abs(value.position?.x ?? 0))
  }
  return true
}

const keys = watchArrowKeys()
let speed = 0.7

function panTo(x: number): void {
  while (builtToX < Math.abs(x) + SIGHT_METERS && buildSome());
  world.setCamera({ x: Math.max(-FARTHEST_X, Math.min(FARTHEST_X, x)) })
}

world.on('tick', () => {
  buildSome()
  if (speed * world.camera.x > 0 && Math.abs(world.camera.x) >= FARTHEST_X) speed = -speed
  panTo(world.camera.x + (keys.x * KEY_SPEED || speed) / world.tickRate)
})

function setImages(renderer: Renderer): void {
  showReadings(world, () => `${renderer.stats.lights} lights drawn, of ${world.components.light.count}`)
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
