import { loadScenario } from 'wetlight'
import { rainyNight } from '../../demos/rainy-night/scenario'
import { addWalker, stroll } from '../../demos/rainy-night/walker'

/** The demo as its page runs it, plus a timeline that keeps weather, sky, lights and camera in transition. */
export function playStreet(changes = {}) {
  const timeline = [
    { at: 0.5, weather: { rainMmPerHour: 40, windX: -6, windZ: -2 }, over: 3, ease: 'inOut' },
    { at: 1, sky: { utc: '2024-10-13T09:00:00Z' }, over: 5 },
    { at: 1.5, set: 'torch', to: { light: { dimmer: 0.2, color: '#f80' } }, over: 4 },
    { at: 2, camera: { height: 20, y: 5 }, over: 3 },
    { at: 2.5, despawn: 'awning' },
  ]
  const world = loadScenario({ ...rainyNight, pace: 600, timeline, ...changes })
  addWalker(world, stroll())
  return world
}

export function hashesAfter(ticks, changes = {}) {
  const world = playStreet(changes)
  world.step(ticks)
  return [world.hash(), world.hash('all')]
}
