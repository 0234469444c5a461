// Turns a sheet's relief into a normal map, and into the shade that gathers in its hollows.
import { BLUE_PER_LEAN, RELIEF_RANGE, type Sheet } from './sheet'

export interface Baked {
  color: ImageData
  normals: ImageData
}

/** Hollows are measured against the surroundings within this many metres. */
const HOLLOW_REACH = 0.09
const STEEPEST_SLOPE = 1.6

/** A running mean along the rows, written out transposed, so that two calls blur both ways. */
function blurAcross(values: Float32Array, width: number, height: number, radius: number): Float32Array {
  const out = new Float32Array(values.length)
  const weight = 1 / (2 * radius + 1)
  for (let y = 0; y < height; y++) {
    const row = y * width
    let sum = values[row] * (radius + 1)
    for (let x = 1; x <= radius; x++) sum += values[row + Math.min(x, width - 1)]
    for (let x = 0; x < width; x++) {
      out[x * height + y] = sum * weight
      sum += values[row + Math.min(x + radius + 1, width - 1)] - values[row + Math.max(x - radius, 0)]
    }
  }
  return out
}

function blur(values: Float32Array, width: number, height: number, radius: number): Float32Array {
  const pixels = Math.max(1, Math.round(radius))
  return blurAcross(blurAcross(values, width, height, pixels), height, width, pixels)
}

function channel({ data }: ImageData, offset: number, scale: number, zero: number): Float32Array {
  const values = new Float32Array(data.length / 4)
  for (let i = 0; i < values.length; i++) values[i] = (data[4 * i + offset] - zero) * scale
  return values
}

function weather(sheet: Sheet, color: ImageData, relief: Float32Array): void {
  const { width, height, data } = color
  const reach = HOLLOW_REACH * sheet.pixelsPerMeter
  const around = blur(relief, width, height, reach)
  // Looking a little upward puts more of the shade under a sill than over it.
  const up = Math.round(reach * 0.6) * width
  for (let i = 0; i < relief.length; i++) {
    const depth = Math.max(0, around[i >= up ? i - up : i] - relief[i])
    const factor = (1 - Math.min(0.55, depth * 8)) * (1 + sheet.grain * (2 * sheet.dice.next() - 1))
    for (let at = 4 * i; at < 4 * i + 3; at++) data[at] *= factor
  }
}

function puffUp(sheet: Sheet, color: ImageData, relief: Float32Array): void {
  const { width, height } = color
  const radius = (sheet.puff * sheet.pixelsPerMeter) / 2
  const body = blur(blur(channel(color, 3, 1 / 255, 0), width, height, radius), width, height, radius)
  for (let i = 0; i < relief.length; i++) relief[i] += 2.2 * sheet.puff * body[i]
}

function normalsOf(sheet: Sheet, relief: Float32Array, { width, height, data: drawn }: ImageData): ImageData {
  const normals = new ImageData(width, height)
  const { data } = normals
  const perPixel = sheet.pixelsPerMeter / 2
  const jitter = sheet.grain * 2.5
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const right =
        (relief[x > 0 ? i - 1 : i] - relief[x < width - 1 ? i + 1 : i]) * perPixel + jitter * (sheet.dice.next() - 0.5)
      const up =
        (relief[y < height - 1 ? i + width : i] - relief[y > 0 ? i - width : i]) * perPixel +
        (drawn[4 * i + 2] - drawn[4 * i]) / BLUE_PER_LEAN +
        jitter * (sheet.dice.next() - 0.5)
      const slope = Math.sqrt(right * right + up * up)
      const out = Math.max(1, slope / STEEPEST_SLOPE)
      const scale = 127 / Math.sqrt(slope * slope + out * out)
      data[4 * i] = 128 + right * scale
      data[4 * i + 1] = 128 + up * scale
      data[4 * i + 2] = 128 + out * scale
      data[4 * i + 3] = 255
    }
  }
  return normals
}

export function bake(sheet: Sheet): Baked {
  const { width, height } = sheet.color.canvas
  const color = sheet.color.getImageData(0, 0, width, height)
  const drawn = sheet.relief.getImageData(0, 0, width, height)
  const relief = channel(drawn, 0, RELIEF_RANGE / 127, 128)
  weather(sheet, color, relief)
  if (sheet.puff > 0) puffUp(sheet, color, relief)
  return { color, normals: normalsOf(sheet, relief, drawn) }
}
