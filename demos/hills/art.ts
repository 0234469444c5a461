import type { Renderer } from 'wetlight/render'
import { drawMeadow } from '../art/meadow'
import { drawLane } from '../art/meadow-grounds'
import { setCountryImages } from '../art/meadow-images'
import { drawRainCloud } from '../art/meadow-cloud'
import { drawTrees } from '../art/meadow-trees'
import { drawWaterside } from '../art/waterside'
import { CROFT } from './scenario'

export function setImages(renderer: Renderer): void {
  setCountryImages(
    renderer,
    drawLane(),
    [...drawMeadow(), ...drawTrees(), ...drawWaterside(), drawRainCloud()],
    [CROFT],
  )
}
