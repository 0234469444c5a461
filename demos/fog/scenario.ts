// A ruined abbey by moonlight. Fog lies waist high among its graves, and a bank of it stands in the wood.
import type { Description, Scenario } from 'wetlight'
import { art, scatter, streetLamp } from '../art/placing'
import { FLOORS, LANCETS } from '../art/scenery-sizes'
import { LANTERN_HEIGHT } from '../art/sizes'
import { walker } from '../rainy-night/scenario'

const RUIN = { x: -3.6, z: -2 }
const BEACON_SCALE = 1.25
const GABLE: [number, number][] = [
  [-4.7, 0],
  [4.3, 0],
  [4.3, 0.6],
  [-1, 2.5],
  [-4.7, 0.6],
]

/** The wall as light meets it: a pier beside each lancet, a mullion in three of them, and the courses above. */
function masonry(): Description[] {
  const { middles, width, top } = LANCETS
  const part = (x: number, y: number, across: number, height: number): Description => ({
    parent: 'ruin',
    position: { x, y, z: -0.2 },
    block: { width: across, height, length: 0.3 },
  })
  const pitch = middles[1] - middles[0]
  return [
    ...middles.slice(1).map((middle) => part(middle - pitch / 2, 0, pitch - width, top)),
    ...[-1, 1].map((side) => part(side * 4.45, 0, 1.3, top - 0.5)),
    ...middles.slice(0, 3).map((middle) => part(middle, 0, 0.1, top)),
    { ...part(0, top - 0.35, 1, 1), block: { outline: GABLE, length: 0.3 } },
  ]
}

function graves(piece: 'headstone' | 'cross', places: number[][]): Description[] {
  return places.map(([x, z, rotationDeg]) => ({
    position: { x, y: -0.04, z, rotationDeg },
    sprite: art(piece, { roundness: 0.6 }),
    block: piece === 'cross' ? { width: 0.24, height: 1.95, length: 0.15 } : { width: 0.6, height: 1.15, length: 0.12 },
  }))
}

export const fog: Scenario = {
  version: 1,
  seed: 'fog',
  weather: { windX: 0.4, humidity: 0.9, cloudCover: 0.25, temperatureC: 5, hazeVisibility: 230 },
  sky: {
    utc: '2024-11-15T04:20:00Z',
    latitudeDeg: 54.5,
    longitudeDeg: -0.6,
    facingDeg: 78,
    townLux: 4,
    townColor: '#6ca4d4',
    discScale: 4,
  },
  camera: { x: 0, y: 3.2, height: 12, distance: 13, eyeHeight: 2.6, darkestLux: 10, exposureBias: 0.1 },
  ground: { ground: { image: 'heath', normalImage: 'heath-normals', ...FLOORS.heath, farZ: -10, color: '#48523a' } },
  entities: [
    { name: 'ground fog', fog: { visibility: 4, top: 1.1, softness: 0.4 } },
    {
      name: 'bank',
      position: { x: 5, z: -4 },
      fog: { visibility: 10, top: 6.5, softness: 3, hasEdge: true, edgeDeg: 25, ease: 2, lean: 0.9 },
    },
    { name: 'ruin', position: RUIN, sprite: art('ruin', { roundness: 0.15 }) },
    ...masonry(),
    {
      name: 'beacon',
      position: { x: RUIN.x + 0.9, y: LANTERN_HEIGHT * BEACON_SCALE, z: RUIN.z - 3.4 },
      light: {
        shape: 'cone',
        aimX: -0.05,
        aimY: -0.3,
        aimZ: 1,
        coneDeg: 125,
        spill: 0.04,
        lumens: 8000,
        kelvin: 3300,
        sourceRadius: 0.08,
        range: 17,
        glow: 2.4,
      },
    },
    {
      parent: 'beacon',
      position: { y: -LANTERN_HEIGHT * BEACON_SCALE, z: -0.05, scale: BEACON_SCALE },
      sprite: art('lampPost', { emissiveNits: 60, lightMask: 0 }),
    },
    // A cool fill from over the eye's shoulder, or everything before the beacon would be a flat silhouette.
    {
      light: {
        shape: 'directional',
        lux: 7,
        color: '#8cbcf0',
        aimX: -0.9,
        aimY: -0.5,
        aimZ: -0.6,
        sourceRadius: 8,
        glow: 0,
      },
    },
    ...streetLamp(6.4, 0.4, 2600, 900),
    ...streetLamp(8.2, -8, 2600, 1200),
    ...streetLamp(9, -17, 2600, 1400),
    ...graves('headstone', [
      [-7.4, 1.4, 5],
      [-4.6, 2, -4],
      [-3, 0.4, 3],
      [3.2, -1.4, -7],
      [3.9, 4.2, 6],
      [5, -5, 2],
    ]),
    ...graves('cross', [
      [-5.8, 4.2, -5],
      [0.9, -0.6, 3],
      [8.2, 2, 4],
      [3.6, -7, -3],
    ]),
    ...scatter(
      'deadTree',
      [
        [9.6, -0.6, 1.05],
        [-13, -6, -1.1],
      ],
      { roundness: 0.8 },
    ),
    ...scatter(
      'spruce',
      [
        [-11, -12, 1.3],
        [4.5, -15, -1.1],
        [18, -13, 1.2],
        [-19, -16, -1.4],
        [-2, -24, 1.3],
        [9, -28, 1.2],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'treeLine',
      [
        [-30, -42],
        [38, -55, -1.1],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'boulders',
      [
        [2.4, -1.7],
        [-8.2, -1.2, -1.2],
      ],
      { roundness: 0.7 },
    ),
    ...walker.map((part) => (part.light ? { ...part, light: { ...part.light, lumens: 70, kelvin: 6000 } } : part)),
  ],
}
