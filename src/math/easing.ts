/** Each maps the share of time gone to the share of the way gone. */
export const EASINGS = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t,
  out: (t: number): number => t * (2 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
}

export type Easing = keyof typeof EASINGS
export const EASING_NAMES = Object.keys(EASINGS) as Easing[]
