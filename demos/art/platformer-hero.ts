// The hero: 26 pixels of yellow coat and red scarf, which still read at night. She faces right, on the bottom edge.
import { INK, IRON, WOOD } from './platformer-palette'
import { Pixels } from './platformer-pixels'

export const HERO_SIZE = { width: 40, height: 32 }
const MIDDLE = HERO_SIZE.width / 2

// prettier-ignore
const INKS = {
  h: 0x8a3f2e, H: 0xc4683a, k: 0x5a2a2e, f: 0xffd9b3, F: 0xe5a07e, e: 0x2a2040, w: 0xffffff,
  y: 0xffcf3f, Y: 0xfff09a, o: 0xdb8f2a, r: 0xf04a45, R: 0xb02c44, p: 0x3f9c96, P: 0x2a666e,
}

const HEAD = [
  '...hHHHh...',
  '.hhHHHHHhh.',
  '.hHHhhhhhhh',
  'hhhhhhfhhfh',
  'khhhhffffh.',
  'khhFhfeffe.',
  '.khFffeffe.',
  '.kkhFfffff.',
  '...kFFfff..',
]
const COAT = [
  '..Rrrrrrr.',
  '.pRRRrrrR.',
  'ppPoYyyyy.',
  'ppPoyyyyo.',
  'pPPoyyyyy.',
  '.PPoyyyyo.',
  '..ooyyyyyy',
  '.oooyyyyyy',
  '.ooooooooo',
]

/** The knee or elbow, then the foot or hand, from the hip or shoulder. */
type Limb = [x: number, y: number, endX: number, endY: number]

interface Pose {
  /** How far the body sinks and leans. */
  sink: number
  lean: number
  legs: [near: Limb, far: Limb]
  arms: [near: Limb, far: Limb]
  /** Where the scarf's end is, from the neck. */
  scarf: [x: number, y: number]
  blinks?: boolean
  /** The angle of the pick from upright, in radians. */
  pick?: number
}

const STAND: Pose = {
  sink: 0,
  lean: 0,
  legs: [
    [-1, 3, -1, 7],
    [3, 3, 3, 7],
  ],
  arms: [
    [-1, 3, 0, 5],
    [3, 3, 4, 5],
  ],
  scarf: [-4, 5],
}

// prettier-ignore
const STRIDE: Limb[] = [[3, 3, 5, 6], [2, 4, 2, 7], [0, 4, -2, 7], [-2, 3, -6, 5], [-2, 3, -6, 2], [0, 4, -4, 3], [3, 2, 0, 4], [4, 1, 5, 4]]
// prettier-ignore
const STEPS: Limb[] = [[2, 3, 4, 7], [1, 3, 2, 7], [0, 3, 0, 7], [-1, 3, -2, 7], [-1, 3, -4, 7], [0, 3, -3, 5], [2, 3, 0, 5], [3, 3, 3, 6]]

function gait(limbs: Limb[], vigour: number): Pose[] {
  return limbs.map((leg, i) => {
    const swing = vigour * Math.cos((i * Math.PI) / 4)
    const arm = (way: number): Limb => [3 * way, 3 - Math.abs(way), 4 * way + 1, 5 - vigour - 2 * Math.max(0, way)]
    const sink = vigour < 1 ? Number(i % 4 === 0) : [0, 1, 0, -1][i % 4]
    const scarf: Pose['scarf'] = [-4 - 5 * vigour, 5 - 6 * vigour + [0, 1, 2, 1][i % 4]]
    return { sink, lean: Math.floor(vigour), legs: [leg, limbs[(i + 4) % 8]], arms: [arm(-swing), arm(swing)], scarf }
  })
}

function swing(pick: number, sink: number, lean: number): Pose {
  const arm: Limb = [2, 1, 2 + 3 * Math.sin(pick), 1 - 3 * Math.cos(pick)]
  return {
    ...STAND,
    legs: [
      [-1, 3, -3, 7],
      [4, 3, 4, 7],
    ],
    arms: [arm, arm],
    sink,
    lean,
    pick,
  }
}

const LEAP: Pose = {
  ...STAND,
  sink: -1,
  legs: [
    [4, 1, 2, 4],
    [-1, 3, -3, 6],
  ],
  arms: [
    [-3, 2, -4, 4],
    [5, 0, 7, -3],
  ],
  scarf: [-6, 6],
}
const DROP: Pose = {
  ...LEAP,
  legs: [
    [-1, 3, -3, 5],
    [3, 3, 4, 6],
  ],
  arms: [
    [-3, 0, -6, -2],
    [5, 0, 8, -1],
  ],
  scarf: [-7, -6],
}

