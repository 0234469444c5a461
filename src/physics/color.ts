import { pow } from '../math/portable'
import { clamp } from '../math/scalar'

/** Linear sRGB. */
export type Rgb = [number, number, number]

export const LUMINANCE_WEIGHTS: Rgb = [0.2126, 0.7152, 0.0722]

export function luminance(color: Readonly<Rgb>): number {
  return color[0] * LUMINANCE_WEIGHTS[0] + color[1] * LUMINANCE_WEIGHTS[1] + color[2] * LUMINANCE_WEIGHTS[2]
}

/** Scales a colour in place to a luminance. Black stays black. */
export function setLuminance(color: Rgb, wanted: number): Rgb {
  const present = luminance(color)
  for (let i = 0; i < 3; i++) color[i] = present > 0 ? (color[i] / present) * wanted : 0
  return color
}

const LINEAR_FROM_BYTE = Float64Array.from({ length: 256 }, (_, byte) => {
  const encoded = byte / 255
  return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4)
})

/** From sRGB packed as 0xRRGGBB. */
export function linearFromPacked(packed: number, out: Rgb): Rgb {
  for (let i = 0; i < 3; i++) out[i] = LINEAR_FROM_BYTE[(packed >> (16 - 8 * i)) & 255]
  return out
}

/** A black body's colour with its largest channel 1 (Krystek 1985, good from 1000 to 15000 K). */
export function colorFromKelvin(kelvin: number, out: Rgb = [0, 0, 0]): Rgb {
  const k = clamp(kelvin, 1000, 15000)
  const u = (0.860117757 + 1.54118254e-4 * k + 1.28641212e-7 * k * k) / (1 + 8.42420235e-4 * k + 7.08145163e-7 * k * k)
  const v = (0.317398726 + 4.22806245e-5 * k + 4.20481691e-8 * k * k) / (1 - 2.89741816e-5 * k + 1.61456053e-7 * k * k)
  const x = (3 * u) / (2 * u - 8 * v + 4)
  const y = (2 * v) / (2 * u - 8 * v + 4)
  const z = 1 - x - y
  out[0] = 3.2406 * x - 1.5372 * y - 0.4986 * z
  out[1] = -0.9689 * x + 1.8758 * y + 0.0415 * z
  out[2] = 0.0557 * x - 0.204 * y + 1.057 * z
  const largest = Math.max(out[0], out[1], out[2])
  for (let i = 0; i < 3; i++) out[i] = Math.max(0, out[i] / largest)
  return out
}
