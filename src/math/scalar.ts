export const TAU = 2 * Math.PI
export const RADIANS_PER_DEGREE = Math.PI / 180

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

/** As in GLSL: 0 up to `low`, 1 from `high`, and level at both ends. */
export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1)
  return t * t * (3 - 2 * t)
}

/** `value` brought into [0, period), negative values too. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period
}

export function length2(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

export function length3(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z)
}
