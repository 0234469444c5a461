// A pleasure garden. It is kept low round the wheel, so that the sunset reaches down to the puddles.
import { drawFair } from '../art/fair'
import { drawHarbour } from '../art/harbour'
import { drawHeadland } from '../art/mountains'
import { ACROSS_THE_ROAD, KERB_Z, type LampPlan, type Plan, each, streetLamp } from './plans'

const POSTS = [3.4, 9.4, 17, 26.4, 32.4, 38]
const BANDSTAND_X = 13.3
const BULBS = { kelvin: 2500, sourceRadius: 0.4, range: 7, bulb: 0 }

export const PARK: Plan = {
  draw: () => [...drawFair(), ...drawHarbour(), drawHeadland()],
  distance: [
    {
      height: 3.4,
      pieces: [...each('headland', [-2, 4, 15, 27], 0, 0.04), ['skyline', 9.4, 0, 0.068]],
      parallax: 0.2,
      z: -330,
      emissiveNits: 300,
    },
    { height: 6.6, pieces: [['wheel', 16.4]], parallax: 0.45, z: -24, emissiveNits: 2400 },
  ],
  rows: [
    {
      z: -0.8,
      height: 7,
      pieces: [
        ...each('tree', [6.4, 32.4], 0, 0.62),
        ...each('tree', [2.5, 9.4, 28.4, 36], 0, 0.88),
        ...each('hedge', [2, 8, 29.4, 34, 39]),
      ],
      substance: 'foliage',
      emissiveNits: 0,
      roundness: 1,
    },
    {
      z: 0,
      height: 5.8,
      pieces: [
        ...each(
          'balustrade',
          Array.from({ length: 13 }, (_, i) => 1.6 + 3.2 * i),
          0,
          0.8,
        ),
        ['bandstand', BANDSTAND_X],
      ],
      substance: 'concrete',
      emissiveNits: 600,
      roundness: 0.5,
    },
    {
      z: KERB_Z - 0.1,
      height: 3.4,
      pieces: [...each('bench', [7, 24.6, 34.4]), ['bicycle', 28.6], ['postBox', 5]],
      substance: 'wood',
      emissiveNits: 0,
      roundness: 0.7,
    },
    { z: KERB_Z, height: 3.9, pieces: each('lampPost', POSTS), substance: 'metal', emissiveNits: 320, roundness: 0.8 },
  ],
  lamps: [
    ...POSTS.map((x): LampPlan => ({ ...streetLamp(x, KERB_Z, 2700), lumens: 15_000 })),
    ...ACROSS_THE_ROAD,
    { x: BANDSTAND_X, y: 2.6, z: 0.9, lumens: 9000, ...BULBS },
  ],
  puddles: [
    [3, 5.4, 5, 3.6],
    [12.2, 5.5, 9, 6.4],
    [22.2, 5.5, 13, 7],
    [33.4, 5.4, 7, 4.4],
  ],
  awnings: [],
}