export const POSES = {
  idle: [0, 0, 1, 1, 0, 0, 1, 1].map((sink, i): Pose => ({
    ...STAND,
    sink,
    scarf: [-4 - (i % 4 === 1 ? 1 : 0), 5],
    blinks: i === 6,
  })),
  walk: gait(STEPS, 0.5),
  run: gait(STRIDE, 1),
  jump: [LEAP, { ...LEAP, scarf: [-7, 4] }],
  fall: [DROP, { ...DROP, scarf: [-8, -4] }],
  dig: [swing(-0.7, 0, -1), swing(0.3, -1, 0), swing(1.6, 1, 1), swing(1.9, 2, 2)],
} satisfies Record<string, Pose[]>

export type Move = keyof typeof POSES

function drawLeg(art: Pixels, hipY: number, [kneeX, kneeY, footX, footY]: Limb, cloth: number, boot: number): void {
  const [x, y] = [MIDDLE - 1, 24]
  art
    .line(x + Math.sign(kneeX), hipY, x + kneeX, y + kneeY, cloth, 2)
    .line(x + kneeX, y + kneeY, x + footX, y + footY, cloth, 2)
  art.box(x + footX - 1, y + footY - 2, 2, 2, boot).box(x + footX - 1, y + footY, 3, 1, boot)
}

function drawArm(art: Pixels, x: number, y: number, [elbowX, elbowY, handX, handY]: Limb, sleeve: number): void {
  art.line(x, y, x + elbowX, y + elbowY, sleeve, 2).line(x + elbowX, y + elbowY, x + handX, y + handY, sleeve, 2)
  art.box(x + handX - 1, y + handY - 1, 2, 2, INKS.f)
}

/** It bellies the other way each time that its end moves by a pixel, and so flutters. */
function drawScarf(art: Pixels, x: number, y: number, endX: number, endY: number): void {
  const [bendX, bendY] = [(x + endX) / 2, (y + endY) / 2 + (endY % 2 ? 1 : -1)]
  art.line(bendX, bendY, endX, endY, INKS.R, 2).line(x, y, bendX, bendY, INKS.r, 2)
  art.set(endX - 1, endY - 1, INKS.r)
}

function drawPick(art: Pixels, x: number, y: number, turn: number): void {
  const [alongX, alongY] = [Math.sin(turn), -Math.cos(turn)]
  const [headX, headY] = [x + 10 * alongX, y + 10 * alongY]
  art.line(x, y, headX, headY, WOOD[4])
  for (const side of [-4, 4])
    art.line(headX, headY, headX - side * alongY - alongX, headY + side * alongX - alongY, IRON[3])
  art.box(headX - 1, headY - 1, 2, 2, IRON[2])
}

export function drawHero({ sink, lean, legs, arms, scarf, blinks, pick }: Pose): Pixels {
  const art = new Pixels(HERO_SIZE.width, HERO_SIZE.height)
  const [x, neck] = [MIDDLE + lean, 16 + sink]
  drawArm(art, x, neck + 3, arms[1], INKS.o)
  drawLeg(art, neck + 8, legs[1], 0x3d4f86, INKS.R)
  drawLeg(art, neck + 8, legs[0], 0x5c7cc0, INKS.r)
  art.stamp(x - 6, neck, COAT, INKS)
  drawScarf(art, x - 3, neck + 1, x + scarf[0] - 1, neck + scarf[1])
  art.stamp(x - 6 + Math.max(0, lean), neck - 9, HEAD, blinks ? { ...INKS, e: INKS.F } : INKS)
  if (pick !== undefined) drawPick(art, x + arms[0][2] - 1, neck + 2 + arms[0][3], pick)
  drawArm(art, x, neck + 4, arms[0], INKS.o)
  drawArm(art, x, neck + 3, arms[0], INKS.y)
  return art.outline(INK, 0.85)
}

/** Every frame, named like `run-3`. */
export function drawHeroFrames(): [name: string, art: Pixels][] {
  return Object.entries(POSES).flatMap(([move, poses]) =>
    poses.map((pose, i): [string, Pixels] => [`${move}-${i}`, drawHero(pose as Pose)]),
  )
}
