// People, 26 pixels tall, facing four ways. Each stands on the middle of the bottom edge.
import { INK } from './platformer-palette'
import { Pixels } from './platformer-pixels'

export type Facing = 'down' | 'up' | 'left' | 'right'
export const FACINGS: Facing[] = ['down', 'up', 'left', 'right']

/** Frames in two steps. */
export const STRIDE_FRAMES = 8

export interface Look {
  /** `h` is hair, `y` the coat, `r` the scarf, `p` the pack, `t` trousers and `b` boots; `f` and `e` are the face. */
  inks: Record<string, number>
  hat?: string[]
}

const FACE = { f: 0xffd9b3, F: 0xe5a07e, e: 0x2a2040 }
const STRAW_HAT = [
  '.....ssss.....',
  '....sSSsss....',
  '....rrrrrr....',
  '.ssSSSSssssss.',
  'ssssssssssssss',
  '.zzzzzzzzzzzz.',
]

// prettier-ignore
export const LOOKS = {
  hero: { inks: {
    ...FACE, h: 0x8a3f2e, H: 0xc4683a, k: 0x5a2a2e, y: 0xffcf3f, Y: 0xfff09a, o: 0xdb8f2a,
    r: 0xf04a45, R: 0xb02c44, p: 0x3f9c96, P: 0x2a666e, t: 0x4c66a8, b: 0xc83a44,
  } },
  farmer: { hat: STRAW_HAT, inks: {
    ...FACE, h: 0x5a4038, H: 0x7f5a44, k: 0x3c2a2e, y: 0x5b9a6c, Y: 0x86c08a, o: 0x3a6e58,
    r: 0xb5423f, R: 0x852f3a, p: 0xa87045, P: 0x7f5038, t: 0x51688a, b: 0x694839,
    s: 0xe2be66, S: 0xf8e6a4, z: 0xa87a3a,
  } },
  baker: { inks: {
    f: 0xd9a070, F: 0xb07450, e: 0x2a2040, h: 0x35304a, H: 0x585478, k: 0x262038, y: 0x8a68c0, Y: 0xb496e0,
    o: 0x5e4898, r: 0xfaf3de, R: 0xcfc0b0, p: 0xe2be66, P: 0xb88b42, t: 0x5e4898, b: 0x5a3630,
  } },
} satisfies Record<string, Look>

const BODIES = {
  down: [
    '...hhHHhh...',
    '..hHHHHHhh..',
    '.hHHhhhhhhh.',
    '.hhhhfhhhhk.',
    'hhhfffhffhhk',
    'hhffffffffhk',
    'khfeffffefhk',
    'khfeffffefhk',
    '.kFffffffFk.',
    '..kFffffFk..',
    '..RrrrrrrR..',
    '..oRRrrRRo..',
    '..yYyyrRyo..',
    '..yYyyrRyo..',
    '..yyyoyRyo..',
    '..yyyoyyyo..',
    '.yyyyoyyyoo.',
    '.yyyyoyyyoo.',
    '..oooooooo..',
  ],
  up: [
    '...hhHHhh...',
    '..hHHHHHhh..',
    '.hHHHhHhhhh.',
    '.hhHhhhhhhk.',
    'hhhhhhhhhhhk',
    'hhhhhhhhhhkk',
    'khhhhhhhhhkk',
    'khhkhhhkhhkk',
    '.kkhkhhkhkk.',
    '..kkkkkkkk..',
    '..RrrrrrrR..',
    '..oRRRRRRo..',
    '..yppppppo..',
    '..ypPPPPpo..',
    '..yppppppo..',
    '..yPPPPPPo..',
    '.yyyyyyyyoo.',
    '.yyyyyyyyoo.',
    '..oooooooo..',
  ],
  right: [
    '...hhHHhh...',
    '..hHHHHHhh..',
    '.hHHhhhhhhh.',
    '.hhhhhhhhhhh',
    'hhhhhhfhffh.',
    'khhhhffffff.',
    'khhFhfffeff.',
    'khhFffffeff.',
    '.kkhFffffff.',
    '..kkkFfffF..',
    '...Rrrrrrr..',
    '..pRRRrrR...',
    '.ppPyyyyy...',
    '.ppPyyyyy...',
    '.pPPyyyyy...',
    '..PPyyyyy...',
    '..oyyyyyyy..',
    '..oyyyyyyy..',
    '..oooooooo..',
  ],
}

const SIZE = { width: 20, height: 30 }
const HIP = 22

/** `swing` runs from -1, with the left foot behind, to 1. `lift` is which foot is off the ground, likewise. */
interface Pose {
  swing: number
  lift: number
  top: number
}

function drawHeadOn(art: Pixels, body: string[], { inks }: Look, { swing, top }: Pose): void {
  for (const side of [-1, 1]) {
    const x = side < 0 ? 6 : 11
    const sole = SIZE.height - 1 - Math.round(2.6 * Math.max(0, side * swing))
    art.box(x, HIP, 3, sole - HIP, inks.t).box(x, sole - 3, 3, 3, inks.b)
  }
  art.stamp(4, top, body, inks)
  for (const side of [-1, 1]) {
    const x = side < 0 ? 4 : 14
    const length = 4 + Math.round(1.4 * side * swing)
    art.box(x, top + 11, 2, length, side < 0 ? inks.y : inks.o).box(x, top + 11 + length, 2, 2, inks.f)
  }
}

function drawSideOn(art: Pixels, { inks }: Look, { swing, lift, top }: Pose): void {
  for (const side of [-1, 1]) {
    const x = 10 + Math.round(3.6 * side * swing)
    const sole = SIZE.height - 1 - Math.round(1.6 * Math.max(0, side * lift))
    art.line(10, HIP, x, sole - 3, inks.t, 3).box(x - 1, sole - 3, 3, 3, inks.b)
    art.set(x + 2, sole - 1, inks.b)
  }
  art.stamp(4, top, BODIES.right, inks)
  const hand = 10 - Math.round(3 * swing)
  art.line(10, top + 13, hand, top + 15, inks.o, 2).box(hand - 1, top + 16, 2, 2, inks.f)
}

/** Without a frame of the stride, she stands still. */
export function drawPerson(look: Look, facing: Facing, frame?: number): Pixels {
  const art = new Pixels(SIZE.width, SIZE.height)
  const turn = (2 * Math.PI * (frame ?? 0)) / STRIDE_FRAMES
  const swing = Math.sin(turn)
  // The body is lowest when the feet are farthest apart.
  const pose = { swing, lift: frame === undefined ? 0 : Math.cos(turn), top: 4 + Number(Math.abs(swing) > 0.9) }
  if (facing === 'down' || facing === 'up') drawHeadOn(art, BODIES[facing], look, pose)
  else drawSideOn(art, look, pose)
  if (look.hat) art.stamp(3, pose.top - 1, look.hat, look.inks)
  art.outline(INK, 0.85)
  return facing === 'left' ? new Pixels(art.width, art.height).fill((x, y) => art.get(art.width - 1 - x, y)) : art
}
