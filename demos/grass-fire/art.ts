import type { Renderer } from 'wetlight/render'
import { drawDryGround, drawHay } from '../art/hay'
import { drawMeadow } from '../art/meadow'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawDryGround(), [...drawMeadow(), ...drawTrees(), ...drawHay()])
}
