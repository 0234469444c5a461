import { loadScenario } from 'wetlight'
import { Dice } from '../art/dice'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { setImages } from './art'
import { autumnWind, leafAt } from './scenario'

/** Out of sight to either side. */
const EDGE = 17
const CHECK_TICKS = 10

/** The pond would otherwise end up with every leaf. This is the chance at each check that a stranded one sinks. */
const SINKING = 0.005

export const world = loadScenario(autumnWind)

// For each leaf that has blown away, another comes from trees upwind.
world.on('tick', ({ tick }) => {
  const { position, airBody } = world.components
  // Seeded by the tick, so that the same leaves come after a scrub.
  const dice = new Dice(`leaves ${tick}`)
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
  setImages,
  sound: true,
  knobs: weatherKnobs(world).map((knob) => (knob.name === 'wind' ? { ...knob, min: -35, max: 35 } : knob)),
})
