// What people have built: fences, signs, crates, lanterns, pit props and the lift.
import { hash } from './platformer-noise'
import { INK, IRON, LAMPLIGHT, WOOD } from './platformer-palette'
import { Pixels, tone } from './platformer-pixels'

/** Timber lit from the top left, with the grain along its longer side. */
export function drawBeam(art: Pixels, left: number, top: number, width: number, height: number, light = 3): void {
  art.box(left, top, width, height, (x, y) => {
    const [along, across, thickness] = width > height ? [x, y, height] : [y, x, width]
    if (across === thickness - 1) return tone(WOOD, light - 2)
    if (across === 0 || along === 0) return tone(WOOD, light + 1)
    return tone(WOOD, light - Number(hash((along + 3 * across) >> 2, across, left + top) < 0.25))
  })
}

export function drawFence(): Pixels {
  const art = new Pixels(48, 16)
  for (const y of [4, 10]) drawBeam(art, 1, y, 46, 3)
  for (const [i, x] of [3, 16, 29, 41].entries()) drawBeam(art, x, 1 + (i % 2), 4, 16)
  return art.outline(INK, 0.4)
}

export function drawSign(): Pixels {
  const art = new Pixels(22, 24)
  drawBeam(art, 9, 1, 3, 23, 2)
  art.box(1, 4, 20, 9, (x, y) => (x + Math.abs(y - 4) > 19 ? undefined : WOOD[y === 0 ? 5 : y === 8 ? 2 : 4]))
  return art
    .stamp(4, 6, ['........a..', '.........a.', 'aaa.aaaaaaa', '.........a.', '........a..'], { a: WOOD[1] })
    .outline(INK)
}

export function drawCrate(): Pixels {
  const art = new Pixels(16, 15).box(1, 1, 14, 14, (x) => WOOD[x % 4 === 1 ? 1 : 2])
  art.line(3, 13, 13, 3, WOOD[1], 2).line(3, 12, 12, 3, WOOD[4], 2)
  for (const x of [1, 12]) drawBeam(art, x, 1, 3, 14)
  for (const y of [1, 12]) drawBeam(art, 1, y, 14, 3, 4)
  for (const x of [2, 13]) for (const y of [2, 13]) art.set(x, y, IRON[1])
  return art.outline(INK)
}

const LANTERN = [
  '...i...',
  '..jii..',
  '.jjiii.',
  'jiiiiii',
  '.ibcbi.',
  '.icdci.',
  '.icdci.',
  '.iabai.',
  '.jiiii.',
  '...i...',
]

/** The flame is 6 pixels below `top`. */
export function hangLantern(art: Pixels, x: number, top: number): Pixels {
  const [a, b, c, d] = LAMPLIGHT
  return art.stamp(x - 3, top, LANTERN, { a, b, c, d, i: WOOD[1], j: WOOD[3] })
}

export function drawHangingLantern(): Pixels {
  return hangLantern(
    new Pixels(8, 20).box(4, 0, 1, 10, (_, y) => IRON[1 + (y % 2)]),
    4,
    10,
  )
}

export function drawLampPost(): Pixels {
  const art = new Pixels(28, 44).line(15, 12, 21, 6, WOOD[1], 2)
  drawBeam(art, 12, 1, 4, 43, 2)
  drawBeam(art, 10, 4, 17, 3)
  return hangLantern(art.box(11, 39, 6, 5, (x) => IRON[x < 2 ? 2 : 1]).outline(INK, 0.5), 24, 8)
}

/** Holds up a roof four tiles high. */
export function drawPitProp(): Pixels {
  const art = new Pixels(48, 64).line(7, 17, 18, 5, WOOD[1], 3).line(40, 17, 29, 5, WOOD[1], 3)
  for (const x of [3, 39]) drawBeam(art, x, 0, 6, 64, 2)
  drawBeam(art, 0, 0, 48, 6)
  return art.outline(INK, 0.6)
}

/** Legs for a platform. */
export function drawTrestle(width: number, height: number): Pixels {
  const art = new Pixels(width, height)
    .line(6, 8, width - 6, height - 16, WOOD[1], 2)
    .line(width - 6, 8, 6, height - 16, WOOD[2], 2)
  for (const x of [4, width - 8]) drawBeam(art, x, 0, 4, height, 2)
  return art
}

export function drawLift(): Pixels {
  const art = new Pixels(48, 7)
  drawBeam(art, 0, 0, 48, 4, 4)
  drawBeam(art, 1, 4, 46, 3, 2)
  for (const left of [0, 22, 44])
    art.box(left, 0, 4, 7, (x, y) => IRON[y === 0 || (x === 1 && y === 3) ? 3 : x > 2 ? 0 : 1])
  return art
}

/** The tower that the lift runs in. */
export function drawHeadframe(height: number): Pixels {
  const art = new Pixels(56, height)
  for (let y = 20; y < height - 30; y += 43) {
    art.line(9, y + 2, 46, y + 43, WOOD[1], 2)
    drawBeam(art, 5, y, 46, 3, 2)
  }
  for (const x of [6, 46]) drawBeam(art, x, 14, 4, height - 14, 2.6)
  drawBeam(art, 1, 14, 54, 5)
  art.oval(28, 11, 10, 10, (u, v) => (Math.hypot(u, v) > 0.74 ? IRON[u + v < 0 ? 2 : 1] : undefined))
  for (const [x, y] of [
    [7, 0],
    [0, 7],
    [5, 5],
    [5, -5],
  ])
    art.line(28 - x, 11 - y, 28 + x, 11 + y, IRON[1])
  return art.box(27, 10, 3, 3, IRON[3])
}
