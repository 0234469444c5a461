/** The width and height in metres of each piece of scenery beyond the rainy street. */
export const SCENERY = {
  peaks: [1000, 170],
  headland: [520, 62],
  spruce: [4.6, 11],
  youngSpruce: [3.4, 6.5],
  treeLine: [90, 15],
  deadTree: [9, 10],
  cypress: [1.7, 7.5],
  sedge: [2.4, 1],
  boulders: [3, 1.1],
  ruin: [11, 8],
  headstone: [0.8, 1.3],
  cross: [0.9, 2],
  tent: [3, 1.5],
  canoe: [4.4, 0.7],
  stargazer: [1.9, 1.85],
  balustrade: [4, 1.15],
  sloop: [7, 9.5],
  lighthouse: [26, 22],
  yardWall: [9, 4.6],
  crate: [1, 1],
  topiary: [0.8, 2.2],
  obelisk: [0.8, 2.5],
  ladder: [0.7, 2.6],
  floodlight: [0.5, 0.5],
  cagedBulb: [0.3, 0.5],
  lightbox: [1, 0.8],
  skyLantern: [0.5, 0.7],
  floatingLantern: [0.26, 0.26],
  festoon: [6, 1],
  balloon: [6, 9.1],
  blueBalloon: [6, 9.1],
  greenBalloon: [6, 9.1],
  quayWall: [6, 0.9],
  hearth: [1.2, 0.5],
} as const

export type Scenery = keyof typeof SCENERY

/** The ruin's lancets, by their middles from its own. Scenarios put a block behind each pier between them. */
export const LANCETS = { middles: [-3.15, -1.05, 1.05, 3.15], width: 1.3, sill: 0.9, top: 5.6 }

/** From its foot. The picture and the block share it, so the shadow is the shape that one sees. */
export const OBELISK_OUTLINE: [number, number][] = [
  [-0.38, 0],
  [0.38, 0],
  [0.2, 2.1],
  [0, 2.48],
  [-0.2, 2.1],
]

/** Heights above the bottom of its basket, and the radius of its envelope. */
export const BALLOON = { burner: 1.55, mouth: 2.45, middle: 6.1, radius: 2.9 }

export const LADDER = { rail: 0.27, rungs: [0.3, 0.7, 1.1, 1.5, 1.9, 2.3] }

/** The height of a festoon's cord above the bottom of its sprite, by the share of the way along it. */
export function festoonHeight(share: number): number {
  return 0.97 - 3.6 * share * (1 - share)
}

/** The pictures of the ground, which repeat along x. */
export const FLOORS = { heath: { width: 14, length: 20 }, setts: { width: 10, length: 9 } }
