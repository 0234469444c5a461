// Where people go by themselves.
import type { Facing } from '../art/village-people'

/** In tiles. She waits there for so many seconds, facing this way. */
export interface Stop {
  x: number
  y: number
  seconds?: number
  facing?: Facing
}

/** Over the square to the end of the jetty, then to the cottage's hearth, and out round the well. */
export const HERO_ROUTE: Stop[] = [
  { x: 25.5, y: 19, seconds: 1 },
  { x: 27, y: 20.55 },
  { x: 34.1, y: 20.55, seconds: 3, facing: 'down' },
  { x: 29.5, y: 20.55 },
  { x: 26.8, y: 18 },
  { x: 23.5, y: 18 },
  { x: 23.5, y: 14 },
  { x: 24, y: 12.8, seconds: 3, facing: 'up' },
  { x: 23.5, y: 14 },
  { x: 23.5, y: 17.4 },
  { x: 20.4, y: 17.4 },
  { x: 19.6, y: 18.6 },
  { x: 19.6, y: 20.6, seconds: 1.5, facing: 'left' },
  { x: 24, y: 20.6 },
]

export const FARMER_ROUTE: Stop[] = [
  { x: 16, y: 20.7, seconds: 7, facing: 'up' },
  { x: 18, y: 21.3 },
  { x: 23, y: 21.3 },
  { x: 24, y: 22.4 },
  { x: 24, y: 30 },
  { x: 39, y: 30.6, seconds: 4, facing: 'down' },
  { x: 24, y: 30 },
  { x: 24, y: 22.4 },
  { x: 23, y: 21.3 },
  { x: 18, y: 21.3 },
]

export const BAKER_ROUTE: Stop[] = [
  { x: 30, y: 17.2, seconds: 2.5 },
  { x: 30, y: 8.5, seconds: 3, facing: 'right' },
  { x: 30, y: 17.55 },
  { x: 34.3, y: 17.55, seconds: 5, facing: 'down' },
  { x: 31, y: 17.55 },
]
