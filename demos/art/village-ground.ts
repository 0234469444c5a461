// The whole ground as one picture.
import { TILE } from './platformer-cells'
import { hash } from './platformer-noise'
import { WOOD } from './platformer-palette'
import { Pixels, mix, tone } from './platformer-pixels'
import { strew } from './village-litter'
import { patches } from './village-noise'
import { DIRT, GRASS, LOAM, PAVING, WATER } from './village-palette'
import { type Point, paintPaving } from './village-paving'
import type { Surface, Surfaces } from './village-surfaces'

/** How many pixels of a far bank show above the water. */
const BANK = 5

function touches(surfaces: Surfaces, x: number, y: number, reach: number, surface: Surface): boolean {
  return (
    surfaces.at(x - reach, y) === surface ||
    surfaces.at(x + reach, y) === surface ||
    surfaces.at(x, y - reach) === surface ||
    surfaces.at(x, y + reach) === surface
  )
}

/** The bank is cut out of the land, so that all of the water is level. */
function paintBank(surfaces: Surfaces, x: number, y: number): number | undefined {
  const blade = Math.floor(2.4 * hash(x, 0, 6))
  for (let up = 1; up <= BANK + 1; up++) {
    if (surfaces.at(x, y + up) !== 'water') continue
    if (up > BANK - blade) return GRASS[up > BANK ? 5 : 1]
    return tone(LOAM, up - 0.6 - Number(hash(x >> 1, y >> 1, 7) < 0.3))
  }
  if (touches(surfaces, x, y, 1, 'water')) return GRASS[0]
  return touches(surfaces, x, y, 2, 'water') ? GRASS[5] : undefined
}

function paintGrass(surfaces: Surfaces, x: number, y: number): number {
  if (surfaces.at(x, y + 1) !== 'grass') return GRASS[1]
  if (surfaces.at(x, y - 1) !== 'grass') return GRASS[5]
  const bladeY = y + 5 * hash(x, y >> 2, 8)
  const lushness = 0.65 * patches(x, bladeY, 64, 9) + 0.35 * patches(x, bladeY, 17, 10)
  return tone(GRASS, Math.max(2, Math.min(4, 1 + 4.2 * lushness)))
}

function paintDirt(surfaces: Surfaces, x: number, y: number): number {
  if (surfaces.at(x, y - 1) === 'grass') return DIRT[1]
  if (touches(surfaces, x, y, 2, 'grass')) return DIRT[2]
  const trodden = patches(x, 1.6 * y, 14, 11) + 0.2 * hash(x >> 1, y, 12)
  return DIRT[trodden > 0.62 ? 4 : 3]
}

const FURROW = [1, 2, 3, 4, 3, 3, 2, 1]

function paintField(x: number, y: number): number {
  const step = FURROW[(y + Math.round(1.4 * patches(x, y, 11, 13))) % FURROW.length]
  return tone(LOAM, step - Number(hash(x >> 1, y, 14) < 0.16))
}

function paintWater(surfaces: Surfaces, x: number, y: number): number {
  const isNearLand = (reach: number): boolean => touches(surfaces, x, y, reach, 'grass')
  if (isNearLand(1)) return WATER[3]
  return WATER[isNearLand(3) || isNearLand(Math.round(3 + 5 * patches(x, y, 12, 15))) ? 2 : 1]
}

/** Planks lie across the way that people walk, and the near edge shows its beam. */
function paintDeck(surfaces: Surfaces, x: number, y: number): number {
  const isDeck = (down: number): boolean => surfaces.cellAt(x, y + down) === '='
  if (!isDeck(3)) return WOOD[x % TILE < 3 && isDeck(1) ? 2 : Number(isDeck(1))]
  if (x % 4 === 3) return WOOD[2]
  if (!isDeck(-1) || !isDeck(4)) return WOOD[5]
  if (x % 4 === 1 && (!isDeck(-3) || !isDeck(6)) && isDeck(-2) && isDeck(5)) return WOOD[1]
  const grain = Number(hash(x, (y + 3 * x) >> 2, 16) < 0.15)
  return mix(WOOD[4 - grain], PAVING[3], 0.15 + 0.45 * hash(x >> 2, 0, 17))
}

function paintBoards(x: number, y: number): number {
  const board = Math.floor(y / 5)
  const along = x + Math.floor(40 * hash(board, 0, 18))
  if (y % 5 === 4 || along % 40 === 0) return WOOD[2]
  const grain = 0.15 * Number(hash(along >> 2, y, 19) < 0.2)
  return mix(WOOD[4], WOOD[2], 0.15 + 0.3 * hash(Math.floor(along / 40), board, 20) + grain)
}

function paintLand(surfaces: Surfaces, x: number, y: number): number {
  const surface = surfaces.at(x, y)
  if (surface === 'grass') return paintGrass(surfaces, x, y)
  return surface === 'field' ? paintField(x, y) : paintDirt(surfaces, x, y)
}

/** The paving is laid in rings about `middle`. */
export function drawGround(surfaces: Surfaces, middle: Point): Pixels {
  const art = new Pixels(surfaces.width, surfaces.height).fill((x, y) => {
    const surface = surfaces.at(x, y)
    if (surface === 'water') return paintWater(surfaces, x, y)
    if (surface === 'wood') return surfaces.cellAt(x, y) === '=' ? paintDeck(surfaces, x, y) : paintBoards(x, y)
    const isNearPaving = surface === 'cobble' || touches(surfaces, x, y, 4, 'cobble')
    const paving = isNearPaving ? paintPaving(surfaces, x, y, middle) : undefined
    return paving ?? paintBank(surfaces, x, y) ?? paintLand(surfaces, x, y)
  })
  strew(art, surfaces)
  return art
}
