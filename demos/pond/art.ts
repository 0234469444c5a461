import type { Renderer } from 'wetlight/render'
import { drawMeadow } from '../art/meadow'
import { drawGrass } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { drawWaterside } from '../art/waterside'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawGrass(), [...drawMeadow(), ...drawTrees(), ...drawWaterside()])
}
