// The beds that water stands in. Each function here has a twin in shaders/lib/basin.glsl.
import { valueNoise } from '../math/noise'
import { type Points, polygonInset } from '../math/polygon'
import { length2, smoothstep } from '../math/scalar'

export const BASIN_SHAPES = { ellipse: 0, rectangle: 1, polygon: 2 } as const

export interface Basin {
  shape: number
  /** Of the rectangle that holds it. */
  halfWidth: number
  halfLength: number
  /** A polygon's corners, from that rectangle's centre. */
  outline: Points
  /** How far its innermost point is from the outline. */
  innermost: number
  ragged: number
  /** Picks its bays from the noise. */
  seed: number
}

function outlineShare({ shape, halfWidth, halfLength, outline, innermost }: Basin, x: number, z: number): number {
  if (shape === BASIN_SHAPES.ellipse) return length2(x / halfWidth, z / halfLength)
  if (shape === BASIN_SHAPES.polygon) return 1 - polygonInset(outline, x, z) / innermost
  return 1 - Math.min(halfWidth - Math.abs(x), halfLength - Math.abs(z)) / innermost
}

/** How high a basin's bed is at a place from its centre: 0 where it is deepest, 1 at the brim. */
export function bedShare(basin: Basin, x: number, z: number): number {
  const { halfWidth, halfLength, seed } = basin
  const u = x / halfWidth
  const v = z / halfLength
  const seedX = 7.3 * seed
  const seedZ = 13.1 * seed
  const bays =
    0.65 * valueNoise(2.6 * u + seedX, 1.7 * v + seedZ, 0) + 0.35 * valueNoise(5 * u + seedX, 4 * v + seedZ, 3)
  const crumbs = valueNoise(4 * x + seedX, 6 * z + seedZ, 1) + 0.4 * valueNoise(17 * x + seedX, 17 * z + seedZ, 2)
  return outlineShare(basin, x, z) * (1 + basin.ragged * (0.75 * smoothstep(0.35, 0.9, bays) + 0.1 * crumbs))
}

/** The lie of ground that looks level, from 0 in its hollows to 1 on its crowns. `seed` is a whole number. */
export function groundLie(x: number, z: number, seed: number, isSmooth = false): number {
  const broad = valueNoise(0.5 * x, 0.8 * z + seed, 0)
  const fine = isSmooth ? 0.5 : valueNoise(5 * x, 5 * z + seed, 2)
  return 0.62 * broad + 0.27 * valueNoise(1.5 * x, 2.3 * z + seed, 1) + 0.11 * fine
}

/** The lie below which a share of the ground is: a fit to the noise. */
export function lieBelow(share: number): number {
  const off = Math.min(share, 1) - 0.5
  return 0.5 + 0.42 * off + 7 * off * off * off * off * off
}
