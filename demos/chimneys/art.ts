import type { Renderer } from 'wetlight/render'
import { drawBalloon } from '../art/balloon'
import { setStreetImages } from '../rainy-night/art'

export function setImages(renderer: Renderer): void {
  setStreetImages(renderer, [drawBalloon()])
}
