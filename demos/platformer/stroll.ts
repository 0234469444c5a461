// What the hero does until someone plays.
import { TILE } from '../art/platformer-cells'
import { type Hero, type Intent, TICK } from './hero'
import type { Leg } from './types'

export class Stroll {
  leg = 0
  secondsWaited = 0

  next(hero: Hero, legs: Leg[]): Intent {
    const { to, leaps = false, seconds = 0, row, dives, digs, then } = legs[this.leg]
    const ahead = to * TILE - hero.x
    const isThere = Math.abs(ahead) < 4
    if (isThere && (hero.ticksInAir === 0 || hero.isSwimming)) this.secondsWaited += TICK
    const isDone = this.secondsWaited > seconds && (row === undefined || Math.abs(hero.y - row * TILE) < 1)
    if (isDone) {
      this.leg = then ?? (this.leg + 1) % legs.length
      this.secondsWaited = 0
    }
    // She eases off early, so that a slippery floor does not carry her past.
    const along = isThere ? 0 : Math.sign(ahead) * (Math.abs(ahead) < 10 ? 0.5 : 1)
    return { along, jumps: leaps && !isThere, drops: dives, digs: isDone ? digs : undefined }
  }
}
