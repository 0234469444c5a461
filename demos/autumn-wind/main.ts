import { loadScenario } from 'wetlight'
import { drawAutumn, drawAutumnLane } from '../art/autumn'
import { Dice } from '../art/dice'
import { drawMeadow } from '../art/meadow'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { autumnWind, leafAt } from './scenario'

/** Out of sight to either side. */
const EDGE = 17
const CHECK_TICKS = 10

/** The pond would otherwise end up with every leaf. This is the chance at each check that a stranded one sinks. */
const SINKING = 0.005

export const world = loadScenario(autumnWind)
const dice = new Dice('leaves')

// For each leaf that has blown away, another comes from trees upwind.
world.on('tick', ({ tick }) => {
  const { position, airBody } = world.components
  const downwind = world.weather.windX < 0 ? -1 : 1
  for (let row = tick % CHECK_TICKS; row < airBody.count; row += CHECK_TICKS) {
    const leaf = airBody.entity[row]
    const hasSunk = airBody.wetness[row] === 1 && airBody.velocityX[row] === 0 && dice.chance(SINKING)
    if (!hasSunk && downwind * position.x[position.rowOf(leaf)] <= EDGE) continue
    world.despawn(leaf)
    world.spawn(leafAt(-downwind * EDGE, dice.between(1, 8), dice.between(-3, 8), dice))
  }
})
stirWithPointer(world)

runDemo({
  world,
  setImages: (renderer) =>
    setCountryImages(renderer, drawAutumnLane(), [...drawMeadow(), ...drawTrees(), ...drawAutumn()]),
  sound: true,
  knobs: weatherKnobs(world).map((knob) => (knob.name === 'wind' ? { ...knob, min: -35, max: 35 } : knob)),
})
