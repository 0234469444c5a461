import { acos, exp, pow, sinDeg } from '../math/portable'
import { valueNoise } from '../math/noise'
import { RADIANS_PER_DEGREE, clamp, mix, smoothstep } from '../math/scalar'
import { type Rgb, setLuminance } from './color'

const SUNSET_DEG = -0.83
const STARLIGHT_LUX = 0.0005

/** The air a beam crosses, 1 at the zenith (Kasten and Young 1989). The fit has no value below the horizon. */
export function airMass(altitudeDeg: number): number {
  const h = clamp(altitudeDeg, 0, 90)
  return 1 / (sinDeg(h) + 0.50572 * pow(h + 6.07995, -1.6364))
}

/** The air mass of Janiczek and DeYoung (1987), which goes on growing through twilight. */
function twilightAirMass(sunAltitudeDeg: number): number {
  const s = 753.66 * sinDeg(sunAltitudeDeg)
  return Math.sqrt(s * s + 1508.32) - s
}

/** The clear sun's beam, on a surface that faces it. */
export function sunBeamLux(sunAltitudeDeg: number): number {
  return sunAltitudeDeg < SUNSET_DEG ? 0 : 133775 * exp(-0.21 * twilightAirMass(sunAltitudeDeg))
}

/** The clear sky without the beam, on level ground. */
export function skyLux(sunAltitudeDeg: number): number {
  const lift = 1 + (sinDeg(sunAltitudeDeg) * (sunAltitudeDeg + 90)) / 57.296
  return 3866 * exp(-0.042 * twilightAirMass(sunAltitudeDeg)) * lift + STARLIGHT_LUX
}

/** Sun and clear sky together, on level ground. */
export function daylightLux(sunAltitudeDeg: number): number {
  return sunBeamLux(sunAltitudeDeg) * Math.max(0, sinDeg(sunAltitudeDeg)) + skyLux(sunAltitudeDeg)
}

/** Optical depth of clear air with light haze, straight up, at 650, 550 and 450 nm. */
export const ZENITH_DEPTH: Rgb = [0.139, 0.21, 0.37]

/** The beam's colour at luminance 1. It reddens as the sun sinks. */
export function sunColor(sunAltitudeDeg: number, out: Rgb): Rgb {
  const mass = airMass(sunAltitudeDeg)
  for (let i = 0; i < 3; i++) out[i] = exp(-ZENITH_DEPTH[i] * mass)
  return setLuminance(out, 1)
}

export const CLOUD_BACKSCATTER = 0.75 * (1 - 0.85)

/** The share of light that diffuses through a layer of droplets (Eddington two-stream, asymmetry 0.85). */
export function cloudTransmittance(opticalDepth: number): number {
  return 1 / (1 + CLOUD_BACKSCATTER * opticalDepth)
}

/** A practical fit: 27 when merely overcast, about 70 in steady rain and 185 in a thunderstorm. */
function cloudDepth(rainMmPerHour: number): number {
  return 27 + 12.6 * pow(rainMmPerHour, 0.686)
}

/** The share of the light that comes on through cloud. Scattered clouds are thin, and their lit sides add to it. */
export function throughCloud(cover: number, rainMmPerHour: number): number {
  return mix(0.5, cloudTransmittance(cloudDepth(rainMmPerHour)), cover * cover)
}

/** The clear moon's beam on a surface that faces it, with the moon at its mean distance (Allen 1973). */
export function moonBeamLux(moonAltitudeDeg: number, litFraction: number): number {
  if (moonAltitudeDeg <= 0) return 0
  const phaseDeg = acos(2 * litFraction - 1) / RADIANS_PER_DEGREE
  const squared = phaseDeg * phaseDeg
  const brightness = pow(10, -0.4 * (0.026 * phaseDeg + 4e-9 * squared * squared))
  return 0.313 * brightness * exp(-0.21 * airMass(moonAltitudeDeg))
}

/** Real clouds' shadows are wider than most levels. These are this many metres to a cell of their noise. */
export const CLOUD_SHADOW_METERS = 32
export const CLOUD_SHADOW_SOFTNESS = 0.09

/** A cloud's shadow is cast as if the beam's y were at least this, or a low sun would cut it into stripes on walls. */
export const LOWEST_CLOUD_BEAM = 0.8

/** The share of the beam that still passes a lone cloud. It falls to nothing as they close up. */
export const THIN_CLOUD_BEAM = 0.35

/** The value of the clouds' noise below which a share `cover` of it lies. */
export function cloudThreshold(cover: number): number {
  const off = cover - 0.5
  return 0.5 + 0.45 * off + 12 * off * off * off * off * off
}

/** The share of the beam that passes the clouds, at a place in cells. Has a twin in shaders/lib/cloud-shadow.glsl. */
export function cloudOpening(x: number, z: number, cover: number): number {
  const noise = 0.7 * valueNoise(x, z, 0) + 0.3 * valueNoise(3 * x, 3 * z, 1)
  const gap = smoothstep(-1, 1, (noise - cloudThreshold(cover)) / CLOUD_SHADOW_SOFTNESS)
  return mix(THIN_CLOUD_BEAM * (1 - cover), 1, gap)
}
