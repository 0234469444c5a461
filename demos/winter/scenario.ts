// The rainy night's street through a winter's night and day. Only the weather's few figures change.
import type { Scenario } from 'wetlight'
import { rainyNight } from '../rainy-night/scenario'

/** A world hour takes five seconds, so the whole takes two minutes. */
const PACE = 720
const ROUND = { every: 120 }

const SLEET = { rainMmPerHour: 3, temperatureC: 2.2, humidity: 0.95, cloudCover: 1, windX: 2, gustiness: 0.4 }

export const winter: Scenario = {
  ...rainyNight,
  seed: 'winter',
  pace: PACE,
  weather: SLEET,
  sky: { ...rainyNight.sky, utc: '2024-02-20T17:00:00Z' },
  timeline: [
    { at: 5, ...ROUND, weather: { temperatureC: -4, rainMmPerHour: 1.6, humidity: 0.9, windX: 1 }, over: 7 },
    { at: 32, ...ROUND, weather: { rainMmPerHour: 0, cloudCover: 0, windX: 0.2, temperatureC: -8 }, over: 6 },
    { at: 74, ...ROUND, weather: { temperatureC: 9, humidity: 0.7, cloudCover: 0.25, windX: 2 }, over: 18 },
    { at: 112, ...ROUND, weather: SLEET, over: 8 },
  ],
}
