import { loadScenario } from 'wetlight'
import { drawAutumn, drawAutumnLane } from '../art/autumn'
import { Dice } from '../art/dice'
import { drawMeadow } from '../art/meadow'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { weatherKnobs } from '../shell/knobs'
import { stirWithPointer } from '../shell/pointer'
import { runDemo } from '../shell/run'
import { autumnWind } from './scenario'

/** Out of sight to either side. */
const EDGE = 17
const CHECK_TICKS = 10

/** The pond would otherwise end up with every leaf. This is the chance that one is taken back, at each check. */
const SINKING = 0.005

export const world = loadScenario(autumnWind)
const leaves = world.query('airBody')
const dice = new Dice('leaves')

// A leaf that has blown away comes back from trees upwind.
world.on('tick', ({ tick }) => {
  const { position, airBody } = world.components
  for (let i = tick % CHECK_TICKS; i < leaves.length; i += CHECK_TICKS) {
    const row = airBody.rowOf(leaves[i])
    const hasSunk = airBody.wetness[row] === 1 && airBody.velocityX[row] === 0 && dice.chance(SINKING)
    if (!hasSunk && Math.abs(position.x[position.rowOf(leaves[i])]) <= EDGE) continue
    const upwind = world.weather.windX < 0 ? EDGE : -EDGE
    const place = { x: upwind * dice.between(0.85, 1), y: dice.between(0.5, 8), z: dice.between(-3, 7) }
    world.set(leaves[i], { airBody: { wetness: 0 } })
    world.set(leaves[i], { position: place })
  }
})
stirWithPointer(world)

runDemo({
  world,
  setImages: (renderer) =>
    setCountryImages(renderer, drawAutumnLane(), [...drawMeadow(), ...drawTrees(), ...drawAutumn()]),
  knobs: weatherKnobs(world).map((knob) => (knob.name === 'wind' ? { ...knob, min: -35, max: 35 } : knob)),
})
