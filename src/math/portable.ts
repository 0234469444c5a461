// Math.sin, exp, pow and their kin differ between JavaScript engines in the last bits. These use only
// operations that IEEE 754 defines exactly, so they agree everywhere. They are good to about 1e-14.
import { RADIANS_PER_DEGREE } from './scalar'

const bits = new DataView(new ArrayBuffer(8))

// Each constant is split so that its head times a large whole number is still exact.
const HALF_PI_HEAD = 1.5707963267341256
const HALF_PI_TAIL = 6.077100506506192e-11
const LN2_HEAD = 0.6931471803691238
const LN2_TAIL = 1.9082149292705877e-10

/** Taylor series, for |x| ≤ π/4. */
function sinNearZero(x: number): number {
  const s = x * x
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000))
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)))
}

function cosNearZero(x: number): number {
  const s = x * x
  const tail = 1 / 40320 + s * (-1 / 3628800 + s * (1 / 479001600 - s / 87178291200))
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * tail)))
}

function sinTurned(radians: number, quarterTurns: number): number {
  const quarters = Math.round(radians * (2 / Math.PI))
  const rest = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL
  const quadrant = (quarters + quarterTurns) & 3
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest)
  return quadrant & 2 ? -value : value
}

export function sin(radians: number): number {
  return sinTurned(radians, 0)
}

export function cos(radians: number): number {
  return sinTurned(radians, 1)
}

export function sinDeg(degrees: number): number {
  return sin((degrees % 360) * RADIANS_PER_DEGREE)
}

export function cosDeg(degrees: number): number {
  return cos((degrees % 360) * RADIANS_PER_DEGREE)
}

export function exp(x: number): number {
  if (x < -708) return 0
  if (x > 709) return Infinity
  const doublings = Math.round(x * Math.LOG2E)
  const r = x - doublings * LN2_HEAD - doublings * LN2_TAIL
  const tail = 1 / 40320 + r * (1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r / 479001600)))
  const middle = 1 / 24 + r * (1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * tail)))
  bits.setUint32(0, (doublings + 1023) << 20)
  bits.setUint32(4, 0)
  return (1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * middle)))) * bits.getFloat64(0)
}

/** For x above 1e-308. Zero and less give -Infinity. */
export function log(x: number): number {
  if (x <= 0) return -Infinity
  bits.setFloat64(0, x)
  const high = bits.getUint32(0)
  let doublings = (high >>> 20) - 1023
  bits.setUint32(0, (high & 0xfffff) | 0x3ff00000)
  let mantissa = bits.getFloat64(0)
  if (mantissa > Math.SQRT2) {
    mantissa /= 2
    doublings++
  }
  // ln m = 2 artanh((m - 1) / (m + 1))
  const t = (mantissa - 1) / (mantissa + 1)
  const s = t * t
  const tail = 1 / 9 + s * (1 / 11 + s * (1 / 13 + s * (1 / 15 + s / 17)))
  return doublings * Math.LN2 + 2 * t * (1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * tail))))
}

/** For a base of 0 or more. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(exponent * log(base))
}

/** For |x| ≤ 1. Halving the angle twice makes the series short. */
function atanNearZero(x: number): number {
  const half = x / (1 + Math.sqrt(1 + x * x))
  const t = half / (1 + Math.sqrt(1 + half * half))
  let sum = 0
  for (let power = 21; power > 0; power -= 2) sum = 1 / power - t * t * sum
  return 4 * t * sum
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0
  const sign = y < 0 ? -1 : 1
  if (Math.abs(y) > Math.abs(x)) return (sign * Math.PI) / 2 - atanNearZero(x / y)
  return atanNearZero(y / x) + (x < 0 ? sign * Math.PI : 0)
}

export function acos(x: number): number {
  return atan2(Math.sqrt(Math.max(0, 1 - x * x)), x)
}
