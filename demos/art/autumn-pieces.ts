// The pieces of an autumn wood as plain data: their sizes, and trees rigged from them. They join the country's atlas.
import type { Description } from 'wetlight'
import { Dice } from './dice'
import { COUNTRY_ATLAS } from './meadow-pieces'
import type { Sprite } from './placing'

/** Width and height in metres. */
export const AUTUMN_SIZES = {
  bole: [1.2, 6],
  limb: [1.7, 3],
  goldSpray: [1.4, 1.3],
  amberSpray: [1.4, 1.3],
  redSpray: [1.4, 1.3],
  straw: [1.3, 0.9],
  shrub: [2.8, 1.7],
  autumnWood: [64, 13],
  litterGold: [0.14, 0.15],
  litterAmber: [0.14, 0.15],
  litterRed: [0.14, 0.15],
  litterBrown: [0.14, 0.15],
} as const

export type AutumnPiece = keyof typeof AUTUMN_SIZES

export const FALLEN: AutumnPiece[] = ['litterGold', 'litterAmber', 'litterRed', 'litterBrown']

/** The atlas's third layer. Nothing here glows, so it holds the leaves' thickness. */
const THICKNESS = `${COUNTRY_ATLAS}-glow`

export function autumnArt(piece: AutumnPiece, more: Sprite = {}): Sprite {
  const [width, height] = AUTUMN_SIZES[piece]
  const images = { image: COUNTRY_ATLAS, normalImage: `${COUNTRY_ATLAS}-normals`, emissiveImage: THICKNESS }
  return { ...images, frame: piece, width, height, roundness: 0.8, ...more }
}

function spraysOn(limb: string, sprays: AutumnPiece[], count: number, dice: Dice): Description[] {
  return Array.from({ length: count }, (_, i) => {
    const side = i % 2 ? 1 : -1
    const along = (i + 1) / count
    return {
      parent: limb,
      position: {
        x: side * dice.between(0, 0.35) * (1.2 - along),
        y: 0.55 + 2.1 * along,
        z: dice.between(-0.1, 0.16),
        rotationDeg: -side * dice.between(30, 85) * (1.15 - along),
        scale: dice.between(0.8, 1.2),
      },
      sprite: autumnArt(dice.pick(sprays), { flipX: dice.chance(0.5) }),
      foliage: { part: 'leaf', translucency: 0.55, thicknessImage: THICKNESS },
    }
  })
}

/** A trunk that carries limbs, which carry sprays of leaves. A far one needs fewer `limbs`. */
export function maple(x: number, z: number, scale: number, sprays: AutumnPiece[], limbs = 13): Description[] {
  const name = `maple at ${x}, ${z}`
  const dice = new Dice(name)
  const crown = Array.from({ length: limbs }, (_, i): Description[] => {
    const up = i / (limbs - 1)
    const limb = `${name}, limb ${i}`
    const position = {
      y: 2.3 + 3.1 * up,
      z: dice.between(-0.06, -0.01), // any deeper, and perspective would part it from the trunk
      rotationDeg: (i % 2 ? 1 : -1) * (72 - 64 * up + dice.between(-9, 9)),
      scale: (1.12 - 0.42 * up) * dice.between(0.88, 1.1),
    }
    const sprite = autumnArt('limb', { flipX: i % 2 === 0 })
    return [
      { name: limb, parent: name, position, sprite, foliage: { part: 'branch' } },
      ...spraysOn(limb, sprays, 8, dice),
    ]
  })
  const trunk: Description = {
    name,
    position: { x, z, scale },
    sprite: autumnArt('bole', { shadow: 'outline' }),
    capsule: { height: 4, radius: 0.17 },
    foliage: { part: 'trunk', rootHeight: 0.25, variety: 0.2 },
    wettable: { substance: 'wood' },
  }
  return [trunk, ...crown.flat()]
}
