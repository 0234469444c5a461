// A shower's cloud, in the colours that it is to show. The engine's `cloud` is only the rain beneath it.
import type { Dice } from './dice'
import { countrySheet } from './meadow'
import type { Sheet } from './sheet'

const LATTICE = 64
const OCTAVES = [1, 2.1, 4.3, 8.7, 17]
const DARK = [92, 102, 126]
const LIGHT = [214, 214, 224]

function ease(value: number): number {
  const share = Math.min(1, Math.max(0, value))
  return share * share * (3 - 2 * share)
}

/** Value noise round 0, with features about 1 across. */
function createNoise(dice: Dice): (x: number, y: number) => number {
  const values = Array.from({ length: LATTICE * LATTICE }, () => dice.between(-0.5, 0.5))
  const at = (x: number, y: number): number => values[(y % LATTICE) * LATTICE + (x % LATTICE)]
  function octave(x: number, y: number): number {
    const [left, low] = [Math.floor(x), Math.floor(y)]
    const along = (row: number): number => at(left, row) + (at(left + 1, row) - at(left, row)) * ease(x - left)
    return along(low) + (along(low + 1) - along(low)) * ease(y - low)
  }
  return (x, y) => OCTAVES.reduce((sum, scale) => sum + octave(x * scale, y * scale) / scale ** 0.85, 0)
}

export function drawRainCloud(): Sheet {
  const sheet = Object.assign(countrySheet('rainCloud', 50), { grain: 0.004 })
  const { width, height } = sheet.color.canvas
  const noise = createNoise(sheet.dice)
  const image = new ImageData(width, height)
  for (let i = 0; i < width * height; i++) {
    const [across, down] = [(i % width) / width, Math.floor(i / width) / height]
    const [x, y] = [across * 9, down * 7]
    const body = 1 - Math.hypot(2.3 * (across - 0.5), (down - 0.55) * (down > 0.55 ? 2.9 : 2.2))
    const density = body + 0.3 * noise(x, y)
    // Thin parts, and lumps that face the sky, are the bright ones.
    const facing = noise(x, y + 0.22) - noise(x, y)
    const light = ease(0.95 - 0.6 * density - 0.5 * down + 0.35 * facing)
    const margin = ease(12 * Math.min(across, 1 - across, down, 1 - down))
    const color = DARK.map((dark, channel) => dark + (LIGHT[channel] - dark) * light)
    image.data.set([...color, 255 * ease(density / 0.22) * margin], 4 * i)
  }
  sheet.color.putImageData(image, 0, 0)
  return sheet
}
