import { loadScenario } from 'wetlight'
import { weatherKnobs } from '../shell/knobs'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { afterTheRain } from './scenario'

export const world = loadScenario(afterTheRain)

function readings(): string {
  return [
    world.sky.utc.slice(11, 16),
    `puddle ${world.get('puddle').water?.waterMm.toFixed(1)} mm`,
    `grip on the cobbles ${world.frictionAt(5, 2).toFixed(2)}`,
  ].join(' · ')
}

runDemo({
  world,
  setImages,
  readings,
  knobs: weatherKnobs(world),
})
