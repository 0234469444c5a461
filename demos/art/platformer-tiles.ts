// Paints one tile. Ground is bright at its edges and sinks, a stone at a time, into a quiet middle.
import { type Material, TILE } from './platformer-cells'
import { type Cobble, PERIOD, cobbles, hash, wave, wrap } from './platformer-noise'
import { ICE, IRON, SAND, type Season, WOOD } from './platformer-palette'
import type { Patch } from './platformer-patch'
import { Pixels, mix, tone } from './platformer-pixels'

const rocks = cobbles(17, 25)
const clods = cobbles(28, 36)
const slabs = cobbles(12, 26)

/** One pixel of a tile: `x` and `y` in the tile, `u` and `v` in the textures. */
interface Spot {
  patch: Patch
  season: Season
  x: number
  y: number
  u: number
  v: number
}

/** From 0 to 1 along a surface, with a new value every `size` pixels. */
function ripple(u: number, size: number, seed: number): number {
  return wave(u / size, seed, PERIOD / size)
}

/** 3 for a stone at the surface, down to 0 for one deep inside. */
function nearness({ patch, x, y }: Spot, { toX, toY, luck }: Cobble): number {
  const depth = patch.depth(x + toX, y + toY) + 7 * luck
  return depth < 11 ? 3 : depth < 18 ? 2 : depth < 23 ? 1 : 0
}

function stone(spot: Spot): number {
  const rock = rocks(spot.u, spot.v)
  const near = nearness(spot, rock)
  const { stone: ramp } = spot.season
  if (near === 0 && wrap(rock.luck * 17, 1) > 0.45) return rock.bevel === -2 ? mix(ramp[0], ramp[1], 0.6) : ramp[1]
  if (rock.bevel === -2) return ramp[near > 2 ? 1 : 0]
  if (near === 0) return mix(ramp[1], ramp[2], 0.55 + 0.45 * rock.bevel)
  const isPitted = rock.bevel === 0 && hash(spot.u >> 1, spot.v, 5) < 0.06
  return tone(ramp, 1 + near + rock.bevel - Number(isPitted))
}

function soil(spot: Spot): number {
  const clod = clods(spot.u, spot.v)
  const near = nearness(spot, clod)
  const roll = wrap(clod.luck * 31, 1)
  const { soil: ramp, stone: pebble } = spot.season
  if (roll < 0.05 && clod.bevel > -2) return mix(tone(pebble, 2 + near * 0.7 + clod.bevel), ramp[near + 1], 0.4)
  if (near === 0) return roll < 0.3 && clod.bevel > -2 ? mix(ramp[1], ramp[2], 0.55 + 0.45 * clod.bevel) : ramp[1]
  const bevel = roll > 0.6 ? Math.min(0, clod.bevel + 1) : Math.max(-1, clod.bevel)
  return tone(ramp, 1 + near + bevel)
}

function sand({ patch, x, y, u, v }: Spot): number {
  const layer = v + Math.round(5 * ripple(u, 16, 3))
  const depth = patch.depth(x, y) + 4 * ripple(u, 8, 4)
  const base = depth < 8 ? 4 : depth < 15 ? 3 : depth < 24 ? 2 : 1
  if (layer % 4 === 0 && ripple(u, 8, wrap(layer)) > 0.6) return SAND[base - 1]
  return SAND[base + Number(hash(u, v, 6) < 0.04)]
}

function ice({ patch, x, y, u, v }: Spot): number {
  const facet = slabs(v, u)
  const depth = patch.depth(x, y) + 8 * facet.luck
  const isGlint = [0, 1, 2, 5].includes(wrap(u + v, 32)) && depth < 17
  return tone(ICE, (depth < 10 ? 3 : depth < 19 ? 2 : 1) + Number(isGlint || facet.bevel === 1))
}

const FILLS: Record<Material, (spot: Spot) => number> = { grass: soil, soil, stone, sand, ice, wood: soil }

/** Where two materials meet, each stone goes whole to one of them. */
function materialOf({ patch, x, y, u, v }: Spot, own: Material): Material {
  if (patch.depth(x, y) < 3) return own
  const { toX, toY } = rocks(u, v)
  return patch.bodyAt(x + toX, y + toY)?.substance ?? own
}

