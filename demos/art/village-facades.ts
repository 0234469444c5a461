// What house fronts and walls are made of.
import { TILE } from './platformer-cells'
import { hash } from './platformer-noise'
import { WOOD } from './platformer-palette'
import { type Pixels, type Ramp, mix, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { patches } from './village-noise'
import { GRASS, STONE } from './village-palette'

export interface Facade {
  build: 'timber' | 'stone' | 'plaster' | 'boards'
  ramp: Ramp
}

const COURSE = 6
const PLINTH = 7

/** Coursed blocks of uneven length. */
export function paintMasonry(ramp: Ramp, x: number, y: number): number {
  const course = Math.floor(y / COURSE)
  const blockAt = (across: number): number => {
    const along = across + 11 * hash(course, 0, 40)
    const block = Math.floor(along / 11)
    return block - Number(along % 11 < 5 * hash(block, course, 41))
  }
  const block = blockAt(x)
  if (y % COURSE === COURSE - 1 || block !== blockAt(x + 1)) return mix(ramp[1], ramp[2], 0.6)
  const isLitEdge = y % COURSE === 0 && block === blockAt(x - 1)
  const step = 3 + Number(isLitEdge) - Number(hash(x, y, 42) < 0.05)
  return mix(ramp[step], ramp[step + 1], Math.round(2 * hash(block, course, 43)) / 2)
}

export function paintPlaster(ramp: Ramp, x: number, y: number): number {
  const stain = patches(x, y, 9, 44) + 0.2 * hash(x, y, 45)
  return ramp[stain > 0.78 ? 3 : 4]
}

function paintBoards(ramp: Ramp, x: number, y: number): number {
  if (x % 5 === 4) return ramp[0]
  const grain = Number(hash(x, (y + 2 * x) >> 2, 46) < 0.15)
  return mix(ramp[2 - grain], ramp[3], x % 5 === 0 ? 0.7 : 0.4 * hash(Math.floor(x / 5), 0, 47))
}

/** Posts and rails, with a brace in each bay that `front` leaves blank. */
export function drawFrame(art: Pixels, front: string): void {
  const sill = art.height - PLINTH - 3
  for (const [bay, opening] of [...front].entries()) {
    const left = bay * TILE
    const [high, low] = bay < front.length / 2 ? [left + TILE - 1, left + 1] : [left + 1, left + TILE - 1]
    if (opening === '.') art.line(high, 11, low, sill, WOOD[1], 2)
    drawBeam(art, Math.max(0, left - 1), 0, 3, sill, 1.6)
  }
  drawBeam(art, art.width - 3, 0, 3, sill, 1.6)
  for (const y of [0, 9, sill]) drawBeam(art, 0, y, art.width, 3, 1.6)
}

function drawQuoins(art: Pixels): void {
  for (let y = 0; y < art.height; y += COURSE) {
    const width = y % (2 * COURSE) ? 5 : 8
    const paint = (x: number, down: number): number =>
      STONE[down === COURSE - 1 || x === width - 1 ? 2 : 4 + Number(down === 0)]
    art.box(0, y, width, COURSE, paint).box(art.width - width, y, width, COURSE, paint)
  }
}

export function drawFacade(art: Pixels, { build, ramp }: Facade, front: string): void {
  const paint = { timber: paintPlaster, plaster: paintPlaster, stone: paintMasonry, boards: paintBoards }[build]
  art.fill((x, y) => paint(ramp, x, y))
  if (build === 'timber') drawFrame(art, front)
  if (build === 'plaster' || build === 'stone') drawQuoins(art)
  art.box(0, art.height - PLINTH, art.width, PLINTH, (x, y) => paintMasonry(STONE.slice(0, 1).concat(STONE), x, y))
}

const IVY_LEAF = ['.ab.', 'abbc', 'cbbc', '.cc.']

/** Climbs from `foot`, and spreads as it goes. */
export function drawIvy(art: Pixels, x: number, foot: number, height: number): void {
  for (let i = 0; i < height * 2.4; i++) {
    const up = height * ((i * 0.618) % 1)
    const spread = 1 + 6 * Math.sin(0.6 + (2.4 * up) / height)
    const across = 3 * Math.sin(up / 6) + spread * (2 * hash(i, x, 49) - 1)
    const step = 0.6 + (2.4 * i) / (height * 2.4)
    const inks = { a: tone(GRASS, step + 2), b: tone(GRASS, step), c: tone(GRASS, step - 2) }
    art.stamp(x + across - 2, foot - up - 3, IVY_LEAF, inks)
  }
}
