// What a place is made from, and the street. Each is 40 m long, in metres: x from the left end, y up, and z toward the eye.
import type { Description } from 'wetlight'
import type { Sheet } from '../art/sheet'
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

export interface FarPlan extends Pick<RowPlan, 'z' | 'height' | 'pieces' | 'emissiveNits'> {
  parallax: number
}

export type PuddlePlan = [x: number, z: number, width: number, length: number]

export interface Plan {
  /** Its own art, beyond the street's. */
  draw?: () => Sheet[]
  /** From far to near. The town's roofs, unless given. */
  distance?: FarPlan[]
  puddles?: PuddlePlan[]
  rows: RowPlan[]
  lamps: LampPlan[]
  awnings: [x: number, y: number, z: number, width: number, length: number][]
}

export const LENGTH = 40
const MIDDLE = LENGTH / 2
export const KERB_Z = 1.75
const KELVINS = { warm: 3100, amber: 2600, cool: 7500 }

export const each = (name: string, xs: number[], y = 0, scale = 1): Placing[] => xs.map((x) => [name, x, y, scale])

export function streetLamp(x: number, z: number, kelvin: number): LampPlan {
  const beam = { shape: 'cone', coneDeg: 150, softness: 0.6, spill: 0.3 } as const
  return { x, y: LANTERN_HEIGHT, z: z + 0.02, ...beam, lumens: 2600, kelvin, sourceRadius: 0.07, range: 10 }
}

/** Out of sight over the eye's shoulder. They show the walker's face and the near rain. */
export const ACROSS_THE_ROAD = [5, 15, 25, 35].map((x): LampPlan => {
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
