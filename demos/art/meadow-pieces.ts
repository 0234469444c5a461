// The pieces of the water demos as plain data: their sizes, and how a scenario places them. They share one atlas.
import type { Description } from 'wetlight'
import { Dice } from './dice'

export const COUNTRY_ATLAS = 'country'

/** Width and height in metres. */
export const COUNTRY_SIZES = {
  tuft: [1.1, 0.5],
  poppies: [1.1, 0.7],
  daisies: [1.1, 0.55],
  rock: [1.4, 0.7],
  fence: [2.2, 1.15],
  sheep: [1.35, 0.95],
  grazer: [1.35, 0.95],
  bush: [2.6, 1.6],
  oak: [9, 8],
  willow: [9, 8],
  cypress: [1.7, 6.5],
  wood: [64, 12],
  ridge: [260, 30],
  rainCloud: [20, 6],
  reeds: [1.6, 1.9],
  lilies: [1.7, 0.3],
  drake: [0.6, 0.36],
  duck: [0.6, 0.36],
  duckling: [0.22, 0.14],
  heron: [0.8, 1.15],
  jetty: [6, 2.3],
  rowingBoat: [3.2, 0.62],
  yacht: [0.6, 0.8],
  arcade: [9, 3.5],
  lemonTree: [1.3, 2.1],
  geraniums: [0.7, 0.75],
  busShelter: [3.4, 2.75],
  busStop: [0.6, 2.9],
  lychGate: [3, 3.3],
  gardenWall: [4, 2.1],
  garages: [5.8, 2.3],
  washing: [4.2, 2.1],
  dog: [1.15, 0.8],
} as const

export type CountryPiece = keyof typeof COUNTRY_SIZES
type Sprite = NonNullable<Description['sprite']>
type Position = NonNullable<Description['position']>

/** A trot is drawn in this many frames. */
export const TROT = { frames: 12, strideMeters: 0.8 }

/** Each ground's picture: it repeats along x, and runs toward the eye from `farZ`. */
export const GROUNDS = {
  cobbles: { width: 10, length: 9, farZ: 0 },
  court: { width: 16, length: 11, farZ: -3, x: -8 },
  grass: { width: 14, length: 24, farZ: -15 },
  lane: { width: 18, length: 22, farZ: -5 },
}

/** Where the court's picture has a tiled bed. */
export const BASIN = { z: 3.55, width: 5.8, length: 4.5 }

/** The roofs as drawn, from the foot of their sprites. */
export const BUS_ROOF = { y: 2.5, slope: 0.1 }
export const GATE_ROOF = { eaves: 2.15, ridge: 3.2 }

export function groundOf(name: keyof typeof GROUNDS): { image: string; normalImage: string } {
  return { image: name, normalImage: `${name}-normals`, ...GROUNDS[name] }
}

/** These cast the shadows of their outlines. */
const CASTING = new Set<CountryPiece>(['oak', 'willow', 'fence'])

export function place(piece: CountryPiece, position: Position, more: Sprite = {}): Description {
  const [width, height] = COUNTRY_SIZES[piece]
  const images = {
    image: COUNTRY_ATLAS,
    normalImage: `${COUNTRY_ATLAS}-normals`,
    emissiveImage: `${COUNTRY_ATLAS}-glow`,
  }
  return {
    position,
    sprite: {
      ...images,
      frame: piece,
      width,
      height,
      roundness: 0.8,
      ...(CASTING.has(piece) && { shadow: 'outline' }),
      ...more,
    },
  }
}

export interface Patch {
  x: [number, number]
  z: [number, number]
  scale?: [number, number]
}

/** Strews pieces over a patch of ground, the same way on every visit. */
export function strew(pieces: CountryPiece[], count: number, { x, z, scale = [0.7, 1.2] }: Patch): Description[] {
  const dice = new Dice(`${pieces} ${x} ${z}`)
  return Array.from({ length: count }, () =>
    place(
      dice.pick(pieces),
      { x: dice.between(...x), z: dice.between(...z), scale: dice.between(...scale) },
      { flipX: dice.chance(0.5) },
    ),
  )
}
