import type { Renderer } from 'wetlight/render'
import { drawAutumn, drawAutumnLane } from '../art/autumn'
import { drawMeadow } from '../art/meadow'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawAutumnLane(), [...drawMeadow(), ...drawTrees(), ...drawAutumn()])
}
