// Cobbles, and the rings of setts round the well.
import { type Cobble, cobbles, hash } from './platformer-noise'
import { mix, tone } from './platformer-pixels'
import { patches } from './village-noise'
import { DIRT, GRASS, PAVING, SANDSTONE, SLATE } from './village-palette'
import type { Surfaces } from './village-surfaces'

export interface Point {
  x: number
  y: number
}

const cobbleAt = cobbles(35, 46)
const RING_WIDTH = 6
const RINGS = 7

/** Which ring a place is in, and which stone of that ring. */
function settAt(x: number, y: number): [ring: number, stone: number] {
  const ring = Math.floor(Math.hypot(x, y * 1.25) / RING_WIDTH)
  const turn = Math.atan2(y * 1.25, x) / (2 * Math.PI) + 1 + hash(ring, 0)
  const count = 2 + 4 * ring
  return [ring, Math.floor(turn * count) % count]
}

function paintRings(x: number, y: number): number | undefined {
  const [ring, stone] = settAt(x, y)
  if (ring >= RINGS) return undefined
  const differs = (right: number, down: number): boolean => settAt(x + right, y + down).join() !== `${ring},${stone}`
  if (differs(1, 0) || differs(0, 1)) return PAVING[1]
  const step = 3.2 + 1.2 * hash(ring, stone) + Number(differs(0, -1))
  const tint = ring === RINGS - 2 ? SLATE : SANDSTONE
  return mix(tone(PAVING, step), tone(tint, step), ring === RINGS - 2 ? 0.3 : 0.6)
}

function paintStone({ luck, bevel, toX, toY }: Cobble, x: number, y: number): number {
  const wear = patches(x + toX, y + toY, 46, 4)
  const step = 2.1 + 1.1 * luck + 1.7 * wear + 0.6 * bevel
  const kind = (luck * 37) % 1
  const tint = kind < 0.1 ? SLATE : SANDSTONE
  return mix(tone(PAVING, step), tone(tint, step), kind < 0.32 ? 0.16 : 0)
}

/** A stone is laid whole or not at all, so the paving ends raggedly. Undefined where there is none. */
export function paintPaving(surfaces: Surfaces, x: number, y: number, middle: Point): number | undefined {
  const cobble = cobbleAt(x, y)
  const share = surfaces.share(x + cobble.toX, y + cobble.toY, 'o_=')
  if (share < 0.25 + 0.5 * cobble.luck) return undefined
  const sett = paintRings(x - middle.x, y - middle.y)
  if (sett !== undefined) return sett
  if (cobble.bevel > -2) return paintStone(cobble, x, y)
  const moss = patches(x, y, 30, 5) + 0.5 * (1 - share) + 0.15 * hash(x, y)
  return moss > 0.88 ? mix(GRASS[2], PAVING[1], 0.4) : mix(PAVING[1], DIRT[2], 0.15)
}
