// Dusk, as a shower ends: a shop window that mirrors the street, and a puddle that mirrors the window.
import type { Description, Scenario } from 'wetlight'
import type { HousePlan } from '../art/house-plan'
import { groundOf, place } from '../art/meadow-pieces'
import { art, house, prop, streetLamp } from '../art/placing'
import { neon } from '../rainy-night/scenario'
import { walkerAt } from '../shell/stroller'

const SHOP = { kind: 'shop', y: 0, height: 2.5 } as const
const UPSTAIRS = { kind: 'window', y: 3.75, width: 0.92, height: 1.4, flowers: true } as const

export const SHOPS: HousePlan[] = [
  {
    name: 'bookshop',
    left: -3.6,
    width: 5.6,
    eaves: 5.7,
    height: 7.8,
    wall: 'plaster',
    color: '#d8b8a8',
    trim: '#e6dfd0',
    roof: 'gable',
    openings: [
      { ...SHOP, x: 2.9, width: 4.5, trade: 'books', color: '#2c6078', sign: 'OLD BOOKS', lamp: 'amber' },
      { ...UPSTAIRS, x: 1.6, lamp: 'warm' },
      { ...UPSTAIRS, x: 4.2 },
    ],
  },
  {
    name: 'tailor',
    left: -9.4,
    width: 5.8,
    eaves: 5.5,
    height: 7.6,
    wall: 'brick',
    color: '#9a5a44',
    trim: '#c4bba8',
    roof: 'slate',
    openings: [
      { kind: 'window', x: 1.9, y: 0.95, width: 1.05, height: 1.65, lamp: 'warm', dressing: 'plant' },
      { kind: 'door', x: 4.6, y: 0.2, width: 0.95, height: 2, color: '#9a2c30', lamp: 'warm' },
      { ...UPSTAIRS, x: 4.6 },
    ],
  },
]

/** The glass of the display window. It is nearly clear, so the books show through what it mirrors. */
const pane: Description = {
  name: 'pane',
  position: { x: -1.265, y: 0.6, z: 0.01 },
  sprite: { width: 3.37, height: 1.9, color: '#182028', opacity: 0.6, reflectance: 0.42 },
}

const puddle: Description = {
  name: 'puddle',
  position: { z: 4.3 },
  water: {
    outline: [
      [-4.2, -1.9],
      [-2.2, -2.75],
      [0.6, -2.7],
      [2.4, -2.1],
      [4.2, -1.7],
      [3.6, -0.1],
      [2.5, 0.9],
      [2, 2.4],
      [0, 2.7],
      [-1.9, 2.2],
      [-2.5, 0.7],
      [-3.7, -0.2],
    ],
    ragged: 0.5,
    squash: 0.66,
    capacityMm: 40,
    waterMm: 40,
  },
}

export const mirrorPuddle: Scenario = {
  version: 1,
  seed: 'mirror-puddle',
  maxDrops: 1500,
  weather: { rainMmPerHour: 0.25, windX: 0.3, humidity: 0.85, cloudCover: 0.35, hazeVisibility: 700 },
  sky: { utc: '2024-10-12T17:36:00Z', latitudeDeg: 51, facingDeg: 70 },
  camera: { y: 0.45, height: 7.4, eyeHeight: 1.35, distance: 10, aspect: 2, exposureBias: 0.3 },
  ground: {
    ground: { ...groundOf('cobbles'), color: '#5c5a54', hollows: 0.05 },
    wettable: { waterMm: 0.45, soakedMm: 0.4 },
  },
  entities: [
    ...SHOPS.flatMap(house),
    pane,
    puddle,

    ...neon('hotelNeon', -3.75, 1.3, 0.3, '#28c8ff', 200),
    ...streetLamp(2.9, 1.1, 3000, 1800),
    ...streetLamp(9.4, -9, 3000, 1800),
    // Out of sight over the square, so that the window has a lit face to mirror.
    {
      position: { x: 0.5, y: 3.6, z: 5.5 },
      light: { lumens: 2600, kelvin: 3600, range: 10, sourceRadius: 0.3, bulb: 0, glow: 0 },
    },
    { position: { x: 5, z: -0.02 }, sprite: art('railings'), wettable: { substance: 'brick' } },
    { position: { x: 5, y: 2.9, z: 0.05 }, sprite: art('bulbString', { emissiveNits: 260 }) },
    prop('bicycle', 4.3, 0.4, 'metal'),
    place('geraniums', { x: -3.1, z: 0.4 }),
    prop('tree', 14, -9, 'foliage'),
    prop('hedge', 8, -5, 'foliage'),
    prop('hedge', 4.5, -7, 'foliage'),
    { position: { x: 50, z: -135 }, sprite: art('skyline', { emissiveNits: 30 }) },
    ...walkerAt({ x: -3.4, z: 1.9 }),
  ],
}
