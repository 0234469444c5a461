// The two tileable textures that give smoke its shape.
import type { Texture2D } from 'regl'
import type { Device } from '../../../gpu/device'
import { chanceOf } from '../../../math/noise'
import { clamp, wrap } from '../../../math/scalar'
import { SMOKE_FIELD } from './constants'

const SWIRL_SIZE = 128
const SWIRL_WAVES = 20
const BILLOW_SIZE = 256

/** Heaps of puffs, small on large: how many lie across the texture, and their share of its height. */
const BILLOW_OCTAVES = [
  { across: 7, weight: 0.6 },
  { across: 16, weight: 0.31 },
  { across: 37, weight: 0.15 },
  { across: 71, weight: 0.05 },
]

function textureOf({ regl }: Device, size: number, shares: Float32Array): Texture2D {
  const data = new Uint8Array(shares.length)
  for (let i = 0; i < data.length; i++) data[i] = Math.round(255 * clamp(shares[i], 0, 1))
  return regl.texture({ width: size, height: size, data, wrap: 'repeat', min: 'mipmap', mag: 'linear' })
}

/** Adds the flow along the contours of one wave. Such a flow neither heaps smoke up nor thins it. */
function addWave(shares: Float32Array, channel: number, wave: number): void {
  const angle = (Math.PI * (wave + chanceOf(wave, channel))) / SWIRL_WAVES
  const crests = 3 + 4 * chanceOf(wave, channel + 10)
  const [alongX, alongY] = [Math.round(crests * Math.cos(angle)), Math.round(crests * Math.sin(angle))]
  const strength = 0.25 / Math.sqrt(SWIRL_WAVES) / Math.hypot(alongX, alongY)
  const phase = chanceOf(wave, channel + 20)
  for (let i = 0; i < SWIRL_SIZE * SWIRL_SIZE; i++) {
    const turns = (alongX * (i % SWIRL_SIZE) + alongY * Math.floor(i / SWIRL_SIZE)) / SWIRL_SIZE + phase
    const speed = strength * Math.cos(2 * Math.PI * turns)
    shares[4 * i + channel] += speed * alongY
    shares[4 * i + channel + 1] -= speed * alongX
  }
}

/** Two flows, each as x and y about 0.5. */
function* createSwirls(device: Device): Generator<void, Texture2D> {
  const shares = new Float32Array(4 * SWIRL_SIZE * SWIRL_SIZE).fill(0.5)
  for (let i = 0; i < 2 * SWIRL_WAVES; i++) {
    addWave(shares, i < SWIRL_WAVES ? 0 : 2, i % SWIRL_WAVES)
    yield
  }
  return textureOf(device, SWIRL_SIZE, shares)
}

/** Adds a dome to a smooth maximum, kept as a sum of exponentials. All is in texels. */
function addPuff(sums: Float32Array, x: number, y: number, radius: number, top: number): void {
  for (let row = Math.ceil(y - radius); row < y + radius; row++) {
    for (let column = Math.ceil(x - radius); column < x + radius; column++) {
      const dome = Math.max(0, 1 - ((column - x) ** 2 + (row - y) ** 2) / radius ** 2)
      sums[wrap(row, BILLOW_SIZE) * BILLOW_SIZE + wrap(column, BILLOW_SIZE)] += Math.expm1(18 * top * dome)
    }
  }
}

function* billowHeights(): Generator<void, Float32Array> {
  const heights = new Float32Array(BILLOW_SIZE * BILLOW_SIZE)
  for (const { across, weight } of BILLOW_OCTAVES) {
    const sums = new Float32Array(heights.length)
    const cell = BILLOW_SIZE / across
    for (let i = 0; i < across * across; i++) {
      const x = ((i % across) + chanceOf(i, across)) * cell
      const y = (Math.floor(i / across) + chanceOf(i, across + 100)) * cell
      const size = chanceOf(i, across + 200)
      addPuff(sums, x, y, (0.7 + 0.3 * size) * cell, 0.7 + 0.3 * size)
      yield
    }
    sums.forEach((sum, i) => (heights[i] += (weight * Math.log1p(sum)) / 18))
  }
  return heights
}

/** A cauliflower: its slope along x and y about 0.5, and its height, whose mean is 0.5. */
function* createBillows(device: Device): Generator<void, Texture2D> {
  const heights = yield* billowHeights()
  const mean = heights.reduce((sum, height) => sum + height) / heights.length
  const at = (x: number, y: number): number => heights[wrap(y, BILLOW_SIZE) * BILLOW_SIZE + wrap(x, BILLOW_SIZE)]
  const perRise = BILLOW_SIZE / (4 * SMOKE_FIELD.STEEPEST_BILLOW)
  const shares = new Float32Array(4 * heights.length)
  for (let i = 0; i < heights.length; i++) {
    const x = i % BILLOW_SIZE
    const y = Math.floor(i / BILLOW_SIZE)
    if (x === 0) yield
    shares[4 * i] = 0.5 + perRise * (at(x + 1, y) - at(x - 1, y))
    shares[4 * i + 1] = 0.5 + perRise * (at(x, y + 1) - at(x, y - 1))
    shares[4 * i + 2] = 0.5 + heights[i] - mean
  }
  return textureOf(device, BILLOW_SIZE, shares)
}

/** Makes both in small steps, since together they take several frames' time. */
export function* makePatterns(device: Device): Generator<void> {
  device.uniforms.u_smokeSwirls = yield* createSwirls(device)
  device.uniforms.u_smokeBillows = yield* createBillows(device)
}
