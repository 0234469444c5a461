import type { Placing } from '../art/platformer-props'

/** A part of what the hero does until someone plays. */
export interface Leg {
  /** Where she goes. */
  to: number
  /** She sets off with a jump. */
  leaps?: boolean
  /** In water she keeps under. */
  dives?: boolean
  /** Once there she waits for so many seconds, and until she stands on this row. */
  seconds?: number
  row?: number
  /** Then she digs out this cell. */
  digs?: [column: number, row: number]
  /** The leg that follows, if not the next. */
  then?: number
}

export interface Lift {
  x: number
  width: number
  low: number
  high: number
}

/** Places are in tiles. */
export interface Level {
  /** `Grid` explains the characters. */
  plan: string[]
  start: { x: number; y: number }
  /** The middle of the opening view. */
  opening: { x: number; y: number }
  /** The camera keeps that view until someone plays. */
  staysInView?: boolean
  lift?: Lift
  /** From the back to the front. */
  placings: Placing[]
  legs: Leg[]
}
