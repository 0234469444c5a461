// `fresnel` and `wetAlbedo` have twins in shaders/lib/material.glsl.
import { pow } from '../math/portable'
import { clamp } from '../math/scalar'
import type { Rgb } from './color'

export const WATER_INDEX = 1.333

/** The speed of the slowest ripples, m/s. The wave grid carries this one speed. */
export const RIPPLE_SPEED = 0.23

/** What pure water absorbs per metre at 650, 550 and 450 nm (Pope and Fry 1997). */
const WATER_ABSORPTION: Rgb = [0.34, 0.0565, 0.00922]

/** The share of unpolarised light that water mirrors, by the cosine of incidence. */
export function fresnel(cosine: number): number {
  const c = clamp(cosine, 0, 1)
  const t = Math.sqrt(1 - (1 - c * c) / (WATER_INDEX * WATER_INDEX))
  const across = (c - WATER_INDEX * t) / (c + WATER_INDEX * t)
  const along = (WATER_INDEX * c - t) / (WATER_INDEX * c + t)
  return (across * across + along * along) / 2
}

/** A rough solid's albedo under a film, which traps light (Ångström 1925; Lekner and Dorf 1988). */
export function wetAlbedo(dryAlbedo: number): number {
  return (0.49 * dryAlbedo) / (1 - 0.475 * dryAlbedo)
}

/** A puddle's width as a share of its full width. It is a shallow cone: eight times the water is twice as wide. */
export function puddleSpread(waterMm: number, capacityMm: number): number {
  return pow(Math.min(1, waterMm / capacityMm), 1 / 3)
}

/** What a body of water does to light, per metre. */
export interface Medium {
  absorption: Rgb
  backscatter: Rgb
}

/** Clear water's backscatter is 0.00144 (500 / λ)^4.32. The pond is a practical choice: peat, silt and algae. */
export const MEDIA = {
  clear: { absorption: WATER_ABSORPTION, backscatter: [0.00046, 0.00095, 0.00227] },
  pond: { absorption: [2.6, 2, 4.2], backscatter: [0.1, 0.125, 0.13] },
} satisfies Record<string, Medium>

/** The albedo of water too deep to show its bed (Gordon et al. 1988; Lee et al. 2002). */
export function deepWaterAlbedo(absorption: number, backscatter: number): number {
  const u = backscatter / Math.max(absorption + backscatter, 1e-9)
  const below = 0.0949 * u + 0.0794 * u * u
  return (Math.PI * 0.52 * below) / (1 - 1.7 * below)
}
