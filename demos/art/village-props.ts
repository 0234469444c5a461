// Every tree, prop and piece of furniture by name.
import { SUMMER } from './platformer-palette'
import type { Pixels } from './platformer-pixels'
import { drawBoulder } from './platformer-plants'
import { drawCrate, drawSign } from './platformer-woodwork'
import { drawBoat, drawLupins, drawScarecrow, drawSunflowers, drawWashing } from './village-garden'
import { BLOSSOM, LIME_LEAVES, PETALS, RED, STONE } from './village-palette'
import { drawBed, drawChest, drawHearth, drawStool, drawTable } from './village-room'
import * as street from './village-street'
import { drawBroadleaf, drawFir, drawReeds, drawShrub } from './village-trees'

export interface Piece {
  draw(): Pixels
  /** The width and depth in pixels of the ground that nobody can walk on, back from its foot. */
  blocks?: [width: number, depth: number]
}

export const PIECES = {
  oak: { draw: () => drawBroadleaf('oak', 40, SUMMER.leaves), blocks: [12, 8] },
  elm: { draw: () => drawBroadleaf('elm', 33, SUMMER.leaves), blocks: [10, 8] },
  linden: { draw: () => drawBroadleaf('linden', 31, LIME_LEAVES), blocks: [10, 8] },
  cherry: { draw: () => drawBroadleaf('cherry', 28, BLOSSOM), blocks: [8, 6] },
  pine: { draw: () => drawFir('pine', 92), blocks: [10, 8] },
  youngPine: { draw: () => drawFir('young pine', 65), blocks: [8, 6] },
  bush: { draw: () => drawShrub('bush', 13), blocks: [20, 10] },
  roses: { draw: () => drawShrub('roses', 11, PETALS[2]), blocks: [16, 8] },
  lilac: { draw: () => drawShrub('lilac', 12, PETALS[3]), blocks: [18, 8] },
  reeds: { draw: () => drawReeds('reeds') },
  rushes: { draw: () => drawReeds('rushes') },
  sunflowers: { draw: drawSunflowers },
  lupins: { draw: () => drawLupins('lupins', [0x5e4898, 0x8a78d8, 0xc4b8f8]) },
  foxgloves: { draw: () => drawLupins('foxgloves', BLOSSOM.slice(2)) },
  washing: { draw: drawWashing },
  scarecrow: { draw: drawScarecrow, blocks: [4, 4] },
  boat: { draw: drawBoat },
  boulder: { draw: () => drawBoulder({ ...SUMMER, stone: STONE }), blocks: [22, 7] },
  lampPost: { draw: street.drawStreetLamp, blocks: [6, 4] },
  well: { draw: street.drawWell, blocks: [28, 16] },
  stall: { draw: street.drawStall, blocks: [46, 16] },
  barrel: { draw: street.drawBarrel, blocks: [14, 8] },
  crate: { draw: drawCrate, blocks: [14, 8] },
  sign: { draw: drawSign, blocks: [4, 4] },
  bench: { draw: street.drawBench, blocks: [28, 8] },
  geraniums: { draw: () => street.drawFlowerPot(RED[3]), blocks: [8, 4] },
  marigolds: { draw: () => street.drawFlowerPot(PETALS[1]), blocks: [8, 4] },
  haystack: { draw: street.drawHaystack, blocks: [28, 14] },
  woodpile: { draw: street.drawWoodpile, blocks: [24, 8] },
  railing: { draw: () => street.drawRailing(64), blocks: [64, 3] },
  mooring: { draw: street.drawMooring },
  hearth: { draw: drawHearth, blocks: [32, 8] },
  bed: { draw: drawBed, blocks: [20, 32] },
  table: { draw: drawTable, blocks: [26, 14] },
  stool: { draw: drawStool, blocks: [8, 5] },
  chest: { draw: drawChest, blocks: [18, 8] },
} satisfies Record<string, Piece>

export type PieceName = keyof typeof PIECES

/** In tiles from the map's top left: the middle of its foot. */
export type Placing = [piece: PieceName, x: number, y: number]
