// What the hero does until someone plays: up the lift, over the ledges to the hut, into the cave, and round again.
import { TILE } from '../art/platformer-cells'
import { type Hero, type Intent, TICK } from './hero'
import { LIFT, START } from './level'

interface Leg {
  /** Where she goes, in tiles. */
  to: number
  /** She sets off with a jump. */
  leaps?: boolean
  /** Once there she waits for so many seconds, and until she stands on this row. */
  seconds?: number
  row?: number
}

const LEGS: Leg[] = [
  { to: START.x, seconds: 3 },
  { to: LIFT.x, row: LIFT.high },
  { to: 47 },
  { to: 43, leaps: true, seconds: 1.5 },
  { to: 37.5, seconds: 0.5 },
  { to: 33, leaps: true },
  { to: 26, seconds: 2 },
  { to: 58, seconds: 1 },
  { to: 73, seconds: 3 },
  { to: START.x },
]

export class Stroll {
  leg = 0
  secondsWaited = 0

  next(hero: Hero): Intent {
    const { to, leaps = false, seconds = 0, row } = LEGS[this.leg]
    const ahead = to * TILE - hero.x
    const isThere = Math.abs(ahead) < 4
    if (isThere && hero.ticksInAir === 0) this.secondsWaited += TICK
    if (this.secondsWaited > seconds && (row === undefined || Math.abs(hero.y - row * TILE) < 1)) {
      this.leg = (this.leg + 1) % LEGS.length
      this.secondsWaited = 0
    }
    // She eases off early, so that a slippery floor does not carry her past.
    return { along: isThere ? 0 : Math.sign(ahead) * (Math.abs(ahead) < 10 ? 0.5 : 1), jumps: leaps && !isThere }
  }
}
