// Two places, 40 m long, in metres: x from the left end, y up, and z toward the eye.
import type { Description } from 'wetlight'
import { LANTERN_HEIGHT } from '../art/sizes'
import { HOUSES } from '../rainy-night/houses'
import type { Placing } from './pictures'

export interface RowPlan {
  z: number
  height: number
  pieces: Placing[]
  substance: NonNullable<Description['wettable']>['substance']
  emissiveNits: number
  roundness: number
}

export type LampPlan = { x: number; y: number; z: number } & NonNullable<Description['light']>

export interface Plan {
  rows: RowPlan[]
  lamps: LampPlan[]
  awnings: [x: number, y: number, z: number, width: number, length: number][]
}

export const LENGTH = 40
const MIDDLE = LENGTH / 2
const KERB_Z = 1.75
const KELVINS = { warm: 3100, amber: 2600, cool: 7500 }

const each = (name: string, xs: number[], y = 0, scale = 1): Placing[] => xs.map((x) => [name, x, y, scale])

function streetLamp(x: number, z: number, kelvin: number): LampPlan {
  const beam = { shape: 'cone', coneDeg: 150, softness: 0.6, spill: 0.3 } as const
  return { x, y: LANTERN_HEIGHT, z: z + 0.02, ...beam, lumens: 2600, kelvin, sourceRadius: 0.07, range: 10 }
}

/** Out of sight over the eye's shoulder. They show the walker's face and the near rain. */
const ACROSS_THE_ROAD = [5, 15, 25, 35].map((x): LampPlan => {
  const beam = { shape: 'cone', aimY: -1, aimZ: -1.2, coneDeg: 110, softness: 0.9 } as const
  return { x, y: 6, z: 10, ...beam, lumens: 900, kelvin: 7000, range: 14, bulb: 0, glow: 0 }
})

const SHOP_WINDOWS = HOUSES.flatMap(({ left, openings }) =>
  openings.flatMap(({ kind, x, width, lamp }): LampPlan[] => {
    if (kind !== 'shop' || !lamp) return []
    const pane = { shape: 'area', width: width - 1, height: 1.7, bulb: 0, glow: 0.5 } as const
    return [{ x: MIDDLE + left + x - 0.3, y: 1.45, z: 0.02, ...pane, lumens: 900, range: 8, kelvin: KELVINS[lamp] }]
  }),
)

const NEON = { z: 0.6, sourceRadius: 0.45, range: 6, bulb: 0, glow: 1.6 }
const STREET_POSTS = [2.6, 11.65, 20.6, 30.8, 36.4]

export const STREET: Plan = {
  rows: [
    {
      z: -0.6,
      height: 7,
      pieces: [['tree', 19.2, 0, 0.9], ...each('hedge', [17.4, 27.2])],
      substance: 'foliage',
      emissiveNits: 0,
      roundness: 1,
    },
    {
      z: 0,
      height: 8.3,
      pieces: [
        ['railings', 22.6],
        ['wires', 22.6, 5],
        ...HOUSES.map(({ name, left, width }): Placing => [name, MIDDLE + left + width / 2]),
      ],
      substance: 'brick',
      emissiveNits: 26,
      roundness: 0,
    },
    {
      z: 0.4,
      height: 6.2,
      pieces: [
        ['bulbString', 22.6, 3.8],
        ['cafeNeon', 16.65, 3.36],
        ['hotelNeon', 25.42, 3.3],
        ['bicycle', 10.5],
        ['bench', 24.4],
      ],
      substance: 'metal',
      emissiveNits: 120,
      roundness: 0.7,
    },
    {
      z: KERB_Z,
      height: 3.9,
      pieces: [
        ['awning', 16.3, 2.7],
        ['postBox', 33.2],
        ...each('lampPost', STREET_POSTS),
        ...each('bollard', [6.6, 8.1, 25.7, 27.2]),
      ],
      substance: 'metal',
      emissiveNits: 22,
      roundness: 0.8,
    },
  ],
  lamps: [
    ...STREET_POSTS.map((x) => streetLamp(x, KERB_Z, 3400)),
    ...SHOP_WINDOWS,
    ...ACROSS_THE_ROAD,
    { x: 16.65, y: 3.85, color: '#ff3a68', lumens: 260, ...NEON },
    { x: 25.42, y: 4.7, color: '#28c8ff', lumens: 330, ...NEON },
    { x: 22.6, y: 4, kelvin: 2700, lumens: 260, ...NEON, glow: 0.6 },
  ],
  awnings: [[16.3, 2.8, 0.9, 4.3, 1.8]],
}

const PARK_POSTS = [3.4, 10.4, 17.2, 25.2, 31.2, 38]

export const PARK: Plan = {
  rows: [
    {
      z: -0.8,
      height: 7,
      pieces: [
        ...each('tree', [7.4, 15.2, 30.4], 0, 0.62),
        ...each('tree', [2.5, 11.4, 27.2, 35], 0, 0.88),
        ...each('hedge', [2, 8, 13.5, 23.5, 28, 33, 39]),
      ],
      substance: 'foliage',
      emissiveNits: 0,
      roundness: 1,
    },
    {
      z: 0,
      height: 2.3,
      pieces: each('railings', [1, 7, 13, 19, 25, 31, 37, 43]),
      substance: 'brick',
      emissiveNits: 0,
      roundness: 0.3,
    },
    {
      z: KERB_Z - 0.1,
      height: 3.4,
      pieces: [...each('bench', [7, 15.2, 27.4, 33.4]), ['bicycle', 21.6], ['postBox', 12.5]],
      substance: 'wood',
      emissiveNits: 0,
      roundness: 0.7,
    },
    {
      z: KERB_Z,
      height: 3.9,
      pieces: each('lampPost', PARK_POSTS),
      substance: 'metal',
      emissiveNits: 40,
      roundness: 0.8,
    },
  ],
  lamps: [...PARK_POSTS.map((x) => streetLamp(x, KERB_Z, 2900)), ...ACROSS_THE_ROAD],
  awnings: [],
}
