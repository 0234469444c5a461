// A pond at sunrise. It is deep and green, so it shows its bed only along the bank, and the sky everywhere else.
import type { Description, Scenario } from 'wetlight'
import { type CountryPiece, groundOf, place, strew } from '../art/meadow-pieces'

const GRASSES: CountryPiece[] = ['tuft', 'tuft', 'tuft', 'daisies']

/** Their names, pieces, x and z. */
export const DUCKS: [string, CountryPiece, number, number][] = [
  ['drake', 'drake', -1.6, 2.6],
  ['duck', 'duck', -0.2, 4],
  ['first duckling', 'duckling', -0.75, 4.05],
  ['second duckling', 'duckling', -1.05, 3.9],
  ['third duckling', 'duckling', -1.4, 4.1],
]

const water: Description = {
  name: 'pond',
  water: {
    kind: 'pond',
    medium: 'pond',
    capacityMm: 1000,
    ragged: 0.3,
    outline: [
      [-13, -13],
      [0, -14.5],
      [15, -13],
      [14, -4],
      [7.6, 0],
      [5.6, 3],
      [3.4, 6],
      [1, 7.6],
      [-1.6, 7.2],
      [-3.6, 4.6],
      [-5.2, 1],
      [-5, -2.5],
      [-7, -5.5],
      [-13, -7],
    ],
  },
}

const banks: Description[] = [
  place('willow', { x: -7.4, z: -2.4 }),
  ...strew(['reeds'], 9, { x: [-6.2, -4.4], z: [-3, 2] }),
  ...strew(['reeds'], 4, { x: [-4, -2.9], z: [4, 5.6], scale: [0.6, 0.9] }),
  ...strew(['reeds'], 3, { x: [3, 3.8], z: [5.2, 6], scale: [0.5, 0.75] }),
  ...strew(['reeds'], 46, { x: [-14, 16], z: [-14, -12.4], scale: [0.6, 1.1] }),
  ...strew(['reeds'], 9, { x: [9, 13], z: [-5, -2] }),
  ...strew(GRASSES, 110, { x: [-9, -4.6], z: [-2, 4.5] }),
  ...strew(GRASSES, 70, { x: [-5, -2.5], z: [5, 7.2], scale: [0.5, 0.8] }),
  ...strew(GRASSES, 44, { x: [2.4, 5], z: [5.6, 7.2], scale: [0.5, 0.8] }),
  ...strew(GRASSES, 30, { x: [5, 8], z: [2.4, 5.4] }),
  place('rock', { x: -3.9, z: 2.6, scale: 0.8 }),
  place('rock', { x: 2.5, z: 6, scale: 0.5 }, { flipX: true }),
]

/** They lie flat, so they hide their own reflections. */
const lilies = [
  [-2, 5.2],
  [-1.3, 5.9],
  [-2.6, 3.6],
  [1.9, 5.3],
  [2.5, 4.6],
].map(([x, z], i) => place('lilies', { x, z, scale: 0.7 }, { mirrored: false, flipX: i % 2 === 0 }))

const distance: Description[] = [
  ...strew(['bush'], 16, { x: [-22, 24], z: [-18, -15], scale: [0.8, 1.5] }),
  place('oak', { x: 17, z: -18 }),
  place('oak', { x: -9, z: -27, scale: 0.9 }, { flipX: true }),
  ...[-2.5, -0.4, 1.4].map((x, i) => place('cypress', { x, z: -36 - i, scale: 1.5 - 0.2 * i })),
  place('wood', { x: -30, z: -60 }),
  place('wood', { x: 16, z: -90, scale: 0.4 }),
  place('wood', { x: 62, z: -75 }, { flipX: true }),
  place('ridge', { x: -60, z: -260 }),
  place('ridge', { x: 210, z: -480, scale: 1.6 }, { flipX: true }),
]

export const pond: Scenario = {
  version: 1,
  seed: 'pond',
  maxDrops: 3000,
  weather: { windX: 1.9, gustiness: 0.6, humidity: 0.88, cloudCover: 0.4, hazeVisibility: 900, convection: 0.3 },
  sky: { utc: '2024-06-10T04:28:00Z', latitudeDeg: 51, facingDeg: 231, discScale: 2 },
  camera: { y: 1.3, height: 8, eyeHeight: 1.9, distance: 12, aspect: 2, exposureBias: -0.7 },
  ground: { ground: { ...groundOf('grass'), color: '#5f8236', hollows: 0 }, wettable: { substance: 'soil' } },
  entities: [
    water,
    ...banks,
    ...distance,
    { position: { z: -14 }, fog: { visibility: 330, top: 6, softness: 6, hasEdge: true, edgeDeg: 90, ease: 8 } },
    { name: 'jetty', ...place('jetty', { x: 5.6, z: 0.6 }, { emissiveNits: 4000 }), wettable: { substance: 'wood' } },
    {
      parent: 'jetty',
      position: { x: -2.4, y: 1.85, z: 0.1 },
      light: { lumens: 400, kelvin: 2400, range: 7, bulb: 0 },
    },
    place('rowingBoat', { x: 3.9, z: 1.7, scale: 0.9 }),
    place('heron', { x: -3.4, z: -1.5 }),
    ...lilies,
    ...DUCKS.map(([name, piece, x, z]) => ({
      name,
      ...place(piece, { x, z }),
      capsule: { height: 0.14, radius: piece === 'duckling' ? 0.03 : 0.07 },
    })),
  ],
  // Fish rise.
  timeline: [
    { at: 0.5, every: 7.3, disturb: { x: 0.5, z: 5.6, radius: 0.08, depthMm: 40 } },
    { at: 3, every: 9.1, disturb: { x: 1.4, z: 2.4, radius: 0.1, depthMm: 40 } },
  ],
}
