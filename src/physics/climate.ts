// Weather that runs itself: a pure function of a key and the time, so it is the same at any pace.
import { lineNoise } from '../math/noise'
import { cos } from '../math/portable'
import { TAU, clamp, mix, smoothstep } from '../math/scalar'

/** Practical figures. `wetness` shifts how often fronts pass, and `showers` how often the air between them is unstable. */
export const CLIMATES = {
  temperate: { meanC: 10.5, seasonC: 7.5, dayC: 5, humidity: 0.72, wind: 4, wetness: 0, showers: 0, heaviness: 1 },
  tropical: { meanC: 27, seasonC: 1.5, dayC: 4, humidity: 0.8, wind: 2.5, wetness: -0.12, showers: 0.25, heaviness: 3 },
  arid: { meanC: 23, seasonC: 10, dayC: 8, humidity: 0.25, wind: 3.5, wetness: -0.25, showers: -0.3, heaviness: 1 },
  polar: { meanC: -9, seasonC: 13, dayC: 2, humidity: 0.78, wind: 6, wetness: -0.03, showers: -0.3, heaviness: 0.35 },
}

export type Climate = (typeof CLIMATES)[keyof typeof CLIMATES]

export interface Moment {
  /** Since the start of 1970. */
  hours: number
  latitudeDeg: number
  longitudeDeg: number
}

export interface Conditions {
  rainMmPerHour: number
  windX: number
  windZ: number
  gustiness: number
  humidity: number
  temperatureC: number
  cloudCover: number
  convection: number
}

const HOURS_IN_YEAR = 8765.82
/** Hours after 1 January and after midnight at which it is coldest. */
const COLDEST_OF_YEAR = 480
const COLDEST_OF_DAY = 3

export function climateWeather(climate: Climate, key: number, moment: Moment, out: Conditions): void {
  const { hours, latitudeDeg, longitudeDeg } = moment
  const front = 0.75 * lineNoise(hours / 22, key) + 0.25 * lineNoise(hours / 5, key + 1) + climate.wetness
  const daylight = -cos((TAU * (hours + longitudeDeg / 15 - COLDEST_OF_DAY)) / 24)
  const unstable = smoothstep(0.55, 0.8, lineNoise(hours / 17, key + 2) + climate.showers + 0.1 * daylight)
  const shower = unstable * smoothstep(0.72, 0.95, lineNoise(hours * 2, key + 3))
  const steady = smoothstep(0.72, 0.97, front) * (0.3 + lineNoise(hours, key + 4))

  out.rainMmPerHour = climate.heaviness * (5 * steady + 9 * shower)
  out.cloudCover = Math.max(smoothstep(0.25, 0.68, front), 0.25 * unstable + 0.2 * shower)
  out.convection = unstable
  const season = -cos((TAU * (hours - COLDEST_OF_YEAR)) / HOURS_IN_YEAR) * (latitudeDeg < 0 ? -1 : 1)
  const swing = daylight * mix(1, 0.3, out.cloudCover) // cloud keeps days cool and nights mild
  const airMass = 8 * (lineNoise(hours / 60, key + 5) - 0.5)
  out.temperatureC = climate.meanC + climate.seasonC * season + climate.dayC * swing + airMass - 2 * shower
  const damp = smoothstep(0, 1.5, out.rainMmPerHour)
  out.humidity = mix(clamp(climate.humidity - 0.17 * swing + 0.15 * (front - 0.5), 0.05, 0.98), 0.95, damp)
  const strength = climate.wind * (0.3 + 1.4 * front * front + 0.6 * shower)
  out.windX = strength * (2.4 * lineNoise(hours / 30, key + 6) - 0.8)
  out.windZ = strength * 0.6 * (lineNoise(hours / 19, key + 7) - 0.5)
  out.gustiness = 0.25 + 0.45 * unstable
}
