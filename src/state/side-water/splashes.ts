export const MOST_SPLASHES = 8

export class Splash {
  tick = -Infinity
  x = 0
  y = 0
  /** From 0 to 1. */
  strength = 0
}

/** The latest splashes, in a ring. Only the picture reads them, so they are never hashed. */
export class Splashes {
  readonly ring = Array.from({ length: MOST_SPLASHES }, () => new Splash())
  private total = 0

  /** The oldest, to be filled anew. */
  next(): Splash {
    return this.ring[this.total++ % MOST_SPLASHES]
  }
}
