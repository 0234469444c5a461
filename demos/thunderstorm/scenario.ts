// The harbour at nightfall, with a storm coming in off the sea.
import type { Scenario } from 'wetlight'
import { dayAndNight } from '../day-and-night/scenario'

export const thunderstorm: Scenario = {
  ...dayAndNight,
  seed: 'thunderstorm',
  maxDrops: 4000,
  weather: {
    rainMmPerHour: 22,
    windX: 5,
    gustiness: 0.8,
    humidity: 0.9,
    cloudCover: 1,
    convection: 1,
    temperatureC: 19,
  },
  sky: { ...dayAndNight.sky, utc: '2024-09-18T19:30:00Z', townLux: 2.2, townColor: '#8f9fe0' },
  camera: { ...dayAndNight.camera, y: 4, darkestLux: 12, lensDrops: 0.3 },
  // So that nobody waits long for the first bolts.
  timeline: [
    { at: 2, every: 17, strike: { x: 34, z: -170 } },
    { at: 7, every: 23, strike: { x: -40, z: -330 } },
  ],
}
