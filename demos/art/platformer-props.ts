// Every prop by name, and where they go in a level.
import { type Grid, TILE } from './platformer-cells'
import { drawHut } from './platformer-hut'
import { hash } from './platformer-noise'
import type { Season } from './platformer-palette'
import type { Pixels } from './platformer-pixels'
import {
  drawBoulder,
  drawClods,
  drawCrystals,
  drawDripstones,
  drawMushrooms,
  drawTuft,
  drawVines,
} from './platformer-plants'
import { drawBush, drawOak, drawPine } from './platformer-trees'
import {
  drawCrate,
  drawFence,
  drawHangingLantern,
  drawHeadframe,
  drawLampPost,
  drawPitProp,
  drawSign,
  drawTrestle,
} from './platformer-woodwork'

export const PROPS = {
  oak: (season) => drawOak(season, 'oak', 128),
  youngOak: (season) => drawOak(season, 'young oak', 80),
  pine: (season) => drawPine(season, 'pine', 112),
  youngPine: (season) => drawPine(season, 'young pine', 64),
  bush: (season) => drawBush(season, 'bush', 40),
  shrub: (season) => drawBush(season, 'shrub', 26),
  tuft0: (season) => drawTuft(season, 'tuft 0', 0),
  tuft1: (season) => drawTuft(season, 'tuft 1', 0),
  tuft2: (season) => drawTuft(season, 'tuft 2', 0),
  tuft3: (season) => drawTuft(season, 'tuft 3', season.isWinter ? 0 : 2),
  tuft4: (season) => drawTuft(season, 'tuft 4', season.isWinter ? 0 : 3),
  vines0: (season) => drawVines(season, 'vines 0'),
  vines1: (season) => drawVines(season, 'vines 1'),
  vines2: (season) => drawVines(season, 'vines 2'),
  boulder: drawBoulder,
  clods: (season) => drawClods(season, 64),
  fewClods: (season) => drawClods(season, 48),
  dripstones0: (season) => drawDripstones(season, 'dripstones 0'),
  dripstones1: (season) => drawDripstones(season, 'dripstones 1'),
  trestle: () => drawTrestle(32, 44),
  wideTrestle: () => drawTrestle(48, 44),
  crystals: () => drawCrystals('crystals', 26),
  shards: () => drawCrystals('shards', 14),
  toadstools: () => drawMushrooms(0x8e2a3c, 0xd8453f, 0xf58058),
  caveCaps: () => drawMushrooms(0x25687a, 0x3fb2a8, 0x93edc8),
  headframe: () => drawHeadframe(192),
  hut: drawHut,
  fence: drawFence,
  sign: drawSign,
  crate: drawCrate,
  lantern: drawHangingLantern,
  lampPost: drawLampPost,
  pitProp: drawPitProp,
} satisfies Record<string, (season: Season) => Pixels>

export type Prop = keyof typeof PROPS

/** In tiles from the level's top left: the middle of its foot, or of its top if it hangs. */
export type Placing = [prop: Prop, x: number, y: number]

export function hangs(prop: Prop): boolean {
  return /^(lantern|vines|clods|fewClods|dripstones)/.test(prop)
}

/** In pixels from where a prop is placed, y down. */
const FLAMES: Partial<Record<Prop, [x: number, y: number][]>> = {
  lantern: [[0.5, 16]],
  lampPost: [[10.5, -30]],
  hut: [
    [-27.5, -24],
    [27.5, -24],
  ],
}

/** Where the props give light, in pixels. */
export function lampsOf(placings: Placing[]): { prop: Prop; x: number; y: number }[] {
  return placings.flatMap(([prop, x, y]) =>
    (FLAMES[prop] ?? []).map(([right, down]) => ({ prop, x: x * TILE + right, y: y * TILE + down })),
  )
}

/** Tufts on a share of the level turf, and vines under what overhangs the open air. */
export function overgrow(grid: Grid, share: number): Placing[] {
  const placings = grid.map((column, row): Placing[] => {
    const cell = grid.at(column, row)
    if (cell?.shape !== 'solid' || hash(column, row, 1) > share) return []
    const variant = (count: number): number => Math.floor(hash(column, row, 2) * count)
    const tuft: Placing = [`tuft${variant(5)}` as Prop, column + 0.5, row]
    const vines: Placing = [`vines${variant(3)}` as Prop, column + 0.5, row + 1]
    const overhangs = !grid.at(column, row + 1) && !grid.hasWall(column, row + 2)
    return [...(cell.substance === 'grass' ? [tuft] : []), ...(overhangs ? [vines] : [])]
  })
  return placings.flat()
}
