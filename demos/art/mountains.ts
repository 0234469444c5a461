// Far land. Each is a real height field seen from the side, so spurs hide one another and snow lies where it can.
import type { Dice } from './dice'
import { scenerySheet } from './scenery-sheet'
import type { Sheet } from './sheet'

type Field = (x: number, z: number) => number
type Rgb = readonly [number, number, number]

interface Land {
  /** Metres between summits. */
  spacing: number
  /** The share of its height that each finer layer of ridges keeps. */
  ruggedness: number
  /** `height` is a share of the sheet's, `steepness` is rise over run, and `patch` is noise from 0 to 1. */
  colorAt(height: number, steepness: number, patch: number): Rgb
}

const LATTICE = 128
const SLICES = 260
const OCTAVES = 6

function smoothNoise(dice: Dice): Field {
  const values = Float32Array.from({ length: LATTICE * LATTICE }, dice.next)
  const at = (x: number, z: number): number => values[(z & (LATTICE - 1)) * LATTICE + (x & (LATTICE - 1))]
  const ease = (share: number): number => share * share * (3 - 2 * share)
  return (x, z) => {
    const [column, row] = [Math.floor(x), Math.floor(z)]
    const across = ease(x - column)
    const near = at(column, row) + (at(column + 1, row) - at(column, row)) * across
    const far = at(column, row + 1) + (at(column + 1, row + 1) - at(column, row + 1)) * across
    return near + (far - near) * ease(z - row)
  }
}

/** Folding noise about its middle makes crests. Each layer is turned, to hide the lattice. */
function ridges(noise: Field, x: number, z: number, ruggedness: number): number {
  let sum = 0
  for (let octave = 0, weight = 1 - ruggedness; octave < OCTAVES; octave++, weight *= ruggedness) {
    const crest = 1 - Math.abs(2 * noise(x, z) - 1)
    sum += weight * crest * crest
    const turnedX = 1.7 * x + 1.2 * z + 11
    z = 1.7 * z - 1.2 * x + 5
    x = turnedX
  }
  return sum
}

function drawLand(sheet: Sheet, { spacing, ruggedness, colorAt }: Land): Sheet {
  const noise = smoothNoise(sheet.dice)
  const { width, height } = sheet.color.canvas
  const image = new ImageData(width, height)
  const sliceMeters = (2.2 * sheet.height) / SLICES
  const toTheLeft = new Float32Array(SLICES)
  for (let column = 0; column < width; column++) {
    const x = column / sheet.pixelsPerMeter
    const ends = Math.min(1, 3.2 * Math.sin((Math.PI * column) / width) ** 1.5)
    const massif = ends * (0.5 + 0.55 * noise(x / spacing, 77.5))
    let [drawn, before] = [0, 0]
    for (let slice = 0; slice < SLICES; slice++) {
      const z = slice * sliceMeters
      const share =
        massif * (slice / SLICES) ** 0.75 * (0.25 + 0.8 * ridges(noise, x / spacing, z / spacing, ruggedness))
      const meters = share * sheet.height
      const [slopeX, slopeZ] = [(meters - toTheLeft[slice]) * sheet.pixelsPerMeter, (meters - before) / sliceMeters]
      toTheLeft[slice] = before = meters
      // The picture has no true normals, so a little modelling is painted in.
      const tone = 0.8 - 0.3 * Math.tanh(1.4 * slopeX)
      for (const top = Math.min(height, share * height); drawn < top; drawn++) {
        const color = colorAt(share, Math.hypot(slopeX, slopeZ), noise(x / 5, drawn / 5))
        const at = 4 * ((height - 1 - drawn) * width + column)
        for (let i = 0; i < 3; i++) image.data[at + i] = color[i] * tone
        image.data[at + 3] = 255
      }
    }
  }
  sheet.color.putImageData(image, 0, 0)
  return sheet
}

export function drawPeaks(): Sheet {
  return drawLand(scenerySheet('peaks', 2), {
    spacing: 150,
    ruggedness: 0.45,
    colorAt(height, steepness, patch) {
      if (height + 0.07 * patch > 0.2 + 0.22 * steepness) return [236, 240, 248]
      return height + 0.08 * patch < 0.19 ? [48, 66, 54] : [98, 98, 106]
    },
  })
}

export function drawHeadland(): Sheet {
  return drawLand(scenerySheet('headland', 3), {
    spacing: 110,
    ruggedness: 0.38,
    colorAt(height, steepness, patch) {
      if (height < 0.02 || steepness > 0.62 + 0.5 * patch) return [150, 140, 120]
      return [74 + 40 * patch, 98 + 26 * patch, 62 + 10 * patch]
    },
  })
}
