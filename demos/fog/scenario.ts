// A ruined abbey by moonlight. Fog lies waist high among its graves, and a bank of it stands in the wood.
import type { Description, Scenario } from 'wetlight'
import { art, scatter, streetLamp } from '../art/placing'
import { FLOORS, LANCETS } from '../art/scenery-sizes'

const RUIN = { x: -3.6, z: -2 }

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
    part(-0.6, top - 0.35, 8.4, 1.3),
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
  weather: { windX: 0.4, humidity: 0.9, cloudCover: 0.3, temperatureC: 5, hazeVisibility: 110 },
  sky: {
    utc: '2024-11-15T03:10:00Z',
    latitudeDeg: 54.5,
    longitudeDeg: -0.6,
    facingDeg: 60,
    townLux: 3.2,
    townColor: '#6ca4d4',
    discScale: 4,
  },
  camera: { x: 0, y: 3.2, height: 12, distance: 13, eyeHeight: 2.6, darkestLux: 10 },
  ground: { ground: { image: 'heath', normalImage: 'heath-normals', ...FLOORS.heath, farZ: -10, color: '#48523a' } },
  entities: [
    { name: 'ground fog', fog: { visibility: 7, top: 1.05, softness: 0.5 } },
    {
      name: 'bank',
      position: { x: 6, z: -4 },
      fog: { visibility: 14, top: 9, softness: 6, hasEdge: true, edgeDeg: 35, ease: 3, lean: 0.7 },
    },
    { name: 'ruin', position: RUIN, sprite: art('ruin', { roundness: 0.15 }) },
    ...masonry(),
    {
      name: 'beacon',
      position: { x: RUIN.x - 1.6, y: 4.6, z: RUIN.z - 3 },
      light: {
        shape: 'cone',
        aimX: 0.35,
        aimY: -0.35,
        aimZ: 1,
        coneDeg: 130,
        spill: 0.06,
        lumens: 7000,
        kelvin: 2900,
        sourceRadius: 0.06,
        range: 16,
        glow: 2,
      },
    },
    ...streetLamp(6.4, 0.4, 2600, 900),
    ...streetLamp(10.5, -8, 2600, 1200),
    ...streetLamp(13, -17, 2600, 1400),
    ...graves('headstone', [
      [-7.4, 1.4, 5],
      [-4.6, 2.6, -4],
      [-0.6, 0.6, 3],
      [3.2, -1.4, -7],
      [4.4, 3.6, 6],
      [5, -5, 2],
    ]),
    ...graves('cross', [
      [-6, 3.6, -5],
      [-2.4, 0.8, 3],
      [8.2, 2, 4],
      [3.6, -7, -3],
    ]),
    ...scatter(
      'deadTree',
      [
        [9.4, -2.2, 1.05],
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
    ...scatter(
      'sedge',
      [
        [-5.4, 6.2],
        [-3.6, 6.9, -0.9],
        [4.6, 6.4, -1.1],
        [2.6, 7.3, 0.7],
        [-7.6, 4.4, 1.3],
        [7, 4.2, 1.3],
        [-0.6, 7.6, 0.6],
      ],
      { roundness: 1 },
    ),
    {
      name: 'walker',
      position: { x: 1.6, z: 2.6 },
      sprite: art('walker', { frame: 'stand', roundness: 0.9 }),
      capsule: {},
    },
  ],
}
