export const MOST_KICKS = 64

/** Water that a foot has thrown up. */
export class Kick {
  tick = -Infinity
  x = 0
  y = 0
  z = 0
  /** -1 or 1 for the way that the foot went, or 0 for a landing. */
  heading = 0
  /** From 0 to 1. */
  strength = 0
}

/** The latest kicks, in a ring. Only the picture reads them, so they are never hashed. */
export class Kicks {
  readonly ring = Array.from({ length: MOST_KICKS }, () => new Kick())
  private total = 0

  /** The oldest, to be filled anew. */
  next(): Kick {
    return this.ring[this.total++ % MOST_KICKS]
  }
}
