import { type Description, type Scenario, loadScenario } from 'wetlight'
import { watchArrowKeys } from '../shell/keys'
import { pickKnobs, weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { REACH_METERS, reach } from './reach'
import { OPENING_REACHES, REACHES, WEATHER, canal, manyLights } from './scenario'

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

const keys = watchArrowKeys(['Left', 'Right'])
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

/** The whole level would be 20 MB of text, so the playground gets the reaches round the camera. */
function scene(): Scenario {
  const { rainMmPerHour, windX, humidity } = world.weather
  const here = Math.round(world.camera.x / REACH_METERS)
  return {
    ...manyLights,
    weather: { ...WEATHER, rainMmPerHour, windX, humidity },
    camera: { ...manyLights.camera, x: world.camera.x },
    entities: [canal, ...OPENING_REACHES.flatMap((index) => reach(here + index))],
  }
}

runDemo({
  world,
  setImages,
  scene,
  rewindsKnobsOnly: true,
  readings: ({ stats }) => `${stats.lights} lights drawn, of ${world.components.light.count}`,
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
