// Dry grasses as plain data. They join the country's atlas.
import { COUNTRY_ATLAS } from './meadow-pieces'
import type { Sprite } from './placing'

export const HAY_SIZE = { width: 1.2, height: 0.9 }

export type HayPiece = 'hay' | 'oats' | 'yarrow'

export function hayArt(frame: HayPiece, more: Sprite = {}): Sprite {
  // With the same three images as the rest of the atlas, so that they are all drawn in one batch.
  const images = {
    image: COUNTRY_ATLAS,
    normalImage: `${COUNTRY_ATLAS}-normals`,
    emissiveImage: `${COUNTRY_ATLAS}-glow`,
  }
  return { ...images, frame, ...HAY_SIZE, roundness: 0.9, ...more }
}
