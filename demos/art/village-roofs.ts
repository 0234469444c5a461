// Roofs, seen from above and in front: a long slope toward the eye, a ridge, and a short slope beyond it.
import { hash, wave } from './platformer-noise'
import { INK } from './platformer-palette'
import { Pixels, type Ramp, mix, tone } from './platformer-pixels'
import { patches, patternAt } from './village-noise'
import { GLASS, GRASS, LIME, STONE } from './village-palette'

export interface Roof {
  covering: 'scales' | 'pantiles' | 'slates' | 'thatch'
  ramp: Ramp
  /** How many pixels short of each end the ridge stops. */
  hip: number
}

/** Digits are steps of the roof's ramp. */
const SCALES = ['332233', '433332', '433332', '433332', '244421', '211112']
const PANTILES = ['122221', '243321', '354332', '354332', '354332', '354332', '255532']
const SLATES = ['22222222', '33333332', '33333332', '44443332', '11221111']
const THATCH_COURSE = 15

function thatchAt(x: number, y: number): number {
  const ragged = y + 3 * wave(x / 9, Math.floor(y / THATCH_COURSE + 0.5)) + 2.5 * hash(x, 0, 30)
  const down = (ragged % THATCH_COURSE) / THATCH_COURSE
  const straw = hash(x, Math.floor(y / 5 + hash(x, 1, 30)), 31)
  const step = down < 0.13 ? 2 : 2.7 + 1.7 * down
  return step + 0.9 * (Number(straw > 0.86) - Number(straw < 0.14))
}

function coveringAt({ covering }: Roof, x: number, y: number): number {
  if (covering === 'thatch') return thatchAt(x, y)
  if (covering === 'pantiles') return patternAt(PANTILES, x, y, 0, 32)
  return covering === 'scales' ? patternAt(SCALES, x, y, 3, 33) : patternAt(SLATES, x, y, 4, 34)
}

export function ridgeOf(depth: number): number {
  return Math.round(depth * 0.2)
}

/** Thatch has no tiles to cap a hip. It is swept round, so its courses bend up toward the ends. */
function sweptThatchAt(x: number, y: number, light: number, inside: number, side: number): number {
  const round = Math.max(0, Math.min(1, (3 - inside) / 6))
  const bend = Math.round(1.1 * Math.max(0, 2 - inside))
  return thatchAt(x, y + bend) + light * (1 - round) + 1.4 * side * round
}

/** The step of the roof's ramp at a pixel, on whichever of its four slopes that is. */
function slopeAt(roof: Roof, { width, height }: Pixels, x: number, y: number): number {
  const ridge = ridgeOf(height)
  const rise = y < ridge ? y / ridge : (height - y) / (height - ridge)
  const fromEnd = Math.min(x, width - 1 - x)
  const inside = fromEnd - roof.hip * rise
  const side = x < width / 2 ? 0.7 : -1
  if (roof.covering === 'thatch') return sweptThatchAt(x, y, y < ridge ? -1.1 : 0.9 * rise - 0.4, inside, side)
  if (inside < 0) return coveringAt(roof, y, roof.hip - fromEnd) + side
  if (inside < 3) return [4, 5, 2][Math.floor(inside)] - Number(y % 5 === 0) + side / 2
  if (y < ridge) return coveringAt(roof, x, 2 * (ridge - y)) - 1
  return coveringAt(roof, x, y - ridge)
}

function drawRidgeTiles(art: Pixels, { ramp, hip }: Roof): void {
  const steps = [2, 5, 6, 4, 3, 1]
  art.box(hip, ridgeOf(art.height) - 3, art.width - 2 * hip, steps.length, (x, y) =>
    tone(ramp, steps[y] - 2 * Number(x % 8 === 7)),
  )
}

/** A thatcher's cap: pinned with crossed hazel rods, and cut in scallops. */
function drawThatchCap(art: Pixels, { ramp, hip }: Roof): void {
  art.box(hip - 1, ridgeOf(art.height) - 4, art.width - 2 * hip + 2, 18, (x, y) => {
    const hem = 11 + Math.round(4 * Math.abs(Math.sin((x * Math.PI) / 12)))
    if (y > hem + 1) return undefined
    if (y >= hem || x === 0 || x === art.width - 2 * hip + 1) return ramp[1 + Number(y > hem)]
    const isCross = y > 3 && y < 9 && ((x + y) % 6 === 0 || (x - y + 24) % 6 === 0)
    if (y === 0 || y === 3 || y === 9 || isCross) return ramp[2]
    return ramp[y < 3 ? 6 : 5 - Number(hash(x, y >> 2, 35) < 0.3)]
  })
}

function drawEaves(art: Pixels, { covering, ramp }: Roof): void {
  const steps = covering === 'thatch' ? [5, 3, 2, 2, 1] : [5, 1, 0]
  art.box(0, art.height - steps.length, art.width, steps.length, (x, y) =>
    tone(ramp, steps[y] - Number(hash(x, covering === 'thatch' ? y : 0, 36) < 0.25)),
  )
}

export function drawRoof(roof: Roof, width: number, depth: number): Pixels {
  const art = new Pixels(width, depth)
  art.fill((x, y) => {
    const step = slopeAt(roof, art, x, y)
    const moss = patches(x, y, 15, width) + 0.25 * hash(x >> 1, y >> 1, 37) + (0.15 * y) / depth
    const sun = 0.13 * Math.round(2 * patches(x, y, 28, depth))
    const color = mix(tone(roof.ramp, step), tone(roof.ramp, step + 1), 2 * sun)
    return moss > 1.1 ? mix(color, tone(GRASS, step - 1), 0.4) : color
  })
  if (roof.covering === 'thatch') drawThatchCap(art, roof)
  else drawRidgeTiles(art, roof)
  drawEaves(art, roof)
  return art
}

const BRICKS = ['444431', '333331', '111111']

export function drawChimney(): Pixels {
  const art = new Pixels(16, 26).box(2, 9, 12, 16, (x, y) => tone(STONE, patternAt(BRICKS, x, y, 3, 38) + 1 - x / 12))
  art.box(1, 1, 14, 9, (_, y) => STONE[[6, 5, 5, 5, 5, 5, 6, 3, 2][y]])
  return art.box(4, 3, 8, 3, (_, y) => (y === 0 ? STONE[0] : INK)).outline(INK, 0.7)
}

const ATTIC_WINDOW = ['ffffffffff', 'faaafaaaaf', 'fbdcfbbcbf', 'fdcbfbcbbf', 'ffffffffff', 'fcbbfcbbbf', 'fbbbfbbbaf']

/** An attic window under a little pitched roof of its own. */
export function drawDormer(roof: Roof): Pixels {
  const art = new Pixels(26, 32).box(4, 12, 18, 18, (_, y) => LIME[y > 15 ? 2 : 4])
  const [a, b, c, d] = GLASS
  art.stamp(8, 20, ATTIC_WINDOW, { a, b, c, d, f: 0x5a3630 }).box(7, 27, 12, 1, 0x5a3630)
  for (let x = 1; x < 25; x++) {
    const out = Math.abs(x - 12.5)
    const drop = Math.round(roof.covering === 'thatch' ? (out * out) / 16 : out * 0.8)
    const side = x < 13 ? 1 : -0.6
    art.box(x, 1 + drop, 1, 10, (_, y) => tone(roof.ramp, coveringAt(roof, y + drop, Math.floor(out) + 1) + side))
    art.box(x, 11 + drop, 1, 3, (_, y) => roof.ramp[[6, 3, 1][y]])
  }
  return art.outline(roof.ramp[0], 0.85)
}
