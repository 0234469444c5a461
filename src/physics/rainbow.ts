import { acos } from '../math/portable'
import { RADIANS_PER_DEGREE } from '../math/scalar'

/** Water's index at 700, 550 and 440 nm (after Daimon and Masumura 2007). */
export const WATER_INDICES = [1.331, 1.335, 1.3405]

/** A bow's radius about the point opposite the sun, after one or two reflections inside the drops (Descartes 1637). */
export function rainbowRadiusDeg(index: number, reflections: 1 | 2 = 1): number {
  const cosSquared = (index * index - 1) / (reflections * (reflections + 2))
  const incidence = acos(Math.sqrt(cosSquared)) / RADIANS_PER_DEGREE
  const refraction = acos(Math.sqrt(1 - (1 - cosSquared) / (index * index))) / RADIANS_PER_DEGREE
  return reflections === 1 ? 4 * refraction - 2 * incidence : 180 + 2 * incidence - 6 * refraction
}
