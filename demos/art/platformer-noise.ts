// Chance that depends only on where a pixel is, so that neighbouring tiles agree at their seam.

/** Textures repeat after this many pixels, so a tile has 16 variants each way. */
export const PERIOD = 256

export function wrap(value: number, period = PERIOD): number {
  return ((value % period) + period) % period
}

/** From 0 up to 1, for whole numbers. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 101, 0x165667b1) ^ Math.imul(seed + 7, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}

/** Smooth, from 0 to 1, with a new value at each whole x. */
export function wave(x: number, seed: number, period = 1024): number {
  const cell = Math.floor(x)
  const along = x - cell
  const [from, to] = [hash(wrap(cell, period), 0, seed), hash(wrap(cell + 1, period), 0, seed)]
  return from + (to - from) * along * along * (3 - 2 * along)
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]

/** An ordered threshold, from 0 to 1. */
export function dither(x: number, y: number): number {
  return (BAYER[(x & 3) + 4 * (y & 3)] + 0.5) / 16
}

export interface Cobble {
  /** From 0 to 1, and the same all over one stone. */
  luck: number
  /** From the pixel to the middle of its stone. */
  toX: number
  toY: number
  /** 1 on the lit rim, 0 on the face, -1 on the shaded rim and -2 in the joint. */
  bevel: number
}

/** For each pixel of a period: the stone it is in, the way to that stone's middle, and whether it is in a joint. */
interface Masonry {
  luck: Float32Array
  toX: Int8Array
  toY: Int8Array
  isJoint: Uint8Array
}

function indexOf(x: number, y: number): number {
  return (x & (PERIOD - 1)) + (y & (PERIOD - 1)) * PERIOD
}

/** Each stone claims the pixels that are nearest to it. Where three nearly tie, their corners are rounded off. */
function lay(across: number, down: number): Masonry {
  const [width, height, area] = [PERIOD / across, PERIOD / down, PERIOD ** 2]
  const [luck, toX, toY] = [new Float32Array(area), new Int8Array(area), new Int8Array(area)]
  const [first, second, third] = [0, 1, 2].map(() => new Float32Array(area).fill(PERIOD))
  for (let stone = 0; stone < across * down; stone++) {
    const middleX = ((stone % across) + 0.05 + 0.9 * hash(stone, 1, across)) * width
    const middleY = (Math.floor(stone / across) + 0.1 + 0.8 * hash(stone, 2, across)) * height
    for (let y = Math.ceil(middleY - 1.3 * height); y < middleY + 1.3 * height; y++) {
      for (let x = Math.ceil(middleX - 1.3 * width); x < middleX + 1.3 * width; x++) {
        const i = indexOf(x, y)
        const far = Math.sqrt((((middleX - x) * height) / width) ** 2 + (middleY - y) ** 2)
        third[i] = Math.min(third[i], Math.max(second[i], far))
        second[i] = Math.min(second[i], Math.max(first[i], far))
        if (far >= first[i]) continue
        first[i] = far
        luck[i] = hash(stone, 3, across)
        toX[i] = Math.round(middleX - x)
        toY[i] = Math.round(middleY - y)
      }
    }
  }
  const isJoint = new Uint8Array(area).map((_, i) => {
    const [right, below] = [indexOf(i + 1, Math.floor(i / PERIOD)), (i + PERIOD) % area]
    return Number(third[i] - first[i] < 1.3 || luck[i] !== luck[right] || luck[i] !== luck[below])
  })
  return { luck, toX, toY, isJoint }
}

function bevelAt({ isJoint, toX }: Masonry, x: number, y: number): number {
  if (isJoint[indexOf(x, y)]) return -2
  if (isJoint[indexOf(x, y - 1)] && toX[indexOf(x, y)] > -3) return 1
  return isJoint[indexOf(x, y + 1)] || isJoint[indexOf(x + 1, y + 1)] ? -1 : 0
}

/** A wall of rounded stones, `across` by `down` to a period, lit from the top left. It is laid when first asked for. */
export function cobbles(across: number, down: number): (x: number, y: number) => Cobble {
  let masonry: Masonry | undefined
  return (x, y) => {
    masonry ??= lay(across, down)
    const i = indexOf(x, y)
    return { luck: masonry.luck[i], toX: masonry.toX[i], toY: masonry.toY[i], bevel: bevelAt(masonry, x, y) }
  }
}
