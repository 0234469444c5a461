// One street through a day and a year. The timeline moves the sun and the weather's few figures; the rest follows.
import type { Scenario } from 'wetlight'
import { SEASONAL_TREE } from '../art/sizes'
import { dayAndNight } from '../day-and-night/scenario'
import { YEAR_SECONDS } from './chapters'
import { GREENS, TREES, street } from './street'

type Timeline = NonNullable<Scenario['timeline']>

/** A world hour takes five seconds, in which snow has time to lie and to melt. */
const PACE = 720

// The year ends on these, so that it runs into the next without a jump.
const SUMMER = { rainMmPerHour: 0, windX: 4, gustiness: 0.4, humidity: 0.6, cloudCover: 0.36, convection: 0.5 }
const SUNSET = { sunAltitudeDeg: 7, sunAzimuthDeg: 265.5 }
const WIDE = { x: 0.4, y: 4.1, height: 13.6 }

const sun: Timeline = [
  { at: 0, sky: { sunAltitudeDeg: 2.8, sunAzimuthDeg: 268 }, over: 6 },
  { at: 6, sky: { sunAltitudeDeg: -4.5 }, over: 4.5 },
  { at: 10.5, sky: { sunAltitudeDeg: -7 }, over: 9.5 },
  { at: 20, sky: { sunAltitudeDeg: -16 }, over: 14 },
  { at: 50, sky: { sunAzimuthDeg: 80 } },
  { at: 66, sky: { sunAltitudeDeg: -7 }, over: 12 },
  { at: 78, sky: { sunAltitudeDeg: -3 }, over: 14 },
  { at: 92, sky: { sunAltitudeDeg: 4, sunAzimuthDeg: 86 }, over: 7 },
  { at: 99, sky: { sunAltitudeDeg: 22, sunAzimuthDeg: 92 }, over: 5 },
  { at: 107, sky: { sunAltitudeDeg: 42, sunAzimuthDeg: 160 }, over: 6, ease: 'in' },
  { at: 113, sky: SUNSET, over: 7, ease: 'out' },
]

const weather: Timeline = [
  { at: 17, weather: { cloudCover: 1, windX: 12, gustiness: 0.8, convection: 0.9, temperatureC: 11 }, over: 8 },
  { at: 22, weather: { rainMmPerHour: 22, humidity: 0.92 }, over: 5 },
  { at: 29, weather: { windX: 6 }, over: 5 },
  { at: 27, strike: { x: 40, z: -260 } },
  { at: 33, strike: { x: -12, z: -170 } },
  { at: 38, strike: { x: 60, z: -330 } },
  { at: 40, weather: { rainMmPerHour: 0, windX: 0.8, gustiness: 0.3, convection: 0, temperatureC: 4 }, over: 5 },
  { at: 42, weather: { hazeVisibility: 170, humidity: 0.98 }, over: 6, ease: 'out' },
  { at: 43, set: 'sea fog', to: { fog: { visibility: 34, top: 5 } }, over: 6, ease: 'out' },
  { at: 56, set: 'sea fog', to: { fog: { visibility: 3000, top: 0.2 } }, over: 8, ease: 'in' },
  { at: 57, weather: { hazeVisibility: 3200, humidity: 0.88 }, over: 10, ease: 'in' },
  { at: 56, weather: { temperatureC: -4 }, over: 3 },
  { at: 59, weather: { rainMmPerHour: 2, windX: 2.5 }, over: 3 },
  { at: 77, weather: { rainMmPerHour: 0, cloudCover: 0.25, windX: 1.5 }, over: 6 },
  { at: 82, weather: { temperatureC: 14, humidity: 0.85 }, over: 5 },
  { at: 85, pace: 1.6 * PACE, over: 2 },
  { at: 96, pace: PACE, over: 2 },
  { at: 98, weather: { rainMmPerHour: 6, cloudCover: 0.32, convection: 0.4 }, over: 3 },
  { at: 105, weather: { ...SUMMER, temperatureC: 24 }, over: 4 },
]

const camera: Timeline = [
  { at: 10, camera: { x: -0.6, y: 2.9, height: 12.4 }, over: 16, ease: 'inOut' },
  { at: 40, camera: { x: -1.8, y: 2.2, height: 10.6 }, over: 14, ease: 'inOut' },
  { at: 58, camera: { x: 1.6, y: 2.9, height: 12 }, over: 24, ease: 'inOut' },
  { at: 88, camera: WIDE, over: 14, ease: 'inOut' },
]

/** An eye takes seconds to adapt, and this day passes too fast for it. These are seconds, and the lux to expose for. */
// prettier-ignore
const EXPOSURES = [
  [0, 14_000], [3, 10_000], [6, 5200], [8, 1200], [9, 380], [10, 110], [11, 56], [13, 36], [16, 28], [22, 22], [42, 22], [48, 34], 
  [60, 32], [66, 36], [84, 46], [88, 52],
  [90, 70], [92, 130], [94, 620], [96, 1900], [99, 7500], [101, 19_000], [104, 36_000], 
  [107, 38_000], [113, 62_000], [115, 48_000], [117, 26_000], [YEAR_SECONDS, 14_000],
]

const exposure: Timeline = EXPOSURES.slice(1).map(([end, exposureLux], i) => {
  const [at] = EXPOSURES[i]
  return { at, camera: { exposureLux }, over: end - at }
})

const festoon: Timeline = [
  { at: 9.5, set: 'festoon', to: { sprite: { emissiveNits: 260 } }, over: 1 },
  { at: 94, set: 'festoon', to: { sprite: { emissiveNits: 0 } }, over: 1 },
]

const GOLDS = ['#e89c28', '#f4c03c', '#d05820']
const NEW_GREEN = '#b8dc70'
const BLOSSOMS = ['#ffc4d8', '#ffe8ee', '#f8a8c4']

/** The layers turn, fall and come back one after another, so that a crown thins and fills. */
const leaves: Timeline = TREES.flatMap(({ name }) =>
  SEASONAL_TREE.layers.flatMap((layer, i) => {
    const set = `${name} ${layer}`
    return [
      { at: 8 + 2 * i, set, to: { sprite: { color: GOLDS[i] } }, over: 6 },
      { at: 26 + 5 * i, set, to: { sprite: { opacity: 0 } }, over: 3 },
      { at: 60, set, to: { sprite: { color: BLOSSOMS[i] } } },
      { at: 95 + 1.5 * i, set, to: { sprite: { opacity: 1 } }, over: 2 },
      { at: 107 + 0.5 * i, set, to: { sprite: { color: NEW_GREEN } }, over: 1.5 },
      { at: 110, set, to: { sprite: { color: GREENS[i] } }, over: 4 },
    ]
  }),
)

export const showpiece: Scenario = {
  version: 1,
  seed: 'showpiece',
  maxDrops: 4000,
  pace: PACE,
  weather: { ...SUMMER, temperatureC: 24, hazeVisibility: 3200 },
  sky: { ...SUNSET, facingDeg: 85, townLux: 2.6, townColor: '#7c9ce8', discScale: 3 },
  camera: { ...dayAndNight.camera, ...WIDE, exposureLux: EXPOSURES[0][1] },
  ground: { ...dayAndNight.ground, ground: { ...dayAndNight.ground?.ground, litter: 4, litterImage: 'street' } },
  entities: street,
  timeline: [...sun, ...weather, ...camera, ...exposure, ...festoon, ...leaves].map((entry) => ({
    ...entry,
    every: YEAR_SECONDS,
  })),
}
