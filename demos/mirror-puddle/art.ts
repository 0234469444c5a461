import type { Renderer } from 'wetlight/render'
import { setCountryImages } from '../art/meadow-images'
import { drawCobbles } from '../art/meadow-grounds'
import { drawCourt } from '../art/waterside-court'
import { SHOPS } from './scenario'

export function setImages(renderer: Renderer): void {
  setCountryImages(renderer, drawCobbles(), drawCourt(), SHOPS)
}
