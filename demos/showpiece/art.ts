import type { Renderer } from 'wetlight/render'
import { drawSeasonalTree } from '../art/seasons'
import { setImages as setHarbourImages } from '../day-and-night/art'

export function setImages(renderer: Renderer): void {
  setHarbourImages(renderer, drawSeasonalTree())
}
