import alea from 'seedrandom/lib/alea.js'

/** Seeded chance, so that the art is the same on every visit. */
export class Dice {
  readonly next: () => number

  constructor(seed: string) {
    this.next = alea(seed, { state: true })
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next()
  }

  chance(share: number): boolean {
    return this.next() < share
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)]
  }
}
