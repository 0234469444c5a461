// A stonemason's yard after dark, with a lamp of every shape and a caster of every kind.
import type { Description, Scenario } from 'wetlight'
import { type Sprite, art, scatter } from '../art/placing'
import { FLOORS, LADDER, OBELISK_OUTLINE, SCENERY, type Scenery } from '../art/scenery-sizes'

/** A light, and the fitting that is centred on it and goes where it goes. */
function lamp(
  name: string,
  position: Description['position'],
  light: Description['light'],
  fitting: Sprite,
): Description[] {
  return [
    { name, position, light },
    { parent: name, position: { y: -(fitting.height ?? 0) / 2, z: -0.02 }, sprite: fitting },
  ]
}

function thing(name: string, piece: Scenery, position: Description['position'], caster: Description): Description {
  return { name, position, sprite: art(piece, { roundness: 0.45 }), ...caster }
}

/** A rope or a stand's pole. It is long enough to reach wherever its lamp is dragged. */
function rope(parent: string, x: number, y: number): Description {
  return { parent, position: { x, y, z: -0.03 }, sprite: { width: 0.014, height: 12, color: '#1c1a18' } }
}

const CRATE = { block: { width: 1, height: 1, length: 0.8 } }

const lamps: Description[] = [
  ...lamp(
    'bulb',
    { x: -0.5, y: 1.75, z: 3.9 },
    { lumens: 1500, kelvin: 2700, sourceRadius: 0.035, range: 11 },
    art('cagedBulb', { emissiveNits: 200, roundness: 1 }),
  ),
  rope('bulb', 0, 0.24),
  ...lamp(
    'floodlight',
    { x: -4.3, y: 0.3, z: 4.2 },
    {
      shape: 'cone',
      lumens: 1300,
      color: '#ff5a48',
      coneDeg: 62,
      softness: 0.4,
      spill: 0.02,
      aimX: 0.45,
      aimY: 0.4,
      aimZ: -1,
      sourceRadius: 0.03,
      range: 12,
    },
    art('floodlight', { emissiveNits: 60, roundness: 1 }),
  ),
  ...lamp(
    'tube',
    { x: 4.2, y: 2.7, z: 2.9 },
    { shape: 'line', width: 1.3, lumens: 900, color: '#40c8ff', sourceRadius: 0.02, range: 9 },
    { width: 1.42, height: 0.07, color: '#50565c' },
  ),
  ...[-0.55, 0.55].map((x) => rope('tube', x, 0.03)),
  ...lamp(
    'window',
    { x: 6.1, y: 1.9, z: 0.06 },
    { shape: 'area', width: 0.92, height: 0.72, lumens: 500, kelvin: 6000, range: 8, bulb: 0 },
    art('lightbox', { emissiveNits: 40 }),
  ),
  {
    name: 'far light',
    light: {
      shape: 'directional',
      lux: 14,
      kelvin: 9000,
      dimmer: 0,
      aimX: -0.8,
      aimY: -0.55,
      aimZ: -0.7,
      sourceRadius: 0.5,
    },
  },
]

const things: Description[] = [
  thing('crate', 'crate', { x: -3.6, z: 1.6 }, CRATE),
  thing('small crate', 'crate', { x: -3.5, y: 1, z: 1.6, scale: 0.62 }, CRATE),
  thing('far crate', 'crate', { x: 4.7, z: 1.7, scale: 0.8 }, CRATE),
  thing('obelisk', 'obelisk', { x: 0.75, z: 1.7 }, { block: { outline: OBELISK_OUTLINE, length: 0.35 } }),
  thing('topiary', 'topiary', { x: 2.6, z: 1.5 }, { capsule: { height: 2.15, radius: 0.3 } }),
  thing('ladder', 'ladder', { x: -1.6, z: 1.7, rotationDeg: 0 }, {}),
  ...[-1, 1].map((side) => ({
    parent: 'ladder',
    position: { x: side * LADDER.rail },
    capsule: { height: SCENERY.ladder[1], radius: 0.035 },
  })),
  ...LADDER.rungs.map((y) => ({
    parent: 'ladder',
    position: { x: LADDER.rail, y, rotationDeg: 90 },
    capsule: { height: 2 * LADDER.rail, radius: 0.025 },
  })),
]

export const LAMP_NAMES = ['bulb', 'floodlight', 'tube', 'window']
export const THING_NAMES = things.flatMap(({ name }) => name ?? [])

export const shadows: Scenario = {
  version: 1,
  seed: 'shadows',
  weather: { humidity: 0.7, cloudCover: 0.1 },
  sky: { utc: '2024-09-20T21:00:00Z', latitudeDeg: 43, longitudeDeg: 0, townLux: 3, townColor: '#7c98e4' },
  camera: { x: 0, y: 1.75, height: 8.2, distance: 12, eyeHeight: 2.8 },
  ground: { ground: { image: 'setts', normalImage: 'setts-normals', ...FLOORS.setts } },
  entities: [
    ...scatter('yardWall', [
      [-11.4, 0],
      [-2.4, 0],
      [6.6, 0],
      [15.6, 0],
    ]),
    ...scatter(
      'cypress',
      [
        [-7.4, -4, 1.1],
        [-5.8, -5, -0.95],
        [6.4, -6, 1.15],
        [9.2, -4, -1],
      ],
      { roundness: 1 },
    ),
    ...things,
    ...lamps,
  ],
}
