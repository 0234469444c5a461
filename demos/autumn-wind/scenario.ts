// Maples by a lane, with the sun behind them. One wind bends them, strips them, and sails their leaves on the pond.
import type { Description, Scenario } from 'wetlight'
import { type AutumnPiece, FALLEN, autumnArt, maple } from '../art/autumn-pieces'
import { Dice } from '../art/dice'
import { COUNTRY_ATLAS, type Patch, groundOf, place, strew } from '../art/meadow-pieces'

const GOLD: AutumnPiece[] = ['goldSpray', 'goldSpray', 'goldSpray', 'amberSpray']
const AMBER: AutumnPiece[] = ['amberSpray', 'amberSpray', 'goldSpray', 'redSpray']
const RED: AutumnPiece[] = ['redSpray', 'redSpray', 'amberSpray']

const dice = new Dice('autumn wind')

function plants(piece: AutumnPiece, count: number, { x, z, scale = [0.6, 1.1] }: Patch, stiffness = 1): Description[] {
  return Array.from({ length: count }, () => ({
    position: { x: dice.between(...x), z: dice.between(...z), scale: dice.between(...scale) },
    sprite: autumnArt(piece, { flipX: dice.chance(0.5) }),
    foliage: { stiffness, variety: 0.25 },
  }))
}

/** Anything from a flutterer to a tumbler. */
export function leafAt(x: number, y: number, z: number, dice: Dice): Description {
  return {
    position: { x, y, z, rotationDeg: dice.between(0, 360), scale: dice.between(0.8, 1.2) },
    sprite: autumnArt(dice.pick(FALLEN)),
    airBody: { width: 0.14, gramsPerM2: dice.between(110, 200), translucency: 0.55 },
  }
}

function leaves(count: number, { x, z }: Patch, highest: number): Description[] {
  return Array.from({ length: count }, () =>
    leafAt(dice.between(...x), dice.between(0, highest), dice.between(...z), dice),
  )
}

const trees: Description[] = [
  ...maple(-6.2, 0, 1.08, AMBER),
  ...maple(6.8, -2.5, 1.05, RED),
  ...maple(-1.4, -9, 1, GOLD),
  ...maple(-15, -8, 1.1, GOLD, 10),
  ...maple(16, -11, 1.15, AMBER, 10),
  ...maple(-11.5, -19, 1.1, RED, 9),
]

const verges: Description[] = [
  ...plants('straw', 90, { x: [-13, 13], z: [-2.4, 0.2] }),
  ...plants('straw', 110, { x: [-24, 24], z: [-14, -3] }),
  ...plants('straw', 22, { x: [-7, -2.6], z: [4.2, 6.6], scale: [0.5, 0.9] }),
  ...plants('straw', 9, { x: [4.8, 7], z: [3.6, 5.4], scale: [0.6, 1] }),
  ...plants('shrub', 20, { x: [-30, 30], z: [-22, -13], scale: [0.8, 1.5] }, 12),
  ...strew(['tuft'], 40, { x: [-7, -1.6], z: [3.8, 7], scale: [0.4, 0.7] }).map((tuft) => ({ ...tuft, foliage: {} })),
  ...Array.from({ length: 14 }, (_, i) => place('fence', { x: 2.2 * i - 14.4, z: -1.2 })),
  place('rock', { x: -1.9, z: 5, scale: 0.55 }),
]

const distance: Description[] = [
  { position: { x: -36, z: -48 }, sprite: autumnArt('autumnWood') },
  { position: { x: 56, z: -62 }, sprite: autumnArt('autumnWood', { flipX: true }) },
  { position: { x: 8, z: -120, scale: 0.8 }, sprite: autumnArt('autumnWood') },
  place('ridge', { x: -60, z: -260 }),
  place('ridge', { x: 210, z: -480, scale: 1.6 }, { flipX: true }),
]

export const autumnWind: Scenario = {
  version: 1,
  seed: 'autumn wind',
  maxDrops: 3000,
  weather: { windX: 7, gustiness: 0.6, humidity: 0.65, cloudCover: 0.3, hazeVisibility: 1200, convection: 0.4 },
  sky: { utc: '2024-10-10T13:50:00Z', latitudeDeg: 46, facingDeg: 338 },
  camera: { y: 3.2, height: 11, eyeHeight: 2.2, distance: 13, aspect: 2, exposureBias: -0.2 },
  ground: {
    ground: { ...groundOf('lane'), color: '#8c7c3c', hollows: 0.05, litter: 3, litterImage: COUNTRY_ATLAS },
    wettable: { substance: 'soil' },
  },
  entities: [
    {
      position: { x: 2, z: 5.3 },
      water: { kind: 'pond', medium: 'pond', width: 7.4, length: 3.2, capacityMm: 500, ragged: 0.6 },
    },
    ...trees,
    ...verges,
    ...distance,
    ...leaves(620, { x: [-30, 10], z: [-3, 8] }, 8),
    ...leaves(160, { x: [-10, 10], z: [0, 4] }, 0),
    ...leaves(14, { x: [-1, 3], z: [4.5, 6] }, 0),
  ],
  // The breeze freshens to a near gale, and drops again.
  timeline: [
    { at: 10, weather: { windX: 14 }, over: 8 },
    { at: 26, weather: { windX: 7 }, over: 8 },
  ],
}
