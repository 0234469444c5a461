// A camp by a mountain lake, far from any town.
import type { Scenario } from 'wetlight'
import { art, scatter } from '../art/placing'
import { FLOORS } from '../art/scenery-sizes'

export const PLACES = [
  { name: 'Sierra Nevada', latitudeDeg: 37.2, longitudeDeg: -118.7 },
  { name: 'Lofoten', latitudeDeg: 68.2, longitudeDeg: 14 },
  { name: 'Alps', latitudeDeg: 46, longitudeDeg: 7.7 },
  { name: 'Mount Kenya', latitudeDeg: -0.15, longitudeDeg: 37.3 },
  { name: 'Patagonia', latitudeDeg: -49.3, longitudeDeg: -73 },
]

/** As [x, z]. The camp's spit reaches in from the left. */
const LAKE: [number, number][] = [
  [-900, -420],
  [900, -420],
  [900, 12],
  [-5, 12],
  [-4.6, 7],
  [-3.4, 5.9],
  [-3.3, 5],
  [-2.2, 4.4],
  [-2, 3.6],
  [-0.9, 3],
  [0.1, 2.2],
  [0.5, 1.2],
  [0.2, 0],
  [-0.9, -1.2],
  [-2.5, -2],
  [-8, -3.6],
  [-16, -7],
  [-40, -14],
  [-900, -40],
]

export const nightSky: Scenario = {
  version: 1,
  seed: 'mountain lake',
  weather: { windX: 0.25, gustiness: 0.2, humidity: 0.35, cloudCover: 0.1, temperatureC: 8 },
  sky: {
    utc: '2024-08-10T04:34:00Z',
    latitudeDeg: PLACES[0].latitudeDeg,
    longitudeDeg: PLACES[0].longitudeDeg,
    facingDeg: 33,
    townLux: 0,
    discScale: 5,
  },
  camera: { x: 0, y: 4.6, height: 16, distance: 14, eyeHeight: 1.9, darkestLux: 0.03 },
  ground: { ground: { image: 'heath', normalImage: 'heath-normals', ...FLOORS.heath, farZ: -10, color: '#3c4630' } },
  entities: [
    { name: 'lake', water: { kind: 'pond', outline: LAKE, ragged: 0.02, capacityMm: 3000, medium: 'pond' } },
    {
      name: 'mist',
      position: { z: -30 },
      fog: { visibility: 1500, top: 22, softness: 22, hasEdge: true, edgeDeg: 90, ease: 80 },
    },
    // An eye that is used to the dark sees more of the snow and the shore than a picture can hold beside the stars.
    {
      light: {
        shape: 'directional',
        lux: 0.005,
        color: '#a8c4ff',
        aimX: -0.7,
        aimY: -0.6,
        aimZ: -0.5,
        sourceRadius: 10,
        glow: 0,
      },
    },
    ...scatter(
      'peaks',
      [
        [-260, -640, 1.3],
        [560, -1000, -1.05],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'treeLine',
      [
        [-330, -421, 1.4],
        [-220, -422, -1.4],
        [-110, -421, 1.1],
        [-20, -422, -1],
        [70, -421, 0.8],
        [290, -422],
        [370, -421, -1.3],
        [450, -422, 1.5],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'treeLine',
      [
        [-112, -95],
        [150, -130, -1],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'spruce',
      [
        [-12.2, -1, 1],
        [-20, -5, -1.25],
        [-15.5, 1.5],
      ],
      { roundness: 1 },
    ),
    ...scatter(
      'youngSpruce',
      [
        [-10.6, -2.5],
        [-9.4, -3, -0.55],
      ],
      { roundness: 1 },
    ),
    {
      name: 'tent',
      position: { x: -6.2, z: 0.6, scale: 1.15 },
      sprite: art('tent', { emissiveNits: 0.016, roundness: 0.6 }),
    },
    {
      parent: 'tent',
      position: { y: 0.7, z: 0.7 },
      light: { lumens: 0.8, kelvin: 2200, sourceRadius: 0.4, range: 7, flicker: 0.08, bulb: 0 },
    },
    {
      position: { x: -2, z: 0.7 },
      sprite: art('stargazer', { roundness: 0.9 }),
      capsule: { height: 1.1, radius: 0.08 },
    },
    { name: 'lantern', position: { x: -2.9, z: 1.7 }, sprite: art('floatingLantern', { emissiveNits: 0.03 }) },
    {
      parent: 'lantern',
      position: { y: 0.3, z: 0.2 },
      light: { lumens: 0.45, kelvin: 1900, flicker: 0.3, sourceRadius: 0.15, range: 6, bulb: 0 },
    },
    ...scatter('canoe', [[4.4, 1.4, 0.85]], { roundness: 0.7 }),
    ...scatter(
      'boulders',
      [
        [-0.4, 1.7, 0.45],
        [-9.3, 2, -0.8],
        [-5.4, 5, 0.6],
        [1.2, 3.4, -0.25],
        [-2.3, 4.2, -0.3],
      ],
      { roundness: 0.7 },
    ),
    ...scatter(
      'sedge',
      [
        [-3.8, -1.8, 0.7],
        [-8, -1],
        [-3.4, 3.8, -0.6],
        [-6.6, 4.2, 0.8],
        [-5, 5.2, -0.7],
        [-1.6, 3, 0.5],
        [-3.4, 5.6, 0.7],
      ],
      { roundness: 1 },
    ),
  ],
}
