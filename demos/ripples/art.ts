import type { Renderer } from 'wetlight/render'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { drawWaterside } from '../art/waterside'
import { drawCourt, drawCourtFloor } from '../art/waterside-court'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawCourtFloor(), [...drawCourt(), ...drawTrees(), ...drawWaterside()])
}