/** Turf hangs in locks, and further down where it rounds a corner. */
function turf(spot: Spot, under: number): number | undefined {
  const { patch, season, x, y, u, v } = spot
  // At the very foot of a slope, the surface is in the cell beneath it.
  if (under > 13 || ![0, 1].some((up) => patch.cellAt(x, y - under - up)?.substance === 'grass')) return undefined
  const side = Math.min(patch.run(x, y, -1, 0), patch.run(x, y, 1, 0))
  const lock = [0, 2, 3, 1][u & 3] * (0.3 + hash(u >> 2, 0, 8))
  const thickness = Math.round(3.5 + 2.5 * ripple(u, 8, 1) + lock + Math.max(0, 3 - side))
  if (under > thickness + 1) return undefined
  if (under > thickness) return season.soil[2]
  if (under === thickness) return season.grass[0]
  if (under === 0) return season.grass[4]
  if (under < 1.2 + 2.4 * hash(u, 0, 2)) return season.grass[hash(u, v, 3) < 0.15 ? 4 : 3]
  return season.grass[under > thickness - 2 ? 1 : 2]
}

function ground(spot: Spot): number | undefined {
  const { patch, season, x, y } = spot
  const body = patch.bodyAt(x, y)
  if (!body) return undefined
  const depth = patch.depth(x, y)
  const under = depth < TILE ? patch.run(x, y, 0, -1) : TILE
  const grass = turf(spot, under)
  if (grass !== undefined) return grass
  const color = FILLS[materialOf(spot, body.substance)](spot)
  if (depth > 2) return color
  const ramp = { stone: season.stone, soil: season.soil, grass: season.soil, sand: SAND, ice: ICE, wood: WOOD }[
    body.substance
  ]
  if (under < 2) return under === 0 ? ramp[ramp.length - 1] : mix(color, ramp[5], 0.6)
  if (depth <= 1) return mix(color, ramp[0], body.substance === 'stone' ? 0.95 : 0.8)
  return mix(color, patch.bodyAt(x - 2, y) ? ramp[0] : ramp[5], 0.3)
}

/** Planks on a beam, with a bracket under each end. */
function platform({ patch, x, y, u }: Spot): number | undefined {
  const isEnd = (along: number): boolean => patch.cellAt(along * TILE, 0)?.shape !== 'platform'
  const fromEnd = Math.min(isEnd(-1) ? x : TILE, isEnd(1) ? TILE - 1 - x : TILE)
  if (y === 0) return WOOD[5]
  if (y < 4 && (fromEnd === 0 || x === 15)) return WOOD[1]
  if (y === 2 && (x === 2 || x === 12)) return IRON[1]
  if (y < 4) return WOOD[(y === 1 ? 4 : 3) - Number(hash(u >> 2, y, 4) < 0.22)]
  if (y === 4) return WOOD[0]
  if (y < 7 && fromEnd > 1) return WOOD[y === 5 ? 2 : 1]
  return y < 10 && fromEnd > 3 && fromEnd < 8 ? WOOD[y === 9 || fromEnd === 7 ? 0 : 2] : undefined
}

/** It ends in whole slabs, short of the open air. */
function wall({ patch, season, x, y, u, v }: Spot): number | undefined {
  const { toX, toY, luck, bevel } = slabs(u, v)
  const isWhole = patch.depth(x + toX, y + toY) > 7 || patch.depth(x, y) > 15
  if (!isWhole || patch.depth(x, y) < 2) return undefined
  if (luck < 0.55) return bevel === -2 ? mix(season.wall[0], season.wall[1], 0.5) : season.wall[1]
  return tone(season.wall, (luck > 0.88 ? 3 : 2) + bevel)
}

export function drawTile(patch: Patch, season: Season): Pixels {
  const paint = patch.plane === 'wall' ? wall : patch.cellAt(0, 0)?.shape === 'platform' ? platform : ground
  return new Pixels(TILE, TILE).fill((x, y) => paint({ patch, season, x, y, u: patch.left + x, v: patch.top + y }))
}
