// A game's own feature: fire that runs through dry grass with the wind, stops at wet ground, and dies in the rain.
import { type SystemWorld, defineComponent, defineFeature, field } from 'wetlight'
import { emitters } from 'wetlight/core'
import { flamesAt } from './flames'

export const BURN_SECONDS = 3
export const REGROW_SECONDS = 32
/** A tuft throws sparks once it has burnt this long. */
const KINDLE_SECONDS = 1.2
const SPARKS_PER_SECOND = 5
/** A spark flies up to this many metres in still air, and lights the grass within `CATCH` of where it lands. */
const THROW = 0.4
const CATCH = 0.3
/** Metres that the wind carries a spark for each m/s, and at most. */
const CARRY = 0.15
const MOST_CARRY = 0.7
/** Grass does not catch on ground with more water than this. */
const DAMP_MM = 0.15
/** The heat that each mm/h of rain takes in a second. */
const QUENCH = 0.05

export const STANDING = { height: 0.9, color: '#ffffff' }
const STUBBLE = { height: 0.32, color: '#5c524e' }

export const Fuel = defineComponent('fuel', {
  heat: field.number({ min: 0, max: 1, description: 'Above 0, it burns. Set it to 1 to light it.' }),
  age: field.number({ min: 0, unit: 's', description: 'Since it caught; 0 while it stands.' }),
  flames: field.integer({ description: 'The entity that shows it burning.' }),
})

type FireWorld = SystemWorld<typeof Fuel>

function placeOf(world: FireWorld, tuft: number): { x: number; z: number } {
  const { position } = world.components
  const row = position.rowOf(tuft)
  return { x: position.x[row], z: position.z[row] }
}

function isDry(world: FireWorld, tuft: number): boolean {
  const { x, z } = placeOf(world, tuft)
  const { waterMm, standingMm, snowMm } = world.groundAt(x, z)
  return waterMm + standingMm + snowMm < DAMP_MM
}

function throwSpark(world: FireWorld, fromX: number, fromZ: number): void {
  const { fuel } = world.components
  const wind = world.windAt(fromX, 1, fromZ)
  const flight = (speed: number): number =>
    THROW * (2 * world.random() - 1) + world.random() * Math.max(-MOST_CARRY, Math.min(CARRY * speed, MOST_CARRY))
  const [sparkX, sparkZ] = [fromX + flight(wind.x), fromZ + flight(wind.z)]
  for (const tuft of world.query('fuel', 'position')) {
    const row = fuel.rowOf(tuft)
    if (fuel.age[row] > 0) continue
    const { x, z } = placeOf(world, tuft)
    if (Math.abs(x - sparkX) < CATCH && Math.abs(z - sparkZ) < CATCH) fuel.heat[row] = 1
  }
}

function burn(world: FireWorld, tuft: number, row: number): void {
  const { fuel } = world.components
  const { x, z } = placeOf(world, tuft)
  const seconds = 1 / world.tickRate
  if (fuel.age[row] === 0) {
    fuel.flames[row] = world.spawn(flamesAt(x, z, BURN_SECONDS, world.random()))
    world.set(tuft, { sprite: STUBBLE }, { over: BURN_SECONDS })
  }
  const heat = fuel.heat[row] - QUENCH * world.rainAt(x, 1, z) * seconds
  fuel.heat[row] = fuel.age[row] < BURN_SECONDS ? Math.max(0, heat) : 0
  // The flames remove themselves when their last smoke has gone.
  if (heat <= 0 && world.has(fuel.flames[row])) world.set(fuel.flames[row], { emitter: { on: false } })
  const sparks = fuel.age[row] > KINDLE_SECONDS ? SPARKS_PER_SECOND * fuel.heat[row] : 0
  if (world.random() < sparks * seconds) throwSpark(world, x, z)
}

function spread(world: FireWorld): void {
  const { fuel } = world.components
  for (const tuft of world.query('fuel', 'position')) {
    const row = fuel.rowOf(tuft)
    const isStanding = fuel.age[row] === 0
    if (isStanding && fuel.heat[row] > 0 && !isDry(world, tuft)) fuel.heat[row] = 0
    if (isStanding && fuel.heat[row] === 0) continue
    if (fuel.heat[row] > 0) burn(world, tuft, row)
    fuel.age[row] += 1 / world.tickRate
    if (fuel.age[row] < REGROW_SECONDS) continue
    fuel.age[row] = 0
    world.set(tuft, { sprite: STANDING }, { over: 4 })
  }
}

export const fire = defineFeature({
  name: 'grassFire',
  needs: [emitters],
  components: [Fuel],
  systems: [{ name: 'spread', after: 'wetness', run: spread }],
})

export const features = [fire]
