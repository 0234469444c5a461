// Where the houses, walls and fences stand, in tiles.
import type { House } from '../art/village-houses'
import { BLUE, CLAY, COPPER, GREEN, LIME, OCHRE, RED, SANDSTONE, SLATE, STRAW } from '../art/village-palette'

/** The one that can be entered. Its walls are a tile thick. */
export const COTTAGE: House = {
  column: 20,
  row: 10,
  depth: 6,
  front: '.f.O.f.i',
  facade: { build: 'plaster', ramp: LIME },
  roof: { covering: 'thatch', ramp: STRAW, hip: 20 },
  paint: BLUE,
  chimney: 4,
  dormers: [2.5, 5.5],
}

const INN: House = {
  column: 12,
  row: 11,
  depth: 4,
  front: '.fsD.w.',
  facade: { build: 'timber', ramp: LIME },
  roof: { covering: 'scales', ramp: CLAY, hip: 0 },
  paint: GREEN,
  chimney: 5.6,
  dormers: [3.5],
}

/** It stands at the water's edge, so that the pond mirrors its whole front. */
const POND_HOUSE: House = {
  column: 35,
  row: 13,
  depth: 4,
  front: '.D.f.wi',
  facade: { build: 'stone', ramp: SANDSTONE },
  roof: { covering: 'slates', ramp: SLATE, hip: 16 },
  paint: RED,
  chimney: 2,
  dormers: [4.2],
}

const FARM: House = {
  column: 5,
  row: 25,
  depth: 4,
  front: '.w.D.w.',
  facade: { build: 'boards', ramp: RED },
  roof: { covering: 'thatch', ramp: STRAW, hip: 14 },
  paint: GREEN,
  chimney: 5,
  dormers: [],
}

const BRIDGE_HOUSE: House = {
  column: 45,
  row: 25,
  depth: 4,
  front: '.f.D.f.',
  facade: { build: 'timber', ramp: OCHRE },
  roof: { covering: 'pantiles', ramp: COPPER, hip: 0 },
  paint: RED,
  chimney: 1.2,
  dormers: [3.5],
}

export const HOUSES: House[] = [INN, COTTAGE, POND_HOUSE, FARM, BRIDGE_HOUSE]

/** The left of its four cells. It is the courtyard's gate. */
export const ARCH = { column: 28, row: 14 }

/** The cells from one corner to the other. */
export type Run = [left: number, top: number, right: number, bottom: number]

export const WALLS: Run[] = [
  [28, 5, 36, 5],
  [28, 5, 28, 13],
  [36, 5, 36, 12],
  [32, 14, 34, 14],
]

export const FENCES: Run[] = [
  [13, 32, 19, 32],
  [22, 32, 29, 32],
  [13, 32, 13, 38],
  [29, 32, 29, 38],
  [13, 38, 29, 38],
  [17, 23, 21, 23],
  [26, 23, 30, 23],
  [4, 17, 10, 17],
]
