import { type World, loadScenario } from 'wetlight'
import { strollWalker } from '../shell/stroller'
import { showpiece } from './scenario'

/** The gallery plays it too. */
export function createShowpiece(): World {
  const world = loadScenario(showpiece)
  strollWalker(world, [
    { x: 3.6, seconds: 7 },
    { x: -3.6, seconds: 5 },
  ])
  return world
}
