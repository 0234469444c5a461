// A flame as a small glowing volume. Lengths are in flame heights, from its root. Has a twin in shaders/lib/flame.glsl.
import { lineNoise, valueNoise } from '../math/noise'
import { exp } from '../math/portable'
import { clamp, mix, smoothstep } from '../math/scalar'
import type { Rgb } from './color'

export type Vector = [x: number, y: number, z: number]

export interface FlameMaterial {
  /** Linear colours: of its root, its cool edge and its hot core. */
  root: Rgb
  edge: Rgb
  core: Rgb
  nits: number
  /** How far it hides what is behind it. */
  soot: number
}

export const FLAME_MATERIALS = {
  pitch: { root: [0.3, 0.1, 0.12], edge: [0.75, 0.1, 0.006], core: [3.6, 1.9, 0.42], nits: 6500, soot: 0.7 },
  wax: { root: [0.06, 0.12, 0.6], edge: [0.9, 0.26, 0.03], core: [3.6, 2.5, 0.9], nits: 6500, soot: 0.4 },
  gas: { root: [0.1, 0.3, 1.4], edge: [0.05, 0.12, 0.9], core: [1, 2.2, 4], nits: 3400, soot: 0.1 },
  copper: { root: [0.03, 0.2, 0.5], edge: [0.02, 0.45, 0.14], core: [1.4, 3.4, 1.2], nits: 3800, soot: 0.35 },
} satisfies Record<string, FlameMaterial>

export const FLAME = {
  SAMPLES: 9,
  /** The ellipsoid that holds it: how far up its middle is, and its half height and radius. */
  MIDDLE: 0.42,
  HALF_HEIGHT: 0.74,
  BOUND: 0.42,
  /** Its radius where it swells. */
  SWELL: 0.25,
  /** How far it follows a body that lies level, before it turns up. */
  CARRY: 0.14,
  EXTINCTION: 6.5,
  /** Cells of noise that pass in a second. */
  RISE: 5,
  /** The body's length. */
  BODY: 1.15,
}

/** Hot gas rises about this fast, so a wind of this speed leans a flame by 45°. */
export const FLAME_RISE_SPEED = 2.2

/** Both its height and its light follow this. Its mean is 1. */
export function flameFlicker(seconds: number, key: number): number {
  return 0.8 + 0.27 * lineNoise(6 * seconds, key) + 0.13 * lineNoise(15 * seconds, key + 1)
}

export interface FlameShape {
  /** Of length 1: the way that it rises. */
  up: Vector
  /** The part of the body's direction that is across that. */
  across: Vector
  /** Where it is in the noise. */
  seed: number
  phase: number
  heat: number
}

/** Its density and its temperature, from 0 to about 1, and how far up it a point is. */
function sampleFlame({ up, across, seed, phase, heat }: FlameShape, point: Vector): Vector {
  const height = point[0] * up[0] + point[1] * up[1] + point[2] * up[2]
  const lifted = Math.max(height, 0)
  const carry = FLAME.CARRY * smoothstep(-0.1, 0.4, height)
  const [x, y, z] = point.map((value, i) => value - up[i] * height - across[i] * carry)
  const sway = 0.42 * lifted * Math.sqrt(lifted)
  const side = x * up[1] - y * up[0] + sway * (valueNoise(seed, 2 * height - phase, 0) - 0.5)
  const tongues = valueNoise(seed + 11 * side + 4 * z, 3 * height - 2 * phase, 1)
  const fine = valueNoise(seed + 25 * side - 7 * z, 7 * height - 3 * phase, 2)
  const along = height * (0.72 + 0.75 * tongues + 0.25 * fine)
  const radius = FLAME.SWELL * Math.sqrt(smoothstep(-0.14, 0.2, along)) * (1 - clamp(along, 0, 1))
  const inside = Math.max(0, 1 - (side * side + z * z) / (radius * radius + 1e-7))
  return [radius > 0 ? Math.min(1, 2.5 * inside) : 0, inside * (1 - 0.7 * along) * (0.6 + 0.7 * fine) * heat, height]
}

/** Where a ray enters and leaves the ellipsoid, or nothing. */
function spanOf(up: Vector, from: Vector, way: Vector): [number, number] | undefined {
  const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
  const squeezed = (v: number[]): number[] =>
    v.map((value, i) => value + up[i] * dot(v, up) * (FLAME.BOUND / FLAME.HALF_HEIGHT - 1))
  const start = squeezed(from.map((value, i) => value - up[i] * FLAME.MIDDLE))
  const step = squeezed(way)
  const middle = -dot(start, step) / dot(step, step)
  const squared = middle * middle - (dot(start, start) - FLAME.BOUND * FLAME.BOUND) / dot(step, step)
  return squared > 0 ? [middle - Math.sqrt(squared), middle + Math.sqrt(squared)] : undefined
}

/**
 * Premultiplied colour, in units of the material's `nits`, and cover. The ray goes from a point along a `way` of
 * length 1, away from the eye, and meets something opaque after `stop`.
 */
export function flameAlong(
  shape: FlameShape,
  material: FlameMaterial,
  from: Vector,
  way: Vector,
  stop: number,
): number[] {
  const sum = [0, 0, 0, 0]
  const span = spanOf(shape.up, from, way)
  const step = span ? (span[1] - span[0]) / FLAME.SAMPLES : 0
  for (let i = 0; span && i < FLAME.SAMPLES; i++) {
    const near = span[0] + i * step
    const [density, hot, height] = sampleFlame(shape, from.map((at, k) => at + way[k] * (near + step / 2)) as Vector)
    // The samples stay where they are, and only their lengths are cut, so that an edge changes nothing before it.
    const taken = (1 - sum[3]) * (1 - exp(-FLAME.EXTINCTION * density * clamp(stop - near, 0, step)))
    for (let k = 0; k < 3; k++) {
      const glow = mix(material.edge[k], material.core[k], hot * hot)
      sum[k] += taken * mix(material.root[k], glow, smoothstep(-0.1, 0.1, height))
    }
    sum[3] += taken
  }
  sum[3] *= material.soot
  return sum
}
