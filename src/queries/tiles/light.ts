// The light that gets past a level's tiles.

import { luminance } from '../../physics/color'
import { Way } from '../../physics/shadow'
import { MISS } from '../../physics/sweep'
import { MEETS } from '../../state/level'
import type { TileLevel } from './level'
import { CLEARANCE } from './walk'

/** The sky is looked at in so many steps, and then so many times more between two rays that disagree. */
const SKY_STEPS = 20
const HALVINGS = 3
/** The sine of the outermost rays' angle from upright. Level ones would never get above the map. */
const WIDEST_SINE = 0.998

/** From -1 to 1. They are closer near the horizon, where a step in the sine is a wide angle. */
const SINES = Array.from({ length: SKY_STEPS + 1 }, (_, i) => (2 * i) / SKY_STEPS - 1).map(
  (u) => u * (1.3 - 0.3 * u * u),
)

const ray = new Way()

/** Light takes the colour of the first pane on its way. */
function passedAlongRay(level: TileLevel): number {
  if (level.sweep(ray, MEETS.STOPS_LIGHT) !== MISS) return 0
  if ((level.meets & MEETS.TINTS) === 0 || level.sweep(ray, MEETS.TINTS) === MISS) return 1
  const { map, column, row } = level.met
  return luminance(map.kindAt(column, row).lightColor)
}

export function lightPassed(level: TileLevel, way: Way, isEndless: boolean): number {
  const stretch = isEndless && way.alongY > 0 ? Math.max(1, (level.top - way.y) / way.alongY) : 1
  ray.x = way.x
  ray.y = way.y + CLEARANCE
  ray.alongX = way.alongX * stretch
  ray.alongY = way.alongY * stretch
  return passedAlongRay(level)
}

function passedFromSky(level: TileLevel, sine: number): number {
  const across = WIDEST_SINE * sine
  ray.alongX = (ray.alongY * across) / Math.sqrt(1 - across * across)
  return passedAlongRay(level)
}

/** The mean between two sines, at which `first` and `last` pass. */
function meanBetween(
  level: TileLevel,
  from: number,
  to: number,
  first: number,
  last: number,
  halvings: number,
): number {
  if (first === last || halvings === 0) return (first + last) / 2
  const middle = (from + to) / 2
  const passed = passedFromSky(level, middle)
  const before = meanBetween(level, from, middle, first, passed, halvings - 1)
  return (before + meanBetween(level, middle, to, passed, last, halvings - 1)) / 2
}

/** A level has no end along z, so a mean over the sine of the angle from upright weighs the sky by its cosine. */
export function skyShare(level: TileLevel, x: number, y: number): number {
  if (y >= level.top) return 1
  ray.x = x
  ray.y = y
  ray.alongY = level.top - y
  let sum = 0
  for (let step = 0, last = passedFromSky(level, SINES[0]); step < SKY_STEPS; step++) {
    const first = last
    last = passedFromSky(level, SINES[step + 1])
    sum += (SINES[step + 1] - SINES[step]) * meanBetween(level, SINES[step], SINES[step + 1], first, last, HALVINGS)
  }
  return sum / 2
}
