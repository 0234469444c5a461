// Truncated series after the Astronomical Almanac and Meeus (1998), without refraction.
// Over 1990-2050 the sun is within 0.02° and the moon within 0.4°.
import { atan2, cosDeg, sinDeg } from '../math/portable'
import { RADIANS_PER_DEGREE, length2, wrap } from '../math/scalar'

/** Azimuths run from north through east. */
export interface SunAndMoon {
  sunAltitudeDeg: number
  sunAzimuthDeg: number
  moonAltitudeDeg: number
  moonAzimuthDeg: number
  /** The lit share of the moon's disc. */
  moonFraction: number
}

const EARTH_RADIUS_KM = 6378

// Scratch, so that a tick allocates nothing.
const observer = { days: 0, latitudeDeg: 0, turnDeg: 0 }
const seen = { altitudeDeg: 0, azimuthDeg: 0 }

/** How far the stars have turned at a longitude. */
export function siderealDeg(unixMs: number, longitudeDeg: number): number {
  return 280.4606 + 360.98564737 * (unixMs / 86_400_000 - 10957.5) + longitudeDeg
}

function observe(eclipticLongitude: number, eclipticLatitude: number, parallax: number): void {
  const tilt = 23.439 - 4e-7 * observer.days
  const across = cosDeg(eclipticLatitude) * sinDeg(eclipticLongitude)
  const x = cosDeg(eclipticLatitude) * cosDeg(eclipticLongitude)
  const y = cosDeg(tilt) * across - sinDeg(tilt) * sinDeg(eclipticLatitude)
  const z = sinDeg(tilt) * across + cosDeg(tilt) * sinDeg(eclipticLatitude)
  const meridian = x * cosDeg(observer.turnDeg) + y * sinDeg(observer.turnDeg)
  const east = y * cosDeg(observer.turnDeg) - x * sinDeg(observer.turnDeg)
  const north = z * cosDeg(observer.latitudeDeg) - meridian * sinDeg(observer.latitudeDeg)
  const up = z * sinDeg(observer.latitudeDeg) + meridian * cosDeg(observer.latitudeDeg) - parallax
  seen.altitudeDeg = atan2(up, length2(east, north)) / RADIANS_PER_DEGREE
  seen.azimuthDeg = wrap(atan2(east, north) / RADIANS_PER_DEGREE, 360)
}

/** Where sun and moon stand at a moment (Unix milliseconds) and place. */
export function sunAndMoon(
  unixMs: number,
  latitudeDeg: number,
  longitudeDeg: number,
  out: SunAndMoon = { sunAltitudeDeg: 0, sunAzimuthDeg: 0, moonAltitudeDeg: 0, moonAzimuthDeg: 0, moonFraction: 0 },
): SunAndMoon {
  const days = unixMs / 86_400_000 - 10957.5
  observer.days = days
  observer.latitudeDeg = latitudeDeg
  observer.turnDeg = siderealDeg(unixMs, longitudeDeg)

  const sunAnomaly = 357.528 + 0.9856003 * days
  const sunLongitude = 280.46 + 0.9856474 * days + 1.915 * sinDeg(sunAnomaly) + 0.02 * sinDeg(2 * sunAnomaly)
  observe(sunLongitude, 0, 0)
  out.sunAltitudeDeg = seen.altitudeDeg
  out.sunAzimuthDeg = seen.azimuthDeg

  const anomaly = 134.963 + 13.06499295 * days
  const elongation = 297.85 + 12.19074912 * days
  const node = 93.272 + 13.22935024 * days
  const longitude =
    218.316 +
    13.17639648 * days +
    6.289 * sinDeg(anomaly) +
    1.274 * sinDeg(2 * elongation - anomaly) +
    0.658 * sinDeg(2 * elongation) +
    0.214 * sinDeg(2 * anomaly) -
    0.185 * sinDeg(sunAnomaly) -
    0.114 * sinDeg(2 * node)
  const latitude =
    5.128 * sinDeg(node) +
    0.281 * sinDeg(anomaly + node) +
    0.278 * sinDeg(anomaly - node) +
    0.173 * sinDeg(2 * elongation - node)
  const distanceKm =
    385001 - 20905 * cosDeg(anomaly) - 3699 * cosDeg(2 * elongation - anomaly) - 2956 * cosDeg(2 * elongation)
  observe(longitude, latitude, EARTH_RADIUS_KM / distanceKm)
  out.moonAltitudeDeg = seen.altitudeDeg
  out.moonAzimuthDeg = seen.azimuthDeg
  out.moonFraction = (1 - cosDeg(latitude) * cosDeg(longitude - sunLongitude)) / 2
  return out
}
