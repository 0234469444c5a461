// Chance as a pure function of place or time. `valueNoise` has a twin in shaders/lib/noise.glsl.
import { mix } from './scalar'

/** The noise of a plane repeats after this many cells. */
export const NOISE_SIZE = 256

/** A number in [0, 1) from two whole numbers. */
export function chanceOf(a: number, b: number): number {
  let h = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b)
  h = Math.imul(h ^ (h >>> 15) ^ b, 0xc2b2ae35)
  h = Math.imul(h ^ (h >>> 13), 0x27d4eb2f)
  return ((h ^ (h >>> 16)) >>> 0) / 4294967296
}

/** A whole number that stands for a text, to key a noise by. */
export function keyOf(text: string): number {
  let key = 0x811c9dc5
  for (let i = 0; i < text.length; i++) key = Math.imul(key ^ text.charCodeAt(i), 0x01000193)
  return key >>> 2
}

/** One of the four channels of the lattice, from 0 to 255. */
export function noiseByte(column: number, row: number, channel: number): number {
  return Math.floor(256 * chanceOf((column & (NOISE_SIZE - 1)) + NOISE_SIZE * (row & (NOISE_SIZE - 1)), channel + 1))
}

function eased(part: number): number {
  return part * part * (3 - 2 * part)
}

/** Smooth, from 0 to 1, with one cell to a unit. */
export function valueNoise(x: number, y: number, channel: number): number {
  const column = Math.floor(x)
  const row = Math.floor(y)
  const across = eased(x - column)
  const low = mix(noiseByte(column, row, channel), noiseByte(column + 1, row, channel), across)
  const high = mix(noiseByte(column, row + 1, channel), noiseByte(column + 1, row + 1, channel), across)
  return mix(low, high, eased(y - row)) / 255
}

/** The same along a line, such as time. It does not repeat. */
export function lineNoise(at: number, key: number): number {
  const cell = Math.floor(at)
  return mix(chanceOf(cell, key), chanceOf(cell + 1, key), eased(at - cell))
}
