// A camp in the ruined abbey after rain, with torches on the ground, on the wall and at slants between.
import type { Description, Scenario } from 'wetlight'
import { art, scatter, toMillimeters } from '../art/placing'
import { FLOORS } from '../art/scenery-sizes'

type Flame = NonNullable<Description['flame']>

const GLOWS = { pitch: '#ffa24a', wax: '#ffc070', gas: '#5a8cff', copper: '#58ffa0' }

function torch(name: string, position: Description['position'], flame: Flame = {}): Description {
  const light = { lumens: 260, color: GLOWS[flame.material ?? 'pitch'], range: 6, sourceRadius: 0.12 }
  return { name, position, flame: { size: 0.7, sound: 'fire', haze: 0.5, ...flame }, light }
}

/** Out of the wall by the sine of its slant. */
function onWall(x: number, normalZ: number, more: Flame = {}): Description {
  const normalY = toMillimeters(Math.sqrt(1 - normalZ * normalZ))
  return torch(`wall torch at ${x}`, { x, y: 2.1, z: 0 }, { normalY, normalZ, ...more })
}

const standing: Description[] = [
  torch('swinging', { x: 2.7, y: 1.05, z: 3.4 }),
  {
    position: { x: 2.7, z: 3.36 },
    sprite: { width: 0.07, height: 1.12, color: '#4a3828', roundness: 1 },
    capsule: { height: 1, radius: 0.04 },
  },
  torch('blue', { x: -4.3, z: 2.6, rotationDeg: 14 }, { material: 'gas' }),
  torch('green', { x: 4.9, z: 2.2, rotationDeg: -22 }, { material: 'copper' }),
]

export const TORCHES = [
  onWall(-2.1, 0.6),
  onWall(0, 0.6),
  onWall(2.1, 0.6),
  onWall(-4.4, 0.9, { material: 'wax' }),
  ...standing,
]

export const torches: Scenario = {
  version: 1,
  seed: 'torches',
  weather: { windX: 1, gustiness: 0.9, humidity: 0.88, cloudCover: 0.35 },
  sky: { utc: '2024-09-20T21:00:00Z', latitudeDeg: 54, longitudeDeg: 0, townLux: 3, townColor: '#6c94e0' },
  camera: { y: 1.25, height: 7.6, distance: 11, eyeHeight: 2.1, aspect: 1.8, darkestLux: 9 },
  ground: {
    ground: { image: 'setts', normalImage: 'setts-normals', ...FLOORS.setts, color: '#3c4432' },
    wettable: { waterMm: 0.4, dryRate: 0 },
  },
  entities: [
    { position: { z: -0.02 }, sprite: art('ruin', { roundness: 0.15 }) },
    ...TORCHES,
    { position: { x: -1.3, z: 3.3, scale: 1.2 }, sprite: art('hearth', { roundness: 1, emissiveNits: 60 }) },
    {
      name: 'campfire',
      position: { x: -1.3, y: 0.14, z: 2.98, scale: 1.15 },
      emitter: { preset: 'campfire', lightY: 0.45 },
      light: { lumens: 1300, kelvin: 1900, range: 9, sourceRadius: 0.3, flicker: 0.35 },
    },
    {
      position: { x: 0.7, z: 1.6 },
      sprite: art('cross', { roundness: 0.6 }),
      block: { width: 0.24, height: 1.95, length: 0.15 },
    },
    ...scatter(
      'sedge',
      [
        [-5.4, 0.2, 0.8],
        [3.8, 0.15, -0.6],
        [6.4, 1, 0.9],
      ],
      { roundness: 0.8 },
    ),
    ...scatter(
      'spruce',
      [
        [-8.6, -4, 1],
        [8.4, -5, -1.05],
        [1.6, -12, 1.2],
        [-14, -12, 1.2],
        [15, -13, 1.1],
      ],
      { roundness: 1 },
    ),
    ...scatter('treeLine', [[0, -45]], { roundness: 1 }),
    ...[
      [-1.3, 4.9, 3.6],
      [2.4, 5.6, 2.4],
    ].map(([x, z, width]) => ({ position: { x, z }, water: { width, length: 2.4, waterMm: 18 } })),
  ],
  timeline: [
    { at: 0, every: 12, set: 'swinging', to: { position: { rotationDeg: -100 } }, over: 5, ease: 'inOut' },
    { at: 6, every: 12, set: 'swinging', to: { position: { rotationDeg: 40 } }, over: 5, ease: 'inOut' },
  ],
}
