// Painted houses on a quay, with wide gaps between them for the sky.
import { drawHarbour, drawPaintedSea } from '../art/harbour'
import { drawHouse } from '../art/house'
import { drawHeadland } from '../art/mountains'
import { HOUSES } from '../day-and-night/houses'
import type { Placing } from './pictures'
import { KERB_Z, type Plan, each, streetLamp } from './plans'

const POSTS = [2.6, 12.4, 23.4, 31.6]
const SEA_HEIGHT = 1.25

export const QUAY: Plan = {
  draw: () => [...HOUSES.map(drawHouse), ...drawHarbour(), drawHeadland(), drawPaintedSea(SEA_HEIGHT)],
  distance: [
    {
      height: 4.4,
      pieces: [
        ...each('headland', [6, 17, 28], SEA_HEIGHT - 0.02, 0.028),
        ['sea', 20],
        ['lighthouse', 12.4, 1, 0.14],
        ['sloop', 9, 0.95, 0.15],
      ],
      parallax: 0.2,
      z: -120,
      emissiveNits: 0,
    },
  ],
  rows: [
    {
      z: 0,
      height: 8,
      pieces: [
        ...[7, 10.2, 13.4, 16.6, 22.2, 25.4, 28.6, 31.8].map((x): Placing => ['balustrade', x, 0, 0.8]),
        ['blue shop', 2.6],
        ['sage', 15.6],
        ['net loft', 20.5],
        ['ochre cafe', 35],
        ['coral', 40],
      ],
      substance: 'concrete',
      emissiveNits: 26,
      roundness: 0,
    },
    {
      z: 0.4,
      height: 1.2,
      pieces: [['bicycle', 25], ...each('bench', [9, 28]), ['menuBoard', 37.8]],
      substance: 'wood',
      emissiveNits: 0,
      roundness: 0.7,
    },
    {
      z: KERB_Z,
      height: 3.9,
      pieces: [['awning', 35.05, 2.7], ...each('lampPost', POSTS), ...each('bollard', [6.6, 11, 18.4])],
      substance: 'metal',
      emissiveNits: 22,
      roundness: 0.8,
    },
  ],
  lamps: POSTS.map((x) => streetLamp(x, KERB_Z, 3400)),
  puddles: [
    [4, 5.2, 6, 4],
    [14.6, 5.4, 8, 4.6],
    [26.4, 5.5, 12, 6.8],
    [36, 5.5, 9, 6.6],
  ],
  awnings: [[35.05, 2.8, 0.9, 4.3, 1.8]],
}
