import alea from 'seedrandom/lib/alea.js'
import { cos, log } from './portable'
import { TAU } from './scalar'

export interface RandomState {
  c: number
  s0: number
  s1: number
  s2: number
}

/** A seeded stream of numbers in [0, 1). */
export interface Random {
  (): number
  state(): RandomState
}

/** Each system has a stream of its own name, so that adding a system leaves the others' numbers alone. */
export function createRandom(seed: string, stream: string): Random {
  return alea(`${stream}:${seed}`, { state: true })
}

/** Standard normal, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * log(1 - random())) * cos(TAU * random())
}

/** A whole number whose mean is `expected`, so that low rates still happen. */
export function roundAtRandom(expected: number, random: Random): number {
  return Math.floor(expected + random())
}

/** Goes on from where `state()` was read. */
export function resumeRandom(state: RandomState): Random {
  return alea('', { state })
}
