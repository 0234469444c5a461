import type { Renderer } from 'wetlight/render'
import { setLevelImages } from '../art/platformer-atlas'
import { level } from './level'

export function setImages(renderer: Renderer): void {
  setLevelImages(renderer, level)
}
