/** The width and height in metres of each piece of art that is not a house. Scenarios size their sprites from this. */
export const SIZES = {
  lampPost: [0.6, 3.9],
  bollard: [0.24, 0.9],
  bench: [1.7, 0.9],
  bicycle: [1.8, 1.1],
  postBox: [0.56, 1.4],
  menuBoard: [0.6, 0.95],
  awning: [4.3, 0.56],
  railings: [6, 2.3],
  wires: [7, 0.9],
  bulbString: [6, 0.9],
  cafeNeon: [2.2, 0.8],
  hotelNeon: [0.8, 2.7],
  tree: [6.4, 7],
  hedge: [7, 1.7],
  terrace: [36, 11],
  skyline: [170, 48],
  umbrella: [1.2, 1],
  walker: [1.15, 1.85],
} as const

export type Piece = keyof typeof SIZES

/** How high a lamp post holds its bulb. */
export const LANTERN_HEIGHT = 3.38

/** The ground's picture repeats along x. Its top row is at the house fronts. */
export const ROAD = { width: 16, length: 8.5, pavement: 2.1 }

/** A walk is two steps, drawn in this many frames. */
export const GAIT = { frames: 20, strideMeters: 1.36 }

/** The heights of a string of bulbs above the bottom of its sprite, by the share of the way along it. */
export function bulbStringHeight(share: number): number {
  return 0.86 - 2.6 * share * (1 - share)
}

/** Its boughs and each layer of its leaves are pictures of this one size. */
export const SEASONAL_TREE = { width: 6.6, height: 7, layers: ['leaves-0', 'leaves-1', 'leaves-2'] }
