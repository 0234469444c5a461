import { defineLayout } from '../../../gpu/layout'

/** The particles of one layer of an effect. A lasting layer gives birth to them all again in each round. */
export const SWARM = defineLayout('swarm', {
  origin: 3,
  kind: 1, // one of PARTICLE_*
  cone: 4, // its axis, and the cosine of half its angle
  velocity: 3, // inherited from the effect
  speed: 1, // of launch
  roundAge: 1, // seconds into this round
  round: 1,
  roundSeconds: 1,
  rounds: 1, // until they repeat; 0 for just one
  youngest: 1, // the least age that any can have
  oldest: 1,
  seed: 1,
  radius: 1, // of the ball that they are born in
  count: 1,
  life: 1,
  jitter: 1,
  jets: 1,
  drag: 1,
  gravity: 1,
  swirl: 1,
  bounce: 1,
  size: 1,
  growth: 1,
  opacity: 1,
  scale: 1, // of the effect
  fire: 4, // colour and brightness
  color: 3,
  burn: 1, // the share of life that it burns for
  wind: 2, // along x and z
  formerRow: 1, // its first row of the pool after the last step; -1 for none
})

/** What the vertex stage finds out about one of a swarm's particles. */
export const MOTE = defineLayout('mote', { kind: 1, lived: 1, heat: 1, radius: 1 }, { isComputed: true })
