// The rainy night street as plain data. The page and the tests both load it.
import type { Description, Scenario } from 'wetlight'
import { art, chimneySmoke, farHouse, house, prop, streetLamp } from '../art/placing'
import { type Piece, ROAD, SIZES, bulbStringHeight } from '../art/sizes'
import { HOUSES } from './houses'

export const WALKER_START = { x: -2.4, z: 2.9 }

/** Where the walker's hands are, facing right. */
export const HANDS = { umbrella: { x: 0.2, y: 1.26, z: -0.01 }, torch: { x: 0.45, y: 1.01, z: 0.03 } }

/** Out of sight over the eye's shoulder. It shows the walker's face and the near rain. */
export function lampAcrossTheRoad(x: number): Description {
  const aim = { aimY: -1, aimZ: -1, coneDeg: 100, softness: 0.9 }
  return {
    position: { x, y: 6.2, z: 9.6 },
    light: { shape: 'cone', ...aim, lumens: 650, kelvin: 7000, range: 12, sourceRadius: 0.15, bulb: 0, glow: 0 },
  }
}

/** A sign, and the light that its tubes throw. */
export function neon(piece: Piece, x: number, y: number, z: number, color: string, lumens: number): Description[] {
  const [width, height] = SIZES[piece]
  const light = { shape: 'line' as const, width: 0.85 * Math.max(width, height), color, lumens, range: 6, bulb: 0 }
  const position = { y: height / 2, z: 0.35, rotationDeg: height > width ? 90 : 0 }
  return [
    { name: piece, position: { x, y, z }, sprite: art(piece, { emissiveNits: 110 }) },
    { parent: piece, position, light: { ...light, sourceRadius: 0.3, glow: 1.4 } },
  ]
}

const cafeFront: Description[] = [
  {
    position: { x: -3.7, y: 2.12, z: 1 },
    sprite: art('awning', { emissiveNits: 7, roundness: 0.4 }),
    wettable: { substance: 'canvas' },
  },
  { name: 'awning', position: { x: -3.7, y: 2.34, z: 0.5 }, shelter: { width: 4.3, length: 1.04 } },
  ...neon('cafeNeon', -3.35, 3.24, 0.12, '#ff3a68', 260),
  prop('menuBoard', -5.6, 1.3, 'wood', { height: 0.9, radius: 0.2 }),
]

const park: Description[] = [
  { position: { x: 2.6, z: -0.02 }, sprite: art('railings'), wettable: { substance: 'brick' } },
  { name: 'bulbs', position: { x: 2.6, y: 3.7, z: 0.05 }, sprite: art('bulbString', { emissiveNits: 260 }) },
  ...[0.25, 0.75].map((share) => ({
    parent: 'bulbs',
    position: { x: 6 * (share - 0.5), y: bulbStringHeight(share) - 0.1, z: 0.1 },
    light: { lumens: 160, kelvin: 2700, sourceRadius: 0.6, range: 5, bulb: 0, glow: 0.6 },
  })),
  { position: { x: 2.6, y: 5, z: -0.3 }, sprite: art('wires') },
  ...[-2.2, 7.6].map((x) => prop('hedge', x, -1.4, 'foliage')),
  ...[
    [-0.2, -3.2, 1],
    [9.6, -7, 1.1],
    [-9, -9, 1.1],
  ].map(([x, z, scale], i) => ({
    position: { x, z, scale },
    sprite: art('tree', { roundness: 1, flipX: i === 1 }),
    wettable: { substance: 'foliage' as const },
  })),
  ...streetLamp(4.3, -4.5, 4200, 2200),
  ...streetLamp(0.6, -13, 4200, 2200),
  ...[-54, -18, 18, 54].map((x, i) => ({
    position: { x, z: -26 },
    sprite: art('terrace', { emissiveNits: 13, flipX: i % 2 === 0 }),
  })),
  ...[-170, 0, 170].map((x) => ({ position: { x: x + 12, z: -85 }, sprite: art('skyline', { emissiveNits: 14 }) })),
  ...[-1, 1].map((side) => ({
    position: { x: side * 150 + 95, z: -190, scale: 1.8 },
    sprite: art('skyline', { emissiveNits: 10, flipX: true }),
  })),
]

