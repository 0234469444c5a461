import type { Renderer } from 'wetlight/render'
import { setStreetImages } from '../rainy-night/art'
import { setPyreImages } from './pyre'

export function setImages(renderer: Renderer): void {
  setStreetImages(renderer)
  setPyreImages(renderer)
}
