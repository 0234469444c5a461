// Six hours in a minute. A shower passes, and the yard dries in order: walls, cobbles, washing, and the puddles last.
import type { Description, Scenario } from 'wetlight'
import type { HousePlan } from '../art/house-plan'
import { COUNTRY_SIZES, groundOf, place, strew } from '../art/meadow-pieces'
import { art, house, prop } from '../art/placing'

const MORNING = '2024-09-20T07:40:00Z'
const SHOWER = { rainMmPerHour: 12, windX: 1.5, humidity: 0.94, cloudCover: 0.9, temperatureC: 16, hazeVisibility: 600 }
const FAIR = { windX: 3, humidity: 0.45, temperatureC: 25, hazeVisibility: 1800 }
const ROUND_SECONDS = 60

/** Full hollows would outlast the day, and the round has only six hours. */
const DRY_RATE = 8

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

/** The garages hide its ground floor. */
const COACH_HOUSE = cottage(-5, '#e8b4a4', '#3c6c64', 'gable', 5.1)

export const COTTAGES = [
  cottage(-14.6, '#c8d8b8', '#8a3c34', 'gable', 5.4),
  cottage(-9.8, '#ecd9a0', '#38609a', 'tile', 3.6),
  { ...COACH_HOUSE, openings: COACH_HOUSE.openings.filter(({ y }) => y > 3).map((window) => ({ ...window, y: 2.9 })) },
  cottage(4.6, '#a8c8d8', '#b04434', 'tile', 3.5),
  cottage(9.4, '#e8e0d0', '#3c6c64', 'gable', 5.4),
]

const [width, height] = COUNTRY_SIZES.garages
const SHRINK = 0.9

/** They reach past the middle of the view, so that neither of their side walls would be seen. */
const garages: Description[] = [
  { ...place('garages', { x: -2.6, z: 3, scale: SHRINK }, { roundness: 0 }), wettable: { substance: 'brick' } },
  { position: { x: -2.6, z: 1.5 }, block: { width: width * SHRINK, height: height * SHRINK - 0.05, length: 2.9 } },
  {
    name: 'flat roof',
    position: { x: -2.6, y: height * SHRINK, z: 1.5 },
    shelter: { width: width * SHRINK, length: 3, substance: 'asphalt', shown: true, color: '#66676c' },
    wettable: { substance: 'asphalt', dryRate: DRY_RATE },
  },
]

export const afterTheRain: Scenario = {
  version: 1,
  seed: 'after-the-rain',
  maxDrops: 3000,
  pace: 360,
  weather: SHOWER,
  sky: { utc: MORNING, latitudeDeg: 50, facingDeg: 185 },
  camera: { y: 1.75, height: 10, eyeHeight: 3.9, distance: 15, aspect: 2 },
  ground: { ground: { ...groundOf('cobbles'), color: '#4c6834', hollows: 0.25 }, wettable: { dryRate: DRY_RATE } },
  entities: [
    ...COTTAGES.flatMap(house),
    ...garages,
    { ...place('washing', { x: 2.4, z: 1.4 }), wettable: { substance: 'cloth', dryRate: 3 } },
    ...[1.8, 5.8].map((x) => ({
      ...place('gardenWall', { x, z: -0.05 }, { roundness: 0 }),
      wettable: { substance: 'concrete' as const },
    })),
    ...strew(['bush'], 12, { x: [-1, 8], z: [-14, -4], scale: [0.9, 1.4] }),
    place('wood', { x: 8, z: -26, scale: 0.35 }),
    ...[3.5, 6].map((x) => place('bush', { x, z: -6, scale: 1.5 })),
    place('oak', { x: 12.5, z: -12 }),
    place('oak', { x: -14, z: -14 }, { flipX: true }),
    place('wood', { x: 14, z: -70, scale: 0.7 }),
    place('ridge', { x: 90, z: -420, scale: 1.5 }),
    { position: { x: 16, z: -150, scale: 0.6 }, sprite: art('skyline') },
    prop('bicycle', -7.1, 0.5, 'metal'),
    prop('postBox', 6.6, 2.6, 'metal', { height: 1.36, radius: 0.22 }),
    ...[0.4, 6.8].map((x) => ({
      ...place('geraniums', { x, z: x < 1 ? 3.1 : 0.5 }),
      capsule: { height: 0.6, radius: 0.18 },
    })),
    { name: 'puddle', position: { x: 2.4, z: 4.6 }, water: { width: 4.6, length: 3, capacityMm: 4.5 } },
  ],
  timeline: [
    { at: 4, weather: { rainMmPerHour: 0 }, over: 3 },
    { at: 4, weather: { cloudCover: 0.2 }, over: 5 },
    { at: 7, weather: FAIR, over: 14 },
    { at: 54, weather: SHOWER, over: 4 },
    { at: 58, sky: { utc: MORNING }, over: 2 },
  ].map((entry) => ({ ...entry, every: ROUND_SECONDS })),
}
