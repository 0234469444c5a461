import type { Texture2D } from 'regl'
import { NOISE_SIZE, noiseByte } from '../math/noise'
import type { Device } from './device'

/** Four channels of white noise that repeat. Its mipmaps fade grain out where it would shimmer. */
export function createNoise({ regl }: Device): Texture2D {
  const data = Uint8Array.from({ length: NOISE_SIZE * NOISE_SIZE * 4 }, (_, i) =>
    noiseByte(i >> 2, Math.floor(i / 4 / NOISE_SIZE), i & 3),
  )
  return regl.texture({ width: NOISE_SIZE, height: NOISE_SIZE, data, wrap: 'repeat', min: 'mipmap', mag: 'linear' })
}
