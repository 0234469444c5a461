import type { Texture2D } from 'regl'
import { createRandom } from '../math/random'
import type { Device } from './device'

export const NOISE_SIZE = 256

/** Four channels of white noise that repeat. Its mipmaps fade grain out where it would shimmer. */
export function createNoise({ regl }: Device): Texture2D {
  const random = createRandom('', 'noise')
  const data = Uint8Array.from({ length: NOISE_SIZE * NOISE_SIZE * 4 }, () => random() * 256)
  return regl.texture({ width: NOISE_SIZE, height: NOISE_SIZE, data, wrap: 'repeat', min: 'mipmap', mag: 'linear' })
}