export const walker: Description[] = [
  {
    name: 'walker',
    position: WALKER_START,
    sprite: art('walker', { frame: 'stand', roundness: 0.9 }),
    wettable: { substance: 'canvas' },
  },
  { parent: 'walker', position: { y: 0.55 }, capsule: { height: 1.2, radius: 0.18 } },
  {
    name: 'near leg',
    parent: 'walker',
    position: { y: 0.9, z: 0.06, rotationDeg: 185 },
    capsule: { height: 0.95, radius: 0.07 },
  },
  {
    name: 'far leg',
    parent: 'walker',
    position: { y: 0.9, z: -0.06, rotationDeg: 173 },
    capsule: { height: 0.95, radius: 0.07 },
  },
  {
    name: 'umbrella',
    parent: 'walker',
    position: { ...HANDS.umbrella, rotationDeg: 7 },
    sprite: art('umbrella', { roundness: 1 }),
    wettable: { substance: 'canvas' },
  },
  { parent: 'umbrella', position: { y: 0.68 }, shelter: { shape: 'dome', width: 1.16, length: 1.16, height: 0.27 } },
  { parent: 'umbrella', position: { x: 0.52, y: 0.82, rotationDeg: 90 }, capsule: { height: 1.04, radius: 0.2 } },
  {
    name: 'torch',
    parent: 'walker',
    position: HANDS.torch,
    light: {
      shape: 'cone',
      lumens: 340,
      kelvin: 7500,
      coneDeg: 34,
      softness: 0.8,
      spill: 0.02,
      sourceRadius: 0.025,
      range: 9,
      aimX: 1,
      aimY: -0.27,
      aimZ: 0.06,
      glow: 2,
    },
  },
]

/** The roofs' chimneys are above the frame. This one is in the café's side wall, where the lamps can light its smoke. */
const stoveFlue: Description = {
  position: { x: -0.5, y: 3.3, z: -0.4 },
  emitter: { preset: 'chimney', rate: 1.2, opacity: 0.85 },
}

const PUDDLES = [
  [-2.6, 5.3, 4.4, 2.4],
  [-0.4, 4, 3.4, 1.9],
  [1, 6.9, 2.4, 1.5],
  [5.2, 4.3, 4, 1.9],
  [-6.2, 3.5, 3.6, 1.4],
  [-9.3, 5.3, 3.2, 1.7],
  [-14.6, 4.4, 4.2, 2.1],
  [9.6, 5.2, 3.6, 2],
  [14.2, 4.2, 3.2, 1.5],
]

export const rainyNight: Scenario = {
  version: 1,
  seed: 'rainy-night',
  maxDrops: 4000,
  weather: 'downpour',
  sky: { utc: '2024-10-12T21:30:00Z', latitudeDeg: 51, longitudeDeg: 0, townLux: 3.6, townColor: '#84a6ea' },
  camera: { x: 0, y: 1.65, height: 11.4, eyeHeight: 2.5, aspect: 2 },
  ground: {
    ground: {
      image: 'road',
      normalImage: 'road-normals',
      width: ROAD.width,
      length: ROAD.length,
      color: '#55584a',
      hollows: 0.07,
    },
  },
  entities: [
    ...HOUSES.flatMap(house),
    ...HOUSES.filter(({ roof }) => roof !== 'gable').map((plan) => chimneySmoke(plan)),
    ...HOUSES.filter(({ name }) => name === 'cottage').flatMap((plan) => farHouse(plan, 6.9, -13.5)),
    ...cafeFront,
    ...neon('hotelNeon', 5.42, 3.2, 0.3, '#28c8ff', 330),
    ...park,
    ...[-16.6, -7.35, 1.2, 8.9, 15.6].flatMap((x) => streetLamp(x, 1.75, 3400)),
    ...[-13, 1, 15].map(lampAcrossTheRoad),
    ...[-11.4, -9.9, 3.4, 4.9, 11.9].map((x) => prop('bollard', x, 1.9, 'metal', { height: 0.88, radius: 0.07 })),
    prop('bicycle', -9.5, 0.45, 'metal'),
    prop('bench', 4.6, 0.4, 'wood'),
    prop('postBox', 10.9, 1.2, 'metal', { height: 1.36, radius: 0.22 }),
    ...PUDDLES.map(([x, z, width, length]) => ({ position: { x, z }, water: { width, length } })),
    ...walker,
    stoveFlue,
  ],
}
