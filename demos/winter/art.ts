import type { Renderer } from 'wetlight/render'
import { drawSeasonalTree } from '../art/seasons'
import { drawCrate } from '../art/yard'
import { setStreetImages } from '../rainy-night/art'

export function setImages(renderer: Renderer): void {
  const [boughs] = drawSeasonalTree()
  setStreetImages(renderer, [drawCrate(), boughs])
}
