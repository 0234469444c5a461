// Adding and removing drops and droplets. Written out field by field: these run thousands of times a second.
import { addBareRow } from '../../../ecs/table'
import type { Pools, State } from '../../../state/state'

type Particles = Pools['drop' | 'droplet' | 'impact']

/** A particle about to be added, or a drop as it hits. One is reused, so that no call passes a dozen numbers. */
export class Particle {
  x = 0
  y = 0
  z = 0
  velocityX = 0
  velocityY = 0
  velocityZ = 0
  diameterMm = 0
  crowd = 0
}

export function readParticle(pool: Particles, row: number, out: Particle): void {
  out.x = pool.x[row]
  out.y = pool.y[row]
  out.z = pool.z[row]
  out.velocityX = pool.velocityX[row]
  out.velocityY = pool.velocityY[row]
  out.velocityZ = pool.velocityZ[row]
  out.diameterMm = pool.diameterMm[row]
  out.crowd = pool.crowd[row]
}

export function writeParticle(pool: Particles, row: number, particle: Particle): void {
  pool.x[row] = particle.x
  pool.y[row] = particle.y
  pool.z[row] = particle.z
  pool.velocityX[row] = particle.velocityX
  pool.velocityY[row] = particle.velocityY
  pool.velocityZ[row] = particle.velocityZ
  pool.diameterMm[row] = particle.diameterMm
  pool.crowd[row] = particle.crowd
}

/** Returns the new row, or -1 if the budget is spent. */
export function addParticle(state: State, pool: Particles, particle: Particle): number {
  if (pool.count >= state.rainBox.maxDrops) {
    state.view.particlesOverBudget++
    return -1
  }
  const row = addBareRow(pool)
  writeParticle(pool, row, particle)
  return row
}

export function addDrop(state: State, particle: Particle, fallSpeed: number, meltsBelow = 0): void {
  const { drop } = state.pools
  const row = addParticle(state, drop, particle)
  if (row < 0) return
  drop.fallSpeed[row] = fallSpeed
  drop.meltsBelow[row] = meltsBelow
}

const moved = new Particle()

export function removeDrop(drop: Pools['drop'], row: number): void {
  const last = --drop.count
  readParticle(drop, last, moved)
  writeParticle(drop, row, moved)
  drop.fallSpeed[row] = drop.fallSpeed[last]
  drop.meltsBelow[row] = drop.meltsBelow[last]
}

export function removeDroplet(droplet: Pools['droplet'], row: number): void {
  const last = --droplet.count
  readParticle(droplet, last, moved)
  writeParticle(droplet, row, moved)
  droplet.secondsLeft[row] = droplet.secondsLeft[last]
}
