// Six hours in a minute. A shower passes, and the yard dries in order: walls, cobbles, washing, and the puddles last.
import type { Description, Scenario } from 'wetlight'
import type { HousePlan } from '../art/house-plan'
import { COUNTRY_SIZES, groundOf, place } from '../art/meadow-pieces'
import { art, house, prop } from '../art/placing'

const MORNING = '2024-06-20T07:00:00Z'
const SHOWER = { rainMmPerHour: 12, windX: 1.5, humidity: 0.94, cloudCover: 0.9, temperatureC: 16 }
const FAIR = { windX: 3, humidity: 0.45, cloudCover: 0.25, temperatureC: 25 }
const ROUND_SECONDS = 60

function cottage(left: number, color: string, paint: string, roof: HousePlan['roof'], eaves: number): HousePlan {
  const window = { kind: 'window', width: 0.9, height: 1.3, shutters: paint, flowers: true } as const
  const upstairs = eaves > 5 ? [1.3, 3.6].map((x) => ({ ...window, x, y: 3.6 })) : []
  return {
    name: `cottage at ${left}`,
    left,
    width: 4.8,
    eaves,
    height: eaves + 2.1,
    wall: 'plaster',
    color,
    trim: '#eee8da',
    roof,
    openings: [
      { kind: 'door', x: 1.2, y: 0.2, width: 0.95, height: 2, color: paint },
      { ...window, x: 3.4, y: 1 },
      ...upstairs,
    ],
  }
}

export const COTTAGES = [
  cottage(-13.6, '#c8d8b8', '#8a3c34', 'slate', 3.5),
  cottage(-8.8, '#e8b4a4', '#3c6c64', 'gable', 5.4),
  cottage(-4, '#ecd9a0', '#38609a', 'tile', 3.6),
  cottage(5.2, '#a8c8d8', '#b04434', 'tile', 3.5),
  cottage(10, '#e8e0d0', '#3c6c64', 'gable', 5.4),
]

const [width, height] = COUNTRY_SIZES.garages

/** They reach past the middle of the view, so that neither of their side walls would be seen. */
const garages: Description[] = [
  { ...place('garages', { x: -2.8, z: 3 }, { roundness: 0 }), wettable: { substance: 'brick' } },
  {
    name: 'flat roof',
    position: { x: -2.8, y: height, z: 1.5 },
    shelter: { width, length: 3, substance: 'asphalt', shown: true, color: '#77787c' },
    wettable: { substance: 'asphalt' },
    block: { width, height: 0.05, length: 3 },
  },
]

export const afterTheRain: Scenario = {
  version: 1,
  seed: 'after-the-rain',
  maxDrops: 3000,
  pace: 360,
  weather: SHOWER,
  sky: { utc: MORNING, latitudeDeg: 50, facingDeg: 150 },
  camera: { y: 1.1, height: 10.6, eyeHeight: 4.6, distance: 15, aspect: 2 },
  ground: { ground: { ...groundOf('cobbles'), color: '#648440', hollows: 0.3 } },
  entities: [
    ...COTTAGES.flatMap(house),
    ...garages,
    { ...place('washing', { x: 3.1, z: 1.6 }), wettable: { substance: 'cloth', dryRate: 3 } },
    ...[1.9, 4.1].map((x) => place('fence', { x, z: -0.05 })),
    ...[1.4, 5].map((x) => place('bush', { x, z: -1.2 })),
    place('oak', { x: 10.5, z: -12 }),
    place('oak', { x: -4, z: -20 }, { flipX: true }),
    place('wood', { x: 8, z: -70 }),
    place('ridge', { x: 30, z: -220 }),
    { position: { x: -12, z: -150, scale: 0.6 }, sprite: art('skyline') },
    prop('bicycle', 8.3, 0.5, 'metal'),
    prop('postBox', 6.3, 2.6, 'metal', { height: 1.36, radius: 0.22 }),
    ...[0.4, 5.4].map((x) => ({
      ...place('geraniums', { x, z: x < 1 ? 3.1 : 0.5 }),
      capsule: { height: 0.6, radius: 0.18 },
    })),
    { name: 'puddle', position: { x: 2.4, z: 4.6 }, water: { width: 4.6, length: 3, capacityMm: 6 } },
  ],
  timeline: [
    { at: 4, weather: { rainMmPerHour: 0 }, over: 3 },
    { at: 5, weather: FAIR, over: 6 },
    { at: 54, weather: SHOWER, over: 4 },
    { at: 58, sky: { utc: MORNING }, over: 2 },
  ].map((entry) => ({ ...entry, every: ROUND_SECONDS })),
}
