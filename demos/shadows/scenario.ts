// A stonemason's yard after dark, with a lamp of every shape and a caster of every kind.
import type { Description, Scenario } from 'wetlight'
import { type Sprite, art, scatter } from '../art/placing'
import { FLOORS, LADDER, OBELISK_OUTLINE, SCENERY, type Scenery } from '../art/scenery-sizes'
import type { Handle } from './dragging'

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

/** It is long enough to reach wherever its lamp is dragged. */
function rope(parent: string, x: number, y: number): Description {
  return { parent, position: { x, y, z: -0.03 }, sprite: { width: 0.014, height: 12, color: '#1c1a18' } }
}

/** The picture is the crate's front, so its block lies behind it. */
function crate(name: string, position: Description['position']): Description[] {
  return [
    thing(name, 'crate', position, {}),
    { parent: name, position: { z: -0.36 }, block: { width: 1, height: 1, length: 0.7 } },
  ]
}

export const BULB = { x: -0.3, y: 1.15, z: 3.7 }

const lamps: Description[] = [
  ...lamp(
    'bulb',
    BULB,
    { lumens: 6000, kelvin: 2700, bulb: 0.4, glow: 0.5, sourceRadius: 0.035, range: 11 },
    art('cagedBulb', { emissiveNits: 200, lightMask: 0 }),
  ),
  rope('bulb', 0, 0.24),
  ...lamp(
    'floodlight',
    { x: -2.75, y: 0.28, z: 4, rotationDeg: -25 },
    {
      shape: 'cone',
      lumens: 600,
      color: '#ff5870',
      coneDeg: 66,
      softness: 0.6,
      spill: 0.01,
      aimX: -0.26,
      aimY: 0.42,
      aimZ: -1,
      sourceRadius: 0.03,
      range: 12,
    },
    art('floodlight', { emissiveNits: 60, roundness: 1, flipX: true }),
  ),
  ...lamp(
    'tube',
    { x: 3.9, y: 3, z: 2.6 },
    { shape: 'line', width: 1.3, lumens: 1900, color: '#38b8ff', sourceRadius: 0.02, range: 9 },
    { width: 1.42, height: 0.07, color: '#50565c' },
  ),
  ...[-0.55, 0.55].map((x) => rope('tube', x, 0.03)),
  ...lamp(
    'window',
    { x: 5.9, y: 1.35, z: 0.06 },
    { shape: 'area', width: 0.92, height: 0.72, lumens: 900, kelvin: 6000, range: 8, bulb: 0 },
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
  ...crate('crate', { x: -3.3, z: 1.6 }),
  ...crate('small crate', { x: -3.4, y: 1, z: 1.6, scale: 0.55 }),
  ...crate('far crate', { x: 4.5, z: 1.5, scale: 0.8 }),
  thing('obelisk', 'obelisk', { x: 1.25, z: 1.4 }, { block: { outline: OBELISK_OUTLINE, length: 0.35 } }),
  thing('topiary', 'topiary', { x: 2.95, z: 1.1 }, { capsule: { height: 2.15, radius: 0.3 } }),
  thing('ladder', 'ladder', { x: -1.05, z: 1.5 }, {}),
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

export const HANDLES: Handle[] = [
  ...LAMP_NAMES.map((name) => ({ name, width: name === 'tube' ? 1.5 : 0.9, bottom: -0.3, top: 0.3 })),
  ...things.flatMap(({ name, sprite }) =>
    name ? { name, width: sprite?.width ?? 1, bottom: 0, top: sprite?.height ?? 1 } : [],
  ),
]

export const shadows: Scenario = {
  version: 1,
  seed: 'shadows',
  weather: { humidity: 0.7, cloudCover: 0.2 },
  sky: { utc: '2024-09-20T21:00:00Z', latitudeDeg: 43, longitudeDeg: 0, townLux: 4.5, townColor: '#7c98e4' },
  camera: { x: 0, y: 2.05, height: 8, distance: 12, eyeHeight: 2.8 },
  ground: { ground: { image: 'setts', normalImage: 'setts-normals', ...FLOORS.setts } },
  entities: [
    ...scatter('yardWall', [
      [-11.4, 0],
      [-2.4, 0],
      [6.6, 0],
      [15.6, 0],
    ]),
    { position: { z: -0.3 }, block: { width: 36, height: 4.5, length: 0.5 } },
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
    ...scatter(
      'terrace',
      [
        [-18, -34],
        [18, -34, -1],
      ],
      { emissiveNits: 22 },
    ),
    ...scatter('tree', [[-1.5, -4, 1.05]], { roundness: 1 }),
    ...scatter(
      'sedge',
      [
        [-6.2, 0.1, 0.55],
        [0.2, 0.08, -0.35],
        [6.8, 0.1, 0.5],
      ],
      { roundness: 0.8 },
    ),
    ...scatter('bicycle', [[-5.6, 0.25]], { roundness: 0.6 }),
    ...[
      [-2, 4.9, 2.6],
      [3.3, 4.1, 3],
    ].map(([x, z, width]) => ({ position: { x, z }, water: { width, length: 1.5, waterMm: 16 } })),
    ...things,
    ...lamps,
  ],
}
