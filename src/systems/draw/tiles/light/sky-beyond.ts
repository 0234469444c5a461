// The sky that is out of sight counts too, so it is taken from the map.

import type { Records } from '../../../../gpu/records'
import { Way } from '../../../../physics/shadow'
import { MISS } from '../../../../physics/sweep'
import { isSolidInMap, sweepMap } from '../../../../queries/tiles/walk'
import { MEETS } from '../../../../state/level'
import type { TileMap } from '../../../../state/tile-map'
import { LATTICE, type Lattice } from './lattice'

const { POST_TEXELS, SKY_HEADINGS } = LATTICE

/** How far each direction goes along x for a metre up, from right to left. */
const RUNS = Array.from({ length: SKY_HEADINGS }, (_, i) => 1 / Math.tan((Math.PI * (i + 0.5)) / SKY_HEADINGS))

const ray = new Way()

function addPost(records: Records, map: TileMap, x: number, y: number): void {
  const at = records.claim(SKY_HEADINGS / 4)
  const isAbove = y >= map.y - map.top * map.size
  const isBuried =
    isSolidInMap(map, x, y) &&
    map.kindAt(Math.floor((x - map.x) / map.size), Math.floor((map.y - y) / map.size)).stopsLight
  if (isAbove || isBuried) return void records.data.fill(Number(isAbove), at, at + SKY_HEADINGS)
  ray.x = x
  ray.y = y
  ray.alongY = map.y - y
  for (let i = 0; i < SKY_HEADINGS; i++) {
    ray.alongX = RUNS[i] * ray.alongY
    records.data[at + i] = Number(sweepMap(map, ray, 1, MEETS.STOPS_LIGHT) === MISS)
  }
}

/** Writes whether each direction is open from each post: those along the lattice's top, up its left, and up its right. */
export function writeSkyBeyond(records: Records, map: TileMap, { x, y, width, height, texel }: Lattice): void {
  const step = POST_TEXELS * texel
  records.size = 0
  for (let i = 0; i < width / POST_TEXELS; i++) addPost(records, map, x + (i + 0.5) * step, y + height * texel)
  for (let side = 0; side < 2; side++)
    for (let i = 0; i < height / POST_TEXELS; i++) addPost(records, map, x + side * width * texel, y + (i + 0.5) * step)
  records.upload()
}
