import type { Renderer } from 'wetlight/render'
import { drawCobbles } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { drawTrees } from '../art/meadow-trees'
import { drawShelters } from '../art/shelters'
import { drawDog } from '../art/shelters-dog'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawCobbles(), [...drawShelters(), ...drawTrees(), ...drawDog()], [])
}
