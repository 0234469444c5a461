// A harbour street, with enough open sky to watch a whole day in.
import type { Description, Scenario } from 'wetlight'
import type { HousePlan } from '../art/house-plan'
import { art, house, prop, scatter, streetLamp } from '../art/placing'
import { FLOORS } from '../art/scenery-sizes'
import { walkerAt } from '../shell/stroller'
import { HOUSES } from './houses'

export const PLACES = [
  { name: 'Lisbon', latitudeDeg: 38.72, longitudeDeg: -9.14 },
  { name: 'Tromsø', latitudeDeg: 69.65, longitudeDeg: 18.96 },
  { name: 'Edinburgh', latitudeDeg: 55.95, longitudeDeg: -3.19 },
  { name: 'Nagasaki', latitudeDeg: 32.75, longitudeDeg: 129.87 },
  { name: 'Singapore', latitudeDeg: 1.29, longitudeDeg: 103.85 },
  { name: 'Cape Town', latitudeDeg: -33.92, longitudeDeg: 18.42 },
  { name: 'Ushuaia', latitudeDeg: -54.8, longitudeDeg: -68.3 },
]

function ledge(x: number, y: number, width: number, height: number, out: number): Description {
  return { position: { x, y, z: out / 2 + 0.01 }, block: { width, height, length: out } }
}

/** A picture is flat, so blocks give a house its bulk, its eaves and its sills, for the sun to shade with. */
function bulk({ name, left, width, eaves, height, roof, openings }: HousePlan): Description[] {
  const [half, ridge] = [width / 2, roof === 'gable' ? height - 0.3 : height - 0.85]
  const top = roof === 'gable' ? 0.01 : half - 0.35
  const outline: [number, number][] = [
    [-half, 0],
    [half, 0],
    [half, eaves],
    [top, ridge],
    [-top, ridge],
    [-half, eaves],
  ]
  return [
    { parent: name, position: { z: -2.5 }, block: { outline, length: 4.9 } },
    ...(roof === 'gable' ? [] : [ledge(left + half, eaves - 0.1, width, 0.06, 0.4)]),
    ...openings.flatMap((hole) =>
      hole.kind === 'window' ? [ledge(left + hole.x, hole.y - 0.09, hole.width + 0.2, 0.05, 0.2)] : [],
    ),
  ]
}

/** Each sensor is set a little differently, so the lamps come on one by one. */
function sensorLamp(x: number, z: number, onBelowLux: number): Description[] {
  const [post, lamp] = streetLamp(x, z, 2900)
  return [
    { ...post, sprite: { ...post.sprite, emissiveNits: 12 }, capsule: { height: 2.9, radius: 0.055 } },
    { ...lamp, light: { ...lamp.light, onBelowLux } },
  ]
}

const bay: Description[] = [
  {
    position: { z: -400.4 },
    water: {
      kind: 'pond',
      shape: 'rectangle',
      width: 2400,
      length: 800,
      ragged: 0,
      capacityMm: 6000,
      medium: 'own',
      tint: '#58b4c8',
      cloudiness: 0.03,
    },
  },
  ...scatter(
    'sloop',
    [
      [-3, -48],
      [16, -130, -1],
    ],
    { roundness: 0.8, emissiveNits: 30 },
  ),
  ...scatter('lighthouse', [[24, -72]], { roundness: 0.7, emissiveNits: 60 }),
  {
    position: { x: 24, y: 18.2, z: -71.5 },
    light: { lumens: 14_000, kelvin: 3600, sourceRadius: 0.45, range: 26, onBelowLux: 300 },
  },
  ...scatter(
    'headland',
    [
      [-190, -380],
      [400, -620, -1.3],
    ],
    { roundness: 0.6 },
  ),
  ...scatter('peaks', [[-150, -1500, 1.2]], { roundness: 0.6 }),
]

export const quay: Description[] = [
  ...HOUSES.flatMap((plan) => [...house(plan), ...bulk(plan)]),
  ...bay,
  ...[-2.6, 1.4, 5.4, 9.4].map((x) => ({
    position: { x, z: -0.1 },
    sprite: art('balustrade', { roundness: 0.4 }),
    wettable: {},
  })),
  { position: { x: -6.85, y: 2.1, z: 0.7, scale: 0.96 }, sprite: art('awning', { roundness: 0.4, emissiveNits: 5 }) },
  { ...ledge(-7, 2.42, 4.1, 0.05, 0.65), shelter: { width: 4.1, length: 0.65 } },
  ...sensorLamp(-8.9, 2.2, 60),
  ...sensorLamp(-2.6, 1, 40),
  ...sensorLamp(5.4, 1, 28),
  ...sensorLamp(11, 2.2, 50),
  prop('bench', 2.6, 0.7, 'wood'),
  ...walkerAt({ x: -0.6, z: 2.7 }),
  ...[-7, -3.6, 3.6, 7].map((x) => prop('bollard', x, 4.4, 'metal', { height: 0.88, radius: 0.07 })),
  prop('bicycle', -1.3, 0.3, 'metal'),
  prop('menuBoard', -5.3, 2, 'wood', { height: 0.9, radius: 0.2 }),
  ...[
    [-5, 3, 3.6],
    [1.6, 3.9, 4],
  ].map(([x, z, width]) => ({ position: { x, z }, water: { width, length: 1.8 } })),
]

const evergreens: Description[] = [
  ...scatter(
    'cypress',
    [
      [11.6, -6, 1.5],
      [13.6, -7, -1.25],
    ],
    { roundness: 1 },
  ),
  ...[-4.4, 7.7].map((x) => ({
    position: { x, z: 0.6, scale: 0.8 },
    sprite: art('topiary', { roundness: 0.8 }),
    capsule: { height: 2.15, radius: 0.3 },
  })),
]

export const dayAndNight: Scenario = {
  version: 1,
  seed: 'day-and-night',
  maxDrops: 3000,
  weather: { windX: 4, humidity: 0.62, hazeVisibility: 3200, cloudCover: 0.36, convection: 0.5, temperatureC: 21 },
  sky: {
    utc: '2024-09-18T18:14:00Z',
    latitudeDeg: PLACES[0].latitudeDeg,
    longitudeDeg: PLACES[0].longitudeDeg,
    facingDeg: 85,
    townLux: 1.2,
    townColor: '#7c9ce8',
    discScale: 3,
  },
  camera: { x: 0.4, y: 4.7, height: 14.4, distance: 15, eyeHeight: 2.6, darkestLux: 9, exposureBias: -0.2 },
  ground: {
    ground: { image: 'setts', normalImage: 'setts-normals', ...FLOORS.setts, farZ: -0.5 },
    wettable: { substance: 'concrete' },
  },
  entities: [...quay, ...evergreens],
}
